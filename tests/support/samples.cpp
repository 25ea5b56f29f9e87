#include "support/samples.h"

#include "base/exporting.h"
#include "base/limits.h"
#include "base/quoting.h"
#include "project/project_file.h"
#include "project/settings.h"

namespace clustertune::tests {

const Catalogue& catalogue() {
    static const Catalogue builtIn;
    return builtIn;
}

std::string samplePath(const std::string& name) {
    return SOURCE_FOLDER "/tests/samples/" + name;
}

std::string contentOf(const std::filesystem::path& path) {
    return readFile(path, limits::topologyBytes);
}

std::string sampleText(const std::string& name) {
    return contentOf(samplePath(name));
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

std::string replacedEverywhere(std::string text, std::string_view from, std::string_view to) {
    size_t position = text.find(from);
    do {
        text.replace(position, from.size(), to);
        position = text.find(from, position + to.size());
    } while (position != std::string::npos);
    return text;
}

NodeSource sourceOf(const std::string& text) {
    return {NodeSource::Kind::File, "sample", "sample", "sample", std::make_shared<const std::string>(text)};
}

Node nodeFrom(const std::string& text, const Supplements& supplements) {
    return loadNode(sourceOf(text), supplements, catalogue());
}

Project projectFor(const std::string& name, int nodes) {
    Project project = openProject(catalogue().nodes().contains(name) ? name : samplePath(name), catalogue());
    project.nodes = nodes;
    return project;
}

Project withFlags(Project project, const std::string& flags) {
    const std::vector<std::string> line = splitShellWords(flags);
    for (size_t next = 0; next < line.size();) {
        const Setting& one = setting(line[next++].substr(2));
        Setting::Values values = one.isList() ? one.read(project) : Setting::Values();
        values.push_back(one.kind == Setting::Kind::Switch ? "true" : line.at(next++));
        one.write(project, values);
    }
    return project;
}

Node nodeNamed(const std::string& name) {
    return loadNode(projectFor(name).source, {}, catalogue());
}

Node edited(const std::string& name, const std::vector<std::string>& edits) {
    return loadNode(projectFor(name).source, {}, catalogue(), {}, edits);
}

std::string faultsOf(const Node& node) {
    return codesOf(filtered(node.findings, [](const Finding& finding) { return finding.severity != Severity::Note; }));
}

std::string codesOf(const Findings& findings) {
    return join(mapped(findings, &Finding::code), " ");
}

std::string Scratch::write(const std::string& name, const std::string& content) const {
    writeFile(*this / name, content);
    return *this / name;
}

std::map<std::string, std::string> filesIn(const std::filesystem::path& folder) {
    std::map<std::string, std::string> files;
    for (const auto& entry : std::filesystem::directory_iterator(folder))
        if (entry.path().filename() != exportRecord)
            files[entry.path().filename()] = entry.is_regular_file() ? contentOf(entry) : "";
    return files;
}

} // namespace clustertune::tests
