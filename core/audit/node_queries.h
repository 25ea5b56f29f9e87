#pragma once

#include "audit/scene.h"

namespace clustertune {

/// What nproc or "nvidia-smi -L" prints. Nothing for other commands, or where it depends on what the scheduler picks.
std::optional<std::string> answerAboutNode(const Scene& scene, const Process& command);

/// SLURM_CPUS_ON_NODE; nothing unless the job has the whole node.
std::optional<int> slurmCpusOnNode(const Scene& scene);

} // namespace clustertune
