#include "core/bingo/programme/programme.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <functional>
#include <string>
#include <vector>

#include "base/errors.h"
#include "core/bingo/presets.h"
#include "core/bingo/programme/awards.h"
#include "tests/core/bingo/programme/brute_force.h"

namespace oddswright::bingo {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

PrizeTerms TermsFor(std::string name, std::string_view preset = "line", std::string after = "") {
  return {.name = std::move(name),
          .pattern = PresetPattern(Format(), preset).value(),
          .after = std::move(after)};
}

TEST(Programme, RefusesWhatContradictsItselfByField) {
  struct Case {
    std::function<void(PrizeTerms&)> spoil;
    std::string field;
    std::string problem;
  };
  const std::vector<Case> cases = {
      {[](PrizeTerms& p) { p.after = "hose"; }, "after", R"(no prize is named "hose"; there are)"},
      {[](PrizeTerms& p) { p.after = "b"; }, "after", R"("b" after "b" is a circle)"},
      {[](PrizeTerms& p) { p.after = "c"; }, "after", R"("b" after "c" after "b" is a circle)"},
      {[](PrizeTerms& p) { p.name = "a"; }, "name", "also the name of prize 1"},
      {[](PrizeTerms& p) { p.amount = {Ratio(1, 4), true}; }, "amount", "needs the price"},
      {[](PrizeTerms& p) { p.amount = {2, true}; }, "amount", "200% is out of range"},
      {[](PrizeTerms& p) { p.amount = {-1}; }, "amount", "out of range"},
      {[](PrizeTerms& p) { p.place = 0; }, "place", "1 to 10"},
      {[](PrizeTerms& p) { p.within = 76; }, "within", "1 to 75"},
      {[](PrizeTerms& p) { p.within = 20, p.first_call = 21; }, "within", "21 to 75"},
      {[](PrizeTerms& p) { p.to_go = 4; }, "to_go", "1 to 3"},
      {[](PrizeTerms& p) { p.to_go = 1, p.place = 2; }, "place", "first won"},
      {[](PrizeTerms& p) { p.to_go = 1, p.progressive.emplace(); }, "progressive", "fixed"},
      {[](PrizeTerms& p) { p.progressive = {{1}, 5}; }, "progressive.rise_every", "`within`"},
      {[](PrizeTerms& p) { p.progressive = {{Ratio(1, 50), true}}; }, "progressive.contribution",
       "needs the price"}};
  for (const Case& each : cases) {
    std::vector<PrizeTerms> prizes = {TermsFor("a", "line", "c"), TermsFor("b"),
                                      TermsFor("c", "line", "b")};
    each.spoil(prizes[1]);
    const absl::Status status = Programme::Create(prizes).status();
    EXPECT_EQ(FieldOf(status), "prizes[1]." + each.field);
    EXPECT_THAT(ProblemOf(status), HasSubstr(each.problem));
  }
  EXPECT_EQ(FieldOf(Programme::Create({}).status()), "prizes");
  EXPECT_EQ(FieldOf(Programme::Create({TermsFor("a")}, Fraction(0)).status()), "price");
}

TEST(Programme, NamesPrizesAndSharesPatterns) {
  const Programme programme =
      Programme::Create({TermsFor("", "coverall", "line"), TermsFor(""), TermsFor("", "blackout")})
          .value();
  std::vector<std::string> names;
  for (const Prize& prize : programme.prizes()) names.push_back(prize.name);
  EXPECT_THAT(names, ElementsAre("prize 1", "line", "prize 3"));
  EXPECT_EQ(programme.patterns().size(), 2);
  EXPECT_THAT(programme.order(), ElementsAre(1, 2, 0));
}

TEST(Programme, StagesGoToOtherCardsThanPrizesSideBySide) {
  const Format format = Format::Create(30).value();
  const std::vector<Card> cards = {
      Card::Create(format, std::vector{1, 11, 21, 2, 12, 22, 3, 13, 23}).value(),
      Card::Create(format, std::vector{4, 14, 24, 5, 15, 25, 6, 16, 26}).value()};
  const std::vector<int> calls = {1, 2, 3, 4, 5, 6, 14, 24};
  const std::vector<Pattern> patterns = {PresetPattern(format, "row").value(),
                                         PresetPattern(format, "column").value()};
  EXPECT_THAT(PlayProgramme(Programme::OfStages(patterns).value(), cards, calls),
              ElementsAre(Award{8, {1}, true}, Award{8, {0, 1}, true}));
  const Programme side_by_side =
      Programme::Create({{.pattern = patterns[0]}, {.pattern = patterns[1]}}).value();
  EXPECT_THAT(PlayProgramme(side_by_side, cards, calls),
              ElementsAre(Award{8, {1}, true}, Award{3, {0}, true}));
}

TEST(Programme, AThirdHouseIsTheThirdWhetherOrNotItComesAfterTheSecond) {
  brute_force::Generator any(1);
  const std::vector<Card> cards = any.AnyCards(Format(), 30);
  const std::vector<int> calls = any.AnyCalls(Format());
  std::vector<PrizeTerms> houses = {TermsFor("1", "coverall"), TermsFor("2", "coverall"),
                                    TermsFor("3", "coverall")};
  houses[1].place = 2;
  houses[2].place = 3;
  const std::vector<Award> alone = PlayProgramme(Programme::Create(houses).value(), cards, calls);
  houses[1].after = "1";
  houses[2].after = "2";
  EXPECT_EQ(PlayProgramme(Programme::Create(houses).value(), cards, calls), alone);
  EXPECT_LT(alone[1].call, alone[2].call);
}

TEST(Programme, AwardsAreThoseOfBruteForceAfterAnyNumberOfCalls) {
  int undecided = 0;
  int shared = 0;
  for (uint64_t seed = 0; seed < 300; ++seed) {
    brute_force::Generator any(seed);
    const Format format = any.AnyFormat();
    const Programme programme = any.AnyProgramme(format);
    const std::vector<Card> cards = any.AnyCards(format, any.From(1, 12));
    std::vector<int> calls = any.AnyCalls(format);
    if (any.OneIn(3)) calls.resize(any.From(0, format.balls()));
    const std::vector<Award> awards = PlayProgramme(programme, cards, calls);
    ASSERT_EQ(awards, brute_force::Play(programme, cards, calls)) << "seed " << seed;
    for (const Award& award : awards) {
      undecided += award.decided() ? 0 : 1;
      shared += award.winners.size() > 1 ? 1 : 0;
    }
  }
  EXPECT_GT(undecided, 50);
  EXPECT_GT(shared, 50);
}

}  // namespace
}  // namespace oddswright::bingo
