#include "collectives/rccl/settings.h"

#include "base/limits.h"

namespace clustertune::rccl {
namespace {

/// "N0 0 1 2 3 N1"
std::optional<Channel> ringFrom(std::string_view text) {
    const auto parts = words(text);
    Channel ring;
    for (size_t place = 0; place < parts.size(); ++place) {
        const bool net = parts[place].starts_with('N');
        const auto number = parseInteger(parts[place].substr(net ? 1 : 0));
        if (!number || *number < 0 || *number > limits::highestOsIndex ||
            (net && place > 0 && place + 1 < parts.size()))
            return std::nullopt;
        if (net)
            (place == 0 ? ring.netIn : ring.netOut) = *number;
        else
            ring.gpus.push_back(static_cast<int>(*number));
    }
    return ring.gpus.empty() || ring.netIn.has_value() != ring.netOut.has_value() ? std::nullopt : std::optional(ring);
}

std::vector<Channel> ringsFrom(Variables& given) {
    constexpr size_t mostRings = 128;
    const auto text = given.text("NCCL_RINGS");
    std::vector<Channel> rings;
    for (const std::string_view piece : text ? split(*text, '|') : std::vector<std::string_view>()) {
        const auto ring = ringFrom(piece);
        if (!ring || rings.size() == mostRings)
            throw given.mustBe(
                msg("up to 128 rings such as \"N0 0 1 2 3 N1|N1 3 2 1 0 N0\", with a net at both ends or at none"));
        rings.push_back(*ring);
    }
    return rings;
}

/// One of the first `count` names.
template <typename Enum, size_t Count>
std::optional<Enum> wordFrom(Variables& given, const std::string& name, const Names<Enum, Count>& names, size_t count) {
    const auto text = given.text(name);
    const auto value = text ? names.find(*text) : std::nullopt;
    if (text && (!value || static_cast<size_t>(*value) >= count))
        throw given.mustBe(
            msg("one of {known}").with("known", join({names.words.begin(), names.words.begin() + count}, ", ")));
    return value;
}

} // namespace

Settings parseSettings(const LibrarySettings& variables) {
    Variables given(variables);
    Settings settings;
    settings.p2pLevel = given.p2pLevel();
    settings.gdrLevel = given.level("NCCL_NET_GDR_LEVEL");
    if (const auto disabled = given.flag("NCCL_PXN_DISABLE"))
        settings.pxn = !*disabled;
    settings.crossNic = given.crossNic();
    settings.presets = given.flag("RCCL_MODEL_MATCHING_DISABLE") != true;
    settings.rings = ringsFrom(given);
    settings.minChannels = given.number("NCCL_MIN_NCHANNELS");
    settings.maxChannels = given.number("NCCL_MAX_NCHANNELS");
    settings.maxCtas = given.number("NCCL_MAX_CTAS", 1).value_or(settings.maxCtas);
    settings.minCtas = std::min(given.number("NCCL_MIN_CTAS", 1).value_or(1), settings.maxCtas);
    settings.ownThreadThresholds = variables.contains("NCCL_THREAD_THRESHOLDS"); // Its values are not modelled.
    settings.forceLl128 = given.flag("RCCL_LL128_FORCE_ENABLE") == true;
    if (const auto bytes = given.number("RCCL_DIRECT_ALLGATHER_THRESHOLD"))
        settings.directAllGatherUpTo = *bytes;
    settings.netOverheadUs = given.netOverheadUs();
    settings.algorithms = given.algorithms();
    settings.protocols = given.protocols();
    settings.forcedAlgorithm = wordFrom(given, "RCCL_OVERRIDE_ALGO", algorithmNames, 2);
    settings.forcedProtocol = wordFrom(given, "RCCL_OVERRIDE_PROTO", protocolNames, 3);
    settings.notModelled = given.remaining();
    return settings;
}

} // namespace clustertune::rccl
