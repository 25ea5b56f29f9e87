#pragma once

#include "audit/process.h"
#include "audit/report.h"
#include "audit/shell/parser.h"
#include <set>
#include <span>
#include <utility>

namespace clustertune {

class Shell;

/// An exit status; nothing if it is unknown.
using Status = std::optional<int>;

/// All that lies outside one shell.
class World {
public:
    struct File {
        std::string text;
        Place start; ///< Of its text in the user's scripts.
    };
    /// Thrown when the scripts take more steps than any real job script does.
    struct Exhausted : std::runtime_error {
        Exhausted() : std::runtime_error("exhausted") {}
    };

    explicit World(Report& findings) : report(findings) {}
    virtual ~World() = default;

    /// Any command that is neither a function nor built in. It is never really run.
    virtual void start(const Process& process, Shell& parent) = 0;
    /// Whether a variable that is not set can be taken as unset, and not as whatever the user's login gives it.
    virtual bool knows(const std::string& variable) const = 0;
    /// A variable is used for more than printing it or testing whether it is set.
    virtual void noteUse(const std::string& variable, const Word* value, const Place& place) = 0;
    virtual std::optional<bool> exists(const std::string& path) const = 0;
    virtual std::vector<std::string> matching(const std::string& pattern) const = 0;
    virtual size_t launchCount() const = 0;

