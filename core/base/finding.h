#pragma once

#include "base/error.h"
#include "base/object_id.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace clustertune {

enum class Severity : std::uint8_t {
    Error,   ///< The job will fail.
    Warning, ///< It costs performance, and can be mended.
    Note,    ///< A compromise or an assumption.
};

/// A piece of advice. Codes are stable, and docs/findings.md lists them all.
struct Finding {
    /// What the collective library's rings carry, in its model.
    struct Cost {
        double gbs = 0;
        double withoutFaultGbs = 0;
        int nodes = 1;
    };

    /// What to put in place of a line, which need not be the one that the finding names.
    struct Correction {
        Place place;
        std::string text;
    };

    std::string code;
    Severity severity = Severity::Note;
    Message message;
    Message fix;
    std::vector<ObjectId> objects;
    std::optional<Cost> cost;
    Place place; ///< In a file that the user gave to be checked.
    std::optional<Correction> correction;

    /// With its place, if it has one.
    Message withFix() const;
    /// Whether it records a value that we filled in.
    bool isAssumption() const { return code.starts_with("assumed-"); }
};

using Findings = std::vector<Finding>;

/// The word used in JSON and on the command line.
std::string_view severityKey(Severity severity);
/// "Error", "Warning", "Note" or "Assumption".
Message findingLabel(const Finding& finding);
/// A report, with each finding and its fix after it.
Message followedBy(Message report, const Findings& findings);
/// Whether there is an error or a warning, for which a checking command exits with 1.
bool hasFaults(const Findings& findings);
/// Errors first and assumptions last, otherwise in the order given.
Findings sortedByUrgency(Findings findings);

} // namespace clustertune
