#include "topology/description/cpus.h"

#include "base/limits.h"

#include <limits>

namespace clustertune::description {
namespace {

/// How many of each part the short form asks for.
struct CpuShape {
    int packages = 1;
    int numaPerPackage = 1;
    int coresPerNuma = 1;
    int threadsPerCore = 1;

    int cores() const { return packages * numaPerPackage * coresPerNuma; }
};

InputError tooManyThreads(const TomlTable& table, std::string_view key) {
    return table.error(
        key,
        msg("The node has more hardware threads than the limit of {limit}.").with("limit", limits::hardwareThreads));
}

CpuShape readShape(const TomlTable& cpu) {
    const CpuShape shape{cpu.optionalInteger("packages", 1, 64).value_or(1),
                         cpu.optionalInteger("numa_per_package", 1, 16).value_or(1),
                         cpu.integer("cores_per_numa", 1, limits::hardwareThreads),
                         cpu.optionalInteger("threads_per_core", 1, 8).value_or(1)};
    if (shape.cores() * shape.threadsPerCore > limits::hardwareThreads)
        throw tooManyThreads(cpu, "cores_per_numa");
    return shape;
}

/// The ways in which firmware numbers CPUs.
enum class Numbering : std::uint8_t { CoresFirst, ThreadsFirst, PackagesAlternate };
constexpr Names<Numbering, 3> numberingNames{{"cores-first", "threads-first", "packages-alternate"}};

CpuSet threadsOf(int core, const CpuShape& shape, Numbering numbering) {
    if (numbering == Numbering::ThreadsFirst)
        return CpuSet::range(core * shape.threadsPerCore, (core + 1) * shape.threadsPerCore - 1);
    const int perPackage = shape.cores() / shape.packages;
    const int first =
        numbering == Numbering::CoresFirst ? core : core % perPackage * shape.packages + core / perPackage;
    CpuSet threads;
    for (int thread = 0; thread < shape.threadsPerCore; ++thread)
        threads.add(first + thread * shape.cores());
    return threads;
}

CpuSet parseCpuList(const std::string& text, const TomlTable& table, std::string_view key) {
    const auto cpus = trimmed(text).empty() ? CpuSet() : CpuSet::fromList(text);
    if (!cpus)
        throw table.error(key, msg("The value of \"{key}\" must list CPUs, such as \"0-7,64-71\".").with("key", key));
    return *cpus;
}

std::vector<TomlTable> boundedTables(const TomlTable& table, std::string_view key, int limit) {
    auto tables = table.tables(key);
    if (std::ssize(tables) > limit)
        throw table.error(key, msg("The list is longer than the limit of {limit}.").with("limit", limit));
    return tables;
}

class CpuReader {
public:
    CpuReader(const TomlTable& cpu, Node& node) : m_cpu(cpu), m_node(node) {}

    NumaNames read() && {
        const bool listed = m_cpu.has("numa");
        std::vector<std::string_view> keys{"name",           "maker",    "family",      "model",        "caches",
                                           "further_memory", "reserved", "unavailable", "cores_assumed"};
        append(keys, listed ? std::vector<std::string_view>{"packages", "numa", "cores"}
                            : std::vector<std::string_view>{"packages", "numa_per_package", "cores_per_numa",
                                                            "cores_per_l3", "threads_per_core", "numbering", "memory"});
        m_cpu.allowOnly(keys);
        m_node.processor = {m_cpu.has("maker") ? cpuMakerNames.read(m_cpu, "maker") : CpuMaker::Unknown,
                            m_cpu.optionalInteger("family", 0, highestId), m_cpu.optionalInteger("model", 0, highestId),
                            printable(m_cpu.textOr("name", ""))};
        if (listed)
            readLists();
        else
            readRegular();
        for (const TomlTable& row : boundedTables(m_cpu, "further_memory", limits::numaNodes))
            addNuma(row, false);
        for (const TomlTable& row : boundedTables(m_cpu, "caches", 16))
            addCaches(row);
        m_node.coresAssumed = m_cpu.optionalFlag("cores_assumed").value_or(false);
        m_node.unavailableCpus = readCpuList(m_cpu, "unavailable") - m_node.cpus();
        m_node.reservedCpus = readCpuList(m_cpu, "reserved");
        withPlace(m_cpu.placeOf("reserved"), [&] { m_node.requireReservable(m_node.reservedCpus); });
        return std::move(m_names);
    }

private:
    void readRegular() {
        const CpuShape shape = readShape(m_cpu);
        const Numbering numbering =
            m_cpu.has("numbering") ? numberingNames.read(m_cpu, "numbering") : Numbering::CoresFirst;
        const int perPackage = shape.cores() / shape.packages;
        const auto perCache = m_cpu.optionalInteger("cores_per_l3", 1, perPackage);
        if (perCache && perPackage % *perCache != 0)
            throw m_cpu.error("cores_per_l3", msg("The {cores} cores of a package do not divide into caches of {size}.")
                                                  .with("cores", perPackage)
                                                  .with("size", *perCache));
        auto memoryPerNuma = m_cpu.optionalMemory("memory");
        if (memoryPerNuma)
            *memoryPerNuma /= static_cast<Bytes>(shape.cores() / shape.coresPerNuma);

        for (int core = 0; core < shape.cores(); ++core) {
            const CpuSet threads = threadsOf(core, shape, numbering);
            if (core % perPackage == 0)
                m_node.packages.add({core / perPackage});
            if (const int numa = core / shape.coresPerNuma; core % shape.coresPerNuma == 0)
                m_names[std::to_string(numa)] =
                    m_node.numaNodes.add({numa, {}, memoryPerNuma, PackageIndex(core / perPackage)});
            m_node.packages.back().cpus |= threads;
            m_node.numaNodes.back().cpus |= threads;
            m_node.cores.add({threads});
        }
        m_cpus = m_node.cpus();
        if (perCache)
            addEqualCaches({.level = 3}, *perCache);
    }

