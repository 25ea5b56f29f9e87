#include "catalogue/catalogue.h"

#include "base/files.h"
#include "base/limits.h"
#include "catalogue/embedded.h"

#include <cstdlib>

namespace clustertune {
namespace {

namespace fs = std::filesystem;

TomlTable embeddedTable(const std::string& name) {
    const std::string path = "tables/" + name;
    return TomlTable::parse(embeddedResources().at(path), path);
}

/// Nothing if the folder is missing.
std::vector<fs::path> filesIn(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(folder, ignored))
        if (entry.is_regular_file(ignored))
            files.push_back(entry.path());
    std::ranges::sort(files);
    return files;
}

std::string readUsersFile(const fs::path& path) {
    return readFile(path, limits::topologyBytes);
}

} // namespace

Catalogue::Catalogue() : Catalogue(fs::path()) {}

Catalogue::Catalogue(const fs::path& userFolder)
    : m_nccl(embeddedTable("nccl.toml")),
      m_rccl(embeddedTable("rccl.toml")),
      m_forecast(ForecastTable::read(embeddedTable("forecast.toml"))),
      m_hpl(embeddedTable("hpl.toml")),
      m_kernels(embeddedTable("learning.toml")),
      m_environment(embeddedTable("environment.toml")),
      m_launch(embeddedTable("launch.toml")) {
    if (!userFolder.empty())
        addUsersFiles(userFolder);
    m_devices.add(embeddedTable("devices.toml"));
    for (const auto& [name, text] : embeddedResources()) {
        const fs::path path = name;
        if (path.parent_path() == "nodes")
            m_nodes.emplace(path.stem().string(), NodeText{name, std::string(text)});
        else if (path.parent_path() == "templates")
            m_templates.emplace(path.stem().string(), TextTemplate{name, std::string(text)});
    }
}

std::vector<TopoExplModel> Catalogue::topoExplModels() {
    return mapped(embeddedTable("topo-expl.toml").tables("models"),
                  [](const TomlTable& row) { return TopoExplModel{row.text("file"), row.text("description")}; });
}

void Catalogue::addUsersFiles(const fs::path& folder) {
    if (std::error_code ignored; fs::exists(folder / "site.toml", ignored))
        m_site = SiteProfile::read(folder / "site.toml");
    for (const fs::path& path : filesIn(folder / "tables"))
        if (path.filename() == "devices.toml")
            m_devices.add(TomlTable::parse(readUsersFile(path), path.string()));
    for (const fs::path& path : filesIn(folder / "nodes"))
        if (path.extension() == ".toml")
            m_nodes[lowerCase(path.stem().string())] = {path.string(), readUsersFile(path), true};
    for (const fs::path& path : filesIn(folder / "templates")) {
        if (path.extension() != ".mustache")
            continue;
        std::string text = readUsersFile(path);
        std::erase(text, '\r'); // bash and sbatch take LF alone.
        m_templates[path.stem().string()] = {path.string(), std::move(text)};
    }
}

fs::path userFolder() {
    // NOLINTBEGIN(concurrency-mt-unsafe): called at start-up, before there are threads.
    if (const char* config = std::getenv("XDG_CONFIG_HOME"); config && *config != '\0')
        return fs::path(config) / "clustertune";
    if (const char* home = std::getenv("HOME"); home && *home != '\0')
        return fs::path(home) / ".config" / "clustertune";
    // NOLINTEND(concurrency-mt-unsafe)
    return {};
}

} // namespace clustertune
