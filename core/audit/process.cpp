#include "audit/process.h"

#include "base/text.h"

namespace clustertune {

bool isLibraryVariable(std::string_view name) {
    static const std::vector<std::string_view> names = words(
        "CUDA_VISIBLE_DEVICES ROCR_VISIBLE_DEVICES HIP_VISIBLE_DEVICES ZE_AFFINITY_MASK CUDA_DEVICE_ORDER ZE_FLAT_DEVICE_HIERARCHY "
        "OMP_NUM_THREADS OMP_PLACES OMP_PROC_BIND KMP_AFFINITY GOMP_CPU_AFFINITY I_MPI_PIN_DOMAIN CCL_WORKER_AFFINITY MLSL_SERVER_AFFINITY "
        "UCX_NET_DEVICES NCCL_IB_HCA NCCL_SOCKET_IFNAME FI_CXI_DEVICE_NAME FI_VERBS_DEVICE_NAME FI_EFA_IFACE "
        "MPICH_OFI_NIC_POLICY MPICH_OFI_NIC_MAPPING MPICH_GPU_SUPPORT_ENABLED MPIR_CVAR_CH4_OFI_PREF_NIC");
    return contains(names, name);
}

bool placedAlike(const Process& a, const Process& b) {
    const auto differs = [&](const std::string& name) {
        return (isLibraryVariable(name) || name == "LOCAL_RANK") && a.value(name) != b.value(name);
    };
    return a.binding.cpus == b.binding.cpus && a.binding.memory == b.binding.memory &&
           std::ranges::none_of(a.environment | std::views::keys, differs) &&
           std::ranges::none_of(b.environment | std::views::keys, differs);
}

} // namespace clustertune
