// A state is a spread of copies drawn over the plain numbers, a count of wish and of luck cards,
// and a ledger. Cards that use up more draws than they earn have a cost, and a game can only reach
// the spreads that its opening, wish pairs, luck and bonuses can pay for.

#include "core/pairs/state_budget.h"

#include <algorithm>
#include <numeric>
#include <string>
#include <vector>

#include "base/errors.h"

namespace oddswright::pairs {
namespace {

// The draws that `drawn` copies of a plain number use up, less those that they earn. Where a pair
// earns more than its two cards, every spread is taken to be free.
int CostOf(int drawn, const Rules& rules) {
  return rules.pair_draws() > 2 ? 0 : drawn - rules.pair_draws() * (drawn / 2);
}

// For each cost, how many spreads cost no more.
std::vector<double> SpreadsWithin(const Rules& rules) {
  // spreads[n][cost] is over n numbers, none with more copies drawn than the loop has come to.
  std::vector spreads(rules.numbers(), std::vector<double>(rules.DeckSize() + 1));
  spreads[0][0] = 1;
  for (int drawn = 0; drawn <= rules.copies(); ++drawn) {
    const int added = CostOf(drawn, rules);
    for (int n = 1; n < rules.numbers(); ++n) {
      for (int cost = added; cost <= rules.DeckSize(); ++cost) {
        spreads[n][cost] += spreads[n - 1][cost - added];
      }
    }
  }
  std::vector<double>& all = spreads.back();
  std::partial_sum(all.begin(), all.end(), all.begin());
  return all;
}

int MostBonuses(const Rules& rules) {
  if (rules.bonus_draws() == 0 || rules.bonus_from() > rules.PairsInDeck()) return 0;
  return rules.bonus_repeats() ? rules.PairsInDeck() - rules.bonus_from() + 1 : 1;
}

// How many ledgers the same cards can have. They differ in the bonuses given, which show in the
// draws owed, and in whether a repeating bonus is open again.
int MostLedgers(int wish_pairs, int luck_drawn, const Rules& rules) {
  const int bonuses = MostBonuses(rules);
  if (bonuses == 0 || !rules.bonus_repeats()) return 1 + bonuses;
  const auto gain = [](int draws) { return std::max(draws - 1, 0); };
  const int most_owed = rules.bonus_draws() + gain(rules.pair_draws()) * rules.PairsInDeck() +
                        gain(rules.wish_draws()) * wish_pairs +
                        gain(rules.luck_draws()) * luck_drawn;
  return 1 + 2 * std::min(bonuses, (most_owed - 1) / rules.bonus_draws() + 1);
}

}  // namespace

double MostStates(const Rules& rules) {
  const std::vector<double> spreads_within = SpreadsWithin(rules);
  const int granted = rules.opening() + MostBonuses(rules) * rules.bonus_draws();
  double states = 0;
  for (int wish = 0; wish <= rules.copies(); ++wish) {
    for (int luck = 0; luck <= rules.luck_cards(); ++luck) {
      const int earned = wish / 2 * rules.wish_draws() + luck * rules.luck_draws();
      // A game in play is still owed a card.
      const int to_spend = rules.pair_draws() > 2 ? 0 : granted + earned - wish - luck - 1;
      if (to_spend < 0) continue;
      states +=
          spreads_within[std::min(to_spend, rules.DeckSize())] * MostLedgers(wish / 2, luck, rules);
    }
  }
  return states;
}

absl::Status CheckStateBudget(const Rules& rules, int64_t budget) {
  const double states = MostStates(rules);
  if (states <= static_cast<double>(budget)) return absl::OkStatus();
  const std::string most =
      states < 1e9 ? fmt::format("{:.0f}", states) : fmt::format("{:.1e}", states);
  return InvalidField("", fmt::format("exact odds would take up to {} states, and the limit "
                                      "is {}; simulate these rules instead (pairs simulate)",
                                      most, budget));
}

}  // namespace oddswright::pairs
