#include "project/project_file.h"

#include "base/limits.h"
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

/// Each path among the values goes through `convert`. A fleet may also hold the names of built-in nodes.
Setting::Values withPaths(const Setting& one, Setting::Values values, const std::filesystem::path& base,
                          const std::function<std::filesystem::path(const std::string&)>& convert) {
    if (one.kind != Setting::Kind::File && one.kind != Setting::Kind::Files)
        return values;
    for (std::error_code ignored; std::string& value : values)
        if (one.section != Setting::Section::Fleet || value.find_first_of("/.") != std::string::npos ||
            std::filesystem::exists(base / value, ignored))
            value = convert(value).string();
    return values;
}

void readSection(Project& project, const TomlTable& table, Setting::Section section,
                 const std::filesystem::path& folder) {
    std::vector<std::string> keys = mapped(settingsIn(section), keyOf);
    if (section == Setting::Section::Node)
        append(keys, std::array{"builtin", "file", "text", "name", "with", "with_text", "with_name"});
    table.allowOnly(std::vector<std::string_view>(keys.begin(), keys.end()));
    for (const Setting& one : settingsIn(section)) {
        const Setting::Values values = withPaths(one, valuesIn(table, one), folder, [&](const std::string& path) {
            return (folder / path).lexically_normal();
        });
        try {
            one.write(project, values);
        } catch (const InputError& error) {
            throw table.error(keyOf(one), error.message());
        }
    }
}

/// How a project holds a view of its node: as a file or as the text itself, and under which name.
struct ViewKeys {
    const char* file;
    const char* text;
    const char* name;
};
constexpr ViewKeys firstViewKeys{"file", "text", "name"};
constexpr ViewKeys secondViewKeys{"with", "with_text", "with_name"};

NodeSource readView(const TomlTable& node, const ViewKeys& keys, const std::filesystem::path& folder) {
    const std::string given = node.text(node.has(keys.file) ? keys.file : keys.text);
    NodeSource source = withPlace(node.placeOf(keys.file), [&] {
        return node.has(keys.file) ? openNodeFile((folder / given).lexically_normal()) : pastedNode(given);
    });
    source.name = printable(node.textOr(keys.name, source.name));
    return source;
}

NodeSource readSource(const TomlTable& node, const std::filesystem::path& folder, const Catalogue& catalogue) {
    if (std::ranges::count_if(std::array{"builtin", "file", "text"}, [&](const char* key) { return node.has(key); }) !=
        1)
        throw node.error("file", msg("Say which node it is, with one of \"builtin\", \"file\" and \"text\"."));
    if (node.has("builtin")) {
        const std::string name = lowerCase(node.text("builtin"));
        if (name != "live" && !catalogue.nodes().contains(name))
            throw node.error("builtin", msg("There is no built-in node \"{name}\".").with("name", excerpt(name)));
        return openNodeSource(name, catalogue);
    }
    return readView(node, firstViewKeys, folder);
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
    if (node.has(secondViewKeys.file) || node.has(secondViewKeys.text))
        project.secondView = readView(node, secondViewKeys, folder);
    return project;
}

std::filesystem::path relativeTo(const std::filesystem::path& folder, const std::string& path) {
    return std::filesystem::absolute(path).lexically_normal().lexically_proximate(
        std::filesystem::absolute(folder / ".").lexically_normal());
}

std::string valueText(const Setting& one, const Setting::Values& values) {
    if (one.isList())
        return fmt::format("[{}]", join(mapped(values, tomlString), ", "));
    return one.kind == Setting::Kind::Number || one.kind == Setting::Kind::Switch ? values.back()
                                                                                  : tomlString(values.back());
}

/// Line by line, so that it stays readable.
std::string tomlBlock(std::string_view text) {
    const auto inner = [](std::string_view line) {
        const std::string quoted = tomlString(line);
        return quoted.substr(1, quoted.size() - 2);
    };
    return "\"\"\"\n" + join(mapped(split(text, '\n'), inner), "\n") + "\"\"\"";
}

