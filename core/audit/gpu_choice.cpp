#include "audit/choices.h"

namespace clustertune {
namespace {

using Devices = std::vector<std::pair<GpuIndex, std::optional<int>>>;

/// In the order in which the maker's runtime counts them.
Devices devicesOf(const Node& node, bool byUnit) {
    std::map<int, Devices::value_type> numbered;
    for (const GpuIndex index : node.jobGpus()) {
        const Gpu& gpu = node.gpus[index];
        if (!byUnit || gpu.units == 1)
            numbered[gpu.partitions.empty() ? gpu.number * (byUnit ? gpu.units : 1) : gpu.partitions.front()] = {
                index, std::nullopt};
        for (int unit = 0; byUnit && gpu.units > 1 && unit < gpu.units; ++unit)
            numbered[unit < std::ssize(gpu.partitions) ? gpu.partitions[unit] : gpu.number * gpu.units + unit] = {index,
                                                                                                                  unit};
    }
    return toVector(numbered | std::views::values);
}

class Selector {
public:
    Selector(const Scene& scene, const Launch& launch, const Process& program)
        : m_scene(scene), m_report(scene.report), m_launch(launch), m_program(program) {}

    GpuChoice select() && {
        if (m_scene.node.jobGpus().empty())
            return {};
        const GpuMaker maker = m_scene.node.gpus[m_scene.node.jobGpus().front()].maker;
        m_flat = maker == GpuMaker::Intel && m_program.value("ZE_FLAT_DEVICE_HIERARCHY") == "FLAT";
        m_choice.devices = devicesOf(m_scene.node, maker == GpuMaker::Amd || m_flat);
        confine();
        if (maker == GpuMaker::Amd) {
            filter("ROCR_VISIBLE_DEVICES");
            filter(m_program.find("HIP_VISIBLE_DEVICES") ? "HIP_VISIBLE_DEVICES" : "CUDA_VISIBLE_DEVICES");
        } else {
            filter(maker == GpuMaker::Intel ? "ZE_AFFINITY_MASK" : "CUDA_VISIBLE_DEVICES");
        }
        checkCompanions(maker);
        return std::move(m_choice);
    }

private:
    void confine() {
        const Devices all = m_choice.devices;
        if (m_launch.gpusGranted && *m_launch.gpusGranted < std::ssize(all) && !m_flat)
            m_choice.devices.resize(*m_launch.gpusGranted);
        if (!m_program.binding.devices)
            return;
        m_choice = {.from = m_program.binding.devicesFrom};
        for (const int number : *m_program.binding.devices) {
            if (number < std::ssize(all))
                m_choice.devices.push_back(all[number]);
            else
                reportAbsent(m_choice.from, std::to_string(number), all.size());
        }
    }

    void reportAbsent(const Word& from, std::string_view entry, size_t count) const {
        m_report.add({"no-such-gpu", Severity::Error,
                      msg("There is no GPU {entry} among the {count} that the rank can see.")
                          .with("entry", excerpt(entry))
                          .with("count", count),
                      msg("Ask for as many GPUs as the ranks select, or start fewer ranks.")},
                     from.table.value_or(from.place));
    }

    void reportUnseen(const std::string& name, const Word& word, std::string_view entry, size_t count) const {
        const Word& hider = m_program.binding.devicesFrom;
        if (!m_choice.variable.empty()) {
            m_report.add({"gpus-filtered-twice", Severity::Error,
                          msg("{name} counts among the GPUs that {first} left, so these ranks have none.")
                              .with("name", name)
                              .with("first", m_choice.variable),
                          msg("Set only {name}.").with("name", m_choice.variable)},
                         word.place, m_report.assigning(word.place, name, std::nullopt));
        } else if (m_program.binding.devices) {
            const std::string all = std::to_string(m_launch.gpusGranted.value_or(1));
            m_report.add(
                {"gpu-hidden-by-slurm", Severity::Error,
                 msg("Slurm has bound each rank to its GPUs, and with device cgroups they are numbered from 0. These ranks select one that they cannot see."),
                 msg("Ask with --gpus-per-node, or leave the choice to Slurm.")},
                word.place, m_report.replacing(hider.place, "--gpus-per-task=" + hider.text, "--gpus-per-node=" + all));
        } else {
            reportAbsent(word, entry, count);
        }
    }

