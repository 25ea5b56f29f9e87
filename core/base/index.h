#pragma once

#include <compare>
#include <cstddef>
#include <ranges>
#include <vector>

namespace clustertune {

/// A position in one kind of list. Positions in different lists do not convert into each other, nor into the
/// numbers that the operating system gives to CPUs, NUMA nodes and GPUs.
template <typename Tag>
class Index {
public:
    constexpr Index() = default;
    constexpr explicit Index(std::integral auto position) : m_position(static_cast<int>(position)) {}

    constexpr int value() const { return m_position; }
    constexpr auto operator<=>(const Index&) const = default;

private:
    int m_position = 0;
};

/// A vector that takes only its own kind of index.
template <typename Key, typename Value>
class IndexedList : private std::vector<Value> {
    using Base = std::vector<Value>;

public:
    using Base::back, Base::begin, Base::clear, Base::empty, Base::end, Base::front, Base::size;
    using Base::Base;
    using typename Base::const_iterator, typename Base::iterator, typename Base::value_type;

    decltype(auto) operator[](Key key) { return Base::operator[](key.value()); }
    decltype(auto) operator[](Key key) const { return Base::operator[](key.value()); }

    Key add(Value value) {
        Base::push_back(std::move(value));
        return Key(size() - 1);
    }

    int count() const { return static_cast<int>(size()); }

    auto indices() const {
        return std::views::iota(0, count()) | std::views::transform([](int position) { return Key(position); });
    }
};

} // namespace clustertune
