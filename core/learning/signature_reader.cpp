#include "learning/signature_reader.h"

#include "base/containers.h"
#include "base/lines.h"
#include "base/text.h"
#include "learning/columns.h"
#include "learning/selection.h"

#include <set>
#include <unordered_map>
#include <utility>

namespace clustertune {
namespace {

using Table = Columns::Table;

struct Row {
    std::array<std::string, fieldCount> cells;
    std::array<bool, fieldCount> given{};
    double gpuWatts = 0;
    int file = 0;
    int line = 0;

    const std::string& operator[](Field field) const { return cells[static_cast<size_t>(field)]; }
    bool has(Field field) const { return given[static_cast<size_t>(field)]; }
    std::string step() const { return (*this)[has(Field::Job) ? Field::Job : Field::Id] + "." + (*this)[Field::Step]; }
    void take(const Row& other, std::initializer_list<Field> fields) {
        for (const Field field : fields) {
            cells[static_cast<size_t>(field)] = other[field];
            given[static_cast<size_t>(field)] = other.has(field);
        }
    }
};

/// An empty cell is 0, as in EAR's own rows.
std::optional<double> numberIn(std::string_view cell) {
    constexpr double largest = 1e15;
    if (cell.empty() || equalIgnoringCase(cell, "NULL"))
        return 0;
    const auto number = parseLocalReal(cell);
    return number >= 0 && number < largest ? number : std::nullopt;
}

/// Numbers names in the order of their first use, whatever their letter case.
class NameList {
public:
    size_t numberOf(const std::string& name) {
        return m_numbers.try_emplace(lowerCase(name), m_numbers.size()).first->second;
    }

private:
    std::unordered_map<std::string, size_t> m_numbers;
};

class Reader {
public:
    void read(const std::string& file, const std::function<void(const LineReader&)>& lines) {
        constexpr int mostTitleLines = 100;
        m_runs.files.push_back(file);
        m_columns = {};
        lines([&](std::string_view line, int number) {
            if (m_columns.table == Table::Unknown && number <= mostTitleLines)
                takeHeader(Columns::from(line));
            else if (m_columns.table != Table::Unknown && m_columns.table != Table::Loops)
                readLine(line, number);
        });
        if (m_columns.table == Table::Unknown)
            report({"not-a-table-of-runs", Severity::Warning, m_columns.whyUnusable()}, 0);
        else if (m_columns.table == Table::Loops && !std::exchange(m_sawLoops, true))
            report({"loop-file", Severity::Note, m_columns.whyUnusable(), msg("All such files are passed over.")}, 0);
    }

    bool isEmpty() const { return m_runs.files.empty(); }

    LearningRuns finish() && {
        joinTables();
        if (m_runs.nodes.empty() && !m_runs.findings.empty())
            throw InputError(m_runs.findings.front().message, m_runs.findings.front().place);
        if (m_runs.nodes.empty())
            throw InputError(msg("It has a header but no rows."), {m_runs.files.front()});
        if (m_releases.size() > 1)
            m_runs.findings.push_back(
                {"ear-releases-mixed", Severity::Warning,
                 msg("The files have the columns of different releases of EAR ({releases}), whose TPI may be on different scales.")
                     .with("releases", join(toVector(m_releases), ", ")),
                 msg("Fit the runs of one release.")});
        if (m_sawGpus)
            m_runs.findings.push_back(
                {"assumed-gpu-power", Severity::Note,
                 msg("The power of the GPUs is taken off that of the node, as a build of EAR with GPU support is meant to do.")});
        if (!m_respelt.empty())
            m_runs.findings.push_back(
                {"kernel-names-differ", Severity::Warning,
                 msg("Some runs spell {names} in another letter case. They are fitted together here, but EAR's own tool would not match them.")
                     .with("names", namesInBrief(toVector(m_respelt))),
                 msg("Give a kernel the same job name at every P-state.")});
        std::ranges::sort(m_runs.nodes, naturalLess, &NodeRuns::name);
        return std::move(m_runs);
    }

private:
    void report(Finding finding, int line) {
        constexpr size_t mostRowFindings = 100;
        finding.place = {m_runs.files.back(), line};
        if (m_runs.findings.size() < mostRowFindings)
            m_runs.findings.push_back(std::move(finding));
    }

