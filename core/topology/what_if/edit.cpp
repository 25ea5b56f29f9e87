#include "topology/what_if/edit.h"

#include "base/limits.h"
#include "topology/counts.h"
#include "topology/details.h"
#include "topology/locality.h"
#include "topology/object_names.h"
#include "topology/what_if/devices.h"

#include <set>

namespace clustertune {
namespace {

enum class Verb : std::uint8_t { Remove, Add, Cut, Set, Reserve };
constexpr Names<Verb, 5> verbNames{{"remove", "add", "cut", "set", "reserve"}};

enum class Quality : std::uint8_t { Pcie, Generation, Width, Speed, State, GpuDirect, Links };
constexpr Names<Quality, 7> qualityNames{{"pcie", "gen", "width", "speed", "state", "gpudirect", "links"}};

/// The words after the verb: first the parts, then any KEY=VALUE.
struct Sentence {
    std::vector<std::string> parts;
    std::vector<std::pair<std::string, std::string>> values;
};

/// "gpu 3" is "gpu3", and blanks may stand around "=" and within a value, as in "pcie = 4 x16".
Sentence sentenceOf(std::string_view text) {
    std::string spaced;
    for (const char c : text)
        spaced += c == '=' ? " = " : std::string(1, c == ',' ? ' ' : c);
    const auto all = words(spaced);
    Sentence sentence;
    for (size_t position = 0; position < all.size(); ++position) {
        const std::string_view word = all[position];
        if (position + 1 < all.size() && all[position + 1] == "=")
            sentence.values.emplace_back(lowerCase(all[position++]), "");
        else if (!sentence.values.empty())
            sentence.values.back().second += word;
        else if (!sentence.parts.empty() && parseInteger(word) &&
                 contains(std::array{"gpu", "numa", "switch"}, lowerCase(sentence.parts.back())))
            sentence.parts.back() += word;
        else
            sentence.parts.emplace_back(word);
    }
    return sentence;
}

InputError badValue(const std::string& value, Message expected) {
    return InputError(
        msg("\"{value}\" is not {expected}.").with("value", excerpt(value)).with("expected", std::move(expected)));
}

InputError usage(const char* example) {
    return InputError(msg("Write it like \"{example}\".").with("example", example));
}

class Editor {
public:
    Editor(Node& node, const DeviceTable& devices) : m_node(node), m_devices(devices) {}

    void apply(Verb verb, std::string_view rest) {
        const Sentence sentence = sentenceOf(rest);
        switch (verb) {
        case Verb::Remove: remove(sentence); break;
        case Verb::Add: add(sentence); break;
        case Verb::Cut: cut(sentence); break;
        case Verb::Set: set(sentence); break;
        case Verb::Reserve: reserve(rest); break;
        }
    }

private:
    std::vector<ObjectId> objectsOf(const std::vector<std::string>& names) const {
        std::vector<ObjectId> objects;
        for (const std::string& name : names) {
            if (equalIgnoringCase(name, "gpus"))
                append(objects, idsOf(m_node.jobGpus()));
            else if (equalIgnoringCase(name, "nics"))
                append(objects, idsOf(mapped(usablePorts(m_node), &PortId::nic)));
            else
                objects.push_back(requireObject(m_node, name));
        }
        if (objects.empty())
            throw InputError(msg("The node has no such parts."));
        return objects;
    }

    void remove(const Sentence& sentence) {
        if (sentence.parts.empty() || !sentence.values.empty())
            throw usage("remove gpu3 mlx5_3");
        // From the back, since a removal moves what follows it.
        const auto objects = objectsOf(sentence.parts);
        for (const ObjectId object : std::set<ObjectId, std::greater<>>(objects.begin(), objects.end()))
            what_if::removeDevice(m_node, object);
    }

    void add(const Sentence& sentence) {
        const std::string kind = sentence.parts.size() == 2 ? lowerCase(sentence.parts.front()) : "";
        const bool named = sentence.values.size() == 1 && sentence.values.front().first == "model";
        if ((kind != "gpu" && kind != "nic") || (!named && !sentence.values.empty()))
            throw usage("add nic gpu3");
        const ObjectId place = requireObject(m_node, sentence.parts.back());
        if (kind == "gpu")
            what_if::addGpu(m_node, place, named ? &m_devices.requireGpu(sentence.values.front().second, {}) : nullptr);
        else
            what_if::addNic(m_node, place, named ? &m_devices.requireNic(sentence.values.front().second, {}) : nullptr);
    }

