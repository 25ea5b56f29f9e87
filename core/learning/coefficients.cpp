#include "learning/coefficients.h"

#include "base/containers.h"
#include "base/limits.h"

#include <bit>
#include <cstring>
#include <set>

namespace clustertune {
namespace {

constexpr size_t recordBytes = 72;
static_assert(sizeof(Coefficients) == recordBytes && std::endian::native == std::endian::little);
constexpr std::array<double, 6> identity{1, 0, 0, 1, 0, 0};

Message whyNoTable(size_t bytes) {
    constexpr size_t cpuModelBytes = 40;
    constexpr size_t gpuRecordBytes = 88;
    if (bytes == 0)
        return msg("The file is empty, which is what EAR's own fit leaves when it has fewer than three kernels.");
    if (bytes == cpuModelBytes)
        return msg("With 40 bytes it is EAR's model of how jobs share a node's power, not a table of projections.");
    if (bytes % gpuRecordBytes == 0)
        return msg("Its size is that of EAR's records for GPUs, which have 88 bytes; those for CPUs have 72.");
    return msg("It is no coefficient file: its {bytes} bytes are not a multiple of 72.").with("bytes", bytes);
}

} // namespace

Signature Coefficients::project(const Signature& measured) const {
    const auto [a, b, c, d, e, f] = values;
    const double cpi = d * measured.cpi + e * measured.tpi + f;
    return {measured.seconds * cpi / measured.cpi * static_cast<double>(from) / static_cast<double>(to), cpi,
            measured.tpi, a * measured.watts + b * measured.tpi + c};
}

const Coefficients* findCoefficients(const CoefficientTable& table, Khz from, Khz to) {
    return findFirst(table,
                     [&](const Coefficients& one) { return one.from == from && one.to == to && one.available != 0; });
}

CoefficientTable readCoefficients(const std::filesystem::path& path) {
    constexpr Khz mostKhz = 100'000'000;
    const std::string bytes = readFile(path, recordBytes * limits::pStates * limits::pStates);
    if (bytes.empty() || bytes.size() % recordBytes != 0)
        throw InputError(whyNoTable(bytes.size()), {path.string()});
    CoefficientTable table(bytes.size() / recordBytes);
    std::memcpy(static_cast<void*>(table.data()), bytes.data(), bytes.size());
    for (int record = 1; const Coefficients& one : table) {
        if (one.available > 1 || std::min(one.from, one.to) < 0 || std::max(one.from, one.to) > mostKhz)
            throw InputError(
                msg("It is no coefficient file: record {number} does not start with two frequencies in kHz and a 0 or 1.")
                    .with("number", record),
                {path.string()});
        ++record;
    }
    return table;
}

std::string coefficientBytes(const CoefficientTable& table) {
    std::string bytes(table.size() * recordBytes, '\0');
    std::memcpy(bytes.data(), table.data(), bytes.size());
    return bytes;
}

Findings checkCoefficients(const CoefficientTable& table) {
    constexpr size_t mostPairs = 200;
    Findings findings;
    const auto available = filtered(table, [](const Coefficients& one) { return one.available != 0; });
    if (std::ranges::any_of(available,
                            [](const Coefficients& one) { return one.from == one.to && one.values != identity; }))
        findings.push_back(
            {"coefficients-of-another-model", Severity::Warning,
             msg("From a frequency to itself, the coefficients are not A = D = 1 and the rest 0. The file is for another of EAR's models."),
             msg("Use it only with the model plug-in that it was made for.")});
    if (available.empty() ||
        !std::ranges::all_of(available, [](const Coefficients& one) { return std::isfinite(sumOf(one.values)); }))
        findings.push_back({"coefficients-unusable", Severity::Warning,
                            msg("No record is available, or some hold values that are not numbers."),
                            msg("Fit the node again.")});
    if (table.size() > mostPairs)
        findings.push_back({"many-p-states", Severity::Note,
                            msg("With more than 14 P-states, EAR's own coeffs_default cannot average such files.")});
    return findings;
}

CoefficientTable meanCoefficients(const std::vector<const CoefficientTable*>& tables) {
    std::set<Khz, std::greater<>> frequencies;
    std::map<std::pair<Khz, Khz>, std::pair<int, std::array<double, 6>>> sums;
    for (const CoefficientTable* table : tables) {
        for (const Coefficients& one : filtered(*table, &Coefficients::available)) {
            frequencies.insert(one.from);
            auto& [count, sum] = sums[{one.from, one.to}];
            ++count;
            std::ranges::transform(sum, one.values, sum.begin(), std::plus());
        }
    }
    CoefficientTable mean;
    for (const Khz from : frequencies) {
        for (const Khz to : frequencies) {
            auto [count, values] = sums[{from, to}];
            for (double& value : values)
                value /= std::max(count, 1);
            mean.push_back({from, to, count > 0 ? 1U : 0U, 0, values});
        }
    }
    return mean;
}

} // namespace clustertune
