#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace clustertune {

/// A set of the operating system's CPU numbers. NUMA numbers use the same lists and masks.
class CpuSet {
public:
    CpuSet() = default;
    CpuSet(std::initializer_list<int> numbers);
    explicit CpuSet(const std::vector<int>& numbers);

    /// Both ends are included.
    static CpuSet range(int first, int last);
    /// "0-3,8". Gives nothing for bad syntax or a number past the limit.
    static std::optional<CpuSet> fromList(std::string_view text);
    /// hwloc's and Linux's form: 32-bit hexadecimal words between commas, highest first. Inner words may be empty.
    static std::optional<CpuSet> fromMaskWords(std::string_view text);

    void add(int number);
    bool has(int number) const;
    bool empty() const { return m_words.empty(); }
    int count() const;
    /// The lowest number. The set must not be empty.
    int first() const;
    std::vector<int> numbers() const;
    /// The runs of consecutive numbers, as first and last.
    std::vector<std::pair<int, int>> runs() const;

    bool includes(const CpuSet& other) const;
    bool intersects(const CpuSet& other) const;
    CpuSet& operator|=(const CpuSet& other);
    friend CpuSet operator|(CpuSet a, const CpuSet& b) { return a |= b; }
    CpuSet operator&(const CpuSet& other) const;
    CpuSet operator-(const CpuSet& other) const;
    bool operator==(const CpuSet&) const = default;

    /// "0-3,8"
    std::string list() const;
    /// One number of any length, "0x10f". srun would read commas as further ranks.
    std::string mask() const;
    /// "0x00000001,,0x0000000f"
    std::string maskWords() const;

private:
    using Word = std::uint32_t;
    static constexpr int wordBits = 32;

    Word word(size_t position) const { return position < m_words.size() ? m_words[position] : 0; }
    void dropHighZeros();

    std::vector<Word> m_words; ///< Lowest first; the last is never zero.
};

} // namespace clustertune
