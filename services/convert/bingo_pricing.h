// The messages of bingo_pricing.proto, to and from the core's types.

#pragma once

#include <cstdint>
#include <span>

#include "absl/status/statusor.h"
#include "core/bingo/programme/dealt_game.h"
#include "core/bingo/programme/figures.h"
#include "core/bingo/programme/night.h"
#include "oddswright/v1/bingo_pricing.pb.h"
#include "services/handler/limits.h"

namespace oddswright::services {

using BingoGames = google::protobuf::RepeatedPtrField<v1::BingoProgramme>;

// From a request's fields "games", "given_cards" (null if there are none) and "room_sizes". It
// writes the defaults into the games.
absl::StatusOr<bingo::Night> ResolveNight(BingoGames& games, const v1::BingoCards* given_cards,
                                          std::span<const int> room_sizes, int64_t most_cards,
                                          const Limits& limits);

v1::BingoProgrammeResult ToProto(const bingo::Pricing& pricing, const bingo::Night& night,
                                 const BingoGames& resolved);

// One trial of the game, with its own number of cards. Without the programme and the cards' names.
v1::BingoProgrammeTrace::Game PlaysToProto(const bingo::DealtGame& game, uint64_t seed,
                                           uint64_t trial);

}  // namespace oddswright::services
