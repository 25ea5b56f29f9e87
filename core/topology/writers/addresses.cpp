#include "topology/writers/addresses.h"

#include "topology/locality.h"
#include "topology/object_names.h"
#include "topology/what_if/devices.h"

#include <set>

#include <fmt/format.h>

namespace clustertune {
namespace {

/// No real machine has these, and the files of cloud vendors use the last for switches too.
constexpr int firstInventedDomain = 0xfff0;

std::vector<NicIndex> rdmaNics(const Node& node) {
    std::vector<NicIndex> nics;
    for (const PortId port : usablePorts(node))
        if (node.nics[port.nic].pci)
            appendIfNew(nics, port.nic);
    return nics;
}

/// In the order of their addresses, which passing devices through usually keeps.
std::vector<ObjectId> byAddress(const Node& node, std::vector<ObjectId> devices) {
    std::ranges::stable_sort(devices, {},
                             [&](ObjectId device) { return node.pci[node.pciOf(device).value_or(PciIndex())].busId; });
    return devices;
}

class Remapper {
public:
    explicit Remapper(Node& host) : m_host(host) {}

    void readPair(const std::string& pair) {
        const size_t equals = pair.find('=');
        const auto address = equals == std::string::npos ? std::nullopt : PciAddress::parse(pair.substr(equals + 1));
        if (!address)
            throw InputError(msg("\"{text}\" is not a device and its address in the guest, such as gpu0=0001:00:00.0.")
                                 .with("text", excerpt(pair)));
        const ObjectId device = requireObject(m_host, trimmed(std::string_view(pair).substr(0, equals)));
        if (device.kind == ObjectKind::Pci || !m_host.pciOf(device))
            throw InputError(msg("Only GPUs and NICs have an address in the guest, and \"{text}\" names neither.")
                                 .with("text", excerpt(pair)));
        m_addresses[device] = address->text();
    }

    /// The devices of one kind that no pair has named.
    void pairInOrder(const Node& guest, std::vector<ObjectId> ours, std::vector<ObjectId> theirs, Message kind) {
        const auto addressOf = [&](ObjectId device) {
            return guest.pci[guest.pciOf(device).value_or(PciIndex())].busId;
        };
        const auto taken = toVector(m_addresses | std::views::values);
        std::erase_if(ours, [&](ObjectId device) { return m_addresses.contains(device); });
        std::erase_if(theirs, [&](ObjectId device) { return contains(taken, addressOf(device)); });
        if (theirs.empty())
            return;
        if (std::ranges::any_of(theirs, [&](ObjectId device) { return addressOf(device).empty(); }))
            throw InputError(msg("The guest's file has no PCI addresses; use its lstopo XML or NCCL's dump."));
        if (ours.size() != theirs.size())
            throw InputError(
                msg("The host has {host} {kind} and the guest {guest}, so say which is which with --bus-id.")
                    .with("host", ours.size())
                    .with("kind", std::move(kind))
                    .with("guest", theirs.size()));
        ours = byAddress(m_host, std::move(ours));
        theirs = byAddress(guest, std::move(theirs));
        for (size_t position = 0; position < ours.size(); ++position)
            m_addresses[ours[position]] = addressOf(theirs[position]);
    }

