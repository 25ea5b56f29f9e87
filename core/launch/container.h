#pragma once

#include "launch/launch_method.h"

namespace clustertune {

/// The runtime that the image's name suggests, unless one is named.
ContainerRuntime runtimeOf(const JobOptions& options);
/// As that runtime spells it: "nvcr.io/nvidia/x:1" becomes "docker://nvcr.io/nvidia/x:1" or "nvcr.io#nvidia/x:1".
std::string imageFor(const std::string& image, ContainerRuntime runtime);

/// Adds `container`, the words that start Apptainer, and `pyxis`, the options for srun. Both may be empty.
/// Throws InputError.
void addContainer(TemplateValues& values, const Job& job, const LaunchMethod& method,
                  const std::vector<std::string>& exported);

} // namespace clustertune
