#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

/// ClusterTune for other programs. All of it stays as it is in later releases; new options come as flags.
namespace clustertune::api {

/// Bad input. The text is the command line's, with the file and line.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Flags of the command line without their dashes: {{"policy", "nearest"}, {"smt", "true"}}. A switch takes "true" or
/// "false", and a flag that may be repeated there may be repeated here.
using Flags = std::vector<std::pair<std::string, std::string>>;

struct Finding {
    std::string code;     ///< Stable. It starts with "assumed-" for a value that was filled in.
    std::string severity; ///< "error", "warning" or "note".
    std::string message;
    std::string fix;
};

/// One node of a cluster. It is immutable and cheap to copy.
class Node {
public:
    /// `source` is a topology file, a project file, a built-in name or "live"; the flags are those of `show`.
    explicit Node(const std::string& source, const Flags& flags = {});

    std::string name() const;
    int gpus() const;
    int nics() const;
    int numaNodes() const;
    /// Nothing if the file does not say.
    std::optional<int> cores() const;
    std::vector<Finding> findings() const;

private:
    friend struct NodeAccess;
    struct Data;
    std::shared_ptr<const Data> m_data;
};

/// What the library is predicted to choose. The time is that of its own model, and no measurement.
struct Choice {
    std::string collective;
    std::uint64_t bytes = 0;
    std::string algorithm;
    std::string protocol;
    int channels = 0;
    double timeUs = 0;
};

struct CollectivePlan {
    std::string library; ///< With the version that is modelled.
    std::vector<Choice> choices;
    std::vector<Finding> findings;
};

/// CPU and NUMA numbers are the operating system's.
struct Rank {
    std::vector<int> cpus; ///< Empty if the node's cores are unknown.
    std::vector<int> numaNodes;
    std::vector<int> gpus;
    std::vector<int> tiles; ///< Empty for whole GPUs.
    std::vector<std::string> nics;
};

struct Layout {
    std::vector<Rank> ranks; ///< Of one node.
    std::vector<Finding> findings;
};

struct HplPlan {
    std::int64_t n = 0;
    int nb = 0;
    int p = 0;
    int q = 0;
    double memoryFraction = 0;
    std::string inputFile; ///< The text of HPL.dat.
    std::vector<Finding> findings;
};

/// These take the flags of `collectives`, `affinity` and `hpl plan`, and throw Error if there is no plan.
CollectivePlan planCollectives(const Node& node, int nodes, const Flags& flags = {});
Layout planLayout(const Node& node, const Flags& flags = {});
HplPlan planHpl(const Node& node, int nodes, const Flags& flags = {});

} // namespace clustertune::api
