#include "topology/completion/steps.h"

#include "base/limits.h"
#include "topology/details.h"

#include <cmath>

namespace clustertune::completion {
namespace {

/// The GPUs that share a CPU with this one, itself included.
std::vector<GpuIndex> neighboursOf(const Node& node, GpuIndex gpu) {
    const auto numaOf = [&](GpuIndex one) { return node.pci[node.gpus[one].pci].numa; };
    return filtered(node.jobGpus(), [&](GpuIndex other) { return numaOf(other) == numaOf(gpu); });
}

std::vector<GpuLink> linksOf(const Node& node, const Wiring& wiring) {
    const std::vector<GpuIndex> gpus = node.jobGpus();
    std::vector<GpuLink> links;
    const auto linkToEach = [&](GpuIndex from, const std::vector<GpuIndex>& others, int count) {
        for (const GpuIndex to : others)
            if (to != from)
                links.push_back({from, LinkTarget::Gpu, to, count});
    };
    for (const GpuIndex gpu : gpus) {
        if (wiring.form == Wiring::Form::Switch) {
            links.push_back({gpu, LinkTarget::Switch, {}, wiring.links});
        } else if (wiring.form == Wiring::Form::Mesh) {
            linkToEach(gpu, gpus, wiring.links);
        } else if (wiring.form == Wiring::Form::Package) {
            const auto neighbours = neighboursOf(node, gpu);
            const int count = std::max(1, wiring.links / static_cast<int>(neighbours.size()));
            linkToEach(gpu, neighbours, count);
            links.push_back({gpu, LinkTarget::Cpu, {}, count});
        }
    }
    for (const Wiring::Pair& pair : wiring.pairs) {
        links.push_back({gpus[pair.a], LinkTarget::Gpu, gpus[pair.b], pair.links});
        links.push_back({gpus[pair.b], LinkTarget::Gpu, gpus[pair.a], pair.links});
    }
    for (GpuLink& link : links)
        link.assumed = true;
    return links;
}

Message describe(const Wiring& wiring, GpuMaker maker) {
    Message text = msg("{link} as on that model's usual board");
    if (wiring.form == Wiring::Form::Mesh)
        text = msg("{link} x{count} between every two GPUs");
    else if (wiring.form == Wiring::Form::Switch)
        text = msg("{link} x{count} from each GPU to an NVSwitch");
    else if (wiring.form == Wiring::Form::Package)
        text = msg("{link} from each GPU to its CPU and to the other GPUs of that CPU");
    return std::move(text).with("link", gpuLinkName(maker)).with("count", wiring.links);
}

/// hwloc gives every pair of an xGMI hive the same figure, and lstopo can hide NVSwitches behind direct links.
bool isUniformMatrix(const Node& node) {
    const size_t gpus = node.jobGpus().size();
    return node.format != NodeFormat::Description && gpus > 2 && node.gpuLinks.size() == gpus * (gpus - 1) &&
           std::ranges::all_of(node.gpuLinks, [&](const GpuLink& link) {
               return link.target == LinkTarget::Gpu && link.gbs && link.gbs == node.gpuLinks.front().gbs;
           });
}

void assumeWiring(Node& node, const GpuModel& model, const Wiring* wiring, Message why) {
    const auto gpus = mapped(node.jobGpus(), [](GpuIndex gpu) { return idOf(gpu); });
    node.gpuLinks = wiring ? linksOf(node, *wiring) : std::vector<GpuLink>();
    node.gpuLinksKnown = wiring != nullptr;
    const Message assumed = wiring ? describe(*wiring, model.maker) : msg("that there are none");
    node.findings.push_back({"assumed-gpu-links", Severity::Note,
                             msg("{why} For {count} x {model} we assume {links}.")
                                 .with("why", std::move(why))
                                 .with("count", gpus.size())
                                 .with("model", model.name)
                                 .with("links", assumed),
                             model.maker == GpuMaker::Intel
                                 ? Message()
                                 : msg("The topology dump of NCCL or RCCL (NCCL_TOPO_DUMP_FILE) has the real links."),
                             gpus});
}

/// A matrix gives the rate and the other formats the number of links; each follows from the other.
void completeRates(Node& node, const DeviceTable& devices) {
    const bool allAlike =
        std::ranges::all_of(node.gpuLinks, [&](const GpuLink& link) { return link.gbs == node.gpuLinks.front().gbs; });
    for (GpuLink& link : node.gpuLinks) {
        if (link.gbs && node.format == NodeFormat::Description) // It gives both the count and the rate.
            continue;
        const Gpu& gpu = node.gpus[link.from];
        const auto oneLink = devices.linkGbs(gpu.architecture);
        if (gpu.maker == GpuMaker::Amd && allAlike)
            link.gbs.reset(); // hwloc's 100 GB/s for xGMI is a constant, not a reading.
        if (!oneLink || *oneLink <= 0)
            continue;
        if (link.gbs)
            link.count =
                static_cast<int>(std::clamp(std::round(*link.gbs / *oneLink), 1.0, double{limits::linksPerGpu}));
        else
            link.gbs = link.count * *oneLink;
    }
}

} // namespace

void completeGpuLinks(Node& node, const DeviceTable& devices) {
    const auto gpus = node.jobGpus();
    const GpuModel* model = gpus.empty() ? nullptr : devices.gpu(node.gpus[gpus.front()].modelKey);
    const bool alike =
        std::ranges::all_of(gpus, [&](GpuIndex gpu) { return model && node.gpus[gpu].modelKey == model->key; });
    if (model) {
        const Wiring* wiring =
            alike ? devices.wiring(*model, static_cast<int>(gpus.size()), node.processor.maker) : nullptr;
        const bool meshOrUnknown = !wiring || wiring->form == Wiring::Form::Mesh;
        if (node.gpuLinksKnown) {
            if (isUniformMatrix(node) && !meshOrUnknown)
                assumeWiring(node, *model, wiring,
                             msg("The file links every two GPUs alike, which this hardware does not do."));
        } else if (alike && model->wiring.empty()) {
            node.gpuLinksKnown = true;
        } else if (wiring || gpus.size() > 1) {
            assumeWiring(node, *model, wiring, msg("The file lists no GPU links."));
        }
    }
    completeRates(node, devices);
}

} // namespace clustertune::completion
