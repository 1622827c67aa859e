#pragma once

#include <span>

#include "core/baccarat/bet.h"

namespace oddswright::baccarat {

// The well-known bets that read cards. They are not among Presets(), but FindPreset knows them.
std::span<const Bet> CardPresets();

}  // namespace oddswright::baccarat
