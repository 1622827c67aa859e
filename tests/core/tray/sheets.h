#pragma once

#include <map>
#include <optional>
#include <string>

#include "core/tray/experiment.h"
#include "core/tray/growth.h"
#include "core/tray/rules.h"
#include "tests/support/matchers.h"

namespace oddswright::tray {

inline Rules RulesOf(const RuleSheet& sheet) { return test::Must(Rules::Create(sheet)); }

inline std::optional<Growth> SampledGrowth(const Rules& rules) {
  return rules.has_box() ? std::nullopt : std::optional(test::Must(Growth::Sampled(rules)));
}

inline GameExperiment GamesOf(const RuleSheet& sheet) {
  const Rules rules = RulesOf(sheet);
  return GameExperiment(Dealer(rules, LongestGame(rules, SampledGrowth(rules))));
}

// Between them they use every option.
inline std::map<std::string, RuleSheet> VariedSheets() {
  return {
      {"usual", {}},
      {"after the deal",
       {.colours = 5, .bags = 3, .wish = 2, .wish_paid = WishPaid::kAfterDeal, .box = 40}},
      {"on removal", {.bags = 20, .line = 5, .family = 10, .wish_paid = WishPaid::kOnRemoval}},
      {"nothing but pairs",
       {.colours = 100, .bags = 30, .line = 0, .family = 0, .clear = 0, .wish = 0}},
      {"hidden", {.colours = 12, .hidden = 3, .hidden_chance = Ratio(3, 40)}},
      {"weights", {.colours = 5, .weights = {1, 2, Ratio(5, 2), 4, 4}}},
      {"weights too fine for lanes",
       {.colours = 3, .line = 0, .clear = 0, .weights = {9'999, 50'000, 40'001}}},
      {"a box that runs out", {.pair = 2, .hidden_chance = Ratio(1, 7), .box = 3}},
  };
}

}  // namespace oddswright::tray
