#pragma once

#include "base/finding.h"
#include "collectives/plan.h"

#include <iosfwd>
#include <set>
#include <stop_token>

namespace clustertune {

/// One table of results of nccl-tests or rccl-tests. Figures are those of the out-of-place columns.
struct BenchmarkTable {
    struct Row {
        Bytes bytes = 0;
        double timeUs = 0;
        double algorithmGbs = 0;
        double busGbs = 0;
    };

    Place place;
    std::string test; ///< "AllReduce", "AllToAll" and so on; empty unless the log names it.
    std::string type;
    bool reduces = false;
    bool rooted = false;
    int ranks = 0; ///< These are 0 without a list of devices.
    int hosts = 0;
    int gpusPerProcess = 1;
    LibrarySettings settings; ///< Those that the log shows up to here.

    std::int64_t rowCount = 0;
    Row first;
    Row largest;
    double peakBusGbs = 0;
    std::map<Bytes, std::vector<double>> timesUs; ///< Of each size, the first few.
};

/// What NCCL_DEBUG=INFO tells of a run.
struct DebugFacts {
    /// Takes what follows "NCCL INFO".
    void read(std::string_view text);

    std::string version;
    LibrarySettings settings;
    std::string network;
    int ranks = 0;
    int channels = 0;
    std::map<int, std::vector<int>> rings; ///< By channel, as global ranks.
    std::set<std::string> transports;      ///< "P2P", "SHM", "NET" and "GDRDMA".
    std::set<int> nets;
    std::map<std::pair<Collective, Bytes>, Method> choices;
};

struct BenchmarkLog {
    std::string file;
    std::vector<BenchmarkTable> tables; ///< Repeats of a test are joined.
    std::optional<DebugFacts> debug;
    Findings findings;
};

/// Text or JSON. The memory does not grow with a text's length. Throws InputError if it holds neither results nor
/// lines of NCCL_DEBUG=INFO.
BenchmarkLog readBenchmarkLog(const std::filesystem::path& path, const std::stop_token& stop = {});

/// The test that a name such as "all_reduce_perf" or "2n-allgather.log" speaks of; empty if none.
std::string testNamedIn(std::string_view text);

} // namespace clustertune
