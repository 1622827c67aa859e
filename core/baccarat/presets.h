// The well-known bets. Each is only a name for pay lines that a request could give itself.

#pragma once

#include <span>
#include <string_view>

#include "absl/status/statusor.h"
#include "core/baccarat/bet.h"

namespace oddswright::baccarat {

// Those on totals and pairs, which an Outcome settles. The main bets come first.
std::span<const Bet> Presets();

// `banker`, `player` and `tie`, in the order of Winner.
std::span<const Bet> MainBets();

// Of Presets() or CardPresets(). Letter case does not matter, and a space or an underscore may
// stand for a hyphen.
absl::StatusOr<Bet> FindPreset(std::string_view name);

}  // namespace oddswright::baccarat
