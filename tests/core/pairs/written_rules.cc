#include "tests/core/pairs/written_rules.h"

#include <algorithm>
#include <optional>

namespace oddswright::pairs {
namespace {

// `last_bonus` is the score at which the bonus was last given.
bool BonusIsDue(const RuleSheet& rules, int score, std::optional<int> last_bonus) {
  if (rules.bonus_draws == 0 || score < rules.bonus_from) return false;
  return !last_bonus || (rules.bonus_repeats && score > *last_bonus);
}

// Takes the highest pair first and the luck cards last, unlike any trace: the order must not
// matter.
Outcome Play(const RuleSheet& rules, const std::vector<Card>& deck) {
  Outcome game;
  std::vector<int> tray(rules.numbers + 1);
  std::optional<int> last_bonus;
  for (int draws = rules.opening;;) {
    for (; draws > 0 && game.cards < std::ssize(deck); --draws) ++tray[deck[game.cards++]];
    Card number = rules.numbers;
    while (number > 0 && tray[number] < 2) --number;
    if (number > 0) {
      tray[number] -= 2;
      ++game.score;
      game.wish_pair |= number == rules.wish;
      draws = number == rules.wish ? rules.wish_draws : rules.pair_draws;
    } else if (tray[kLuck] > 0) {
      --tray[kLuck];
      game.luck = true;
      draws = rules.luck_draws;
    } else if (game.cards < std::ssize(deck) && BonusIsDue(rules, game.score, last_bonus)) {
      last_bonus = game.score;
      game.bonus = true;
      draws = rules.bonus_draws;
    } else {
      return game;
    }
  }
}

class Referee {
 public:
  Referee(const RuleSheet& rules, const std::vector<Card>& deck) : rules_(rules), deck_(deck) {}

  // The event that must come next, with its number and draws, carried out. Empty at the end.
  std::optional<Step> Demand() {
    if (used_ == 0) return Step{.event = Event::kOpening, .draws = rules_.opening};
    if (std::count(tray_.begin(), tray_.end(), kLuck) > 0) {
      tray_.erase(std::find(tray_.begin(), tray_.end(), kLuck));
      return Step{.event = Event::kLuckCard, .draws = rules_.luck_draws};
    }
    std::map<Card, size_t> places;
    for (size_t place = 0; place < tray_.size(); ++place) {
      const auto [first, is_new] = places.emplace(tray_[place], place);
      if (!is_new) return TakePair(first->second, place);
    }
    if (used_ == deck_.size() || !BonusIsDue(rules_, score_, last_bonus_)) return std::nullopt;
    last_bonus_ = score_;
    return Step{.event = Event::kBonus, .draws = rules_.bonus_draws};
  }

  std::string FaultIn(const Step& step) {
    const std::optional<Step> due = Demand();
    if (!due) return "the game was over";
    if (step.event != due->event || step.number != due->number) return "another event was due";
    if (step.draws != due->draws) return "the wrong number of draws";
    std::vector<Card> drawn;
    while (std::ssize(drawn) < due->draws && used_ < deck_.size()) drawn.push_back(deck_[used_++]);
    tray_.insert(tray_.end(), drawn.begin(), drawn.end());
    if (step.drawn != drawn) return "not the deck's next cards";
    if (step.tray != tray_) return "the wrong tray";
    if (step.score != score_) return "the wrong score";
    return step.cards == static_cast<int>(used_) ? "" : "the wrong count of cards";
  }

 private:
  Step TakePair(size_t first, size_t second) {
    const Card number = tray_[first];
    tray_.erase(tray_.begin() + static_cast<int>(second));
    tray_.erase(tray_.begin() + static_cast<int>(first));
    ++score_;
    return number == rules_.wish ? Step{Event::kWishPair, number, rules_.wish_draws}
                                 : Step{Event::kPair, number, rules_.pair_draws};
  }

  const RuleSheet& rules_;
  const std::vector<Card>& deck_;
  std::vector<Card> tray_;
  size_t used_ = 0;
  int score_ = 0;
  std::optional<int> last_bonus_;
};

}  // namespace

std::map<Outcome, int64_t> PlayEveryOrder(const RuleSheet& rules, const std::vector<Card>& top) {
  std::vector<Card> deck = top;
  for (Card card = kLuck; card <= rules.numbers; ++card) {
    const int copies = card == kLuck ? rules.luck_cards : rules.copies;
    deck.insert(deck.end(), copies - std::count(top.begin(), top.end(), card), card);
  }
  std::map<Outcome, int64_t> counts;
  do {
    ++counts[Play(rules, deck)];
  } while (std::next_permutation(deck.begin() + std::ssize(top), deck.end()));
  return counts;
}

std::string FaultIn(const std::vector<Step>& steps, const RuleSheet& rules,
                    const std::vector<Card>& deck) {
  Referee referee(rules, deck);
  for (size_t i = 0; i < steps.size(); ++i) {
    const std::string fault = referee.FaultIn(steps[i]);
    if (!fault.empty()) return "step " + std::to_string(i) + ": " + fault;
  }
  return referee.Demand() ? "the game stops early" : "";
}

}  // namespace oddswright::pairs
