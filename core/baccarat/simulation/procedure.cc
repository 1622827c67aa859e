#include "core/baccarat/simulation/procedure.h"

#include <algorithm>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/baccarat/rules.h"

namespace oddswright::baccarat {
namespace {

constexpr int kCardsPerWord = 2;

int LongestBurn(const ProcedureOptions& options) { return options.burn ? CardsBurned(0) : 0; }

// The last hand may start one card before the cut, so it and the extra hand take this many beyond.
int LongestOverrun(const ProcedureOptions& options) {
  return (options.extra_hand ? 2 : 1) * kMaxHandCards - 1;
}

}  // namespace

absl::StatusOr<Procedure> Procedure::Create(const ProcedureOptions& options) {
  RETURN_IF_ERROR(CheckRange("decks", options.decks, 1, kMaxDecks));
  if (options.min_cut < LongestOverrun(options)) {
    return InvalidField(
        "min_cut",
        fmt::format("a cut of {} could empty the shoe; {} an extra hand it must be at least {}",
                    options.min_cut, options.extra_hand ? "with" : "without",
                    LongestOverrun(options)));
  }
  if (options.max_cut < options.min_cut) {
    return InvalidField("max_cut", fmt::format("{} is too low; it must be at least min_cut, {}",
                                               options.max_cut, options.min_cut));
  }
  const int cards = kDeckCards * options.decks;
  if (const int most = cards - LongestBurn(options) - 1; options.max_cut > most) {
    return InvalidField(
        "max_cut",
        fmt::format("a cut of {} could leave no hand in a shoe of {} cards; it must be at most {}",
                    options.max_cut, cards, most));
  }
  return Procedure(options);
}

Procedure::Procedure(const ProcedureOptions& options)
    : options_(options),
      card_plan_(cards(), kCardsPerWord),
      cut_plan_(options.max_cut - options.min_cut + 1, 1) {}

int Procedure::MostHands() const {
  return (cards() - options_.min_cut - 1) / kOpeningCards + (options_.extra_hand ? 2 : 1);
}

int Procedure::MostCardsDealt(int hands) const {
  return std::min(cards() - options_.min_cut + LongestOverrun(options_),
                  LongestBurn(options_) + kMaxHandCards * std::min(hands, MostHands()));
}

}  // namespace oddswright::baccarat
