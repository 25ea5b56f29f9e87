#pragma once

#include "base/units.h"
#include "catalogue/hardware.h"

#include <map>
#include <vector>

namespace clustertune {

/// What GPU and NIC models have in common.
struct DeviceModel {
    std::string key;
    std::vector<std::string> aliases;
    std::string name;
    std::vector<PciId> ids;
    std::optional<PciSlot> slot;
};

struct GpuModel : DeviceModel {
    GpuMaker maker = GpuMaker::Unknown;
    std::string architecture;
    std::optional<Bytes> memory;
    std::string wiring; ///< Empty for a card that takes no GPU links.
    std::optional<double> c2cGbs;
    bool gpuDirect = true;
    bool unifiedMemory = false;
    bool usual = false;
};

struct NicModel : DeviceModel {
    std::optional<int> megabits;
    std::optional<Fabric> fabric;
};

/// How the GPUs of the usual server are linked.
struct Wiring {
    enum class Form : std::uint8_t { Mesh, Switch, Package, Pairs };
    struct Pair {
        int a = 0;
        int b = 0;
        int links = 0;
    };

    std::string name;
    bool onlyOnPower = false;
    int fewestGpus = 0;
    int mostGpus = 0;
    Form form = Form::Mesh;
    int links = 0;
    std::vector<Pair> pairs;
};

/// resources/tables/devices.toml. Lookups give null for what it does not know.
class DeviceTable {
public:
    /// Rows that were added earlier win.
    void add(const TomlTable& file);

    const GpuModel* gpu(PciId id) const;
    const NicModel* nic(PciId id) const;
    /// By key, alias or name, in any letter case and with any separators.
    const GpuModel* gpu(std::string_view name) const;
    const NicModel* nic(std::string_view name) const;
    /// The same, but they throw InputError, which lists the known models.
    const GpuModel& requireGpu(std::string_view name, const Place& place) const;
    const NicModel& requireNic(std::string_view name, const Place& place) const;

    const std::vector<GpuModel>& gpus() const { return m_gpus; }
    /// The GPU to think of when all that is known is the generation of its PCI link.
    const GpuModel* usualGpu(int pciGeneration) const;
    const Wiring* wiring(const GpuModel& model, int gpuCount, CpuMaker host) const;
    /// One GPU link in one direction.
    std::optional<double> linkGbs(const std::string& architecture) const;

private:
    std::vector<GpuModel> m_gpus;
    std::vector<NicModel> m_nics;
    std::vector<Wiring> m_wirings;
    std::map<std::string, double> m_linkGbs;
};

} // namespace clustertune
