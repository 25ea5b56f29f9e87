#include "base/cpu_set.h"

#include "base/containers.h"
#include "base/limits.h"
#include "base/text.h"

#include <bit>
#include <limits>

#include <fmt/format.h>

namespace clustertune {

CpuSet::CpuSet(std::initializer_list<int> numbers) : CpuSet(std::vector(numbers)) {}

CpuSet::CpuSet(const std::vector<int>& numbers) {
    for (const int number : numbers)
        add(number);
}

CpuSet CpuSet::range(int first, int last) {
    CpuSet set;
    for (int number = first; number <= last; ++number)
        set.add(number);
    return set;
}

std::optional<CpuSet> CpuSet::fromList(std::string_view text) {
    CpuSet set;
    if (trimmed(text).empty())
        return set;
    for (const std::string_view piece : split(text, ',')) {
        const auto ends = split(piece, '-');
        const auto first = parseInteger(ends.front());
        const auto last = parseInteger(ends.back());
        if (ends.size() > 2 || !first || !last || *first > *last || *last > limits::highestOsIndex)
            return std::nullopt;
        set |= range(static_cast<int>(*first), static_cast<int>(*last));
    }
    return set;
}

std::optional<CpuSet> CpuSet::fromMaskWords(std::string_view text) {
    if (std::ranges::count(text, ',') > limits::highestOsIndex / wordBits)
        return std::nullopt;
    const auto pieces = split(text, ',');
    if (trimmed(pieces.front()).empty() || trimmed(pieces.back()).empty())
        return std::nullopt;
    CpuSet set;
    for (const std::string_view piece : pieces | std::views::reverse) {
        const auto value = trimmed(piece).empty() ? std::optional<std::uint64_t>(0) : parseHex(piece);
        if (!value || *value > std::numeric_limits<Word>::max())
            return std::nullopt;
        set.m_words.push_back(static_cast<Word>(*value));
    }
    set.dropHighZeros();
    return set;
}

void CpuSet::add(int number) {
    const size_t position = number / wordBits;
    m_words.resize(std::max(m_words.size(), position + 1));
    m_words[position] |= Word{1} << (number % wordBits);
}

bool CpuSet::has(int number) const {
    return number >= 0 && ((word(number / wordBits) >> (number % wordBits)) & 1U) != 0;
}

int CpuSet::count() const {
    int total = 0;
    for (const Word bits : m_words)
        total += std::popcount(bits);
    return total;
}

int CpuSet::first() const {
    int position = 0;
    while (m_words[position] == 0)
        ++position;
    return position * wordBits + std::countr_zero(m_words[position]);
}

std::vector<int> CpuSet::numbers() const {
    std::vector<int> result;
    for (int position = 0; position < std::ssize(m_words); ++position)
        for (Word bits = m_words[position]; bits != 0; bits &= bits - 1)
            result.push_back(position * wordBits + std::countr_zero(bits));
    return result;
}

std::vector<std::pair<int, int>> CpuSet::runs() const {
    std::vector<std::pair<int, int>> result;
    for (const int number : numbers()) {
        if (!result.empty() && result.back().second == number - 1)
            result.back().second = number;
        else
            result.emplace_back(number, number);
    }
    return result;
}

bool CpuSet::includes(const CpuSet& other) const {
    if (other.m_words.size() > m_words.size())
        return false;
    // From the top, because the highest word is where small sets differ.
    for (size_t position = other.m_words.size(); position-- > 0;)
        if ((other.m_words[position] & ~m_words[position]) != 0)
            return false;
    return true;
}

bool CpuSet::intersects(const CpuSet& other) const {
    for (size_t position = std::min(m_words.size(), other.m_words.size()); position-- > 0;)
        if ((m_words[position] & other.m_words[position]) != 0)
            return true;
    return false;
}

CpuSet& CpuSet::operator|=(const CpuSet& other) {
    m_words.resize(std::max(m_words.size(), other.m_words.size()));
    for (size_t position = 0; position < other.m_words.size(); ++position)
        m_words[position] |= other.m_words[position];
    return *this;
}

CpuSet CpuSet::operator&(const CpuSet& other) const {
    return *this - (*this - other);
}

CpuSet CpuSet::operator-(const CpuSet& other) const {
    CpuSet result = *this;
    for (size_t position = 0; position < m_words.size(); ++position)
        result.m_words[position] &= ~other.word(position);
    result.dropHighZeros();
    return result;
}

std::string CpuSet::list() const {
    const auto runText = [](std::pair<int, int> run) {
        return run.first == run.second ? std::to_string(run.first) : fmt::format("{}-{}", run.first, run.second);
    };
    return join(mapped(runs(), runText), ",");
}

std::string CpuSet::mask() const {
    if (empty())
        return "0x0";
    return fmt::format("0x{:x}{:08x}", m_words.back(), fmt::join(m_words.rbegin() + 1, m_words.rend(), ""));
}

std::string CpuSet::maskWords() const {
    // Inner zeros are left empty, which keeps the sets of a large node short.
    std::string text;
    for (size_t position = m_words.size(); position-- > 1;)
        text.append(m_words[position] == 0 ? "" : fmt::format("0x{:08x}", m_words[position])).append(",");
    return text + fmt::format("0x{:08x}", word(0));
}

void CpuSet::dropHighZeros() {
    while (!m_words.empty() && m_words.back() == 0)
        m_words.pop_back();
}

} // namespace clustertune
