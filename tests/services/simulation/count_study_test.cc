#include "services/simulation/count_study.h"

#include <gtest/gtest.h>

#include <cmath>
#include <string>

#include "tests/support/experiment_battery.h"
#include "tests/support/matchers.h"
#include "tests/support/protos.h"
#include "tests/support/reference.h"

namespace oddswright::services {
namespace {

using test::IsInvalid;
using test::Must;
using testing::ElementsAre;

auto PrepareCount(const std::string& text) {
  auto experiment = test::Proto<v1::CountExperiment>(text);
  return Prepare(experiment, {});
}

v1::CountResult PlayCount(const std::string& text, uint64_t shoes) {
  const auto study = Must(PrepareCount(text));
  return study->Report(test::PlayTrials(study->experiment(), 1, shoes), 1);
}

TEST(CountStudy, AgreesWithThePublishedCountOfDragon7) {
  const nlohmann::json published = test::Reference("baccarat-published")["count_dragon_7"];
  const v1::CountResult result = PlayCount("bet { name: 'dragon-7' }", 200'000);
  EXPECT_THAT(result.experiment().tags(),
              testing::ElementsAreArray(published["tags_A_to_T"].get<std::vector<int>>()));
  const v1::CountCut& cut = result.cuts(0);
  EXPECT_NEAR(cut.hands_per_shoe().value(), 81.28, 0.02);
  EXPECT_EQ(cut.best_trigger(), published["trigger_true_count"].get<double>());
  EXPECT_TRUE(cut.best_is_clear());
  const v1::CountPlay& four = cut.triggers(3);
  const auto expect_near = [&](const v1::Estimate& estimate, const char* name, double scale) {
    EXPECT_NEAR(estimate.value(), published[name].get<double>() * scale,
                3.5 * estimate.standard_error());
  };
  expect_near(four.bet_rate(), "bet_frequency_pct", 0.01);
  expect_near(four.edge(), "average_edge_pct", 0.01);
  expect_near(four.units_per_shoe(), "units_per_shoe", 1);
  EXPECT_NEAR(four.standard_deviation(), published["std_dev"].get<double>(), 0.003);
  // 1,000 * 0.08032 * sqrt(0.09163) / 6.567, and a million over its square.
  EXPECT_NEAR(four.desirability_index(), 3.70, 0.05);
  EXPECT_NEAR(four.n0(), 73'000, 2000);
}

TEST(CountStudy, TracksRanksForAPair) {
  const v1::CountCut cut = PlayCount("bet { name: 'player-pair' }", 50'000).cuts(0);
  const v1::Estimate& units = cut.perfect_play().units_per_shoe();
  EXPECT_TRUE(cut.triggers().empty());
  EXPECT_NEAR(units.value(), 0.187, 0.004 + 2 * units.standard_error());
}

TEST(CountStudy, NamesNoBestTriggerIfNoneWinsAndNoClearOneFromFewShoes) {
  EXPECT_FALSE(
      PlayCount("bet { name: 'dragon-7' } triggers: [-5, -4]", 1000).cuts(0).has_best_trigger());
  const v1::CountCut close =
      PlayCount("bet { name: 'dragon-7' } triggers: [1, 3.7, 3.7001, 9]", 1000).cuts(0);
  EXPECT_NEAR(close.best_trigger(), 3.7, 0.001);
  EXPECT_FALSE(close.best_is_clear());
}

// Or a run to a precision would never end.
TEST(CountStudy, DoesNotLeadWithATriggerThatIsNeverMet) {
  const auto study = Must(PrepareCount("bet { name: 'tie' } triggers: [1, 2, 1000]"));
  const Estimate units =
      study->Headlines(test::PlayTrials(study->experiment(), 1, 1000)).front().estimate;
  EXPECT_LT(units.high, 0);
}

TEST(CountStudy, LeadsWithTheGivenTriggerOrElseTheBest) {
  for (const auto& [text, index] : {std::pair{"trigger: 7", 6}, {"perfect_play: true", 3}}) {
    const auto study = Must(PrepareCount(std::string("bet { name: 'dragon-7' } ") + text));
    const Tally tally = test::PlayTrials(study->experiment(), 1, 5000);
    const std::vector<Headline> headlines = study->Headlines(tally);
    EXPECT_EQ(headlines.front().name, "units-per-shoe");
    EXPECT_EQ(headlines.front().estimate.value,
              study->Report(tally, 1).cuts(0).triggers(index).units_per_shoe().value());
    EXPECT_EQ(study->Headlines(Tally(study->experiment().layout())).size(), headlines.size());
  }
}

TEST(CountStudy, WritesOutDefaultsThatASecondPreparingKeeps) {
  for (const auto& [text, cuts] : std::vector<std::pair<std::string, std::vector<int>>>{
           {"level: 3 trigger: 2.5", {14, 26, 52}},
           {"bet { name: 'player-pair' } decks: 1", {14, 26}},
           {"bet { name: 'lucky-nines' } cuts: [40, 20, 40]", {20, 40}},
           {"bet { name: 'tie' } procedure { min_cut: 30 max_cut: 30 }", {30}},
           {"bet { name: 'tie' } procedure { name: 'default' }", {}}}) {
    auto once = test::Proto<v1::CountExperiment>(text);
    Must(Prepare(once, {}));
    EXPECT_EQ(std::vector(once.cuts().begin(), once.cuts().end()), cuts);
    v1::CountExperiment twice = once;
    Must(Prepare(twice, {}));
    EXPECT_EQ(twice.DebugString(), once.DebugString());
  }
}

TEST(CountStudy, NamesTheFieldAtFault) {
  const std::string tie = "bet { name: 'tie' } ";
  EXPECT_THAT(PrepareCount("bet { name: 'dragon-9' }"), IsInvalid("bet.name", "dragon-9"));
  EXPECT_THAT(PrepareCount(tie + "cuts: [14, 10]"), IsInvalid("cuts[1]", "at least 11"));
  EXPECT_THAT(PrepareCount(tie + "cuts: [500]"), IsInvalid("cuts[0]", "at most 404"));
  EXPECT_THAT(PrepareCount(tie + "cuts: [11, 12, 13, 14, 15, 16, 17, 18, 19]"),
              IsInvalid("cuts", "the limit is 8"));
  EXPECT_THAT(PrepareCount(tie + "cuts: [20] procedure { min_cut: 14 }"),
              IsInvalid("cuts", "a cut of its own"));
  EXPECT_THAT(PrepareCount(tie + "cuts: [20] decks: 0"), IsInvalid("decks", "out of range"));
}

TEST(CountStudy, ReplaysTheShoeThatItTallied) {
  const auto study = Must(PrepareCount("bet { name: 'dragon-7' } triggers: [-2]"));
  const v1::CountResult result = study->Report(test::PlayTrials(study->experiment(), 5, 1), 5);
  const v1::CountTrace trace = study->Replay(5, 0);
  ASSERT_THAT(trace.experiment().cuts(), ElementsAre(14, 26, 52));
  for (int cut = 0; cut < result.cuts_size(); ++cut) {
    double edges = 0;
    for (const v1::CountTrace::Step& step : trace.steps()) {
      if (step.cuts() > cut && step.true_count() >= -2) edges += step.edge();
    }
    EXPECT_NEAR(result.cuts(cut).triggers(0).units_per_shoe().value(), edges, 1e-5);
    EXPECT_GT(std::abs(edges), 0.01);
  }
}

}  // namespace
}  // namespace oddswright::services
