#include "forecast/calibration.h"

#include "base/calibration_file.h"
#include "base/quoting.h"

namespace clustertune {

std::optional<CollectivesCalibration> CollectivesCalibration::read(const std::string& file) {
    const auto table = readCalibrationPart(file, "collectives");
    if (!table)
        return std::nullopt;
    table->allowOnly({"gpu", "fabric", "constants"});
    return CollectivesCalibration{table->text("gpu"), table->textOr("fabric", ""),
                                  Constants::read(table->table("constants"))};
}

void CollectivesCalibration::save(const std::filesystem::path& file) const {
    saveCalibrationPart(file, "collectives",
                        "[collectives]\ngpu = " + tomlString(gpu) + "\nfabric = " + tomlString(fabric) +
                            "\n\n[collectives.constants]\n" + constants.lines());
}

} // namespace clustertune
