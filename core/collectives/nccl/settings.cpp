#include "collectives/nccl/settings.h"

#include <limits>

namespace clustertune::nccl {
namespace {

constexpr int anyNumber = std::numeric_limits<int>::max();

/// Hands out each variable once, so that those that nothing asked for remain.
class Variables {
public:
    explicit Variables(LibrarySettings values) : m_values(std::move(values)) {}

    std::vector<std::string> remaining() const { return toVector(m_values | std::views::keys); }

    /// An empty value counts as unset, as it does in NCCL.
    std::optional<std::string> text(const std::string& name) {
        const auto entry = m_values.extract(name);
        m_name = name;
        m_value = entry ? std::string(trimmed(entry.mapped())) : "";
        return m_value.empty() ? std::nullopt : std::optional(m_value);
    }

    /// About the variable that was taken last.
    InputError mustBe(Message expected) const {
        return InputError(msg("{name} is \"{value}\", but must be {expected}.")
                              .with("name", m_name)
                              .with("value", excerpt(m_value))
                              .with("expected", std::move(expected)));
    }

    std::optional<int> number(const std::string& name, int lowest = 0, int highest = anyNumber) {
        const auto value = text(name);
        if (!value)
            return std::nullopt;
        const auto parsed = parseInteger(*value);
        if (!parsed || *parsed < lowest || *parsed > highest)
            throw mustBe(
                highest == anyNumber
                    ? msg("a whole number of {lowest} or more").with("lowest", lowest)
                    : msg("a whole number from {lowest} to {highest}").with("lowest", lowest).with("highest", highest));
        return static_cast<int>(*parsed);
    }

    std::optional<bool> flag(const std::string& name) {
        const auto value = number(name);
        return value ? std::optional(*value != 0) : std::nullopt;
    }

    std::optional<RouteType> level(const std::string& name) {
        const auto value = text(name);
        if (!value)
            return std::nullopt;
        if (const auto type = routeTypeNames.find(*value); type && *type <= RouteType::Sys)
            return type;
        constexpr std::array oldLevels{RouteType::Loc, RouteType::Pix, RouteType::Pxb, RouteType::Phb, RouteType::Sys};
        if (const auto old = parseInteger(*value); old && *old >= 0)
            return oldLevels[std::min<size_t>(*old, oldLevels.size() - 1)];
        throw mustBe(msg("a route type such as LOC, NVL, PIX, PXB, PHB or SYS"));
    }

    std::optional<int> netPolicy(const std::string& name) {
        const std::string value = lowerCase(text(name).value_or("auto"));
        if (value == "auto")
            return std::nullopt;
        if (value == "all")
            return anyNumber;
        if (const auto most = value.starts_with("max:") ? parseInteger(value.substr(4)) : std::nullopt;
            most && *most > 0)
            return static_cast<int>(std::min<std::int64_t>(*most, anyNumber));
        throw mustBe(msg("AUTO, ALL or MAX:count"));
    }

    /// "ring,tree;allreduce:^tree". A later entry replaces an earlier one.
    template <typename Item, size_t Count>
    std::map<Collective, std::set<Item>> lists(const std::string& name, const Names<Item, Count>& names) {
        std::map<Collective, std::set<Item>> result;
        const std::string value = text(name).value_or("");
        for (const std::string_view entry : split(value, ';')) {
            if (trimmed(entry).empty())
                continue;
            const auto parts = split(entry, ':');
            const auto only = parts.size() == 2 ? collectiveNames.find(parts.front()) : std::nullopt;
            if (!only && (parts.size() > 1 || !result.empty()))
                throw mustBe(msg("lists between semicolons, each but the first after one of {collectives} and a colon")
                                 .with("collectives", collectiveNames.all()));
            for (const Collective collective : collectiveNames.values())
                if (only.value_or(collective) == collective)
                    result[collective] = items(trimmed(parts.back()), names);
        }
        return result;
    }

private:
    template <typename Item, size_t Count>
    std::set<Item> items(std::string_view list, const Names<Item, Count>& names) const {
        const bool allBut = list.starts_with('^');
        std::set<Item> named;
        for (const std::string_view word : split(list.substr(allBut ? 1 : 0), ',')) {
            if (const auto item = names.find(word))
                named.insert(*item);
            else if (!trimmed(word).empty())
                throw mustBe(msg("a list of {known}").with("known", names.all()));
        }
        const auto chosen = filtered(names.values(), [&](Item item) { return named.contains(item) != allBut; });
        return {chosen.begin(), chosen.end()};
    }

    LibrarySettings m_values;
    std::string m_name;
    std::string m_value;
};

} // namespace

Settings parseSettings(const LibrarySettings& variables) {
    Variables given(variables);
    Settings settings;
    settings.p2pLevel = given.level("NCCL_P2P_LEVEL");
    if (given.flag("NCCL_P2P_DISABLE") == true)
        settings.p2pLevel = RouteType::Loc;
    settings.gdrLevel = given.level("NCCL_NET_GDR_LEVEL").value_or(settings.gdrLevel);
    settings.gdrRead = given.flag("NCCL_NET_GDR_READ");
    settings.nvb = given.flag("NCCL_NVB_DISABLE") != true;
    settings.pxn = given.flag("NCCL_PXN_DISABLE") != true;
    settings.sharedMemory = given.flag("NCCL_SHM_DISABLE") != true;
    settings.netInsideNode = given.flag("NCCL_NET_DISABLE_INTRA") != true;
    settings.mostNetsPerGpu = given.netPolicy("NCCL_NETDEVS_POLICY");

    settings.crossNic = static_cast<CrossNic>(given.number("NCCL_CROSS_NIC", 0, 2).value_or(2));
    settings.nvls = given.flag("NCCL_NVLS_ENABLE") != false;
    settings.collNet = given.flag("NCCL_COLLNET_ENABLE") == true;
    settings.collNetFromNodes = given.number("NCCL_COLLNET_NODE_THRESHOLD").value_or(settings.collNetFromNodes);

    settings.nvlsChannels = given.number("NCCL_NVLS_NCHANNELS");
    settings.maxCtas = std::min(given.number("NCCL_MAX_CTAS", 1).value_or(anyNumber), Settings::mostChannels);
    settings.minCtas = std::min(given.number("NCCL_MIN_CTAS", 1).value_or(1), settings.maxCtas);
    settings.maxChannels =
        std::clamp(given.number("NCCL_MAX_NCHANNELS").value_or(anyNumber), 1, Settings::mostChannels);
    settings.minChannels = std::min(given.number("NCCL_MIN_NCHANNELS").value_or(0), Settings::mostChannels);
    if (const auto nanoseconds = given.number("NCCL_NET_OVERHEAD"))
        settings.netOverheadUs = *nanoseconds / 1000.0;

    settings.algorithms = given.lists("NCCL_ALGO", algorithmNames);
    settings.protocols = given.lists("NCCL_PROTO", protocolNames);
    settings.notModelled = given.remaining();
    return settings;
}

} // namespace clustertune::nccl