    void takeHeader(Columns columns) {
        if (columns.table == Table::Unknown && columns.known <= m_columns.known)
            return;
        m_columns = std::move(columns);
        m_lastNeeded = std::ranges::max(m_columns.positions).value_or(0);
        m_usualCells = 0;
        if (m_columns.table == Table::Runs && !m_columns.release.empty())
            m_releases.insert(m_columns.release);
    }

    void readLine(std::string_view line, int number) {
        // Spreadsheets leave rows of bare separators, and database clients draw rules.
        if (line.find_first_not_of(" \t;,|\"+-") == std::string_view::npos)
            return;
        splitCells(line, m_columns.separator, m_cells);
        const bool cut =
            m_cells.size() <= m_lastNeeded || (m_cells.size() == m_lastNeeded + 1 && m_usualCells > m_cells.size());
        // Files that were put together repeat the header, or bring another.
        if (cut || !numberIn(m_cells[m_columns.at(m_columns.has(Field::Seconds) ? Field::Seconds : Field::Step)])) {
            if (Columns header = Columns::from(line); header.table != Table::Unknown) {
                takeHeader(std::move(header));
                return;
            }
        }
        if (cut) {
            report({"row-cut-short", Severity::Warning,
                    msg("The row ends after {count} of {wanted} columns, so it is left out.")
                        .with("count", m_cells.size())
                        .with("wanted", m_columns.count)},
                   number);
            return;
        }
        if (m_cells.size() > m_columns.count &&
            !std::all_of(m_cells.begin() + m_columns.count, m_cells.end(), std::mem_fn(&std::string_view::empty)))
            throw InputError(
                msg("The row has {count} cells and the header {wanted}. Does a number or a name hold the separator?")
                    .with("count", m_cells.size())
                    .with("wanted", m_columns.count),
                {m_runs.files.back(), number});
        m_usualCells = std::max(m_usualCells, m_cells.size());
        store(rowAt(number));
    }

    Row rowAt(int line) const {
        Row row{.file = static_cast<int>(m_runs.files.size()) - 1, .line = line};
        for (size_t field = 0; field < fieldCount; ++field) {
            row.given[field] = m_columns.positions[field].has_value();
            if (row.given[field])
                row.cells[field] = m_cells[*m_columns.positions[field]];
        }
        for (const size_t position : m_columns.gpuWatts)
            row.gpuWatts += position < m_cells.size() ? numberIn(m_cells[position]).value_or(0) : 0;
        return row;
    }

    void store(const Row& row) {
        if (m_columns.table == Table::Runs)
            add(row);
        else if (m_columns.table == Table::Applications)
            m_applications.push_back(row);
        else if (m_columns.table == Table::Jobs)
            m_jobs[row.step()] = row;
        else
            m_signatures[row[Field::Id]] = row;
    }

    void joinTables() {
        using enum Field;
        if (m_applications.empty() != m_jobs.empty() || m_jobs.empty() != m_signatures.empty())
            throw InputError(
                msg("An export of EAR's database needs all three tables: Learning_applications, Learning_jobs and Learning_signatures."),
                {m_runs.files.back()});
        for (const Row& application : m_applications) {
            const auto job = m_jobs.find(application.step());
            const auto signature = m_signatures.find(application[SignatureId]);
            if (job == m_jobs.end())
                throw InputError(msg("Learning_jobs has no step {step}.").with("step", excerpt(application.step())),
                                 {m_runs.files[application.file], application.line});
            // A step that ran without the library has no signature.
            Row row = signature == m_signatures.end() ? application : signature->second;
            row.take(application, {Node, Job, Step});
            row.take(job->second, {Kernel, Policy});
            add(row);
        }
    }

    double number(const Row& row, Field field) const {
        if (const auto value = numberIn(row[field]))
            return *value;
        // EAR divides by a count of instructions that may be 0.
        if (const std::string text = lowerCase(row[field]); text.ends_with("nan") || text.ends_with("inf"))
            return 0;
        throw InputError(
            msg("\"{value}\" is not a number of at least 0, with one decimal mark and no grouping of thousands.")
                .with("value", excerpt(row[field])),
            {m_runs.files[row.file], row.line});
    }

