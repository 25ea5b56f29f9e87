#include "collectives/plan.h"

namespace clustertune {

std::vector<Bytes> tuningSizes() {
    std::vector<Bytes> sizes;
    for (Bytes size = 8; size <= 4 * gibibyte; size *= 2)
        sizes.push_back(size);
    return sizes;
}

std::string CollectivePlan::libraryTitle() const {
    return upperCase(library) + " " + version;
}

} // namespace clustertune
