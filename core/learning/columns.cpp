#include "learning/columns.h"

#include "base/containers.h"
#include "base/text.h"

namespace clustertune {
namespace {

/// By Field; of two names in one header the earlier wins. APPID is no name: from release 5 on it holds a number.
constexpr std::array<std::string_view, fieldCount> spellings{"NODENAME NODE_ID",
                                                             "JOBNAME APP_ID",
                                                             "DEF_FREQ_KHZ DEF.FREQ DEF_F",
                                                             "TIME_SEC TIME",
                                                             "CPI",
                                                             "TPI",
                                                             "DC_NODE_POWER_W DC-NODE-POWER DC_POWER",
                                                             "JOBID JOB_ID",
                                                             "STEPID STEP_ID",
                                                             "POLICY",
                                                             "CPU_GFLOPS CPU-GFLOPS GFLOPS",
                                                             "EAR_LEARNING_PHASE",
                                                             "ID",
                                                             "SIGNATURE_ID"};
constexpr std::array fitted{Field::Node, Field::Kernel, Field::Frequency, Field::Seconds,
                            Field::Cpi,  Field::Tpi,    Field::Watts};

Columns::Table tableOf(const Columns& columns, const std::vector<std::string>& names) {
    using enum Field;
    const auto hasAll = [&](const auto& fields) {
        return std::ranges::all_of(fields, [&](Field field) { return columns.has(field); });
    };
    if (columns.known > 2 &&
        (contains(names, "ITER_TIME_SEC") || contains(names, "LOOPID") || contains(names, "FIRST_EVENT")))
        return Columns::Table::Loops;
    if (hasAll(fitted))
        return Columns::Table::Runs;
    if (hasAll(std::array{Job, Step, Node, SignatureId}) && !columns.has(Cpi))
        return Columns::Table::Applications;
    if (hasAll(std::array{Step, Kernel}) && (columns.has(Id) || columns.has(Job)) && !columns.has(Cpi) &&
        !columns.has(Node))
        return Columns::Table::Jobs;
    return hasAll(std::array{Id, Frequency, Seconds, Cpi, Tpi, Watts}) ? Columns::Table::Signatures
                                                                       : Columns::Table::Unknown;
}

Columns columnsBy(std::string_view line, char separator) {
    std::vector<std::string_view> cells;
    splitCells(line, separator, cells);
    const std::vector<std::string> names = mapped(cells, upperCase);
    Columns columns{.separator = separator, .count = names.size()};
    for (size_t field = 0; field < fieldCount; ++field) {
        for (const std::string_view name : words(spellings[field])) {
            if (const auto found = std::ranges::find(names, name); found != names.end() && !columns.positions[field]) {
                columns.positions[field] = found - names.begin();
                ++columns.known;
            }
        }
    }
    for (size_t position = 0; position < names.size(); ++position)
        if (const std::string& name = names[position];
            name.starts_with("GPU") && (name.ends_with("_POWER_W") || name.ends_with("_POWER")))
            columns.gpuWatts.push_back(position);
    columns.table = tableOf(columns, names);
    if (contains(names, "DEF.FREQ"))
        columns.release = "3.x - 4.1";
    else if (contains(names, "DEF_FREQ_KHZ"))
        columns.release = contains(names, "CPU_GFLOPS") || columns.has(Field::Learning) ? "5.2+" : "4.1 - 5.1";
    return columns;
}

} // namespace

void splitCells(std::string_view line, char separator, std::vector<std::string_view>& cells) {
    cells.clear();
    for (size_t start = 0; start <= line.size();) {
        const size_t first = line.find_first_not_of(' ', start);
        const bool opens = first != std::string_view::npos && line[first] == '"';
        const size_t closing = opens ? line.find('"', first + 1) : std::string_view::npos;
        const bool quoted = closing != std::string_view::npos;
        const size_t end = std::min(line.find(separator, quoted ? closing : start), line.size());
        const std::string_view cell = trimmed(line.substr(start, end - start));
        cells.push_back(quoted && cell.ends_with('"') ? trimmed(cell.substr(1, cell.size() - 2)) : cell);
        start = end + 1;
    }
}

Columns Columns::from(std::string_view line) {
    return std::ranges::max(
        mapped(std::string_view(";,\t|"), [&](char separator) { return columnsBy(line, separator); }), {},
        &Columns::known);
}

Message Columns::whyUnusable() const {
    if (table == Table::Loops)
        return msg(
            "It is a file of loops, with a row for each iteration and no job name; the runs are in the file of applications beside it.");
    if (known == 0)
        return msg("No line names the columns of one of EAR's tables, such as NODENAME, JOBNAME and TIME_SEC.");
    const auto missing = mapped(filtered(fitted, [&](Field field) { return !has(field); }), [](Field field) {
        return std::string(words(spellings[static_cast<size_t>(field)]).front());
    });
    return msg("It lacks the columns {names}. A summary of jobs cannot be fitted; export a row for each node with \"eacct -l -c FILE\".")
        .with("names", join(missing, ", "));
}

} // namespace clustertune
