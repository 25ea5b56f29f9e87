#include "base/containers.h"
#include "base/limits.h"
#include "forecast/log_reader.h"

namespace clustertune {
namespace {

constexpr size_t mostEntries = 1024;

int leadingCount(std::string_view word) {
    const auto count = parseInteger(word.substr(0, word.find_first_not_of("0123456789")));
    return count < std::numeric_limits<int>::max() ? static_cast<int>(count.value_or(0)) : 0;
}

/// "Channel 00/08 : 0 3 2", or "Channel 00 : 0 3 2" in old releases.
void readRing(DebugFacts& facts, std::string_view text) {
    const auto order = words(textAfter(text, ":"));
    const std::string_view name = wordAfter(text, "Channel ");
    if (facts.rings.size() < mostEntries && order.size() <= mostEntries &&
        std::ranges::all_of(order, [](std::string_view word) { return parseInteger(word).has_value(); }))
        facts.rings.emplace(leadingCount(name), mapped(order, leadingCount));
    facts.channels =
        std::max({facts.channels, leadingCount(textAfter(name, "/")), static_cast<int>(facts.rings.size())});
}

/// "NET/IB/3/GDRDMA", "P2P/IPC/read" or "direct shared memory".
void readTransport(DebugFacts& facts, std::string_view way) {
    for (const char* name : {"P2P", "SHM", "NET", "GDRDMA"})
        if (hasText(way, name))
            facts.transports.emplace(name);
    if (hasText(way, "shared memory"))
        facts.transports.emplace("SHM");
    const auto parts = split(way, '/');
    if (parts.front() != "NET" || parts.size() < 3)
        return;
    facts.network = excerpt(parts[1]);
    if (facts.nets.size() < limits::ports)
        facts.nets.insert(leadingCount(parts[2]));
}

void readChoice(DebugFacts& facts, std::string_view text) {
    const auto collective = collectiveNames.find(text.substr(0, text.find(':')));
    const auto bytes = parseInteger(wordAfter(text, ":"));
    const auto algorithm = algorithmNames.find(replacedAll(wordAfter(text, "Algo "), "_", ""));
    const auto protocol = protocolNames.find(wordAfter(text, "proto "));
    if (collective && bytes > 0 && algorithm && protocol && facts.choices.size() < mostEntries)
        facts.choices[{*collective, *bytes}] = {*algorithm, *protocol};
}

} // namespace

void DebugFacts::read(std::string_view text) {
    const std::string_view first = text.substr(0, text.find(' '));
    if (hasText(text, " Bytes -> Algo ")) {
        readChoice(*this, text);
    } else if ((first == "Channel" || first == "Ring") && hasText(text, " via ")) {
        readTransport(*this, textAfter(text, " via "));
    } else if (first == "Channel") {
        readRing(*this, text);
    } else if (const std::string_view value = trimmed(textAfter(text, " set by environment to ")); !value.empty()) {
        if (isVariableName(first) && settings.size() < mostEntries && text.size() < mostEntries)
            settings[std::string(first)] = printable(value.substr(0, value.size() - (value.ends_with('.') ? 1 : 0)));
    } else if (text.starts_with("Using network ")) {
        network = excerpt(trimmed(textAfter(text, "Using network ")));
    } else if (text.starts_with("NCCL version ") || text.starts_with("RCCL version ")) {
        version = excerpt(wordAfter(text, contains(text, ':') ? ":" : "version "));
    } else if (hasText(text, " coll channels")) {
        channels = std::max(channels, leadingCount(first));
    } else if (hasText(text, " nranks ")) {
        ranks = std::max(ranks, leadingCount(wordAfter(text, " nranks ")));
    }
}

} // namespace clustertune
