#include "project/project_file.h"

#include "base/quoting.h"
#include "project/settings.h"

#include <fmt/format.h>

namespace clustertune {
namespace {

constexpr int newestFormat = 1;
constexpr const char* siteCopy = "site-profile.toml";

std::string keyOf(const Setting& one) {
    std::string key(one.flag);
    std::ranges::replace(key, '-', '_');
    return key;
}

std::vector<Setting> settingsIn(Setting::Section section) {
    // The second view is a file beside the project's, like the node's own.
    return filtered(allSettings(), [&](const Setting& one) { return one.section == section && one.flag != "with"; });
}

Setting::Values valuesIn(const TomlTable& table, const Setting& one) {
    const std::string key = keyOf(one);
    if (one.isList())
        return table.texts(key);
    if (one.kind == Setting::Kind::Switch)
        return table.optionalFlag(key) == true ? Setting::Values{"true"} : Setting::Values();
    return table.has(key) ? Setting::Values{table.text(key)} : Setting::Values();
}

bool holdsPaths(const Setting& one) {
    return one.kind == Setting::Kind::File || one.kind == Setting::Kind::Files;
}

void readSection(Project& project, const TomlTable& table, Setting::Section section,
                 const std::filesystem::path& folder) {
    std::vector<std::string> keys = mapped(settingsIn(section), keyOf);
    if (section == Setting::Section::Node)
        append(keys, std::array{"builtin", "file", "name", "with", "with_name"});
    table.allowOnly(std::vector<std::string_view>(keys.begin(), keys.end()));
    for (const Setting& one : settingsIn(section)) {
        Setting::Values values = valuesIn(table, one);
        if (holdsPaths(one))
            values =
                mapped(values, [&](const std::string& path) { return (folder / path).lexically_normal().string(); });
        try {
            one.write(project, values);
        } catch (const InputError& error) {
            throw table.error(keyOf(one), error.message());
        }
    }
}

NodeSource readFileBeside(const TomlTable& node, const char* fileKey, const char* nameKey,
                          const std::filesystem::path& folder) {
    const std::string file = node.text(fileKey);
    NodeSource source = withPlace(node.placeOf(fileKey), [&] { return openNodeFile(folder / file); });
    source.name = printable(node.textOr(nameKey, source.name));
    return source;
}

NodeSource readSource(const TomlTable& node, const std::filesystem::path& folder, const Catalogue& catalogue) {
    if (node.has("builtin") == node.has("file"))
        throw node.error("file", msg("Say which node it is, with either \"builtin\" or \"file\"."));
    if (node.has("builtin")) {
        const std::string name = lowerCase(node.text("builtin"));
        if (name != "live" && !catalogue.nodes().contains(name))
            throw node.error("builtin", msg("There is no built-in node \"{name}\".").with("name", excerpt(name)));
        return openNodeSource(name, catalogue);
    }
    return readFileBeside(node, "file", "name", folder);
}

bool holdsProject(const NodeSource& source) {
    if (source.kind != NodeSource::Kind::File || !looksLikeToml(*source.text))
        return false;
    const TomlTable file = TomlTable::parse(*source.text, source.file);
    return file.has("node") && !file.has("cpu");
}

Project readProject(const NodeSource& source, const Catalogue& catalogue) {
    const TomlTable file = TomlTable::parse(*source.text, source.file);
    file.requireFormat(newestFormat);
    std::vector<std::string_view> keys{"format"};
    append(keys, sectionNames.words);
    file.allowOnly(keys);
    const std::filesystem::path folder = std::filesystem::path(source.file).parent_path();
    Project project;
    for (const Setting::Section section : sectionNames.values())
        readSection(project, file.table(sectionNames.of(section)), section, folder);
    const TomlTable node = file.table("node");
    project.source = readSource(node, folder, catalogue);
    if (node.has("with"))
        project.secondView = readFileBeside(node, "with", "with_name", folder);
    return project;
}

std::string valueText(const Setting& one, Setting::Values values, const std::filesystem::path& folder) {
    if (one.flag == "site")
        return tomlString(siteCopy);
    if (holdsPaths(one))
        values = mapped(values, [&](const std::string& path) {
            return std::filesystem::absolute(path)
                .lexically_normal()
                .lexically_proximate(std::filesystem::absolute(folder / ".").lexically_normal())
                .string();
        });
    if (one.isList())
        return fmt::format("[{}]", join(mapped(values, tomlString), ", "));
    return one.kind == Setting::Kind::Number || one.kind == Setting::Kind::Switch ? values.back()
                                                                                  : tomlString(values.back());
}

} // namespace

Project openProject(const std::string& argument, const Catalogue& catalogue) {
    return openInto({}, openNodeSource(argument, catalogue), catalogue);
}

Project openInto(Project current, NodeSource source, const Catalogue& catalogue) {
    if (holdsProject(source))
        return readProject(source, catalogue);
    current.source = std::move(source);
    current.secondView.reset();
    current.collectives.library.reset();
    current.supplements = {};
    current.edits.clear();
    // What names parts of the old node, or counts on its size, does not carry over.
    current.layout = {.policy = current.layout.policy, .smt = current.layout.smt, .order = current.layout.order};
    current.job.nicLibrary.reset();
    current.hpl = {};
    current.calibrations.clear();
    current.logs.clear();
    return current;
}

void refuseToReplaceSources(const Project& project, const std::filesystem::path& path) {
    const auto isReplaced = [&](const NodeSource& source) {
        std::error_code ignored;
        return source.kind == NodeSource::Kind::File && std::filesystem::equivalent(source.file, path, ignored);
    };
    if (isReplaced(project.source) || (project.secondView && isReplaced(*project.secondView)))
        throw InputError(msg("The node is read from this file; write to another."), {path.string()});
}

std::vector<OutputFile> projectFiles(const Project& project, const std::filesystem::path& folder) {
    std::vector<OutputFile> files{{"project.toml"}};
    const auto copy = [&](const NodeSource& source, const std::string& stem, const char* fileKey, const char* nameKey) {
        files.push_back({stem + endingFor(source), *source.text});
        return fmt::format("{} = {}\n{} = {}\n", fileKey, tomlString(files.back().name), nameKey,
                           tomlString(source.name));
    };
    std::string sources = project.source.kind == NodeSource::Kind::BuiltIn
                              ? fmt::format("builtin = {}\n", tomlString(project.source.name))
                              : copy(project.source, "node-source", "file", "name");
    if (project.secondView)
        sources += copy(*project.secondView, "second-view", "with", "with_name");
    if (project.site)
        files.push_back({siteCopy, project.site->text});

    std::string text = fmt::format(
        "# A ClusterTune project. \"clustertune tune project.toml -o DIR\" writes the job again.\nformat = {}\n",
        newestFormat);
    for (const Setting::Section section : sectionNames.values()) {
        std::string lines = section == Setting::Section::Node ? sources : "";
        for (const Setting& one : settingsIn(section))
            if (const Setting::Values values = one.read(project); !values.empty())
                lines += fmt::format("{} = {}\n", keyOf(one), valueText(one, values, folder));
        if (!lines.empty())
            text += fmt::format("\n[{}]\n{}", sectionNames.of(section), lines);
    }
    files.front().content = std::move(text);
    return files;
}

} // namespace clustertune
