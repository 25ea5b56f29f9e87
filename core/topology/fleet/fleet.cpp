#include "topology/fleet/fleet.h"

#include "base/host_list.h"
#include "base/limits.h"
#include "topology/description/writer.h"
#include "topology/details.h"

#include <atomic>
#include <future>
#include <span>
#include <thread>
#include <unordered_map>
#include <utility>

namespace clustertune {
namespace {

namespace fs = std::filesystem;

/// What else lies in a folder of topologies: the job that gathered them, its output, and notes.
bool isOtherFile(const fs::path& path) {
    constexpr std::array endings{".sh",  ".sbatch", ".out",  ".err", ".part", ".md",
                                 ".svg", ".png",    ".html", ".csv", ".json"};
    return path.filename().string().starts_with('.') || contains(endings, lowerCase(path.extension().string()));
}

void addFilesIn(const fs::path& folder, std::vector<std::string>& files) {
    const auto known = std::ssize(files);
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        if (isOtherFile(entry->path()))
            entry.disable_recursion_pending();
        else if (std::error_code ignored; entry->is_regular_file(ignored))
            files.push_back(entry->path().string());
        if (std::cmp_greater(files.size(), limits::nodes))
            throw InputError(msg("The list has more hosts than the limit of {limit}.").with("limit", limits::nodes),
                             {folder.string()});
    }
    if (error)
        throw InputError(msg("Cannot read it: {reason}.").with("reason", error.message()), {folder.string()});
    std::sort(files.begin() + known, files.end(), naturalLess);
}

std::vector<FleetMember> membersOf(const std::vector<std::string>& arguments, const Catalogue& catalogue) {
    std::vector<std::string> files;
    for (const std::string& argument : arguments) {
        std::error_code ignored;
        if (fs::is_directory(argument, ignored) && !catalogue.nodes().contains(lowerCase(argument))) {
            addFilesIn(argument, files);
            continue;
        }
        if (!fs::exists(argument, ignored))
            openNodeSource(argument, catalogue); // A mistyped name is no fault of a node, so it ends the run.
        files.push_back(argument);
    }
    const auto stemOf = [](const std::string& file) { return printable(fs::path(file).stem().string()); };
    std::unordered_map<std::string, int> stems;
    for (const std::string& file : files)
        ++stems[stemOf(file)];
    return mapped(files, [&](const std::string& file) {
        return FleetMember{stems[stemOf(file)] == 1 ? stemOf(file) : printable(file), file};
    });
}

struct Reading {
    std::shared_ptr<const Node> node;
    size_t fingerprint = 0; ///< Equal for nodes that differ at most in memory sizes and in what never counts.
    std::optional<InputError> failure;
};

Reading read(const FleetMember& member, const Catalogue& catalogue, const Supplements& supplements) {
    try {
        Node node = loadNode(openNodeSource(member.argument, catalogue), supplements, catalogue);
        Node plain = node;
        plain.name.clear();
        plain.findings.clear();
        for (NumaNode& numa : plain.numaNodes)
            numa.memory.reset();
        return {std::make_shared<const Node>(std::move(node)),
                std::hash<std::string>()(writeDescription(plain, catalogue.devices()))};
    } catch (const InputError& error) {
        return {.failure = error};
    }
}

/// On all cores. The results keep the order of the members, so the number of cores changes nothing.
std::vector<Reading> readAll(std::span<const FleetMember> members, const Catalogue& catalogue,
                             const FleetOptions& options) {
    constexpr unsigned mostThreads = 8; // A login node is shared.
    std::vector<Reading> readings(members.size());
    std::atomic<size_t> next = 0;
    const auto work = [&] {
        for (size_t position = next++; position < members.size() && !options.stop.stop_requested(); position = next++)
            readings[position] = read(members[position], catalogue, options.supplements);
    };
    std::vector<std::future<void>> workers(std::clamp(std::thread::hardware_concurrency(), 1U, mostThreads));
    std::ranges::generate(workers, [&] { return std::async(std::launch::async, work); });
    for (std::future<void>& worker : workers)
        worker.get();
    throwIfCancelled(options.stop);
    return readings;
}

void sortBySize(std::vector<FleetGroup>& groups) {
    std::ranges::stable_sort(groups, std::greater(), [](const FleetGroup& group) { return group.members.size(); });
}

/// Fingerprints tell apart more than we report. So groups that differ from the largest in the same way are joined.
std::vector<FleetGroup> explained(std::vector<FleetGroup> groups) {
    sortBySize(groups);
    for (bool settled = false; !settled;) {
        const std::shared_ptr<const Node> usual = groups.front().node;
        std::vector<FleetGroup> joined;
        std::unordered_map<std::string, size_t> positions;
        for (FleetGroup& group : groups) {
            group.differences = differencesBetween(*usual, *group.node);
            const std::string why =
                Message::joined(mapped(group.differences, [](const Difference& one) { return summaryOf(one); }), "\n")
                    .english();
            const auto [entry, isNew] = positions.emplace(why, joined.size());
            if (isNew)
                joined.push_back(std::move(group));
            else
                append(joined[entry->second].members, group.members);
        }
        groups = std::move(joined);
        sortBySize(groups);
        settled = groups.front().node == usual;
    }
    return groups;
}

Message reasonsOf(const FleetGroup& group) {
    return shortList(mapped(group.differences, [](const Difference& one) { return summaryOf(one); }), "; ");
}

Finding findingFor(const FleetGroup& odd, const FleetGroup& usual) {
    const bool isMajority = usual.members.size() > odd.members.size();
    return {
        "nodes-differ", Severity::Warning,
        (isMajority ? msg("{odd} differs from the {count} nodes like {usual}. {why}.")
                    : msg("{odd} differs from {usual}. {why}."))
            .with("odd", odd.memberList())
            .with("count", usual.members.size())
            .with("usual", usual.members.front().name)
            .with("why", reasonsOf(odd)),
        isMajority
            ? msg("A job is laid out for one kind of node, and its collectives run at the pace of the slowest. Repair these nodes, or exclude them.")
            : Message()};
}

} // namespace

