#include "core/roadmap/replay.h"

#include "base/errors.h"
#include "core/roadmap/hand_record.h"

namespace oddswright::roadmap {
namespace {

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
  } else if (hand.HasCards()) {
    Report(FaultKind::kMissingCard, hand, [] { return "one of the first four cards is missing"; });
  }
  CheckWinner(hand);
  if (!hand.HasCards()) return;
  ++replayed_hands_;
  TakeCards(hand, hand.player);
  TakeCards(hand, hand.banker);
}

void Replay::Finish() {
  shoes_unmarked_ =
      last_place_.shoe == 0 && last_place_.hand >= full_shoe_.size() / baccarat::kOpeningCards;
  if (!shoes_unmarked_) return;
  fault_counts_[static_cast<size_t>(FaultKind::kExcessCard)] = 0;
  std::erase_if(first_faults_,
                [](const Fault& fault) { return fault.kind == FaultKind::kExcessCard; });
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
  if (first_faults_.size() == max_listed_) return;
  std::string description = problem();
  if (hand.HasCards()) {
    description +=
        fmt::format(" (player{}, banker{})", Describe(hand.player), Describe(hand.banker));
  }
  first_faults_.push_back({kind, hand.place, std::move(description)});
}

}  // namespace oddswright::roadmap
