#include "catalogue/environment_table.h"

namespace clustertune {

EnvironmentTable::EnvironmentTable(const TomlTable& file) {
    for (const GpuMaker maker : gpuMakerNames.values())
        if (const TomlTable row = file.table("gpus").table(gpuMakerNames.of(maker)); row.has("select"))
            gpus[maker] = {row.text("select"), row.texts("set"), row.texts("unset"), row.text("reason")};
    for (const Fabric fabric : fabricNames.values())
        if (const TomlTable row = file.table("nics").table(fabricNames.of(fabric)); row.has("select"))
            nics[fabric] = {row.text("select"), row.optionalFlag("with_port").value_or(false),
                            row.textOr("list_all", "")};
}

} // namespace clustertune
