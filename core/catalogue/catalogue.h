#pragma once

#include "base/text_template.h"
#include "catalogue/device_table.h"
#include "catalogue/environment_table.h"
#include "catalogue/forecast_table.h"
#include "catalogue/hpl_table.h"
#include "catalogue/kernel_table.h"
#include "catalogue/nccl_table.h"
#include "catalogue/rccl_table.h"
#include "catalogue/site_profile.h"

#include <filesystem>
#include <map>

namespace clustertune {

/// Every table, template and built-in node. An app loads one and passes it down.
class Catalogue {
public:
    /// The compiled-in resources alone.
    Catalogue();
    /// With the user's own: its nodes and its table of devices add to ours, and its templates replace ours.
    explicit Catalogue(const std::filesystem::path& userFolder);

    const DeviceTable& devices() const { return m_devices; }
    const NcclTable& nccl() const { return m_nccl; }
    const RcclTable& rccl() const { return m_rccl; }
    /// By id.
    static std::vector<TopoExplModel> topoExplModels();
    const ForecastTable& forecast() const { return m_forecast; }
    const HplTable& hpl() const { return m_hpl; }
    const KernelTable& kernels() const { return m_kernels; }
    const EnvironmentTable& environment() const { return m_environment; }
    const LaunchTable& launch() const { return m_launch; }
    /// The user's site.toml, or a profile that says nothing.
    const SiteProfile& site() const { return m_site; }
    const TextTemplate& textTemplate(const std::string& name) const { return m_templates.at(name); }

    struct NodeText {
        std::string file; ///< For error messages.
        std::string text;
        bool usersOwn = false;
    };
    /// Node descriptions by their name in lower case.
    const std::map<std::string, NodeText>& nodes() const { return m_nodes; }

private:
    void addUsersFiles(const std::filesystem::path& folder);

    DeviceTable m_devices;
    NcclTable m_nccl;
    RcclTable m_rccl;
    ForecastTable m_forecast;
    HplTable m_hpl;
    KernelTable m_kernels;
    EnvironmentTable m_environment;
    LaunchTable m_launch;
    SiteProfile m_site;
    std::map<std::string, TextTemplate> m_templates;
    std::map<std::string, NodeText> m_nodes;
};

/// $XDG_CONFIG_HOME/clustertune or ~/.config/clustertune; empty if neither variable is set.
std::filesystem::path userFolder();

} // namespace clustertune
