#include "collectives/variables.h"

namespace clustertune {

std::optional<std::string> Variables::text(const std::string& name) {
    const auto entry = m_values.extract(name);
    m_name = name;
    m_value = entry ? std::string(trimmed(entry.mapped())) : "";
    return m_value.empty() ? std::nullopt : std::optional(m_value);
}

InputError Variables::mustBe(Message expected) const {
    return InputError(msg("{name} is \"{value}\", but must be {expected}.")
                          .with("name", m_name)
                          .with("value", excerpt(m_value))
                          .with("expected", std::move(expected)));
}

std::optional<int> Variables::number(const std::string& name, int lowest, int highest) {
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

std::optional<bool> Variables::flag(const std::string& name) {
    const auto value = number(name);
    return value ? std::optional(*value != 0) : std::nullopt;
}

std::optional<RouteType> Variables::level(const std::string& name) {
    const auto value = text(name);
    if (!value)
        return std::nullopt;
    if (const auto type = routeTypeNames.find(*value); type && *type <= RouteType::Sys)
        return type;
    if (equalIgnoringCase(*value, "XGMI"))
        return RouteType::Nvl;
    constexpr std::array oldLevels{RouteType::Loc, RouteType::Pix, RouteType::Pxb, RouteType::Phb, RouteType::Sys};
    if (const auto old = parseInteger(*value); old && *old >= 0)
        return oldLevels[std::min<size_t>(*old, oldLevels.size() - 1)];
    throw mustBe(msg("a route type such as LOC, NVL, PIX, PXB, PHB or SYS"));
}

/// "ring,tree;allreduce:^tree". A later entry replaces an earlier one.
template <typename Item, size_t Count>
Allowed<Item> Variables::lists(const std::string& name, const Names<Item, Count>& names) {
    Allowed<Item> result;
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

template <typename Item, size_t Count>
std::set<Item> Variables::items(std::string_view list, const Names<Item, Count>& names) const {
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

std::optional<RouteType> Variables::p2pLevel() {
    const auto given = level("NCCL_P2P_LEVEL");
    return flag("NCCL_P2P_DISABLE") == true ? RouteType::Loc : given;
}

std::optional<double> Variables::netOverheadUs() {
    const auto nanoseconds = number("NCCL_NET_OVERHEAD");
    return nanoseconds ? std::optional(*nanoseconds / 1000.0) : std::nullopt;
}

CrossNic Variables::crossNic() {
    return static_cast<CrossNic>(number("NCCL_CROSS_NIC", 0, 2).value_or(2));
}

Allowed<Algorithm> Variables::algorithms() {
    // Direct is the last, and no list can name it.
    Names<Algorithm, algorithmNames.words.size() - 1> listable{};
    std::copy_n(algorithmNames.words.begin(), listable.words.size(), listable.words.begin());
    return lists("NCCL_ALGO", listable);
}

Allowed<Protocol> Variables::protocols() {
    return lists("NCCL_PROTO", protocolNames);
}

} // namespace clustertune
