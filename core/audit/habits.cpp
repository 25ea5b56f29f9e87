#include "audit/habits.h"

namespace clustertune {
namespace {

/// A job's id has no blanks.
bool isUnquotedVariable(const JsonTree& word) {
    return std::ranges::any_of(word["Parts"].items, [](const JsonTree& part) {
        return part["Type"].text == "ParamExp" && !part["Exp"] && !part["Param"]["Value"].text.ends_with("ID");
    });
}

/// Typing slips that bash reads as something else, and goes on.
void checkSlips(const Script& script, const std::vector<JsonTree>& arguments, Report& report) {
    if (arguments.size() < 2)
        return;
    const std::string_view name = script.textOf(arguments.front());
    if (script.textOf(arguments[1]) == "=" && isVariableName(name) && name != "test") {
        const Place place = script.placeOf(arguments[1]);
        report.add({"shell-slip", Severity::Error, msg("With blanks around =, this sets no variable.")}, place,
                   report.replacing(place, " = ", "="));
    }
    const Place end = script.placeOf(arguments.back());
    const std::string line = report.lineAt(end);
    if (trimmed(script.textOf(arguments.back())) == "\\" && trimmed(line).ends_with('\\') && !line.ends_with('\\'))
        report.add(
            {"shell-slip", Severity::Error,
             msg("A blank follows the backslash, so the command ends here and the next line is one of its own.")},
            end, {{end, line.substr(0, line.rfind('\\') + 1)}});
}

void checkCall(const Script& script, const JsonTree& call, Report& report) {
    const std::vector<JsonTree>& arguments = call["Args"].items;
    if (arguments.empty() || script.textOf(arguments.front()) == "echo")
        return;
    checkSlips(script, arguments, report);
    // The harm is often inside the text of a command for ssh.
    std::string text(script.textOf(call));
    std::ranges::replace_if(text, [](char c) { return c == '"' || c == '\'' || c == ';' || c == '|'; }, ' ');
    const auto all = words(text);
    const bool clearsMemory = contains(all, "rm") && std::ranges::any_of(all, [](std::string_view word) {
                                  return word.starts_with("/dev/shm/*");
                              });
    if (clearsMemory || contains(all, "killall") || contains(all, "pkill") || contains(all, "ipcrm"))
        report.add(
            {"harms-other-jobs", Severity::Warning,
             msg("This removes shared memory or ends processes by name, which also hits other jobs on the node."),
             msg("Leave the clean-up to the scheduler.")},
            script.placeOf(call));
    const bool recursive = std::ranges::any_of(
        all, [](std::string_view word) { return word.starts_with('-') && contains(lowerCase(word), 'r'); });
    if (const JsonTree* path = findFirst(arguments, isUnquotedVariable); path && recursive && all.front() == "rm")
        report.add({"unquoted-removal", Severity::Warning,
                    msg("With a blank in the variable, or nothing, this removes other folders than the one meant."),
                    msg("Quote it, and stop if it is empty.")},
                   script.placeOf(call));
}

void checkAssignment(const Script& script, const JsonTree& assignment, Report& report) {
    const std::string name = upperCase(assignment["Name"]["Value"].text);
    const std::string_view value = script.textOf(assignment["Value"]);
    const bool secret =
        name.ends_with("PASSWORD") || name.ends_with("_TOKEN") || name.ends_with("API_KEY") || name.ends_with("SECRET");
    if (secret && value.size() > 2 && value.find_first_of("$`") == std::string_view::npos)
        report.add(
            {"secret-in-script", Severity::Warning,
             msg("The scheduler keeps a copy of the script, and with it the value of {name}.").with("name", name),
             msg("Read it from a file that only you can open.")},
            script.placeOf(assignment));
}

/// `while` over the options with "shift 2": if the last option lacks its value, nothing is shifted and it never ends.
void checkOptionLoop(const Script& script, const JsonTree& loop, Report& report) {
    const std::string_view text = script.textOf(loop);
    const bool guarded = hasText(text, "2:?") || hasText(text, "2?") || hasText(text, "shift 2 ||") ||
                         hasText(text, "getopt") || hasText(script.text, "set -e") || hasText(text, "-lt 2") ||
                         hasText(text, "-ge 2");
    if (hasText(text, "shift 2") && hasText(text, "case") && !guarded)
        report.add({"option-loop", Severity::Warning,
                    msg("If the last option lacks its value, shift 2 fails and this loop never ends."),
                    msg("Stop when shift fails.")},
                   script.placeOf(loop));
}

void walk(const Script& script, const JsonTree& node, bool plainShell, Report& report) {
    const std::string& type = node["Type"].text;
    if (type == "CallExpr")
        checkCall(script, node, report);
    else if (type == "WhileClause")
        checkOptionLoop(script, node, report);
    else if (node["Name"] && node["Value"])
        checkAssignment(script, node, report);
    if (plainShell && (node["Array"] || type == "TestClause" || type == "ArithmCmd"))
        report.add(
            {"needs-bash", Severity::Warning,
             msg("The script declares sh but uses what only bash has, first on line {line}. Where sh is dash, it fails.")
                 .with("line", script.placeOf(node).line)},
            script.start, {{script.start, "#!/bin/bash"}});
    for (const JsonTree& child : node.items)
        walk(script, child, plainShell, report);
}

} // namespace

void checkHabits(const Script& script, Report& report) {
    const auto first = words(std::string_view(script.text).substr(0, script.text.find('\n')));
    walk(script, script.tree,
         script.text.starts_with("#!") &&
             std::ranges::any_of(first, [](std::string_view word) { return baseName(word) == "sh"; }),
         report);
}

void checkHostFile(const Scene& scene, const Process& launcher) {
    for (size_t next = 1; next < launcher.words.size(); ++next) {
        const std::string& option = launcher.words[next - 1].text;
        const Word& path = launcher.words[next];
        const auto file = scene.world.files.find(baseName(path.text));
        const bool written = file != scene.world.files.end() && file->second.start.line > 1;
        if ((option.ends_with("-hostfile") || option.ends_with("-machinefile") || option == "-f") && written &&
            !isUnknown(baseName(path.text)) && !path.text.starts_with("/tmp/tmp.") && !hasText(scene.hints, "mkdir"))
            scene.report.add({"host-file-shared", Severity::Warning,
                              msg("Every job that starts from this folder writes the same file of hosts."),
                              msg("Put the job's id into its name.")},
                             file->second.start);
    }
}

} // namespace clustertune
