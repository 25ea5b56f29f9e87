#pragma once

#include "catalogue/forecast_table.h"

namespace clustertune {

/// The forecast's constants as fitted to one machine. They are kept whole, so a later table does not change them.
struct CollectivesCalibration {
    /// Nothing if the file is a calibration of something else. Throws InputError.
    static std::optional<CollectivesCalibration> read(const std::string& file);
    /// Keeps what else the file holds. Throws InputError if it is not a calibration.
    void save(const std::filesystem::path& file) const;

    std::string gpu;
    std::string fabric; ///< Empty if all runs were on one node, so that the network's constants say nothing.
    Constants constants;
};

} // namespace clustertune
