// The kernel against its twin, and the randomness of what they are dealt.

#include <gtest/gtest.h>

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "core/bingo/simulation/experiment.h"
#include "core/stats/goodness_of_fit.h"
#include "tests/core/bingo/simulation/rooms.h"
#include "tests/support/experiment_battery.h"

namespace oddswright::bingo {
namespace {

using test::Must;

constexpr uint64_t kSeed = 7;

TEST(Kernel, KeepsTheContractWithFreshCards) {
  test::ExpectSimulationContract(RoomExperiment(Fresh(Named("line"), 12, 5)), 1500);
}

TEST(Kernel, KeepsTheContractWithFreshTickets) {
  test::ExpectSimulationContract(RoomExperiment(Fresh(Named("two-lines", 90), 8, 7)), 500);
}

TEST(Kernel, KeepsTheContractWithGivenCardsOwnersAndCalls) {
  const std::vector<std::string> owners = {"a", "b", "", "a", "c", "b", "a"};
  const std::vector<int> calls = {75, 1, 33, 17, 48, 2, 60};
  const Pattern line = Named("line");
  test::ExpectSimulationContract(RoomExperiment(Must(SimulatedRoom::OfGivenCards(
                                     line, RandomCards(line.format(), 7), owners, calls))),
                                 1500);
}

TEST(Kernel, EqualsTheTwinOnEveryPresetOfEveryFormat) {
  for (const Format& format :
       {Format(), Must(Format::Create(75, false)), Must(Format::Create(80)),
        Must(Format::Create(30)), Must(Format::Create(30, true)), Must(Format::Create(90))}) {
    for (const Preset& preset : Presets(format)) {
      SCOPED_TRACE(std::to_string(format.balls()) + " " + preset.pattern.name());
      test::ExpectKernelEqualsTwin(RoomExperiment(Fresh(preset.pattern, 7)), kSeed, {3, 140});
      test::ExpectKernelEqualsTwin(RoomExperiment(Given(preset.pattern, 7)), kSeed, {3, 140});
    }
  }
}

TEST(Kernel, EqualsTheTwinOnRandomPatterns) {
  for (uint64_t trial = 0; trial < 40; ++trial) {
    RandomStream stream(kSeed, trial, 0);
    std::vector<CellMask> shapes(1 + stream.Below(20));
    for (CellMask& shape : shapes) {
      const CellMask some = stream.NextWord();
      shape = (some & stream.NextWord() & Format().AllCells()) | CellBit(0);
    }
    const auto distinct = static_cast<uint32_t>(Must(Pattern::Create({}, shapes)).shapes().size());
    const Pattern pattern =
        Must(Pattern::Create({}, shapes, 1 + static_cast<int>(stream.Below(distinct))));
    test::ExpectKernelEqualsTwin(RoomExperiment(Fresh(pattern, 3)), trial, {0, 100});
  }
}

TEST(Kernel, SievesNoWinnerOutOfABigRoom) {
  // Two full rounds and a part; and after a full group of batches, a part of one or a lone batch.
  for (const auto& [pattern, games] : {std::pair{Named("line"), 1400},
                                       {Named("two-lines", 90), 1100},
                                       {Named("coverall", 30), 300},
                                       {Named("six-pack"), 300}}) {
    SCOPED_TRACE(pattern.name());
    test::ExpectKernelEqualsTwin(RoomExperiment(Given(pattern, 1300)), kSeed,
                                 {0, static_cast<uint64_t>(games)});
  }
}

TEST(Kernel, CountsMoreWinnersThanAByteHolds) {
  const Pattern line = Named("line");
  const std::vector<Card> copies(300, RandomCards(line.format(), 1)[0]);
  const RoomExperiment experiment(Must(SimulatedRoom::OfGivenCards(line, copies)));
  test::ExpectKernelEqualsTwin(experiment, kSeed, {0, 20});
  EXPECT_TRUE(experiment.scorebook().WinnerCounts(test::PlayTrials(experiment, 1, 20))[300] == 20);
}

uint64_t FirstTrialWithAnUnfairWord(const DrawPlan& plan, uint32_t substream) {
  for (uint64_t trial = 100;; ++trial) {
    Draws draws(plan, RandomStream(kSeed, trial, substream));
    while (draws.left() > 0) draws.Next();
    if (draws.stream().rejections() > 0) return trial;
  }
}

TEST(Kernel, RedrawsUnfairWordsAsTheTwinDoes) {
  const RoomExperiment experiment(Fresh(Named("line"), 2));
  const Dealer& dealer = experiment.dealer();
  for (const uint64_t trial :
       {FirstTrialWithAnUnfairWord(dealer.call_plan(), Dealer::kCallSubstream),
        FirstTrialWithAnUnfairWord(dealer.card_plan(), Dealer::SubstreamOf(1))}) {
    for (const uint64_t lane : {0, 1, 33, 99}) {
      test::ExpectKernelEqualsTwin(experiment, kSeed, {trial - lane, trial + 1});
    }
  }
}

void ExpectUniform(const std::vector<Int128>& counts) {
  const std::vector<double> chances(counts.size(), 1.0 / static_cast<double>(counts.size()));
  const double p_value = GoodnessOfFit(counts, chances).value().p_value;
  EXPECT_GT(p_value, 1e-5);
  EXPECT_LT(p_value, 1 - 1e-5);
}

TEST(Dealer, CallsEachBallEquallyOftenAtEachTurn) {
  const RoomExperiment experiment(Fresh(Named("line"), 1));
  std::vector<std::vector<Int128>> counts(75, std::vector<Int128>(75));
  for (uint64_t trial = 0; trial < 15'000; ++trial) {
    const std::vector<int> calls = experiment.dealer().Calls(kSeed, trial);
    for (int turn = 0; turn < 75; ++turn) ++counts[turn][calls[turn] - 1];
  }
  for (const std::vector<Int128>& turn : counts) ExpectUniform(turn);
}

TEST(Dealer, DealsValidCardsWhoseCellsAreUniformAndIndependentAcrossColumns) {
  const RoomExperiment experiment(Fresh(Named("line"), 2));
  std::vector<std::vector<Int128>> beside(24, std::vector<Int128>(15 * 15));
  std::vector<Int128> between_cards(15 * 15);
  for (uint64_t trial = 0; trial < 10'000; ++trial) {
    const std::vector<Card> cards = experiment.dealer().Cards(kSeed, trial);
    const std::vector<int> numbers(cards[0].numbers().begin(), cards[0].numbers().end());
    ASSERT_FALSE(FindCardFault(Format(), numbers));
    std::vector<int> places;
    for (const int number : numbers) {
      if (number != 0) places.push_back((number - 1) % 15);
    }
    for (int i = 0; i < 24; ++i) ++beside[i][places[i] * 15 + places[(i + 1) % 24]];
    ++between_cards[places[0] * 15 + cards[1].number(0) - 1];
  }
  for (const std::vector<Int128>& pair : beside) ExpectUniform(pair);
  ExpectUniform(between_cards);
}

TEST(Dealer, NeighbouringTrialsAndSeedsAreIndependent) {
  const RoomExperiment experiment(Fresh(Named("coverall", 30), 1));
  const auto first_ball = [&](uint64_t seed, uint64_t trial) {
    return experiment.dealer().Calls(seed, trial)[0] - 1;
  };
  std::vector<Int128> trials(30 * 30);
  std::vector<Int128> seeds(30 * 30);
  for (uint64_t i = 0; i < 40'000; i += 2) {
    ++trials[first_ball(kSeed, i) * 30 + first_ball(kSeed, i + 1)];
    ++seeds[first_ball(i, 0) * 30 + first_ball(i + 1, 0)];
  }
  ExpectUniform(trials);
  ExpectUniform(seeds);
}

TEST(Dealer, DealsAlikeWhateverThePatternAndTheSizeOfTheRoom) {
  const RoomExperiment small(Fresh(Named("corners"), 2));
  const RoomExperiment large(Fresh(Named("coverall"), 9));
  EXPECT_EQ(small.dealer().Calls(kSeed, 5), large.dealer().Calls(kSeed, 5));
  EXPECT_TRUE(small.dealer().Cards(kSeed, 5)[1] == large.dealer().Cards(kSeed, 5)[1]);
}

}  // namespace
}  // namespace oddswright::bingo
