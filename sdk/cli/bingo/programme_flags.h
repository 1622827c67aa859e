// --programme, for the commands that price one.

#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "oddswright/io/bingo_cards.h"
#include "oddswright/v1/bingo_pricing.pb.h"

namespace oddswright::cli {

class Command;

struct ProgrammeFlags {
  std::string file_name;  // Empty unless --programme was given.
  v1::BingoNight night;
  std::vector<int> room_sizes;

  // Names the file, and the game if it has several, in an error about a game.
  absl::Status Locate(const absl::Status& status) const;

  // `format` from the flags, over that of the first game.
  v1::BingoFormat FormatOfCards(const v1::BingoFormat& format) const;
};

// --programme and --room-sizes. `help` is the former's, and `on_read` is called once the file is
// read.
ProgrammeFlags& AddProgrammeFlags(
    Command& command, std::string help, const std::function<void()>& on_read = [] {});

// The errors for a flag that is given without a programme, or with one.
absl::Status NeedsProgramme(std::string_view flag);
absl::Status NotForProgramme(std::string_view flag);

// The flags that a command shares with its one-pattern form have filled `flags`. Those that a
// programme has too replace its own, in every game of `request`; any other is refused.
template <typename Flags, typename Request>
absl::Status ApplyToProgrammes(const Flags& flags, const ProgrammeFlags& programme,
                               const io::CardFile* cards, Request& request) {
  for (const auto& [flag, given] : {std::pair{"--pattern", flags.has_pattern()},
                                    {"--prize", !flags.prizes().empty()},
                                    {"--mine", flags.has_my_cards()}}) {
    if (given) return NotForProgramme(flag);
  }
  if (!programme.room_sizes.empty()) {
    request.mutable_room_sizes()->Assign(programme.room_sizes.begin(), programme.room_sizes.end());
  }
  if (cards != nullptr) *request.mutable_given_cards() = cards->Cards();
  for (v1::BingoProgramme& game : *request.mutable_games()) {
    if (cards != nullptr && !game.format().has_balls()) *game.mutable_format() = cards->format;
    game.mutable_format()->MergeFrom(flags.format());
    if (flags.has_cards()) game.set_cards(flags.cards());
    if (flags.single_tickets()) game.set_single_tickets(true);
    if (!flags.card_price().empty()) game.set_price(flags.card_price());
  }
  return absl::OkStatus();
}

}  // namespace oddswright::cli
