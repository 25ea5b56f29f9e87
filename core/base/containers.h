#pragma once

#include <algorithm>
#include <functional>
#include <iterator>
#include <ranges>
#include <vector>

/// The few range helpers that C++20 lacks.
namespace clustertune {

template <std::ranges::range Range, typename Value>
bool contains(const Range& range, const Value& value) {
    return std::ranges::find(range, value) != std::ranges::end(range);
}

template <typename Value, std::ranges::range Range>
void append(std::vector<Value>& list, const Range& more) {
    std::ranges::copy(more, std::back_inserter(list));
}

template <typename Value>
void appendIfNew(std::vector<Value>& list, const Value& value) {
    if (!contains(list, value))
        list.push_back(value);
}

template <std::ranges::range Range, typename Function>
auto mapped(const Range& range, Function function) {
    std::vector<std::decay_t<std::invoke_result_t<Function&, std::ranges::range_reference_t<const Range>>>> result;
    std::ranges::transform(range, std::back_inserter(result), std::move(function));
    return result;
}

template <std::ranges::range Range, typename Predicate>
auto filtered(const Range& range, Predicate keep) {
    std::vector<std::ranges::range_value_t<Range>> result;
    std::ranges::copy_if(range, std::back_inserter(result), std::move(keep));
    return result;
}

template <std::ranges::range Range>
auto toVector(const Range& range) {
    return mapped(range, std::identity{});
}

template <std::ranges::range Range, typename Function = std::identity>
auto sumOf(const Range& range, Function function = {}) {
    std::decay_t<std::invoke_result_t<Function&, std::ranges::range_reference_t<const Range>>> sum{};
    for (const auto& item : range)
        sum += std::invoke(function, item);
    return sum;
}

/// There must be a value.
inline double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

/// Each value once, in the order of first appearance.
template <std::ranges::range Range>
auto distinct(const Range& range) {
    std::vector<std::ranges::range_value_t<Range>> result;
    for (const auto& value : range)
        appendIfNew(result, value);
    return result;
}

/// The first item that fits, or null.
template <std::ranges::range Range, typename Predicate>
auto* findFirst(Range& range, Predicate fits) {
    const auto found = std::ranges::find_if(range, fits);
    return found == std::ranges::end(range) ? nullptr : &*found;
}

} // namespace clustertune
