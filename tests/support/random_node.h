#pragma once

#include <initializer_list>
#include <random>
#include <string>

namespace clustertune::tests {

/// The same numbers for a seed on every machine, which the standard distributions do not promise.
class Dice {
public:
    explicit Dice(unsigned seed) : m_engine(seed) {}

    size_t below(size_t bound) { return m_engine() % bound; }
    int between(int lowest, int highest) { return lowest + static_cast<int>(below(highest - lowest + 1)); }
    bool oneIn(size_t chances) { return below(chances) == 0; }

    template <typename Value>
    Value pick(std::initializer_list<Value> values) {
        return values.begin()[below(values.size())];
    }

private:
    std::mt19937 m_engine;
};

/// The description of a made-up node with a random shape, PCI tree and wiring. It has at least one NIC.
std::string randomNode(Dice& dice, int fewestGpus, int mostGpus);

} // namespace clustertune::tests
