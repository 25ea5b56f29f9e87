#include "catalogue/device_table.h"

#include "base/limits.h"

namespace clustertune {
namespace {

constexpr Names<Wiring::Form, 4> formNames{{"mesh", "switch", "package", "pairs"}};

DeviceModel readDevice(const TomlTable& row) {
    DeviceModel model{
        row.text("key"), row.texts("aliases"), printable(row.text("name")), {}, PciSlot::read(row, "pcie")};
    for (const std::string& text : row.texts("ids")) {
        const auto id = PciId::parse(text);
        if (!id)
            throw row.error("ids", msg("\"{id}\" is not a PCI id such as \"10de:20b0\".").with("id", excerpt(text)));
        model.ids.push_back(*id);
    }
    if (model.ids.empty())
        throw row.error("ids", msg("A device needs at least one PCI id in \"ids\"."));
    return model;
}

GpuModel readGpu(const TomlTable& row) {
    row.allowOnly({"key", "aliases", "name", "ids", "pcie", "architecture", "memory", "wiring", "c2c_gbs", "gpudirect",
                   "unified", "usual"});
    GpuModel model{readDevice(row)};
    model.maker = gpuMakerOf(model.ids.front());
    model.architecture = printable(row.text("architecture"));
    model.memory = row.optionalMemory("memory");
    model.wiring = row.textOr("wiring", "");
    if (row.has("c2c_gbs"))
        model.c2cGbs = row.real("c2c_gbs");
    model.gpuDirect = row.optionalFlag("gpudirect").value_or(true);
    model.unifiedMemory = row.optionalFlag("unified").value_or(false);
    model.usual = row.optionalFlag("usual").value_or(false);
    return model;
}

NicModel readNic(const TomlTable& row) {
    row.allowOnly({"key", "aliases", "name", "ids", "pcie", "speed", "fabric"});
    NicModel model{readDevice(row), row.optionalPortSpeed("speed")};
    if (row.has("fabric"))
        model.fabric = fabricNames.read(row, "fabric");
    return model;
}

Wiring readWiring(const TomlTable& row) {
    row.allowOnly({"name", "host", "fewest", "most", "form", "links", "pairs"});
    Wiring wiring{.name = row.text("name"),
                  .onlyOnPower = row.textOr("host", "") == "ppc64",
                  .fewestGpus = row.integer("fewest", 1, limits::gpus),
                  .mostGpus = row.integer("most", 1, limits::gpus),
                  .form = formNames.read(row, "form")};
    if (wiring.form != Wiring::Form::Pairs)
        wiring.links = row.integer("links", 1, limits::linksPerGpu);
    for (const auto& pair : row.integerRows("pairs", 3)) {
        if (std::max(pair[0], pair[1]) >= wiring.fewestGpus)
            throw row.error("pairs", msg("A pair names a GPU that the node does not have."));
        wiring.pairs.push_back({pair[0], pair[1], pair[2]});
    }
    return wiring;
}

std::string lettersAndDigits(std::string_view name) {
    std::string result = lowerCase(name);
    std::erase_if(result, [](char c) { return !isLetterOrDigit(c); });
    return result;
}

template <typename Model>
const Model* findById(const std::vector<Model>& models, PciId id) {
    return findFirst(models, [&](const Model& model) { return contains(model.ids, id); });
}

template <typename Model>
const Model* findByName(const std::vector<Model>& models, std::string_view name) {
    std::string wanted = lettersAndDigits(name);
    // Drivers put these before the model.
    for (const std::string_view brand : {"nvidia", "tesla", "geforce", "amd", "instinct", "mellanox"})
        if (wanted.starts_with(brand))
            wanted.erase(0, brand.size());
    const auto matches = [&](const std::string& known) { return lettersAndDigits(known) == wanted; };
    return findFirst(models, [&](const Model& model) {
        return matches(model.key) || matches(model.name) || std::ranges::any_of(model.aliases, matches);
    });
}

template <typename Model>
const Model& requireByName(const std::vector<Model>& models, std::string_view name, const Place& place) {
    if (const Model* model = findByName(models, name))
        return *model;
    throw InputError(msg("The model \"{name}\" is not known; the models are {known}.")
                         .with("name", excerpt(name))
                         .with("known", join(mapped(models, &Model::key), ", ")),
                     place);
}

} // namespace

void DeviceTable::add(const TomlTable& file) {
    file.allowOnly({"architectures", "gpus", "wirings", "nics"});
    append(m_gpus, mapped(file.tables("gpus"), readGpu));
    append(m_nics, mapped(file.tables("nics"), readNic));
    append(m_wirings, mapped(file.tables("wirings"), readWiring));
    for (const TomlTable& row : file.tables("architectures"))
        m_linkGbs.emplace(row.text("name"), row.real("link_gbs"));
}

const GpuModel* DeviceTable::gpu(PciId id) const {
    return findById(m_gpus, id);
}

const NicModel* DeviceTable::nic(PciId id) const {
    return findById(m_nics, id);
}

const GpuModel* DeviceTable::gpu(std::string_view name) const {
    return findByName(m_gpus, name);
}

const NicModel* DeviceTable::nic(std::string_view name) const {
    return findByName(m_nics, name);
}

const GpuModel& DeviceTable::requireGpu(std::string_view name, const Place& place) const {
    return requireByName(m_gpus, name, place);
}

const NicModel& DeviceTable::requireNic(std::string_view name, const Place& place) const {
    return requireByName(m_nics, name, place);
}

const GpuModel* DeviceTable::usualGpu(int pciGeneration) const {
    const auto distance = [&](const GpuModel& model) {
        return std::pair(!model.usual, std::abs(model.slot.value_or(PciSlot()).generation - pciGeneration));
    };
    const auto found = std::ranges::min_element(m_gpus, {}, distance);
    return found != m_gpus.end() && found->usual ? &*found : nullptr;
}

const Wiring* DeviceTable::wiring(const GpuModel& model, int gpuCount, CpuMaker host) const {
    return findFirst(m_wirings, [&](const Wiring& row) {
        return row.name == model.wiring && gpuCount >= row.fewestGpus && gpuCount <= row.mostGpus &&
               (!row.onlyOnPower || host == CpuMaker::Power);
    });
}

std::optional<double> DeviceTable::linkGbs(const std::string& architecture) const {
    const auto found = m_linkGbs.find(architecture);
    return found == m_linkGbs.end() ? std::nullopt : std::optional(found->second);
}

} // namespace clustertune
