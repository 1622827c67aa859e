#pragma once

#include <string>

namespace oddswright {

// The release that this build is, as "major.minor.patch".
std::string Version();

}  // namespace oddswright
