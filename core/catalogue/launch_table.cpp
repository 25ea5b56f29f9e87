#include "catalogue/launch_table.h"

namespace clustertune {
namespace {

bool isOn(const TomlTable& row, std::string_view key) {
    return row.optionalFlag(key).value_or(false);
}

Preset presetFrom(const TomlTable& row) {
    const auto variablesFrom = [](const TomlTable& group) {
        return Preset::Variables{group.text("reason"),
                                 group.texts("set"),
                                 group.texts("unset"),
                                 fabricNames.readOptional(group, "fabric"),
                                 launcherNames.readOptional(group, "launcher"),
                                 group.optionalFlag("old_intelmpi")};
    };
    return {row.optionalInteger("ranks_per_node", 1, 1024),
            row.optionalInteger("fewest_comm_cores", 0, 1024).value_or(0),
            isOn(row, "prefer_hbm"),
            isOn(row, "by_tile"),
            launcherNames.read(row, "launcher"),
            openMpFormNames.readOptional(row, "openmp").value_or(OpenMpForm::Portable),
            isOn(row, "bind_in_wrapper"),
            isOn(row, "run_folder"),
            isOn(row, "report"),
            row.textOr("nic_number_variable", ""),
            mapped(row.tables("variables"), variablesFrom)};
}

} // namespace

LaunchTable::LaunchTable(const TomlTable& file) : localRankVariables(file.texts("local_rank_variables")) {
    for (const Scheduler scheduler : schedulerNames.values()) {
        const TomlTable row = file.table("schedulers").table(schedulerNames.of(scheduler));
        schedulers[scheduler] = {row.text("file"), row.text("submit"), launcherNames.read(row, "launcher")};
    }
    for (const Launcher launcher : launcherNames.values()) {
        const TomlTable row = file.table("launchers").table(launcherNames.of(launcher));
        launchers[launcher] = {schedulerNames.readOptional(row, "needs"), isOn(row, "binds_cpus"),
                               isOn(row, "binds_memory"), isOn(row, "reads_host_file")};
    }
    for (const std::string& name : file.table("presets").keys())
        presets[name] = presetFrom(file.table("presets").table(name));
}

} // namespace clustertune
