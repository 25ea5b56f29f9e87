#include "audit/shell/shell.h"

namespace clustertune {

Status Shell::choose(std::optional<bool> condition, const Branch& yes, const Branch& no) {
    if (condition)
        return *condition ? yes() : no();
    const Temporarily doubting(m_world.doubts, m_world.doubts + 1);
    struct Outcome {
        State state;
        Flow flow = Flow::Onward;
        Status status;
        std::string output;
    };
    std::array<Outcome, 2> outcomes;
    for (Outcome& outcome : outcomes)
        inSubshell(
            [&] {
                outcome.status = &outcome == outcomes.data() ? yes() : no();
                outcome.state = m_state;
                outcome.flow = m_flow;
                return 0;
            },
            m_output ? &outcome.output : nullptr);
    const auto& [kept, other] =
        outcomes[0].flow > outcomes[1].flow ? std::tie(outcomes[1], outcomes[0]) : std::tie(outcomes[0], outcomes[1]);
    m_state = kept.state;
    m_flow = kept.flow;
    // A branch that exits is a guard, which a job that runs has passed.
    if (other.flow == Flow::Exit) {
        write(kept.output);
        return kept.status;
    }
    if (kept.flow != other.flow) {
        m_departures.push_back({other.flow, other.state});
        write(unknownText);
        return kept.status;
    }
    merge(other.state);
    write(kept.output == other.output ? std::string_view(kept.output) : unknownText);
    return kept.status == other.status ? kept.status : std::nullopt;
}

void Shell::merge(const State& other) {
    for (const auto& [name, variable] : other.variables)
        if (!m_state.variables.contains(name))
            m_state.variables[name] = {.exported = variable.exported, .place = variable.place};
    for (auto& [name, variable] : m_state.variables) {
        const Variable theirs = other.variables.contains(name) ? other.variables.at(name) : Variable();
        variable.exported |= theirs.exported;
        if (!std::ranges::equal(variable.items | std::views::keys, theirs.items | std::views::keys)) {
            variable.items = {{0, std::string(unknownText)}};
            variable.countUnknown = variable.array || theirs.array;
            continue;
        }
        for (auto& [item, text] : variable.items)
            if (const std::string& their = theirs.items.at(item); text != their)
                text = std::string(unknownText) +
                       (baseName(text) == baseName(their) ? "/" + std::string(baseName(their)) : "");
    }
    if (!std::ranges::equal(m_state.arguments, other.arguments, {}, &Word::text, &Word::text))
        m_state.arguments = {{std::string(unknownText), m_place}};
    m_state.functions.insert(other.functions.begin(), other.functions.end());
    m_state.changedFolder |= other.changedFolder;
}

bool Shell::rejoin(size_t first, Flow target) {
    bool any = false;
    for (size_t next = first; next < m_departures.size();) {
        if (m_departures[next].flow != target) {
            ++next;
            continue;
        }
        State state = std::move(m_departures[next].state);
        m_departures.erase(m_departures.begin() + static_cast<std::ptrdiff_t>(next));
        any = true;
        if (m_flow <= target) {
            merge(state);
        } else if (m_flow != Flow::Exit) {
            // The branch that was being followed leaves further, so now it is the one to be set aside.
            m_departures.push_back({m_flow, std::exchange(m_state, std::move(state))});
            m_flow = target;
        }
    }
    m_flow = m_flow == target ? Flow::Onward : m_flow;
    return any;
}

} // namespace clustertune
