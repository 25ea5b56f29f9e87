#pragma once

#include "collectives/plan.h"

#include <limits>
#include <set>

namespace clustertune {

/// For each collective that NCCL_ALGO or NCCL_PROTO covers, what it leaves.
template <typename Item>
using Allowed = std::map<Collective, std::set<Item>>;

/// Nothing if no list covers the collective.
template <typename Item>
std::optional<bool> isListed(const Allowed<Item>& lists, Collective collective, Item item) {
    const auto list = lists.find(collective);
    return list == lists.end() ? std::nullopt : std::optional(list->second.contains(item));
}

/// Hands out each of a library's variables once, so that those that nothing asked for remain. A value that the library
/// would refuse or misread throws InputError.
class Variables {
public:
    static constexpr int anyNumber = std::numeric_limits<int>::max();

    explicit Variables(LibrarySettings values) : m_values(std::move(values)) {}

    std::vector<std::string> remaining() const { return toVector(m_values | std::views::keys); }
    /// About the variable that was taken last.
    InputError mustBe(Message expected) const;

    /// An empty value counts as unset, as it does in the libraries.
    std::optional<std::string> text(const std::string& name);
    std::optional<int> number(const std::string& name, int lowest = 0, int highest = anyNumber);
    std::optional<bool> flag(const std::string& name);
    std::optional<RouteType> level(const std::string& name);
    /// From NCCL_P2P_LEVEL and NCCL_P2P_DISABLE.
    std::optional<RouteType> p2pLevel();
    std::optional<double> netOverheadUs();
    CrossNic crossNic();
    Allowed<Algorithm> algorithms();
    Allowed<Protocol> protocols();

private:
    template <typename Item, size_t Count>
    Allowed<Item> lists(const std::string& name, const Names<Item, Count>& names);
    template <typename Item, size_t Count>
    std::set<Item> items(std::string_view list, const Names<Item, Count>& names) const;

    LibrarySettings m_values;
    std::string m_name;
    std::string m_value;
};

} // namespace clustertune
