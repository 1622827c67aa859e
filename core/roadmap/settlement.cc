#include "core/roadmap/settlement.h"

#include <algorithm>
#include <utility>

#include "base/errors.h"
#include "base/text.h"
#include "core/baccarat/hand.h"
#include "core/baccarat/odds/outcome_list.h"

namespace oddswright::roadmap {
namespace {

constexpr unsigned kTotalsKnown = 1;
constexpr unsigned kPlayerPairKnown = 2;
constexpr unsigned kBankerPairKnown = 4;

constexpr int kNoSuchHand = -1;

struct HandFacts {
  static constexpr int kIndices = baccarat::kWinners * 100 * 4;

  int IndexBy(unsigned known) const {
    const int totals = (known & kTotalsKnown) != 0 ? 10 * player_total + banker_total : 0;
    return (static_cast<int>(winner) * 100 + totals) * 4 +
           ((known & kPlayerPairKnown) != 0 && player_pair ? 2 : 0) +
           ((known & kBankerPairKnown) != 0 && banker_pair ? 1 : 0);
  }

  baccarat::Winner winner;
  int player_total;
  int banker_total;
  bool player_pair;
  bool banker_pair;
};

std::vector<baccarat::Card> CardsOf(const LoggedSide& side) {
  std::vector<baccarat::Card> cards;
  for (const std::optional<baccarat::Card>& card : side.cards) {
    if (card) cards.push_back(*card);
  }
  return cards;
}

// Where a bet takes all tens alike, any will do for one whose rank is unknown.
baccarat::HeldCards HeldOf(const LoggedHand& hand) {
  baccarat::HeldCards held;
  auto place = held.at.begin();
  for (const LoggedSide* side : {&hand.player, &hand.banker}) {
    for (const std::optional<baccarat::Card>& card : side->cards) {
      if (card) *place = card->rank == baccarat::kAnyTen ? baccarat::Card{10} : *card;
      ++place;
    }
  }
  return held;
}

}  // namespace

Settlement::Settlement(baccarat::Bet bet) : bet_(std::move(bet)) {
  if (bet_.reads_cards()) return;
  lines_.fill(std::vector(HandFacts::kIndices, kNoSuchHand));
  for (const baccarat::Outcome& outcome : baccarat::OutcomeList::WithPairs().all()) {
    const int line = bet_.LineOf(outcome);
    const HandFacts facts = {outcome.winner(), outcome.player.total(), outcome.banker.total(),
                             outcome.player.pair != baccarat::Pair::kNone,
                             outcome.banker.pair != baccarat::Pair::kNone};
    for (unsigned known = 0; known < lines_.size(); ++known) {
      if (lines_[known].empty()) continue;
      const int other = std::exchange(lines_[known][facts.IndexBy(known)], line);
      if (other == kNoSuchHand || other == line) continue;
      if (bet_.Net(other) != bet_.Net(line) || bet_.Offered(other) != bet_.Offered(line)) {
        lines_[known] = {};
      }
    }
  }
}

absl::StatusOr<std::optional<int>> Settlement::LineOf(const LoggedHand& hand) const {
  if (!hand.Opened()) return LineWithoutCards(hand);
  const absl::StatusOr<baccarat::Hand> cards =
      baccarat::Hand::CreateFinished(CardsOf(hand.player), CardsOf(hand.banker));
  if (!cards.ok()) return LineWithoutCards(hand);
  if (bet_.reads_cards()) {
    if (bet_.detail() <= cards->CardDetail()) return bet_.LineOf(HeldOf(hand));
  } else if (bet_.detail() <= cards->detail()) {
    return bet_.LineOf(*cards->outcome());
  } else if (const std::optional<int> line = LineWithoutCards(hand)) {
    return line;
  }
  return InvalidField(
      "",
      fmt::format("the bet {} depends on {}, which the hand{} lacks; give those, or what was paid",
                  Quoted(bet_.name()),
                  bet_.detail() == baccarat::Detail::kSuit ? "suits" : "the ranks of tens",
                  hand.place.line == 0 ? "" : fmt::format(" on line {}", hand.place.line)));
}

std::optional<int> Settlement::LineWithoutCards(const LoggedHand& hand) const {
  const LoggedSide& player = hand.player;
  const LoggedSide& banker = hand.banker;
  const unsigned known = (player.total && banker.total ? kTotalsKnown : 0) |
                         (player.pair_mark ? kPlayerPairKnown : 0) |
                         (banker.pair_mark ? kBankerPairKnown : 0);
  if (lines_[known].empty()) return std::nullopt;
  const HandFacts facts = {hand.winner, player.total.value_or(0), banker.total.value_or(0),
                           player.pair_mark.value_or(false), banker.pair_mark.value_or(false)};
  const int line = lines_[known][facts.IndexBy(known)];
  return line == kNoSuchHand ? std::nullopt : std::optional(line);
}

}  // namespace oddswright::roadmap
