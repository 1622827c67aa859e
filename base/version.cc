#include "base/version.h"

namespace oddswright {

std::string Version() { return ODDSWRIGHT_VERSION; }

}  // namespace oddswright
