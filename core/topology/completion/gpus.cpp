#include "topology/completion/steps.h"

#include "topology/details.h"

#include <map>

namespace clustertune::completion {
namespace {

void takeModel(Gpu& gpu, const GpuModel& model) {
    gpu.maker = model.maker;
    gpu.modelKey = model.key;
    gpu.modelName = model.name;
    gpu.unifiedMemory = model.unifiedMemory;
    if (gpu.architecture.empty())
        gpu.architecture = model.architecture;
}

const GpuModel* identify(Node& node, GpuIndex index, const Supplements& supplements, const DeviceTable& devices) {
    Gpu& gpu = node.gpus[index];
    const auto id = node.pci[gpu.pci].id;
    const GpuModel* model = gpu.modelKey.empty() ? nullptr : devices.gpu(gpu.modelKey);
    if (!model && id)
        model = devices.gpu(*id);
    if (!supplements.gpuModel.empty()) {
        model = &devices.requireGpu(supplements.gpuModel, {});
        gpu.architecture.clear();
        assume(node,
               {"assumed-gpu-model", Severity::Note, msg("The GPUs are {model}, as given.").with("model", model->name)},
               idOf(index));
    } else if (!model && !gpu.modelName.empty()) {
        model = devices.gpu(gpu.modelName);
    }
    if (model)
        takeModel(gpu, *model);
    return model;
}

void completeMemory(Node& node, GpuIndex index, const GpuModel* model, const Supplements& supplements) {
    Gpu& gpu = node.gpus[index];
    if (supplements.gpuMemory) {
        gpu.memory = supplements.gpuMemory;
        assume(node,
               {"assumed-gpu-memory", Severity::Note,
                msg("Each GPU has {size} of memory, as given.").with("size", formatBytes(*supplements.gpuMemory))},
               idOf(index));
    } else if (!gpu.memory && model && model->memory) {
        gpu.memory = model->memory;
        assume(node,
               {"assumed-gpu-memory", Severity::Note,
                msg("The file gives no GPU memory, so each {model} is taken to have its usual {size}.")
                    .with("model", model->name)
                    .with("size", formatBytes(*model->memory)),
                msg("Give --gpu-memory if it is another size.")},
               idOf(index));
    }
}

void completeHostLinks(Node& node, GpuIndex index, const GpuModel* model) {
    Gpu& gpu = node.gpus[index];
    if (!gpu.gpuDirect && model)
        gpu.gpuDirect = model->gpuDirect;
    if (!gpu.c2cGbs && model && model->c2cGbs && !node.isNcclDump) {
        gpu.c2cGbs = model->c2cGbs;
        assume(node,
               {"assumed-c2c", Severity::Note,
                msg("Each {model} is taken to reach its CPU by a C2C link of {rate} GB/s.")
                    .with("model", model->name)
                    .with("rate", *model->c2cGbs)},
               idOf(index));
    }
}

/// A job runs on one maker's GPUs. This keeps a workstation's built-in graphics out of it.
void keepOneMaker(Node& node) {
    std::map<GpuMaker, std::pair<int, int>> knownAndAll;
    for (const GpuIndex index : node.jobGpus()) {
        auto& [known, all] = knownAndAll[node.gpus[index].maker];
        known += node.gpus[index].modelKey.empty() ? 0 : 1;
        ++all;
    }
    if (knownAndAll.size() < 2)
        return;
    const GpuMaker chosen =
        std::ranges::max_element(knownAndAll, {}, [](const auto& entry) { return entry.second; })->first;
    for (const GpuIndex index : node.jobGpus()) {
        if (node.gpus[index].maker == chosen)
            continue;
        node.gpus[index].inJob = false;
        assume(node,
               {"mixed-gpu-makers", Severity::Note,
                msg("The node has GPUs of several makers. Only those of one, {maker}, get ranks.")
                    .with("maker", gpuMakerNames.of(chosen))},
               idOf(index));
    }
}

} // namespace

void completeGpus(Node& node, const Supplements& supplements, const DeviceTable& devices) {
    if (!supplements.gpuModel.empty())
        devices.requireGpu(supplements.gpuModel, {});
    for (const GpuIndex index : node.gpus.indices()) {
        const GpuModel* model = identify(node, index, supplements, devices);
        completeMemory(node, index, model, supplements);
        completeHostLinks(node, index, model);
    }
    keepOneMaker(node);
}

} // namespace clustertune::completion