    void apply() {
        std::set<std::string> seen;
        for (const auto& [device, address] : m_addresses)
            if (!seen.insert(address).second)
                throw InputError(
                    msg("Two devices would have the address {address} in the guest.").with("address", address));
        // The guest has other things at the addresses of the host's switches.
        for (PciDevice& device : m_host.pci)
            device.busId.clear();
        for (const auto& [device, address] : m_addresses)
            m_host.pci[m_host.pciOf(device).value_or(PciIndex())].busId = address;
        std::vector<ObjectId> all = idsOf(m_host.gpus.indices());
        append(all, idsOf(m_host.nics.indices()));
        for (const ObjectId device : all | std::views::reverse)
            if (!m_addresses.contains(device))
                what_if::removeDevice(m_host, device);
        for (int number = 0; const ObjectId gpu : byAddress(m_host, idsOf(m_host.gpus.indices()))) {
            m_host.gpus[GpuIndex(gpu.position)].rank = number;
            m_host.gpus[GpuIndex(gpu.position)].number = number++;
        }
    }

private:
    Node& m_host;
    std::map<ObjectId, std::string> m_addresses;
};

/// NCCL finds a port by its name, and binds its threads to the CPUs of the file.
void takeNamesAndCpus(Node& host, const std::optional<Node>& guest) {
    for (NumaNode& numa : host.numaNodes) {
        const NumaNode* same =
            guest ? findFirst(guest->numaNodes, [&](const NumaNode& one) { return one.osIndex == numa.osIndex; })
                  : nullptr;
        numa.cpus = guest ? guest->cpus() : CpuSet();
        if (same && guest->numaNodes.count() > 1)
            numa.cpus = same->cpus;
    }
    for (Nic& nic : host.nics) {
        const std::string& address = host.pci[nic.pci.value_or(PciIndex())].busId;
        const Nic* same =
            guest ? findFirst(guest->nics,
                              [&](const Nic& one) { return one.pci && guest->pci[*one.pci].busId == address; })
                  : nullptr;
        for (size_t position = 0; position < nic.ports.size(); ++position)
            nic.ports[position].name = same && position < same->ports.size() ? same->ports[position].name : "";
    }
}

} // namespace

std::optional<PciAddress> PciAddress::parse(std::string_view text) {
    const auto halves = split(trimmed(text), '.');
    auto parts = split(halves.front(), ':');
    if (parts.size() == 2)
        parts.insert(parts.begin(), "0");
    if (halves.size() != 2 || parts.size() != 3)
        return std::nullopt;
    parts.push_back(halves.back());
    constexpr std::array<std::uint64_t, 4> highest{0xffff, 0xff, 0x1f, 7};
    std::array<int, 4> numbers{};
    for (size_t position = 0; position < numbers.size(); ++position) {
        const auto number = parseHex(parts[position]);
        if (!number || *number > highest[position])
            return std::nullopt;
        numbers[position] = static_cast<int>(*number);
    }
    return PciAddress{numbers[0], numbers[1], numbers[2], numbers[3]};
}

std::string PciAddress::text() const {
    return fmt::format("{:04x}:{:02x}:{:02x}.{:x}", domain, bus, device, function);
}

std::vector<ObjectId> inventMissingAddresses(Node& node) {
    std::vector<ObjectId> devices = idsOf(node.jobGpus());
    for (const PciIndex index : node.pci.indices())
        if (contains(std::array{PciRole::Gpu, PciRole::Nic, PciRole::Switch, PciRole::CxlMemory}, node.pci[index].role))
            appendIfNew(devices, node.objectAt(index));
    const auto taken = mapped(node.pci, &PciDevice::busId);
    std::vector<ObjectId> invented;
    for (int next = 1; const ObjectId device : devices) {
        std::string& address = node.pci[node.pciOf(device).value_or(PciIndex())].busId;
        if (PciAddress::parse(address))
            continue;
        do {
            address = PciAddress{firstInventedDomain + next / 0x100, next % 0x100}.text();
            ++next;
        } while (contains(taken, address));
        if (device.kind != ObjectKind::Pci)
            invented.push_back(device);
    }
    return invented;
}

Node asSeenByGuest(Node host, const GuestAddresses& addresses) {
    Remapper remapper(host);
    for (const std::string& pair : addresses.pairs)
        remapper.readPair(pair);
    if (const auto& guest = addresses.guest) {
        remapper.pairInOrder(*guest, idsOf(host.jobGpus()), idsOf(guest->jobGpus()), msg("GPUs"));
        remapper.pairInOrder(*guest, idsOf(rdmaNics(host)), idsOf(rdmaNics(*guest)), msg("NICs"));
        host.findings.push_back(
            {"assumed-guest-order", Severity::Note,
             msg("The guest's GPUs and NICs are taken to have the same order of addresses as the host's."),
             msg("Compare with the hypervisor's settings, and correct any with --bus-id.")});
    }
    remapper.apply();
    takeNamesAndCpus(host, addresses.guest);
    return host;
}

} // namespace clustertune
