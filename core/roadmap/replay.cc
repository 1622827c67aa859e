#include "core/roadmap/replay.h"

#include "base/errors.h"
#include "core/roadmap/hand_record.h"

namespace oddswright::roadmap {
namespace {

// A shoe has at most one of each. The list of faults keeps room for them to be withdrawn.
constexpr std::array kExcesses = {FaultKind::kExcessCard, FaultKind::kExcessHand};

std::string Describe(const LoggedSide& side) {
  std::string text;
  for (size_t i = 0; i < side.cards.size(); ++i) {
    if (side.cards[i]) {
      text += " " + ToString(*side.cards[i]);
    } else if (i < 2) {
      text += " ?";
    }
  }
  return text;
}

const char* DrewOrStood(const LoggedSide& side) { return side.cards[2] ? "drew" : "stood"; }

}  // namespace

void Replay::MoveTo(const LogPlace& place) {
  last_place_ = place;
  if (place.hand == 0) {
    unseen_ = full_shoe_;
    shoe_overdrawn_ = false;
    least_dealt_ = 0;
  }
}

void Replay::AddBadRow(const LogPlace& place, const std::string& problem) {
  MoveTo(place);
  Report(FaultKind::kBadRow, {.place = place}, [&] { return problem; });
}

void Replay::Add(const LoggedHand& hand) {
  MoveTo(hand.place);
  if (hand.Opened()) {
    CheckDraws(hand);
    CheckTotal(hand, hand.player, "player");
    CheckTotal(hand, hand.banker, "banker");
    CheckPairMark(hand, hand.player, "player");
    CheckPairMark(hand, hand.banker, "banker");
  } else if (hand.HasCards()) {
    Report(FaultKind::kMissingCard, hand, [] { return "one of the first four cards is missing"; });
  }
  CheckWinner(hand);
  CheckNaturalMark(hand);
  CheckShoeLength(hand);
  if (!hand.HasCards()) return;
  ++replayed_hands_;
  TakeCards(hand, hand.player);
  TakeCards(hand, hand.banker);
}

void Replay::Finish() {
  shoes_unmarked_ =
      last_place_.shoe == 0 && last_place_.hand >= full_shoe_.size() / baccarat::kOpeningCards;
  for (const FaultKind kind : kExcesses) {
    if (!shoes_unmarked_) break;
    fault_counts_[static_cast<size_t>(kind)] = 0;
    std::erase_if(first_faults_, [kind](const Fault& fault) { return fault.kind == kind; });
  }
  if (first_faults_.size() > max_listed_) first_faults_.resize(max_listed_);
}

// Banker is judged on what player did, right or wrong, so that one mistake is one fault.
void Replay::CheckDraws(const LoggedHand& hand) {
  const int player = hand.player.TwoCardTotal();
  const int banker = hand.banker.TwoCardTotal();
  const int third_card = hand.player.ThirdCard();
  if (baccarat::PlayerDraws(player, banker) != hand.player.cards[2].has_value()) {
    Report(FaultKind::kPlayerDraw, hand, [&] {
      return fmt::format("player {} on {}{}", DrewOrStood(hand.player), player,
                         baccarat::IsNatural(banker) ? " against a natural" : "");
    });
  }
  if (baccarat::BankerDraws(player, banker, third_card) != hand.banker.cards[2].has_value()) {
    Report(FaultKind::kBankerDraw, hand, [&] {
      const std::string against = baccarat::IsNatural(player) ? "against a natural"
                                  : third_card == baccarat::kStood
                                      ? "after player stood"
                                      : fmt::format("against a third card worth {}", third_card);
      return fmt::format("banker {} on {} {}", DrewOrStood(hand.banker), banker, against);
    });
  }
}

void Replay::CheckTotal(const LoggedHand& hand, const LoggedSide& side, const char* name) {
  if (!side.total || *side.total == side.CardTotal()) return;
  Report(FaultKind::kTotal, hand, [&] {
    return fmt::format("{}'s total is recorded as {}, but is {}", name, *side.total,
                       side.CardTotal());
  });
}

void Replay::CheckWinner(const LoggedHand& hand) {
  const std::optional<baccarat::Winner> winner = hand.WinnerByTotals();
  if (!winner || *winner == hand.winner) return;
  Report(FaultKind::kWinner, hand, [&] {
    return fmt::format("{} is recorded, but player has {} and banker {}", NameOf(hand.winner),
                       hand.Opened() ? hand.player.CardTotal() : *hand.player.total,
                       hand.Opened() ? hand.banker.CardTotal() : *hand.banker.total);
  });
}

void Replay::CheckPairMark(const LoggedHand& hand, const LoggedSide& side, const char* name) {
  if (!side.pair_mark) return;
  const std::optional<bool> pair = ArePair(*side.cards[0], *side.cards[1]);
  if (!pair || pair == side.pair_mark) return;
  Report(FaultKind::kPairMark, hand, [&] {
    return *pair ? fmt::format("{} has a pair, but it is not marked", name)
                 : fmt::format("a pair is marked, but {} has none", name);
  });
}

// Totals alone can rule a natural out, but not in.
void Replay::CheckNaturalMark(const LoggedHand& hand) {
  if (!hand.natural_mark) return;
  const auto may_be_natural = [&](const LoggedSide& side) {
    return baccarat::IsNatural(hand.Opened() ? side.TwoCardTotal() : side.total.value_or(9));
  };
  const bool natural = may_be_natural(hand.player) || may_be_natural(hand.banker);
  if (natural == *hand.natural_mark || (natural && !hand.Opened())) return;
  Report(FaultKind::kNaturalMark, hand, [&] {
    return natural ? "there is a natural, but it is not marked"
                   : "a natural is marked, but neither side has 8 or 9 on two cards";
  });
}

void Replay::CheckShoeLength(const LoggedHand& hand) {
  if (least_dealt_ > full_shoe_.size()) return;
  least_dealt_ += baccarat::kOpeningCards + int{hand.player.cards[2].has_value()} +
                  int{hand.banker.cards[2].has_value()};
  if (least_dealt_ <= full_shoe_.size()) return;
  Report(FaultKind::kExcessHand, hand, [&] {
    return fmt::format("the shoe's hands so far need at least {} cards, and it held {}",
                       least_dealt_, full_shoe_.size());
  });
}

void Replay::TakeCards(const LoggedHand& hand, const LoggedSide& side) {
  for (const std::optional<baccarat::Card>& card : side.cards) {
    if (!card || shoe_overdrawn_) continue;
    const absl::Status taken = unseen_.Remove(*card);
    if (taken.ok()) continue;
    shoe_overdrawn_ = true;
    Report(FaultKind::kExcessCard, hand, [&] { return ProblemOf(taken); });
  }
}

void Replay::Report(FaultKind kind, const LoggedHand& hand,
                    absl::FunctionRef<std::string()> problem) {
  ++fault_counts_[static_cast<size_t>(kind)];
  if (first_faults_.size() == max_listed_ + kExcesses.size()) return;
  std::string description = problem();
  if (hand.HasCards()) {
    description +=
        fmt::format(" (player{}, banker{})", Describe(hand.player), Describe(hand.banker));
  }
  first_faults_.push_back({kind, hand.place, std::move(description)});
}

}  // namespace oddswright::roadmap
