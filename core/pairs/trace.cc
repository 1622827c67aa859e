#include "core/pairs/trace.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"

namespace oddswright::pairs {
namespace {

std::optional<Card> OldestPair(const std::vector<Card>& tray) {
  for (auto card = tray.begin(); card != tray.end(); ++card) {
    if (std::find(tray.begin(), card, *card) != card) return *card;
  }
  return std::nullopt;
}

class Table {
 public:
  explicit Table(const Rules& rules) : rules_(rules), bonus_from_(rules.bonus_from()) {}

  // Carries out the next event, all but its draws. Empty when the game is over.
  std::optional<Step> NextEvent() {
    if (Remove(kLuck)) return Step{.event = Event::kLuckCard, .draws = rules_.luck_draws()};
    if (const std::optional<Card> number = OldestPair(tray_)) return ScorePair(*number);
    if (score_ < bonus_from_ || rules_.bonus_draws() == 0 || CardsLeft() == 0) return std::nullopt;
    bonus_from_ = rules_.bonus_repeats() ? score_ + 1 : kNever;
    return Step{.event = Event::kBonus, .draws = rules_.bonus_draws()};
  }

  // Draws the step's cards, and completes it. Fails if `deck` stops short of them.
  absl::Status Deal(std::span<const Card> deck, Step& step) {
    const int count = std::min(step.draws, CardsLeft());
    if (cards_ + count > std::ssize(deck)) {
      return InvalidField("", fmt::format("too few cards: {}; this game draws at least {}",
                                          deck.size(), cards_ + count));
    }
    step.drawn.assign(deck.begin() + cards_, deck.begin() + cards_ + count);
    tray_.insert(tray_.end(), step.drawn.begin(), step.drawn.end());
    cards_ += count;
    step.tray = tray_;
    step.score = score_;
    step.cards = cards_;
    return absl::OkStatus();
  }

 private:
  static constexpr int kNever = kMaxDeckSize;

  int CardsLeft() const { return rules_.DeckSize() - cards_; }

  // Takes the oldest copy off the tray, if there is one.
  bool Remove(Card card) {
    const auto found = std::find(tray_.begin(), tray_.end(), card);
    if (found == tray_.end()) return false;
    tray_.erase(found);
    return true;
  }

  Step ScorePair(Card number) {
    Remove(number);
    Remove(number);
    ++score_;
    if (number == rules_.wish()) return {Event::kWishPair, number, rules_.wish_draws()};
    return {Event::kPair, number, rules_.pair_draws()};
  }

  const Rules& rules_;
  std::vector<Card> tray_;
  int score_ = 0;
  int cards_ = 0;
  int bonus_from_;  // The score that earns the next bonus.
};

}  // namespace

absl::StatusOr<std::vector<Step>> Trace(const Rules& rules, std::string_view field,
                                        std::span<const Card> deck) {
  RETURN_IF_ERROR(rules.CheckInDeck(field, deck));
  Table table(rules);
  std::vector<Step> steps;
  std::optional<Step> step = Step{.event = Event::kOpening, .draws = rules.opening()};
  for (; step; step = table.NextEvent()) {
    RETURN_IF_ERROR(Within(field, table.Deal(deck, *step)));
    steps.push_back(*std::move(step));
  }
  return steps;
}

}  // namespace oddswright::pairs
