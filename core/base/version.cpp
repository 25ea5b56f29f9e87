#include "base/version.h"

namespace clustertune {

std::string version() {
    return CLUSTERTUNE_VERSION;
}

} // namespace clustertune
