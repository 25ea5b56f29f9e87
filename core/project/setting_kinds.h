#pragma once

#include "project/settings.h"

/// Makes the settings of each kind of value.
namespace clustertune::settings {

using Values = Setting::Values;
using Section = Setting::Section;
using Kind = Setting::Kind;

std::vector<Setting> nodeSettings();
std::vector<Setting> collectiveSettings();
std::vector<Setting> layoutSettings();
std::vector<Setting> jobSettings();
std::vector<Setting> hplSettings();
std::vector<Setting> learningSettings();
std::vector<Setting> fleetSettings();

struct Label {
    Section section;
    std::string_view flag;
    std::string_view valueName;
    std::string_view help;
};

/// A member of a project, or a member of that.
template <typename... Members>
auto field(Members... members) {
    return [=](auto& project) -> auto& { return (project.*....*members); };
}

/// Throws InputError for what a project file cannot hold: TOML is UTF-8, and no program takes a zero byte.
Values storable(const Values& values);
InputError notAValue(std::string_view text, Message expected);

template <typename Value>
Value unwrapped(const Value& value) {
    return value;
}

template <typename Value>
Value unwrapped(const std::optional<Value>& value) {
    return *value;
}

/// `parse` gives nothing for a text that is not what is `expected`.
template <typename Field, typename Parse, typename Format>
Setting parsedSetting(const Label& label, Field in, Parse parse, Format format, const Message& expected,
                      Kind kind = Kind::Text) {
    const Project blank;
    const auto& usual = in(blank);
    return {label.flag,
            label.section,
            kind,
            label.valueName,
            label.help,
            [=](const Project& project) {
                return in(project) == usual ? Values() : Values{std::invoke(format, unwrapped(in(project)))};
            },
            [=](Project& project, const Values& values) {
                if (values.empty())
                    in(project) = usual;
                else if (const auto value = parse(storable(values).back()))
                    in(project) = *value; // NOLINT(bugprone-optional-value-conversion): not every field is optional
                else
                    throw notAValue(values.back(), expected);
            }};
}

template <typename Field>
Setting textSetting(const Label& label, Field in) {
    return parsedSetting(label, in, [](const std::string& text) { return std::optional(text); }, std::identity(), {});
}

template <typename Field>
Setting switchSetting(const Label& label, Field in) {
    return parsedSetting(
        label, in, [](const std::string& /*text*/) { return std::optional(true); }, [](bool /*on*/) { return "true"; },
        {}, Kind::Switch);
}

std::optional<int> countWithin(std::string_view text, int least, int most);

template <typename Field>
Setting countSetting(const Label& label, Field in, int least, int most) {
    return parsedSetting(
        label, in, [=](std::string_view text) { return countWithin(text, least, most); },
        [](int count) { return std::to_string(count); },
        msg("a whole number from {least} to the limit of {most}").with("least", least).with("most", most),
        Kind::Number);
}

template <typename Field, typename Enum, size_t Count>
Setting choiceSetting(const Label& label, Field in, const Names<Enum, Count>& names) {
    return parsedSetting(
        label, in, [=](std::string_view word) { return names.find(word); }, [=](Enum value) { return names.of(value); },
        msg("one of {known}").with("known", names.all()));
}

/// "0.8", "80" or "80%".
std::optional<double> parseShare(std::string_view text);
std::optional<double> parsePositive(std::string_view text);
std::string shortestText(double value);

template <typename Field>
Setting cpuListSetting(const Label& label, Field in) {
    return parsedSetting(label, in, CpuSet::fromList, &CpuSet::list, msg("a list of numbers such as 0,8,16-17"));
}

template <typename Field>
Setting durationSetting(const Label& label, Field in) {
    return parsedSetting(label, in, parseDuration, clockTime, msg("a time such as 30m, 2h or 1:30:00"));
}

template <typename Field>
Setting listSetting(const Label& label, Field in, Kind kind = Kind::List) {
    return {label.flag,
            label.section,
            kind,
            label.valueName,
            label.help,
            [=](const Project& project) { return in(project); },
            [=](Project& project, const Values& values) { in(project) = storable(values); }};
}

} // namespace clustertune::settings
