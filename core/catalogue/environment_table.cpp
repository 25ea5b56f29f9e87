#include "catalogue/environment_table.h"

namespace clustertune {

EnvironmentTable::EnvironmentTable(const TomlTable& file) {
    for (const GpuMaker maker : gpuMakerNames.values())
        if (const TomlTable row = file.table("gpus").table(gpuMakerNames.of(maker)); row.has("select"))
            gpus[maker] = {row.text("select"), row.texts("set"), row.texts("unset"), row.text("reason")};
    for (const Fabric fabric : fabricNames.values()) {
        const TomlTable row = file.table("nics").table(fabricNames.of(fabric));
        ForNics& rule = nics[fabric] = {nicLibraryNames.readOptional(row, "usual").value_or(NicLibrary::None),
                                        {},
                                        row.textOr("class", ""),
                                        row.textOr("list_all", "")};
        for (const NicLibrary library : nicLibraryNames.values())
            if (row.has(nicLibraryNames.of(library)))
                rule.select[library] = row.text(nicLibraryNames.of(library));
    }
}

} // namespace clustertune
