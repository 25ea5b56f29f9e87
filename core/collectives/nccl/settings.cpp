#include "collectives/nccl/settings.h"

namespace clustertune::nccl {
namespace {

constexpr int anyNumber = Variables::anyNumber;

std::optional<int> netPolicy(Variables& given) {
    const std::string value = lowerCase(given.text("NCCL_NETDEVS_POLICY").value_or("auto"));
    if (value == "auto")
        return std::nullopt;
    if (value == "all")
        return anyNumber;
    if (const auto most = value.starts_with("max:") ? parseInteger(value.substr(4)) : std::nullopt; most && *most > 0)
        return static_cast<int>(std::min<std::int64_t>(*most, anyNumber));
    throw given.mustBe(msg("AUTO, ALL or MAX:count"));
}

} // namespace

Settings parseSettings(const LibrarySettings& variables) {
    Variables given(variables);
    Settings settings;
    settings.p2pLevel = given.p2pLevel();
    settings.gdrLevel = given.level("NCCL_NET_GDR_LEVEL").value_or(settings.gdrLevel);
    settings.gdrRead = given.flag("NCCL_NET_GDR_READ");
    settings.nvb = given.flag("NCCL_NVB_DISABLE") != true;
    settings.pxn = given.flag("NCCL_PXN_DISABLE") != true;
    settings.sharedMemory = given.flag("NCCL_SHM_DISABLE") != true;
    settings.netInsideNode = given.flag("NCCL_NET_DISABLE_INTRA") != true;
    settings.mostNetsPerGpu = netPolicy(given);

    settings.crossNic = given.crossNic();
    settings.nvls = given.flag("NCCL_NVLS_ENABLE") != false;
    settings.collNet = given.flag("NCCL_COLLNET_ENABLE") == true;
    settings.collNetFromNodes = given.number("NCCL_COLLNET_NODE_THRESHOLD").value_or(settings.collNetFromNodes);

    settings.nvlsChannels = given.number("NCCL_NVLS_NCHANNELS");
    settings.maxCtas = std::min(given.number("NCCL_MAX_CTAS", 1).value_or(anyNumber), Settings::mostChannels);
    settings.minCtas = std::min(given.number("NCCL_MIN_CTAS", 1).value_or(1), settings.maxCtas);
    settings.maxChannels =
        std::clamp(given.number("NCCL_MAX_NCHANNELS").value_or(anyNumber), 1, Settings::mostChannels);
    settings.minChannels = std::min(given.number("NCCL_MIN_NCHANNELS").value_or(0), Settings::mostChannels);
    settings.netOverheadUs = given.netOverheadUs();
    settings.algorithms = given.algorithms();
    settings.protocols = given.protocols();
    settings.notModelled = given.remaining();
    return settings;
}

} // namespace clustertune::nccl
