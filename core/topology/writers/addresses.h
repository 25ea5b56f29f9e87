#pragma once

#include "topology/node.h"

/// The PCI addresses under which a node is written.
namespace clustertune {

struct PciAddress {
    int domain = 0;
    int bus = 0;
    int device = 0;
    int function = 0;

    /// "0000:3b:00.0", "3b:00.0", or with the eight digits of nvidia-smi.
    static std::optional<PciAddress> parse(std::string_view text);
    std::string text() const;
    /// Its digits read as one hexadecimal number, as the libraries keep it.
    std::int64_t number() const { return ((std::int64_t{domain} * 0x100 + bus) * 0x100 + device) * 0x10 + function; }
};

/// Gives an address that is nobody's to each switch, GPU and NIC that has none, in the order of their numbers.
/// The result lists the GPUs and NICs among them.
std::vector<ObjectId> inventMissingAddresses(Node& node);

/// How the devices of a host appear in a virtual machine.
struct GuestAddresses {
    std::optional<Node> guest;      ///< Its GPUs and NICs are the host's, in the same order.
    std::vector<std::string> pairs; ///< "gpu0=0001:00:00.0". They win over `guest`.

    bool empty() const { return !guest && pairs.empty(); }
};

/// The host's tree with the guest's addresses, numbers, names and CPUs. Devices that the guest lacks are left out.
/// Throws InputError.
Node asSeenByGuest(Node host, const GuestAddresses& addresses);

} // namespace clustertune