    /// Both directions of the link between a GPU and another GPU, the NVSwitch or a NUMA node.
    static std::vector<GpuLink> directionsOf(std::vector<ObjectId> ends) {
        if (ends.size() == 2 && ends.front().kind != ObjectKind::Gpu)
            std::ranges::reverse(ends);
        if (ends.size() != 2 || ends[0].kind != ObjectKind::Gpu || ends[0] == ends[1] ||
            !contains(std::array{ObjectKind::Gpu, ObjectKind::GpuSwitch, ObjectKind::Numa}, ends[1].kind))
            throw InputError(msg("Name the two ends of a GPU link, as in \"gpu0 gpu1\" or \"gpu0 nvswitch\"."));
        const GpuIndex from(ends[0].position);
        const GpuIndex to(ends[1].position);
        if (ends[1].kind == ObjectKind::Gpu)
            return {{from, LinkTarget::Gpu, to}, {to, LinkTarget::Gpu, from}};
        return {{from, ends[1].kind == ObjectKind::Numa ? LinkTarget::Cpu : LinkTarget::Switch}};
    }

    void setLinks(const std::vector<GpuLink>& directions, int count) {
        for (GpuLink link : directions) {
            auto each = m_devices.linkGbs(m_node.gpus[link.from].architecture);
            if (const GpuLink* old = m_node.findLink(link.from, link.target, link.to)) {
                each = old->gbs ? std::optional(*old->gbs / old->count) : each;
                link.assumed = old->assumed;
                m_node.gpuLinks.erase(m_node.gpuLinks.begin() + (old - m_node.gpuLinks.data()));
            }
            link.count = count;
            link.gbs = each ? std::optional(count * *each) : std::nullopt;
            if (count > 0)
                m_node.gpuLinks.push_back(link);
        }
        m_node.gpuLinksKnown = true;
    }

    void cut(const Sentence& sentence) {
        if (sentence.parts.empty() || !sentence.values.empty())
            throw usage("cut gpu0 gpu1");
        const auto directions = directionsOf(objectsOf(sentence.parts));
        if (std::ranges::none_of(directions, [&](const GpuLink& link) {
                return m_node.findLink(link.from, link.target, link.to) != nullptr;
            }))
            throw InputError(m_node.findLink(directions.front().from, LinkTarget::Switch)
                                 ? msg("There is no such link: this GPU is linked to \"nvswitch\".")
                                 : msg("There is no such link."));
        setLinks(directions, 0);
    }

    void set(const Sentence& sentence) {
        if (sentence.parts.empty() || sentence.values.empty())
            throw usage("set gpu3 width=8");
        const std::vector<ObjectId> objects = objectsOf(sentence.parts);
        for (const auto& [key, value] : sentence.values) {
            const auto quality = qualityNames.find(key);
            if (!quality)
                throw badValue(key, msg("one of {known}").with("known", qualityNames.all()));
            if (*quality != Quality::Links) {
                for (const ObjectId object : objects)
                    setQuality(object, *quality, value);
                continue;
            }
            const auto count = parseInteger(value);
            if (!count || *count < 0 || *count > limits::linksPerGpu)
                throw badValue(value, msg("a number of links"));
            setLinks(directionsOf(objects), static_cast<int>(*count));
        }
    }

    InputError lacks(ObjectId object, Quality quality) const {
        return InputError(msg("{device} has no \"{key}\" to set.")
                              .with("device", titleOf(m_node, object))
                              .with("key", qualityNames.of(quality)));
    }

    void setQuality(ObjectId object, Quality quality, const std::string& value) {
        if (quality <= Quality::Width) {
            setSlot(object, quality, value);
        } else if (object.kind == ObjectKind::Nic) {
            for (Port& port : m_node.nics[NicIndex(object.position)].ports)
                setPort(port, quality, value);
        } else if (object.kind == ObjectKind::Gpu && quality == Quality::GpuDirect) {
            m_node.gpus[GpuIndex(object.position)].gpuDirect = isOn(value);
        } else {
            throw lacks(object, quality);
        }
    }

    static bool isOn(const std::string& value) {
        const std::string word = lowerCase(value);
        if (!contains(std::array{"on", "off", "up", "down"}, word))
            throw badValue(value, msg("on, off, up or down"));
        return word == "on" || word == "up";
    }

