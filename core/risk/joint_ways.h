#pragma once

#include <map>
#include <span>
#include <stop_token>
#include <vector>

#include "absl/status/statusor.h"
#include "core/baccarat/bet.h"
#include "core/baccarat/odds/ways.h"
#include "core/baccarat/shoe.h"

namespace oddswright::risk {

// The ways in which one hand settles several bets: by the line of each, and only those that it can.
using JointWays = std::map<std::vector<int>, baccarat::Ways>;

// The shoe is made of full decks. Errors name "bets".
absl::StatusOr<JointWays> CountJointWays(std::span<const baccarat::Bet> bets,
                                         const baccarat::Shoe& shoe,
                                         const std::stop_token& stop = {});

}  // namespace oddswright::risk
