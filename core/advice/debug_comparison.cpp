#include "advice/debug_comparison.h"

#include "base/containers.h"
#include "forecast/basis.h"

#include <fmt/format.h>
#include <utility>

namespace clustertune {
namespace {

class Comparer {
public:
    Comparer(const DebugFacts& facts, const std::string& file, const CollectivePlan& plan)
        : m_facts(facts), m_plan(plan), m_result{file} {}

    DebugComparison compare(const Node& node) && {
        if (!m_facts.version.empty())
            m_result.rows.push_back(
                {msg("Version"), m_facts.version, m_plan.version, m_facts.version.starts_with(m_plan.version)});
        for (const auto& [name, value] : m_facts.settings)
            add(Message::verbatim(name), value, m_plan.settings.contains(name) ? m_plan.settings.at(name) : "-");
        if (m_facts.channels > 0)
            add(msg("Channels"), std::to_string(m_facts.channels), std::to_string(m_plan.commChannels));
        compareRings();
        compareInside();
        if (m_plan.hosts > 1)
            compareNetwork(ForecastBasis::of(node, m_plan));
        compareChoices();
        const auto differing =
            mapped(filtered(m_result.rows, std::not_fn(&DebugComparison::Row::same)), &DebugComparison::Row::what);
        if (!differing.empty())
            report(
                {"log-differs", Severity::Note,
                 msg("The run differs from the prediction in: {what}.").with("what", Message::joined(differing, ", ")),
                 msg("--env gives the prediction the run's settings.")});
        return std::move(m_result);
    }

private:
    void add(Message what, const std::string& logged, const std::string& predicted) {
        m_result.rows.push_back({std::move(what), logged, predicted, logged == predicted});
    }

    void report(Finding finding) {
        finding.place = {m_result.file};
        m_result.findings.push_back(std::move(finding));
    }

    void prove(const char* fault, Message what, Message fix) {
        m_result.settled[fault] = true;
        report({"log-shows-fault", Severity::Warning, std::move(what), std::move(fix)});
    }

    /// Many orders are equally good, so it is the kind of route between neighbours that must agree.
    void compareRings() {
        const int local = static_cast<int>(m_plan.gpus.size());
        std::optional<RouteType> worst;
        for (const std::vector<int>& ring : m_facts.rings | std::views::values) {
            for (size_t next = 1; next < ring.size(); ++next)
                if (ring[next - 1] < local && ring[next] < local)
                    worst =
                        std::max(worst.value_or(RouteType::Loc), m_plan.gpuToGpu.at(ring[next - 1], ring[next]).type);
        }
        if (!worst)
            return;
        m_result.rows.push_back(
            {msg("First ring"),
             excerpt(fmt::to_string(
                 fmt::join(filtered(m_facts.rings.begin()->second, [&](int rank) { return rank < local; }), " "))),
             m_plan.rings().channels.empty()
                 ? "-"
                 : excerpt(fmt::to_string(fmt::join(m_plan.rings().channels.front().gpus, " "))),
             true});
        m_result.rows.push_back({msg("Worst route in the rings"), routeTypeNames.of(*worst),
                                 routeTypeNames.of(m_plan.rings().shape.typeIntra),
                                 *worst <= m_plan.rings().shape.typeIntra});
    }

    void compareInside() {
        const bool shared = m_facts.transports.contains("SHM");
        if (m_plan.gpus.size() < 2 || m_plan.rings().shape.typeIntra > RouteType::Nvb ||
            (!shared && !m_facts.transports.contains("P2P")))
            return;
        add(msg("Between GPUs"), shared ? "SHM" : "P2P", "P2P");
        m_result.settled["no-p2p"] = shared;
        if (shared)
            prove("no-p2p", msg("GPUs exchange data through the host's memory, although they have links of their own."),
                  msg("Look for NCCL_P2P_DISABLE, and for --gpus-per-task, which hides the GPUs from each other."));
    }

    void compareNetwork(const ForecastBasis& expected) {
        const bool sockets = equalIgnoringCase(m_facts.network, "Socket");
        if (!m_facts.network.empty())
            m_result.rows.push_back(
                {msg("Network"), m_facts.network, expected.sockets ? "Socket" : "RDMA", sockets == expected.sockets});
        if (sockets && !expected.sockets) {
            prove("sockets", msg("The run used sockets, although the node has RDMA."),
                  msg("Look for NCCL_IB_DISABLE, NCCL_IB_HCA, and a missing network plug-in or libibverbs."));
            return;
        }
        if (!m_facts.network.empty())
            m_result.settled["sockets"] = sockets;
        if (!m_facts.transports.contains("NET"))
            return;
        const bool direct = m_facts.transports.contains("GDRDMA");
        add(Message::verbatim("GPUDirect RDMA"), direct ? "1" : "0", expected.gpuDirect ? "1" : "0");
        m_result.settled["gpudirect-off"] = !direct;
        if (expected.gpuDirect && !direct)
            prove("gpudirect-off", msg("No connection used GPUDirect RDMA."),
                  msg("Load nvidia-peermem or use DMA-BUF, and look at NCCL_NET_GDR_LEVEL."));
        std::set<int> nets;
        for (const Channel& ring : m_plan.rings().channels)
            nets.insert({ring.netIn.value_or(0), ring.netOut.value_or(0)});
        // A log may hold the lines of only some ranks, so fewer NICs prove nothing.
        m_result.settled.insert({{"nic-unused", m_facts.nets.size() < nets.size()},
                                 {"half-of-nics-unused", 2 * m_facts.nets.size() <= nets.size()},
                                 {"single-nic", m_facts.nets.size() == 1}});
        std::erase_if(m_result.settled, [](const auto& entry) { return entry.second && hasText(entry.first, "nic"); });
        add(msg("NICs in use"), std::to_string(m_facts.nets.size()), std::to_string(nets.size()));
    }

    void compareChoices() {
        constexpr size_t mostRows = 12;
        size_t rows = 0;
        std::tuple<Collective, std::string, std::string> last;
        for (const auto& [call, method] : m_facts.choices) {
            const auto choice = m_plan.choose(call.first, call.second);
            const std::tuple now{call.first, method.name(), choice ? choice->method().name() : "-"};
            if (std::exchange(last, now) != now && ++rows <= mostRows)
                add(msg("{collective} from {size}")
                        .with("collective", collectiveNames.of(call.first))
                        .with("size", formatBytes(call.second)),
                    std::get<1>(now), std::get<2>(now));
        }
    }

    const DebugFacts& m_facts;
    const CollectivePlan& m_plan;
    DebugComparison m_result;
};

} // namespace

TextTable DebugComparison::table(const Translator& translate) const {
    return {{{msg("What")}, {msg("In the log")}, {msg("Predicted")}, {}}, mapped(rows, [&](const Row& row) {
                return std::vector{row.what.render(translate), row.logged, row.predicted,
                                   row.same ? "" : msg("differs").render(translate)};
            })};
}

DebugComparison compareDebugLog(const DebugFacts& facts, const std::string& file, const Node& node,
                                const CollectivePlan& plan) {
    return Comparer(facts, file, plan).compare(node);
}

} // namespace clustertune