    static void setPort(Port& port, Quality quality, const std::string& value) {
        if (quality == Quality::GpuDirect) {
            port.gpuDirect = isOn(value);
        } else if (quality == Quality::State) {
            port.state = isOn(value) ? PortState::Up : PortState::Down;
        } else {
            port.megabits = parsePortSpeed(value);
            port.speedAssumed = false;
            if (!port.megabits)
                throw badValue(value, msg("a port speed in Gbit/s, such as 200G or NDR"));
        }
    }

    void setSlot(ObjectId object, Quality quality, const std::string& value) {
        const auto pci = m_node.pciOf(object);
        if (!pci)
            throw lacks(object, quality);
        const auto old = m_node.pci[*pci].link.slot();
        if (!old && quality != Quality::Pcie)
            throw InputError(msg("The link of {device} is not known, so give all of it, as in pcie=4x8.")
                                 .with("device", titleOf(m_node, object)));
        std::string text = value;
        if (quality == Quality::Generation)
            text += "x" + std::to_string(old->lanes);
        else if (quality == Quality::Width)
            text = std::to_string(old->generation) + (lowerCase(value).starts_with('x') ? "" : "x") + value;
        const auto slot = PciSlot::parse(text);
        if (!slot)
            throw badValue(value,
                           msg("a PCIe generation from 1 to 6, a width of 1, 2, 4, 8 or 16, or both as in 4x16"));
        // The functions of one card share its link.
        const PciDevice changed = m_node.pci[*pci];
        for (const PciIndex index : m_node.pci.indices())
            if (index == *pci || (changed.role == PciRole::Nic && isSameCard(m_node.pci[index], changed)))
                m_node.pci[index].link = PciLink::in(*slot);
    }

    void reserve(std::string_view list) {
        const auto cpus = CpuSet::fromList(list);
        if (equalIgnoringCase(list, "none"))
            m_node.reservedCpus = {};
        else if (!cpus || cpus->empty())
            throw badValue(std::string(list), msg("a list of CPUs such as 0,8,16-17"));
        else
            m_node.reservedCpus |= *cpus;
        m_node.requireReservable(m_node.reservedCpus);
    }

    Node& m_node;
    const DeviceTable& m_devices;
};

} // namespace

void applyEdit(Node& node, std::string_view edit, const DeviceTable& devices) {
    withPlace({"\"" + excerpt(edit) + "\""}, [&] {
        const std::string_view text = trimmed(edit);
        const size_t end = std::min(text.find_first_of(" \t:"), text.size());
        const auto verb = verbNames.find(text.substr(0, end));
        if (!verb)
            throw InputError(
                msg("A what-if starts with one of {known}, as in \"remove gpu3\".").with("known", verbNames.all()));
        Editor(node, devices).apply(*verb, trimmed(text.substr(std::min(end + 1, text.size()))));
    });
}

std::optional<ObjectId> counterpartOf(ObjectId object, const Node& from, const Node& to) {
    if (object.kind == ObjectKind::Pci && object.position >= to.pci.count())
        return std::nullopt;
    if (object.kind != ObjectKind::Gpu && object.kind != ObjectKind::Nic)
        return object;
    // Edits leave every other device in its place in the PCI list.
    const auto pci = from.pciOf(object);
    if (!pci) {
        const Nic& wanted = from.nics[NicIndex(object.position)];
        for (const NicIndex nic : to.nics.indices())
            if (!to.nics[nic].pci && to.nics[nic].numa == wanted.numa)
                return idOf(nic);
    }
    const auto found = pci && pci->value() < to.pci.count() ? std::optional(to.objectAt(*pci)) : std::nullopt;
    return found && found->kind == object.kind ? found : std::nullopt;
}

std::vector<ObjectId> counterpartsOf(const std::vector<ObjectId>& objects, const Node& from, const Node& to) {
    std::vector<ObjectId> found;
    for (const ObjectId object : objects)
        if (const auto counterpart = counterpartOf(object, from, to))
            found.push_back(*counterpart);
    return found;
}

Matching matchAcrossEdits(const Node& from, const Node& to) {
    Matching matching;
    for (const GpuIndex gpu : from.gpus.indices())
        if (const auto found = counterpartOf(idOf(gpu), from, to))
            matching.gpus[gpu] = GpuIndex(found->position);
    for (const NicIndex nic : from.nics.indices())
        if (const auto found = counterpartOf(idOf(nic), from, to))
            matching.nics[nic] = NicIndex(found->position);
    return matching;
}

} // namespace clustertune
