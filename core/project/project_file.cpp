#include "project/project_file.h"

#include "base/quoting.h"
#include "project/settings.h"

#include <fmt/format.h>

namespace clustertune {
namespace {

constexpr int newestFormat = 1;

std::string keyOf(const Setting& one) {
    std::string key(one.flag);
    std::ranges::replace(key, '-', '_');
    return key;
}

std::vector<Setting> settingsIn(Setting::Section section) {
    return filtered(allSettings(), [&](const Setting& one) { return one.section == section; });
}

Setting::Values valuesIn(const TomlTable& table, const Setting& one) {
    const std::string key = keyOf(one);
    if (one.kind == Setting::Kind::List)
        return table.texts(key);
    if (one.kind == Setting::Kind::Switch)
        return table.optionalFlag(key) == true ? Setting::Values{"true"} : Setting::Values();
    return table.has(key) ? Setting::Values{table.text(key)} : Setting::Values();
}

void readSection(Project& project, const TomlTable& table, Setting::Section section) {
    std::vector<std::string> keys = mapped(settingsIn(section), keyOf);
    if (section == Setting::Section::Node)
        append(keys, std::array{"builtin", "file", "name"});
    table.allowOnly(std::vector<std::string_view>(keys.begin(), keys.end()));
    for (const Setting& one : settingsIn(section)) {
        const Setting::Values values = valuesIn(table, one);
        try {
            one.write(project, values);
        } catch (const InputError& error) {
            throw table.error(keyOf(one), error.message());
        }
    }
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
    const std::string file = node.text("file");
    try {
        NodeSource source = openNodeFile(folder / file);
        source.name = printable(node.textOr("name", source.name));
        return source;
    } catch (const InputError& error) {
        throw node.error("file", error.message());
    }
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
    file.allowOnly({"format", "node", "job", "collectives", "affinity"});
    Project project;
    for (const Setting::Section section : sectionNames.values())
        readSection(project, file.table(sectionNames.of(section)), section);
    project.source = readSource(file.table("node"), std::filesystem::path(source.file).parent_path(), catalogue);
    return project;
}

std::string valueText(const Setting& one, const Setting::Values& values) {
    if (one.kind == Setting::Kind::List)
        return fmt::format("[{}]", join(mapped(values, tomlString), ", "));
    return one.kind == Setting::Kind::Text ? tomlString(values.back()) : values.back();
}

} // namespace

Project openProject(const std::string& argument, const Catalogue& catalogue) {
    return openInto({}, openNodeSource(argument, catalogue), catalogue);
}

Project openInto(Project current, NodeSource source, const Catalogue& catalogue) {
    if (holdsProject(source))
        return readProject(source, catalogue);
    current.source = std::move(source);
    current.supplements = {};
    current.layout.reservedCpus = {};
    return current;
}

std::vector<OutputFile> projectFiles(const Project& project) {
    const NodeSource& source = project.source;
    const bool builtIn = source.kind == NodeSource::Kind::BuiltIn;
    const std::string copy = looksLikeToml(*source.text) ? "node-source.toml" : "node-source.xml";
    std::string text = fmt::format(
        "# A ClusterTune project. \"clustertune tune project.toml -o DIR\" writes the job again.\nformat = {}\n",
        newestFormat);
    for (const Setting::Section section : sectionNames.values()) {
        std::string lines;
        if (section == Setting::Section::Node)
            lines = builtIn ? fmt::format("builtin = {}\n", tomlString(source.name))
                            : fmt::format("file = {}\nname = {}\n", tomlString(copy), tomlString(source.name));
        for (const Setting& one : settingsIn(section))
            if (const Setting::Values values = one.read(project); !values.empty())
                lines += fmt::format("{} = {}\n", keyOf(one), valueText(one, values));
        if (!lines.empty())
            text += fmt::format("\n[{}]\n{}", sectionNames.of(section), lines);
    }
    std::vector<OutputFile> files{{"project.toml", std::move(text)}};
    if (!builtIn)
        files.push_back({copy, *source.text});
    return files;
}

} // namespace clustertune
