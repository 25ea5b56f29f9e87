#pragma once

#include "base/containers.h"
#include "base/text.h"
#include "base/units.h"
#include "learning/example.h"
#include "learning/signature_reader.h"
#include "learning/study.h"

#include <sstream>

namespace clustertune::tests {

inline LearningRuns runsFrom(const std::string& text) {
    std::istringstream input(text);
    return readLearningRuns(input, "runs.csv");
}

inline LearningStudy studyFrom(const std::string& text, const LearningOptions& options = {}) {
    return studyLearning(runsFrom(text), options);
}

/// The synthetic runs, with each row's cells passed through `edit`. A row that it empties is gone.
inline std::string editedRuns(int nodes, const std::function<void(std::vector<std::string>&)>& edit) {
    const std::string whole = syntheticRunsCsv(nodes);
    std::string text;
    for (const std::string_view line : words(whole)) {
        auto cells = mapped(split(line, ';'), [](std::string_view cell) { return std::string(cell); });
        if (!text.empty())
            edit(cells);
        text += join(cells, ";") + "\n";
    }
    return text;
}

/// Places among those cells.
enum Cell : std::uint8_t {
    NodeCell,
    JobCell,
    StepCell,
    NameCell,
    PolicyCell,
    KhzCell,
    SecondsCell,
    CpiCell,
    TpiCell,
    WattsCell
};

inline void scale(std::string& cell, double factor) {
    cell = formatNumber(parseReal(cell).value() * factor, 6);
}

} // namespace clustertune::tests