    /// Null if the file is none of those given or written.
    const Script* scriptAt(const std::string& path);
    const Script& parsed(const std::string& text, const Place& start);
    void spend(size_t steps);
    void allowForRank() { m_allowed = std::min<size_t>(m_allowed + 10'000, 5'000'000); }

    Report& report;
    std::map<std::string, File, std::less<>> files; ///< By base name, since folders are rarely known.
    int doubts = 0;                                 ///< How many conditions around the current command are unknown.
    int depth = 0;
    bool inBackground = false;
    int backgroundJobs = 0; ///< How many commands were started with & so far.
    int waits = 0;          ///< And how often a script waited for them.
    std::set<std::string, std::less<>> scriptsRun;

private:
    std::map<std::tuple<std::string, int, std::string>, Script> m_scripts;
    size_t m_steps = 0;
    size_t m_allowed = 250'000;
};

/// Follows a bash script as far as its text tells. Where a condition is unknown it follows each branch, and what they
/// leave differently becomes unknown.
class Shell {
public:
    /// The first of the process's words is $0.
    Shell(World& world, const Process& process);

    Status run(const Script& script);
    void write(std::string_view text) const;
    bool replacesItself() const { return m_replacing; }
    bool changedFolder() const { return m_state.changedFolder; }
    /// Where it stopped, if it did so before its end.
    const std::optional<Place>& exitPlace() const { return m_exitPlace; }
    const Place& place() const { return m_place; }
    bool isWrapper() const { return m_wrapper; }
    void runBelow(const Shell& parent, bool asWrapper) {
        m_output = parent.m_output;
        m_wrapper = asWrapper;
    }

private:
    /// In the order of how much they skip.
    enum class Flow : std::uint8_t { Onward, Continue, Break, Return, Exit };
    struct Variable {
        std::map<std::int64_t, std::string> items; ///< A plain variable has item 0.
        std::vector<std::string> keys;             ///< Of an associative array, by item.
        bool array = false;
        bool keyed = false;
        bool integer = false;
        bool exported = false;
        bool countUnknown = false;
        Place place;
        std::optional<Place> table;
    };
    struct State {
        std::map<std::string, Variable> variables;
        std::map<std::string, std::pair<const Script*, const JsonTree*>> functions;
        Words arguments;
        std::vector<std::map<std::string, std::optional<Variable>>> hidden; ///< By `local`, for each call.
        bool pipefail = false;
        bool exportsAll = false;
        bool changedFolder = false;
    };
    /// A branch that may have left a round, a loop or a function. It is set aside until the other gets there too.
    struct Departure {
        Flow flow;
        State state;
    };
    struct Piece {
        std::string text;
        bool quoted = false;
        bool splits = false;
        bool startsField = false;
        std::optional<Word> whole; ///< An argument that is passed on as it is.
    };
    using Pieces = std::vector<Piece>;
    struct Lookup {
        std::vector<std::string> values;
        bool list = false;
        bool joined = false; ///< By * and not by @.
    };
    using Branch = std::function<Status()>;

    // statements.cpp
    Status runAll(const JsonTree& statements);
    Status runStatement(const JsonTree& statement);
    Status runRedirected(const JsonTree& statement);
    std::string inputFrom(const JsonTree& redirection, std::string_view how);
    Status runCommand(const JsonTree& command);
    Status runBinary(const JsonTree& command);
    Status runIf(const JsonTree& clause);
    Status runCase(const JsonTree& clause);
    Status runLoop(const std::function<std::optional<bool>()>& goesOn, const JsonTree& body);
    Status runFor(const JsonTree& clause);
    Status runCall(const JsonTree& call);
    Status callFunction(const Words& words);
    Status inSubshell(const Branch& work, std::string* output);

    // branches.cpp
    Status choose(std::optional<bool> condition, const Branch& yes, const Branch& no);
    void merge(const State& other);
    /// Where `target` leads to: takes in the departures from `first` on that end here, and says if there were any.
    bool rejoin(size_t first, Flow target);

    // words.cpp
    void expand(const JsonTree& parts, bool quoted, Pieces& pieces);
    void expandParameter(const JsonTree& part, bool quoted, Pieces& pieces);
    Lookup lookUp(const JsonTree& part, bool tolerant);
    Lookup lookUpVariable(const std::string& name, const JsonTree& part, bool tolerant);
    Lookup lookUpItem(const std::string& name, const JsonTree& index, bool tolerant);
    std::vector<std::string> sliced(const JsonTree& part, Lookup found);
    void applyOperator(const JsonTree& part, std::string_view how, Lookup& found);
    std::string captured(const JsonTree& statements);
    Words fieldsOf(const JsonTree& word);
    Words fieldsOfAll(const JsonTree& list);
    std::string textOf(const JsonTree& word, bool quoted = false);
    std::string patternOf(const JsonTree& word);
    std::optional<std::int64_t> indexIn(Variable& variable, const JsonTree& index);
    void assign(const JsonTree& assignment, bool exported);
    void assignArray(const std::string& name, const JsonTree& assignment);
    void set(const std::string& name, std::string value, std::int64_t item = 0);
    void setList(const std::string& name, const std::vector<std::string>& values);
    std::string plainValue(const std::string& name, const std::string& otherwise) const;

    // arithmetic.cpp
    std::optional<std::int64_t> calculate(const JsonTree& expression);
    std::optional<std::int64_t> calculateText(const std::string& text);
    std::optional<std::int64_t> calculateUnary(const JsonTree& expression);
    std::optional<std::int64_t> calculateBinary(const JsonTree& expression);
    std::optional<std::int64_t> applyArithmetic(std::string_view how, std::optional<std::int64_t> left,
                                                std::optional<std::int64_t> right);
    std::optional<std::int64_t> store(const JsonTree& target, std::optional<std::int64_t> value);

    // conditions.cpp
    std::optional<bool> holds(const JsonTree& test);
    std::optional<bool> holdsBinary(const JsonTree& test);
    std::optional<bool> holdsFor(std::span<const Word> words);
    std::optional<bool> holdsUnary(std::string_view how, const std::string& operand) const;
    std::optional<bool> compare(const std::string& left, std::string_view how, const std::string& right);
    std::optional<bool> matchesExpression(const std::string& text, const std::string& expression);

    // builtins.cpp
    Status dispatch(const Words& words);
    std::optional<Status> runBuiltIn(const Words& words);
    std::optional<Status> changeState(const std::string& name, const Words& rest);
    Status declare(const JsonTree& clause);
    /// For arguments that are quoted or come from a variable. Gives the options among them.
    std::string declareByText(const Words& words, bool exports);
    void unset(const std::string& name);
    Status nextOption(const Words& words);
    Status setOptions(const Words& words);
    Status read(const Words& words);
    Status source(const Words& words);
    Status leave(const Words& words);

    World& m_world;
    Binding m_binding;
    std::string m_name;
    State m_state;
    std::vector<Departure> m_departures;
    const Script* m_script = nullptr;
    Place m_place;
    std::optional<Place> m_table; ///< The array that the word being expanded has read.
    std::optional<Place> m_exitPlace;
    Flow m_flow = Flow::Onward;
    Status m_status = 0;
    std::string* m_output = nullptr; ///< Null for the terminal.
    std::string m_input{unknownText};
    bool m_harmless = false; ///< Variables are only being printed or tested.
    bool m_replacing = false;
    bool m_wrapper = false;
};

/// What a small tool such as cut or seq prints; nothing for any other command.
std::optional<std::string> outputOfTool(const Words& words, const std::string& input, World& world);

/// Nothing if either is unknown and that matters.
std::optional<bool> matchesPattern(const std::string& text, const std::string& pattern);

/// Gives a variable another value until the end of the scope.
template <typename Value>
class Temporarily {
public:
    Temporarily(Value& variable, std::type_identity_t<Value> value)
        : m_variable(variable), m_before(std::exchange(variable, std::move(value))) {}
    Temporarily(const Temporarily&) = delete;
    Temporarily& operator=(const Temporarily&) = delete;
    ~Temporarily() { m_variable = std::move(m_before); }

private:
    Value& m_variable;
    Value m_before;
};

} // namespace clustertune