    static Drop dropOf(const Row& row, const LearningRun& run) {
        if (run.signature.cpi == 0)
            return Drop::NoLibrary;
        if (run.khz == 0 || run.signature.seconds == 0 || run.signature.watts <= 0)
            return Drop::ZeroValue;
        if (isTuningRun(row[Field::Kernel]))
            return Drop::Tuning;
        if (const std::string policy = lowerCase(row[Field::Policy]);
            !policy.empty() && !policy.starts_with("monitoring") && policy != "mo")
            return Drop::OtherPolicy;
        return numberIn(row[Field::Learning]) == 0 && !row[Field::Learning].empty() ? Drop::NotLearning : Drop::Kept;
    }

    void add(const Row& row) {
        constexpr double fewestKhz = 50'000;
        constexpr double mostKhz = 20'000'000;
        const double khz = number(row, Field::Frequency);
        if (khz != 0 && (khz < fewestKhz || khz > mostKhz))
            throw InputError(msg("The frequency {value} is not in kHz.").with("value", excerpt(row[Field::Frequency])),
                             {m_runs.files[row.file], row.line});
        if (row[Field::Node].empty())
            throw InputError(msg("The row names no node."), {m_runs.files[row.file], row.line});
        LearningRun run{kernelNumber(row[Field::Kernel]),
                        std::llround(khz),
                        {number(row, Field::Seconds), number(row, Field::Cpi), number(row, Field::Tpi),
                         number(row, Field::Watts) - row.gpuWatts},
                        row.file,
                        row.line,
                        row.has(Field::Job) ? std::hash<std::string>()(row.step()) : 0};
        run.noFlops = row.has(Field::Gflops) && number(row, Field::Gflops) == 0;
        run.drop = dropOf(row, run);
        m_sawGpus |= row.gpuWatts > 0;

        const size_t node = m_nodeNames.numberOf(row[Field::Node]);
        if (node == m_runs.nodes.size())
            m_runs.nodes.push_back({printable(row[Field::Node])});
        m_runs.nodes[node].runs.push_back(run);
    }

    int kernelNumber(const std::string& name) {
        const size_t kernel = m_kernelNames.numberOf(name);
        if (kernel == m_runs.kernels.size())
            m_runs.kernels.push_back(printable(name));
        else if (m_runs.kernels[kernel] != name && m_runs.kernels[kernel] != printable(name))
            m_respelt.insert(m_runs.kernels[kernel]);
        return static_cast<int>(kernel);
    }

    LearningRuns m_runs;
    NameList m_nodeNames;
    NameList m_kernelNames;
    std::set<std::string> m_releases;
    std::set<std::string> m_respelt;
    bool m_sawLoops = false;
    bool m_sawGpus = false;

    Columns m_columns;
    size_t m_lastNeeded = 0;
    size_t m_usualCells = 0;
    std::vector<std::string_view> m_cells;

    std::vector<Row> m_applications;
    std::unordered_map<std::string, Row> m_jobs;
    std::unordered_map<std::string, Row> m_signatures;
};

} // namespace

LearningRuns readLearningRuns(const std::vector<std::string>& paths, const std::stop_token& stop) {
    Reader reader;
    for (const std::filesystem::path& path : filesAmong(paths)) {
        // The folder of a plan also holds scripts, logs and the runs of sizes that were given up.
        const std::string ending = lowerCase(path.extension().string());
        if (!contains(paths, path.string()) && ending != ".csv" && ending != ".tsv")
            continue;
        throwIfCancelled(stop);
        reader.read(path.string(), [&](const LineReader& read) { forEachLine(path, read); });
    }
    if (reader.isEmpty())
        throw InputError(msg("The folder holds no CSV files."), {paths.front()});
    return std::move(reader).finish();
}

LearningRuns readLearningRuns(std::istream& input, const std::string& file) {
    Reader reader;
    reader.read(file, [&](const LineReader& read) { forEachLine(input, file, read); });
    return std::move(reader).finish();
}

} // namespace clustertune