    void filter(const std::string& name) {
        const Word* word = m_program.find(name);
        if (!word || !word->isUsers())
            return;
        if (!m_scene.isKnown(*word, name) || word->text.starts_with("GPU-") || word->text.starts_with("MIG-")) {
            m_report.notUnderstood(msg("the value of {name}").with("name", name), word->place);
            m_choice.known = false;
            return;
        }
        Devices kept;
        for (const std::string_view entry :
             word->text.empty() || word->text == "-1" ? std::vector<std::string_view>() : split(word->text, ',')) {
            const auto number = parseInteger(entry.substr(0, entry.find('.')));
            const auto tile = parseInteger(textAfter(entry, "."));
            if (!(number >= 0 && number < std::ssize(m_choice.devices)) ||
                tile >= m_scene.node.gpus[m_choice.devices[*number].first].units || (tile && *tile < 0)) {
                reportUnseen(name, *word, entry, m_choice.devices.size());
                break;
            }
            if (tile && m_flat)
                m_report.add(
                    {"gpu-mask-form", Severity::Error,
                     msg("In the FLAT hierarchy each tile is a device of its own, and a mask such as {entry} selects none.")
                         .with("entry", excerpt(entry)),
                     msg("Set ZE_FLAT_DEVICE_HIERARCHY=COMPOSITE.")},
                    word->place);
            kept.push_back(m_choice.devices[*number]);
            if (tile)
                kept.back().second = *tile;
        }
        m_choice = {kept, m_choice.variable.empty() ? name : m_choice.variable,
                    m_choice.variable.empty() ? *word : m_choice.from};
    }

    void checkCompanions(GpuMaker maker) const {
        const Place& place = m_choice.from.place;
        for (const std::string name :
             {"CUDA_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES", "HIP_VISIBLE_DEVICES", "ZE_AFFINITY_MASK"})
            if (const Word* word = m_program.find(name);
                word && word->isUsers() && m_choice.variable.empty() && m_choice.known)
                m_report.add({"gpu-variable-ignored", Severity::Warning,
                              msg("These GPUs do not read {name}.").with("name", name)},
                             word->place);
        if (m_choice.variable.empty())
            return;
        if (!m_launch.gpusGranted)
            m_scene.checkGpusRequested(place);
        if (maker == GpuMaker::Intel && !m_program.find("ZE_FLAT_DEVICE_HIERARCHY"))
            m_report.add(
                {"gpu-hierarchy-unset", Severity::Warning,
                 msg("What the mask selects depends on ZE_FLAT_DEVICE_HIERARCHY, which a module may set either way. COMPOSITE is assumed.")},
                place, m_report.lineBefore(place, "export ZE_FLAT_DEVICE_HIERARCHY=COMPOSITE"));
        if (maker == GpuMaker::Nvidia && m_program.value("CUDA_DEVICE_ORDER") != "PCI_BUS_ID")
            m_report.add(
                {"assumed-device-order", Severity::Note,
                 msg("Without CUDA_DEVICE_ORDER=PCI_BUS_ID, CUDA's numbers may differ from those of nvidia-smi. They are taken to be the same.")},
                place, m_report.lineBefore(place, "export CUDA_DEVICE_ORDER=PCI_BUS_ID"));
    }

    const Scene& m_scene;
    Report& m_report;
    const Launch& m_launch;
    const Process& m_program;
    GpuChoice m_choice;
    bool m_flat = false;
};

} // namespace

GpuChoice gpusSeenBy(const Scene& scene, const Launch& launch, const Process& program) {
    return Selector(scene, launch, program).select();
}

} // namespace clustertune
