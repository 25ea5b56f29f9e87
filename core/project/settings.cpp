#include "project/settings.h"

#include "base/quoting.h"
#include "project/setting_kinds.h"
#include <fmt/format.h>

namespace clustertune {

namespace settings {

Values storable(const Values& values) {
    for (const std::string& value : values)
        if (!isUtf8(value) || contains(value, '\0'))
            throw InputError(msg("\"{value}\" is not text in UTF-8.").with("value", excerpt(value)));
    return values;
}

InputError notAValue(std::string_view text, Message expected) {
    return InputError(
        msg("\"{value}\" is not {expected}.").with("value", excerpt(text)).with("expected", std::move(expected)));
}

std::optional<double> parseShare(std::string_view text) {
    const bool percent = text.ends_with('%');
    const double value = parsePositive(text.substr(0, text.size() - (percent ? 1 : 0))).value_or(0);
    const double share = percent || value > 2 ? value / 100 : value;
    return share > 0 && share <= 1 ? std::optional(share) : std::nullopt;
}

std::optional<double> parsePositive(std::string_view text) {
    // "1,000" is a thousand to some and one to others.
    const bool ambiguous = textAfter(trimmed(text), ",").size() == 3 && !text.starts_with("0,");
    const auto value = ambiguous ? std::nullopt : parseReal(replacedAll(text, ",", "."));
    return value > 0 ? value : std::nullopt;
}

std::string shortestText(double value) {
    return fmt::to_string(value);
}

std::optional<int> countWithin(std::string_view text, int least, int most) {
    const auto count = parseInteger(text);
    return count && *count >= least && *count <= most ? std::optional(static_cast<int>(*count)) : std::nullopt;
}

} // namespace settings

std::span<const Setting> allSettings() {
    static const std::vector<Setting> all = [] {
        std::vector<Setting> list;
        for (const auto group :
             {settings::nodeSettings, settings::collectiveSettings, settings::layoutSettings, settings::jobSettings,
              settings::hplSettings, settings::learningSettings, settings::fleetSettings})
            append(list, group());
        return list;
    }();
    return all;
}

const Setting& setting(std::string_view flag) {
    const auto all = allSettings();
    return all[std::ranges::find(all, flag, &Setting::flag) - all.begin()];
}

std::string settingText(const Project& project, std::string_view flag) {
    const Setting::Values values = setting(flag).read(project);
    return setting(flag).isList() ? shellWords(values) : join(values, "");
}

void applySettingText(Project& project, std::string_view flag, std::string_view text) {
    const Setting& chosen = setting(flag);
    if (chosen.isList())
        chosen.write(project, splitShellWords(text));
    else
        chosen.write(project, trimmed(text).empty() ? Setting::Values() : Setting::Values{std::string(trimmed(text))});
}

} // namespace clustertune
