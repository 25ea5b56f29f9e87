#include "catalogue/kernel_table.h"

#include "base/containers.h"

namespace clustertune {
namespace {

Kernel kernelFrom(const TomlTable& row) {
    constexpr int most = 1'000'000;
    constexpr Names<SizeLaw, 4> laws{{"linear", "exponent", "cubic", "none"}};
    constexpr Names<ProcessRule, 4> rules{{"zones", "grid", "any", "one"}};
    Kernel kernel{
        row.text("name"),     row.texts("also"),          row.textOr("folder", ""),     row.textOr("function", ""),
        row.text("variable"), laws.read(row, "size_law"), rules.read(row, "processes"), row.textOr("class", "")};
    for (const std::vector<int>& tuned : row.integerRows("tuned", 2))
        kernel.tunedByCores[tuned[0]] = tuned[1];
    for (const TomlTable& one : row.tables("classes"))
        kernel.classes.push_back({one.text("name"), one.real("work"), one.integer("usual", 1, most),
                                  one.optionalInteger("zones", 1, most).value_or(1)});
    return kernel;
}

} // namespace

const Kernel::Class* Kernel::findClass(std::string_view wanted) const {
    return findFirst(classes, [&](const Class& one) { return equalIgnoringCase(one.name, wanted); });
}

KernelTable::KernelTable(const TomlTable& file)
    : kernels(mapped(file.tables("kernels"), kernelFrom)),
      fewestSeconds(file.reals("good_seconds").at(0)),
      mostSeconds(file.reals("good_seconds").at(1)) {}

const Kernel* KernelTable::behind(std::string_view jobName) const {
    const std::string name = replacedAll(lowerCase(jobName), "_", "-");
    const Kernel* found = nullptr;
    size_t longest = 0;
    for (const Kernel& kernel : kernels) {
        std::vector<std::string> spellings = kernel.otherNames;
        spellings.push_back(kernel.name);
        for (const std::string& start : spellings) {
            if (start.size() > longest && name.starts_with(start) &&
                (name == start || !isLetterOrDigit(name[start.size()]))) {
                found = &kernel;
                longest = start.size();
            }
        }
    }
    return found;
}

} // namespace clustertune
