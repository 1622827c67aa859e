#include "core/baccarat/design/design.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <random>
#include <vector>

#include "core/baccarat/bet_names.h"
#include "core/baccarat/design/rung_search.h"
#include "core/baccarat/odds/pricer.h"
#include "core/baccarat/presets.h"
#include "tests/support/matchers.h"

namespace oddswright::baccarat {
namespace {

using test::IsInvalid;
using test::Must;
using testing::ElementsAre;
using testing::HasSubstr;

absl::StatusOr<BetDesign> DesignPreset(std::string_view name, const DesignBrief& brief) {
  return DesignBet(Must(FindPreset(name)), Must(Shoe::OfDecks(8)), brief);
}

std::vector<std::string> PayoutsOfTable(const DesignedTable& table) {
  std::vector<std::string> payouts;
  for (const PayLine& line : table.bet.given_lines()) payouts.push_back(PayoutWords(line.pays));
  return payouts;
}

// The cost and the miss of a choice of rungs. A rung's `win` is its index.
using ScoredRungs = std::pair<double, double>;

ScoredRungs ScoreRungs(const std::vector<PayTier>& tiers, const std::vector<Odds>& choice,
                       double returned) {
  double cost = 0;
  for (size_t i = 0; i < tiers.size(); ++i) {
    cost += tiers[i].rungs[choice[i].win].cost;
    returned -= tiers[i].chance * tiers[i].rungs[choice[i].win].pays;
  }
  return {cost, std::abs(returned)};
}

void ScoreEveryChoice(const std::vector<PayTier>& tiers, double returned, double floor,
                      std::vector<Odds> chosen, std::vector<ScoredRungs>& all) {
  if (chosen.size() == tiers.size()) return all.push_back(ScoreRungs(tiers, chosen, returned));
  const PayTier& tier = tiers[chosen.size()];
  chosen.emplace_back();
  for (const Rung& rung : tier.rungs) {
    chosen.back() = rung.odds;
    if (rung.pays > floor) ScoreEveryChoice(tiers, returned, rung.pays, chosen, all);
  }
}

TEST(ChooseRungs, FindsWhatTryingEveryChoiceFinds) {
  std::mt19937 random(1);
  const auto uniform = [&] { return static_cast<double>(random()) / std::mt19937::max(); };
  for (int round = 0; round < 200; ++round) {
    std::vector<PayTier> tiers(1 + round % 4);
    for (PayTier& tier : tiers) {
      tier.chance = uniform() / 20;
      for (int i = 0; i < 12; ++i) tier.rungs.push_back({{i}, 1.0 + i * i, uniform()});
    }
    const double returned = 6 * uniform();
    std::vector<ScoredRungs> all;
    ScoreEveryChoice(tiers, returned, 0, {}, all);
    std::vector<PayTier> ordered = tiers;
    ASSERT_TRUE(KeepRungsInOrder(ordered));

    const RungChoices nearest = ChooseRungs(ordered, {returned, 0, 1});
    EXPECT_NEAR(ScoreRungs(tiers, nearest.best.at(0), returned).second,
                std::ranges::min(all, {}, &ScoredRungs::second).second, 1e-8);

    std::erase_if(all, [](const ScoredRungs& scored) { return scored.second > 0.05; });
    std::ranges::sort(all);
    const RungChoices cheapest = ChooseRungs(ordered, {returned, 0.05, 5});
    ASSERT_EQ(cheapest.best.size(), std::min<size_t>(all.size(), 5));
    for (size_t i = 0; i < cheapest.best.size(); ++i) {
      EXPECT_NEAR(ScoreRungs(tiers, cheapest.best[i], returned).first, all[i].first, 1e-9);
    }
  }
}

TEST(DesignBet, TakesLuckySixToTenPercent) {
  // Its edge is 16.68%, and a three-card 6 wins on 1.66% of hands: four units more give 10.04%.
  const BetDesign design = Must(DesignPreset("lucky-6", {.edge = Ratio(1, 10)}));
  EXPECT_EQ(design.obstacle, "");
  EXPECT_THAT(PayoutsOfTable(design.tables[0]), ElementsAre("12:1", "24:1"));
}

TEST(DesignBet, KeepsOrderPushesFixedLinesAndTheCap) {
  const Fraction edge = Ratio(1, 20);
  const BetDesign design = Must(DesignPreset(
      "dragon-bonus-banker",
      {.edge = edge, .fixed_lines = {"by 6"}, .max_award = Odds{25}, .tables = kMaxPayTables}));
  EXPECT_GT(design.tables.size(), 10);
  for (const DesignedTable& table : design.tables) {
    const BetSheet sheet = Must(PriceBet(table.bet, Must(Shoe::OfDecks(8))));
    EXPECT_EQ(table.sheet.Variance(), sheet.Variance());
    EXPECT_LE(abs(sheet.HouseEdge() - edge), Ratio(1, 1000));
    const std::vector<PayLine>& lines = table.bet.lines();
    EXPECT_EQ(lines[0].pays, lines[7].pays);
    EXPECT_EQ(lines[1].pays, kPush);
    EXPECT_LE(lines[2].pays.net(), 25);
    EXPECT_EQ(lines[5].pays, Odds{4});
    for (int i = 2; i < 7; ++i) EXPECT_GT(lines[i].pays.net(), lines[i + 1].pays.net());
  }
}

TEST(DesignBet, SaysWhatIsNearestAndWhy) {
  const BetDesign coarse = Must(DesignPreset("tie", {.edge = Ratio(6, 100)}));
  EXPECT_THAT(PayoutsOfTable(coarse.tables[0]), ElementsAre("9:1"));
  EXPECT_THAT(coarse.obstacle, HasSubstr("9.52 points"));

  const BetDesign capped =
      Must(DesignPreset("dragon-7", {.edge = Ratio(1, 100), .max_award = Odds{40}}));
  EXPECT_THAT(PayoutsOfTable(capped.tables[0]), ElementsAre("40:1"));
  EXPECT_THAT(capped.obstacle, testing::AllOf(HasSubstr("the cap"), HasSubstr("7.6113%")));
}

TEST(DesignBet, RoundsWhatTheFeltWrites) {
  // A three-card 7 wins on 2.2534% of hands, so 40 for 1 returns 90.14%.
  const Bet bet = Must(Must(FindPreset("dragon-7")).Paying({34, 1, true}));
  const BetDesign design = Must(DesignBet(bet, Must(Shoe::OfDecks(8)), {.edge = Ratio(99, 1000)}));
  EXPECT_THAT(PayoutsOfTable(design.tables[0]), ElementsAre("40 for 1"));
}

TEST(DesignBet, GivesATableTheEffectsOfRemovalOfItsOwnOdds) {
  const DesignedTable table = Must(DesignPreset("lucky-6", {.edge = Ratio(1, 10)})).tables[0];
  const RemovalEffects own = Must(FindRemovalEffects({table.bet}, Must(Shoe::OfDecks(8))))[0];
  double squares = 3 * std::pow(NearestDouble(own.effects[0]), 2);
  for (const Fraction& effect : own.effects) squares += std::pow(NearestDouble(effect), 2);
  EXPECT_NEAR(table.exposure.removal_effect, std::sqrt(squares / kRanks), 1e-15);
}

TEST(DesignBet, RefusesABriefThatCannotBeMet) {
  EXPECT_THAT(DesignPreset("tie", {.edge = 10}), IsInvalid("house_edge", "needs its sign"));
  EXPECT_THAT(DesignPreset("tie", {.tolerance = 0}), IsInvalid("tolerance", "out of range"));
  EXPECT_THAT(DesignPreset("tie", {.fixed_lines = {"1"}}),
              IsInvalid("fixed_lines", "no line is left"));
  EXPECT_THAT(DesignPreset("lucky-6", {.fixed_lines = {"wins"}}),
              IsInvalid("fixed_lines[0]", "several lines"));
  EXPECT_THAT(DesignPreset("lucky-6", {.fixed_lines = {"three"}, .max_award = Odds{15}}),
              IsInvalid("max_award", "20:1"));
  EXPECT_THAT(DesignPreset("lucky-6", {.fixed_lines = {"two"}, .max_award = Odds{12}}),
              IsInvalid("max_award", "in order"));
}

}  // namespace
}  // namespace oddswright::baccarat