    void readLists() {
        for (const TomlTable& row : boundedTables(m_cpu, "cores", limits::hardwareThreads))
            addCores(row);
        CpuSet inPackages;
        for (const TomlTable& row : boundedTables(m_cpu, "packages", limits::numaNodes)) {
            row.allowOnly({"number", "cpus"});
            const CpuSet cpus = knownCpus(row.text("cpus"), row);
            if (cpus.empty() || cpus.intersects(inPackages))
                throw row.error("cpus", msg("A package needs CPUs, and none that another package has."));
            inPackages |= cpus;
            m_node.packages.add({row.optionalInteger("number", 0, std::numeric_limits<int>::max()), cpus});
        }
        for (const TomlTable& row : boundedTables(m_cpu, "numa", limits::numaNodes))
            addNuma(row, true);
        if (m_node.numaNodes.empty())
            throw m_cpu.error("numa", msg("The node needs at least one NUMA node."));
    }

    /// A row has a list for each hardware thread. The n-th CPUs of all its lists are one core.
    void addCores(const TomlTable& row) {
        row.allowOnly({"threads", "class"});
        std::vector<CpuSet> cores;
        for (const std::string& text : row.texts("threads")) {
            const CpuSet cpus = parseCpuList(text, row, "threads");
            if (cpus.empty() || cpus.intersects(m_cpus) || (!cores.empty() && cpus.count() != std::ssize(cores)))
                throw row.error("threads",
                                msg("The lists of \"threads\" must be equally long, and name no CPU twice."));
            m_cpus |= cpus;
            if (m_cpus.count() > limits::hardwareThreads)
                throw tooManyThreads(row, "threads");
            cores.resize(cpus.count());
            for (size_t core = 0; const int number : cpus.numbers())
                cores[core++].add(number);
        }
        const auto speedClass = row.optionalInteger("class", 0, highestId);
        for (CpuSet& threads : cores)
            m_node.cores.add({std::move(threads), speedClass});
    }

    CpuSet knownCpus(const std::string& text, const TomlTable& row) const {
        const CpuSet cpus = parseCpuList(text, row, "cpus");
        if (!m_cpus.includes(cpus))
            throw row.error("cpus", msg("CPUs {list} are in no core.").with("list", excerpt((cpus - m_cpus).list())));
        return cpus;
    }

    void addNuma(const TomlTable& row, bool primary) {
        row.allowOnly({"number", "name", "cpus", "memory", "kind"});
        NumaNode numa{.osIndex = row.optionalInteger("number", 0, limits::highestOsIndex),
                      .cpus = knownCpus(row.textOr("cpus", ""), row),
                      .kind = primary ? MemoryKind::Dram : MemoryKind::Other,
                      .primary = primary};
        numa.memory = row.textOr("memory", "") == "0" ? 0 : row.optionalMemory("memory");
        if (row.has("kind"))
            numa.kind = memoryKindNames.read(row, "kind");
        for (const PackageIndex package : m_node.packages.indices())
            if (!numa.cpus.empty() && m_node.packages[package].cpus.includes(numa.cpus))
                numa.package = package;
        const std::string name = lowerCase(row.has("name") ? row.text("name") : row.text("number"));
        if (!m_names.emplace(name, m_node.numaNodes.add(std::move(numa))).second)
            throw row.error("number", msg("Two NUMA nodes are called {name}.").with("name", excerpt(name)));
    }

    void addEqualCaches(const Cache& kind, int coresEach) {
        for (const CoreIndex core : m_node.cores.indices()) {
            if (core.value() % coresEach == 0)
                m_node.caches.add(kind);
            m_node.caches.back().cpus |= m_node.cores[core].threads;
        }
    }

    void addCaches(const TomlTable& row) {
        row.allowOnly({"level", "size", "cores", "cpus"});
        const Cache kind{row.integer("level", 1, 3), row.optionalMemory("size")};
        if (row.has("cores") == row.has("cpus"))
            throw row.error("cores", msg("Say what shares each cache, with either \"cores\" or \"cpus\"."));
        if (row.has("cores"))
            addEqualCaches(kind, row.integer("cores", 1, limits::hardwareThreads));
        CpuSet taken;
        for (const std::string& text : row.texts("cpus")) {
            const CpuSet cpus = knownCpus(text, row);
            if (cpus.empty() || cpus.intersects(taken))
                throw row.error("cpus", msg("A cache needs CPUs, and none that another of its row has."));
            taken |= cpus;
            m_node.caches.add({kind.level, kind.size, cpus});
        }
    }

    const TomlTable& m_cpu;
    Node& m_node;
    CpuSet m_cpus;
    NumaNames m_names;
};

} // namespace

NumaNames readCpus(const TomlTable& cpu, Node& node) {
    return CpuReader(cpu, node).read();
}

CpuSet readCpuList(const TomlTable& table, std::string_view key) {
    return parseCpuList(table.textOr(key, ""), table, key);
}

} // namespace clustertune::description