std::string FleetGroup::memberList() const {
    return compressHostList(mapped(members, &FleetMember::name));
}

size_t Fleet::size() const {
    size_t count = 0;
    for (const FleetGroup& group : groups)
        count += group.members.size();
    return count;
}

Fleet compareFleet(const std::vector<std::string>& arguments, const Catalogue& catalogue, const FleetOptions& options) {
    constexpr size_t batch = 128; // Only one node of each kind outlives its batch.
    const std::vector<FleetMember> members = membersOf(arguments, catalogue);
    Fleet fleet;
    std::unordered_map<size_t, std::vector<size_t>> candidates;
    for (size_t first = 0; first < members.size(); first += batch) {
        if (options.onProgress)
            options.onProgress(first, members.size());
        const auto some = std::span(members).subspan(first, std::min(batch, members.size() - first));
        for (size_t position = 0; const Reading& reading : readAll(some, catalogue, options)) {
            const FleetMember& member = some[position++];
            if (reading.failure) {
                fleet.findings.push_back({"node-unreadable", Severity::Error, reading.failure->message()});
                continue;
            }
            std::vector<size_t>& alike = candidates[reading.fingerprint];
            const size_t* found = findFirst(alike, [&](size_t group) {
                return differencesBetween(*fleet.groups[group].node, *reading.node).empty();
            });
            if (!found) {
                found = &alike.emplace_back(fleet.groups.size());
                fleet.groups.push_back({.node = reading.node});
            }
            fleet.groups[*found].members.push_back(member);
        }
    }
    if (fleet.size() < 2)
        throw InputError(fleet.findings.empty() ? msg("Give at least two nodes, or a folder that holds them.")
                                                : fleet.findings.front().message);
    fleet.groups = explained(std::move(fleet.groups));
    for (const FleetGroup& group : fleet.groups | std::views::drop(1))
        fleet.findings.push_back(findingFor(group, fleet.groups.front()));
    return fleet;
}

TextTable fleetTable(const Fleet& fleet, const Translator& translate) {
    TextTable table{{{msg("Nodes"), true}, {msg("Names")}, {msg("Differs from the first group in")}}};
    for (const FleetGroup& group : fleet.groups)
        table.rows.push_back({std::to_string(group.members.size()), excerpt(group.memberList()),
                              shortList(mapped(group.differences, &Difference::what)).render(translate)});
    return table;
}

} // namespace clustertune