bool isStillOnDisk(const NodeSource& source) {
    std::error_code ignored;
    return source.kind == NodeSource::Kind::File && !source.pasted &&
           std::filesystem::is_regular_file(source.file, ignored) &&
           readFile(source.file, limits::topologyBytes) == *source.text;
}

/// `store` gives the line that says where a view's text is.
std::string textOf(const Project& project, const std::filesystem::path& folder,
                   const std::function<std::string(const NodeSource&, const ViewKeys&)>& store) {
    const auto viewLines = [&](const NodeSource& source, const ViewKeys& keys) {
        return fmt::format("{}\n{} = {}\n", store(source, keys), keys.name, tomlString(source.name));
    };
    std::string views = project.source.kind == NodeSource::Kind::BuiltIn
                            ? fmt::format("builtin = {}\n", tomlString(project.source.name))
                            : viewLines(project.source, firstViewKeys);
    if (project.secondView)
        views += viewLines(*project.secondView, secondViewKeys);

    std::string text = fmt::format(
        "# A ClusterTune project. \"clustertune tune THIS-FILE -o DIR\" writes its job.\nformat = {}\n", newestFormat);
    for (const Setting::Section section : sectionNames.values()) {
        std::string lines = section == Setting::Section::Node ? views : "";
        for (const Setting& one : settingsIn(section))
            if (const Setting::Values values =
                    withPaths(one, one.read(project), {}, std::bind_front(relativeTo, folder));
                !values.empty())
                lines += fmt::format("{} = {}\n", keyOf(one), valueText(one, values));
        if (!lines.empty())
            text += fmt::format("\n[{}]\n{}", sectionNames.of(section), lines);
    }
    return text;
}

} // namespace

bool holdsProject(const NodeSource& source) {
    if (source.kind != NodeSource::Kind::File || !looksLikeToml(*source.text))
        return false;
    const TomlTable file = TomlTable::parse(*source.text, source.file);
    return file.has("node") && !file.has("cpu");
}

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

std::vector<OutputFile> projectFiles(Project project, const std::filesystem::path& folder) {
    std::vector<OutputFile> files{{bundledProject}};
    if (project.site)
        project.site->file = (folder / siteCopy).string();
    std::string text = textOf(project, folder, [&](const NodeSource& source, const ViewKeys& keys) {
        files.push_back({(&keys == &firstViewKeys ? "node-source" : "second-view") + endingFor(source), *source.text});
        return fmt::format("{} = {}", keys.file, tomlString(files.back().name));
    });
    files.front().content = std::move(text);
    if (project.site)
        files.push_back({siteCopy, project.site->text});
    return files;
}

std::string saveProject(const Project& project, const std::filesystem::path& path) {
    refuseToReplaceSources(project, path);
    const std::filesystem::path folder = path.parent_path();
    std::string text = textOf(project, folder, [&](const NodeSource& source, const ViewKeys& keys) {
        return isStillOnDisk(source)
                   ? fmt::format("{} = {}", keys.file, tomlString(relativeTo(folder, source.file).string()))
                   : fmt::format("{} = {}", keys.text, tomlBlock(*source.text));
    });
    if (!isUtf8(text))
        throw InputError(msg("A project holds only UTF-8, and the node's text or a file's name is not."),
                         {path.string()});
    writeFile(path, text);
    return text;
}

void refuseToReplaceUnopenable(const std::filesystem::path& path, const Catalogue& catalogue) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored))
        return;
    try {
        openInto({}, openNodeFile(path), catalogue);
    } catch (const InputError& error) {
        throw InputError(
            msg("A project that cannot be opened is never replaced. {reason}").with("reason", error.message()));
    }
}

void refuseToReplaceNewer(const std::filesystem::path& path) {
    std::optional<TomlTable> file;
    try {
        if (std::error_code ignored; std::filesystem::is_regular_file(path, ignored))
            file = TomlTable::parse(readFile(path, limits::topologyBytes), path.string());
    } catch (const InputError&) {
        return; // It is no project of any version.
    }
    if (file && file->has("format"))
        file->requireFormat(newestFormat);
}

} // namespace clustertune
