#include "base/host_list.h"

#include "base/containers.h"
#include "base/error.h"
#include "base/files.h"
#include "base/limits.h"
#include "base/text.h"

#include <map>
#include <unordered_set>
#include <utility>

#include <fmt/format.h>

namespace clustertune {
namespace {

constexpr size_t longestName = 253;
constexpr size_t mostDigits = 9;

InputError tooMany(const Place& place) {
    return InputError(msg("The list has more hosts than the limit of {limit}.").with("limit", limits::nodes), place);
}

InputError notAHost(std::string_view item, const Place& place) {
    return InputError(
        msg("\"{text}\" is neither a host name nor a range such as gpu[01-04,09].").with("text", excerpt(item)), place);
}

bool isNumber(std::string_view text) {
    return !text.empty() && text.size() <= mostDigits && std::ranges::all_of(text, isDigit);
}

/// What stands between two brackets. The first number of a range decides how many digits all have.
std::vector<std::string> numbersIn(std::string_view ranges, std::string_view item, const Place& place) {
    std::vector<std::string> numbers;
    for (const std::string_view range : split(ranges, ',')) {
        const auto ends = mapped(split(range, '-'), trimmed);
        if (ends.size() > 2 || !std::ranges::all_of(ends, isNumber))
            throw notAHost(item, place);
        const auto first = parseInteger(ends.front()).value_or(0);
        const auto last = parseInteger(ends.back()).value_or(0);
        if (last < first)
            throw notAHost(item, place);
        if (std::ssize(numbers) + last - first >= limits::nodes)
            throw tooMany(place);
        for (auto number = first; number <= last; ++number)
            numbers.push_back(fmt::format("{:0{}}", number, ends.front().size()));
    }
    return numbers;
}

std::vector<std::string> expandItem(std::string_view item, const Place& place) {
    const auto isNameCharacter = [](char c) { return isLetterOrDigit(c) || c == '-' || c == '_' || c == '.'; };
    std::vector<std::string> names{""};
    for (std::string_view rest = item; !rest.empty();) {
        const size_t end = rest.front() == '[' ? rest.find(']') : std::min(rest.find('['), rest.size()) - 1;
        if (end == std::string_view::npos)
            throw notAHost(item, place);
        const auto pieces = rest.front() == '[' ? numbersIn(rest.substr(1, end - 1), item, place)
                                                : std::vector{std::string(rest.substr(0, end + 1))};
        if (std::cmp_greater(names.size() * pieces.size(), limits::nodes))
            throw tooMany(place);
        if (!std::ranges::all_of(pieces.back(), isNameCharacter) || item.starts_with('-') ||
            names.back().size() + pieces.back().size() > longestName)
            throw notAHost(item, place);
        std::vector<std::string> longer;
        for (const std::string& name : names)
            for (const std::string& piece : pieces)
                longer.push_back(name + piece);
        names = std::move(longer);
        rest.remove_prefix(end + 1);
    }
    return names;
}

/// Cut at the separators that are outside brackets.
std::vector<std::string_view> itemsOf(std::string_view line) {
    std::vector<std::string_view> items;
    size_t start = 0;
    bool inBrackets = false;
    for (size_t position = 0; position <= line.size(); ++position) {
        const char c = position < line.size() ? line[position] : '\n';
        inBrackets = c == '[' || (inBrackets && c != ']' && c != '\n');
        if (inBrackets || !contains(std::string_view(",; \t\r\n"), c))
            continue;
        if (position > start)
            items.push_back(line.substr(start, position - start));
        start = position + 1;
    }
    return items;
}

} // namespace

std::vector<std::string> expandHostList(std::string_view text, const std::string& file) {
    std::vector<std::string> hosts;
    std::unordered_set<std::string> seen;
    size_t listed = 0;
    Place place{file};
    for (const std::string_view line : split(withoutByteOrderMark(text), '\n')) {
        place.line += file.empty() ? 0 : 1;
        for (const std::string_view item : itemsOf(line.substr(0, line.find('#')))) {
            const auto names = expandItem(item, place);
            listed += names.size();
            if (std::cmp_greater(listed, limits::nodes))
                throw tooMany(place);
            append(hosts, filtered(names, [&](const std::string& name) { return seen.insert(name).second; }));
        }
    }
    if (hosts.empty())
        throw InputError(msg("The list of hosts is empty."), {file});
    return hosts;
}

std::vector<std::string> readHosts(const std::string& listOrFile) {
    std::error_code ignored;
    const bool isFile = contains(listOrFile, '/') || std::filesystem::is_regular_file(listOrFile, ignored);
    return isFile ? expandHostList(readFile(listOrFile, limits::hostListBytes), listOrFile)
                  : expandHostList(listOrFile);
}

std::string compressHostList(std::vector<std::string> hosts) {
    std::ranges::sort(hosts, naturalLess);
    hosts.erase(std::ranges::unique(hosts).begin(), hosts.end());
    const auto stemOf = [](std::string_view host) {
        const size_t length = host.find_last_not_of("0123456789") + 1;
        return isNumber(host.substr(length)) ? host.substr(0, length) : host;
    };
    std::vector<std::string> items;
    for (auto host = hosts.begin(); host != hosts.end();) {
        const std::string_view stem = stemOf(*host);
        const auto end = stem == *host ? host + 1 : std::find_if(host, hosts.end(), [&](const std::string& other) {
            return stemOf(other) != stem;
        });
        std::vector<std::string> ranges;
        for (auto next = host; end - host > 1 && next != end;) {
            const std::string first = next->substr(stem.size());
            std::string last = first;
            const auto successor = [&] { return fmt::format("{:0{}}", *parseInteger(last) + 1, first.size()); };
            for (++next; next != end && next->substr(stem.size()) == successor(); ++next)
                last = successor();
            ranges.push_back(first == last ? first : fmt::format("{}-{}", first, last));
        }
        items.push_back(ranges.empty() ? *host : fmt::format("{}[{}]", stem, join(ranges, ",")));
        host = end;
    }
    return join(items, ",");
}

} // namespace clustertune
