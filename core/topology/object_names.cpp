#include "topology/object_names.h"

#include "topology/details.h"
#include "topology/outline.h"

#include <fmt/format.h>

namespace clustertune {
namespace {

/// GPUs that get ranks come first, since another maker's may have the same numbers.
std::vector<ObjectId> namedObjects(const Node& node) {
    std::vector<ObjectId> objects = idsOf(node.jobGpus());
    append(objects, idsOf(filtered(node.gpus.indices(), [&](GpuIndex gpu) { return !node.gpus[gpu].inJob; })));
    append(objects, idsOf(node.nics.indices()));
    append(objects, idsOf(node.switches()));
    append(objects, idsOf(node.numaNodes.indices()));
    if (contains(mapped(node.gpuLinks, &GpuLink::target), LinkTarget::Switch))
        objects.push_back(gpuSwitchId);
    return objects;
}

std::vector<std::string> allNamesOf(const Node& node, ObjectId object) {
    std::vector<std::string> names{nameOf(node, object)};
    if (const auto pci = node.pciOf(object)) {
        const std::string& address = node.pci[*pci].busId;
        append(names, std::array{address, address.starts_with("0000:") ? address.substr(5) : address});
    }
    for (const PortId port : node.ports())
        if (idOf(port.nic) == object)
            names.push_back(node.portLabel(port));
    return names;
}

} // namespace

std::string nameOf(const Node& node, ObjectId object) {
    switch (object.kind) {
    case ObjectKind::Gpu: return fmt::format("gpu{}", node.gpus[GpuIndex(object.position)].number);
    case ObjectKind::Nic: {
        const NicIndex nic(object.position);
        const std::string label = node.nics[nic].ports.empty() ? "" : node.portLabel({nic, 0});
        return words(label).size() == 1 ? label : fmt::format("card{}", object.position);
    }
    case ObjectKind::Pci: {
        const auto switches = node.switches();
        const auto found = std::ranges::find(switches, PciIndex(object.position));
        return found == switches.end() ? "" : fmt::format("switch{}", found - switches.begin());
    }
    case ObjectKind::Numa: {
        const auto number = node.numaNodes[NumaIndex(object.position)].osIndex;
        return number ? fmt::format("numa{}", *number) : fmt::format("numa-{}", object.position + 1);
    }
    case ObjectKind::GpuSwitch: return "nvswitch";
    default: return {};
    }
}

ObjectId requireObject(const Node& node, std::string_view name) {
    const std::vector<ObjectId> objects = namedObjects(node);
    for (const ObjectId object : objects)
        for (const std::string& known : allNamesOf(node, object))
            if (!known.empty() && equalIgnoringCase(known, name))
                return object;
    throw InputError(msg("The node has no \"{name}\"; its parts are {known}.")
                         .with("name", excerpt(name))
                         .with("known", join(mapped(objects, [&](ObjectId one) { return nameOf(node, one); }), ", ")));
}

std::vector<ObjectId> searchObjects(const Node& node, std::string_view query) {
    const std::string wanted = lowerCase(query);
    const auto parts = words(wanted);
    if (parts.empty())
        return {};
    std::vector<ObjectId> objects = namedObjects(node);
    append(objects, idsOf(node.packages.indices()));
    std::erase_if(objects, [&](ObjectId object) {
        const std::string title = lowerCase(titleOf(node, object).english());
        const std::string text =
            lowerCase(join(allNamesOf(node, object), " ") + " " + title + " " + briefOf(node, object).english());
        // A bare number would be found in nearly every address and size.
        return !std::ranges::all_of(parts, [&](std::string_view part) {
            return parseInteger(part) ? contains(words(title), part) : text.find(part) != std::string::npos;
        });
    });
    if (const auto cpu = parseInteger(parts.back()); cpu && (parts.size() == 1 || parts.front() == "cpu"))
        append(objects, idsOf(filtered(node.cores.indices(), [&](CoreIndex core) {
                   return contains(node.cores[core].threads.numbers(), *cpu);
               })));
    return objects;
}

} // namespace clustertune
