// Every figure of the reference files that is exact and comes from a preset.

#include <string>
#include <vector>

#include "oddswright/v1/baccarat_odds.pb.h"
#include "services/handler/handlers.h"
#include "tests/support/matchers.h"
#include "tests/support/protos.h"
#include "tests/support/reference.h"

namespace oddswright::services {
namespace {

using nlohmann::json;
using test::FractionText;
using test::Must;

v1::BaccaratShoeOdds ShoeOdds(const std::string& request) {
  return Must(CalculateBaccaratOdds(test::Proto<v1::CalculateBaccaratOddsRequest>(
                                        request + " include_sheets: true include_totals: true"),
                                    {}))
      .shoes(0);
}

v1::BaccaratShoeOdds::Bet Preset(const std::string& name, const std::string& more = "") {
  return ShoeOdds(fmt::format("bets {{ name: '{}' {} }}", name, more)).bets(0);
}

std::vector<int64_t> LineWays(const v1::BaccaratShoeOdds::Bet& bet) {
  std::vector<int64_t> ways;
  for (const auto& line : bet.sheet().lines()) ways.push_back(line.ways());
  return ways;
}

// To as many decimals as were published.
void ExpectRoundsTo(double value, const json& published) {
  const std::string text = published.dump();
  EXPECT_EQ(fmt::format("{:.{}f}", value, text.size() - text.find('.') - 1), text);
}

void ExpectEdge(const v1::BaccaratShoeOdds::Bet& bet, const json& percent) {
  SCOPED_TRACE(bet.name());
  ExpectRoundsTo(100 * bet.house_edge().value(), percent);
}

std::string Negated(const std::string& fraction) {
  if (fraction == "0") return fraction;
  return fraction.starts_with('-') ? fraction.substr(1) : "-" + fraction;
}

TEST(ComputedFigures, WaysAndExpectedValuesOfEveryShoe) {
  const json shoes = test::Reference("baccarat-computed").at("shoes");
  ASSERT_EQ(shoes.size(), 6);
  for (const auto& [name, shoe] : shoes.items()) {
    SCOPED_TRACE(name);
    const std::string request = "shoes { counts: " + shoe.at("ranks").dump() + " }";
    const auto basic =
        Must(CalculateBaccaratOdds(test::Proto<v1::CalculateBaccaratOddsRequest>(request), {}));
    for (const v1::BaccaratShoeOdds& odds : {basic.shoes(0), ShoeOdds(request)}) {
      EXPECT_EQ(odds.deals(), shoe.at("deals"));
      EXPECT_EQ(odds.banker().ways(), shoe.at("banker_ways"));
      EXPECT_EQ(odds.player().ways(), shoe.at("player_ways"));
      EXPECT_EQ(odds.tie().ways(), shoe.at("tie_ways"));
      for (const auto& bet : odds.bets()) {
        EXPECT_EQ(Negated(FractionText(bet.house_edge())),
                  shoe.at("expected_value").at(bet.name()).get<std::string>());
      }
    }
    for (const auto& [bet, expected] : shoe.at("expected_value").items()) {
      const auto odds = ShoeOdds(fmt::format("{} bets {{ name: '{}' }}", request, bet));
      EXPECT_EQ(Negated(FractionText(odds.bets(0).house_edge())), expected.get<std::string>())
          << bet;
    }
  }
}

TEST(ComputedFigures, EffectsOfRemoval) {
  const json bets = test::Reference("baccarat-computed").at("effects_of_removal");
  ASSERT_EQ(bets.size(), 4);
  for (const auto& [name, effects] : bets.items()) {
    v1::CalculateRemovalEffectsRequest request;
    request.add_bets()->set_name(name);
    const auto result = Must(CalculateRemovalEffects(request, {})).results(0);
    for (int i = 0; i < 10; ++i) {
      EXPECT_DOUBLE_EQ(result.effects(i).value(), effects.at(std::string(1, "A23456789T"[i])))
          << name << i;
    }
  }
}

class PublishedFigures : public testing::Test {
 protected:
  const json& At(const std::string& key) const { return figures_.at(key); }

 private:
  json figures_ = test::Reference("baccarat-published");
};

TEST_F(PublishedFigures, WaysOfTheMainBets) {
  for (const int decks : {6, 8, 10}) {
    const json& counts = At(fmt::format("counts_{}_deck", decks));
    const auto odds = ShoeOdds(fmt::format("shoes {{ decks: {} }}", decks));
    EXPECT_EQ(odds.banker().ways(), counts.at("banker"));
    EXPECT_EQ(odds.player().ways(), counts.at("player"));
    EXPECT_EQ(odds.tie().ways(), counts.at("tie"));
    EXPECT_EQ(odds.deals(), counts.at("total"));
  }
}

TEST_F(PublishedFigures, EdgesUnderOtherCommissionAndTieOdds) {
  for (const int decks : {6, 8}) {
    const auto odds = ShoeOdds(fmt::format("shoes {{ decks: {} }}", decks) + R"(
        bets { name: 'banker' } bets { name: 'banker' pays { win: 24 stake: 25 } }
        bets { name: 'player' } bets { name: 'tie' } bets { name: 'tie' pays { win: 9 } })");
    const json& edges = At(fmt::format("main_edges_{}_deck", decks)).at("house_edge_pct");
    int bet = 0;
    for (const char* key : {"banker_5pct", "banker_4pct", "player", "tie_8", "tie_9"}) {
      ExpectEdge(odds.bets(bet++), edges.at(key));
    }
  }
}

TEST_F(PublishedFigures, BankerWinsByTotal) {
  std::vector<int64_t> wins(9);
  const auto odds = ShoeOdds("");
  for (const auto& cell : odds.totals()) {
    if (cell.banker() > cell.player()) wins[cell.banker() - 1] += cell.ways();
  }
  EXPECT_EQ(json(wins), At("banker_wins_by_total_1_to_9").at("combinations"));
}

TEST_F(PublishedFigures, EdgesOfTheSideBets) {
  const std::vector<std::pair<const char*, const char*>> presets = {
      {"banker-ez", "ez_banker"},
      {"banker-no-commission", "no_commission_banker"},
      {"super-6", "super_6_12"},
      {"dragon-7", "dragon_7"},
      {"panda-8", "panda_8"},
      {"lucky-6", "lucky_6_12_20"},
      {"big-tiger", "big_tiger"},
      {"small-tiger", "small_tiger"},
      {"player-pair", "pair"},
      {"banker-pair", "pair"},
      {"either-pair", "either_pair"},
      {"perfect-pair", "perfect_pair_25"},
      {"big", "big"},
      {"small", "small"},
      {"dragon-bonus-player", "dragon_bonus_player"},
      {"dragon-bonus-banker", "dragon_bonus_banker"}};
  for (const auto& [name, key] : presets) ExpectEdge(Preset(name), At(key).at("house_edge_pct"));
  for (int total = 0; total < 10; ++total) {
    const auto bet = Preset(fmt::format("tie-{}", total));
    const json& figures = At(fmt::format("egalite_{}", total));
    ExpectEdge(bet, figures.at("house_edge_pct"));
    EXPECT_EQ(LineWays(bet).at(0), figures.at("combinations"));
  }
}

TEST_F(PublishedFigures, SheetsOfTheSideBets) {
  const auto dragon = Preset("dragon-7");
  EXPECT_EQ(LineWays(dragon).at(0), At("dragon_7").at("combinations"));
  ExpectRoundsTo(dragon.sheet().standard_deviation(), At("dragon_7").at("std_dev"));
  ExpectRoundsTo(100 * dragon.sheet().hit_rate().value(), At("dragon_7").at("hit_pct"));
  EXPECT_EQ(LineWays(Preset("panda-8")).at(0), At("panda_8").at("combinations"));
  EXPECT_EQ(json(LineWays(Preset("lucky-6"))), At("lucky_6_12_20").at("combinations"));
  for (const std::string side : {"player", "banker"}) {
    const std::vector<int64_t> w = LineWays(Preset("dragon-bonus-" + side));
    EXPECT_EQ(json({w[7], w[6], w[5], w[4], w[3], w[2], w[0], w[1]}),
              At("dragon_bonus_" + side).at("combinations"));
  }
}

TEST_F(PublishedFigures, PerfectPair) {
  const json& figures = At("perfect_pair_25");
  const std::vector<int64_t> ways = LineWays(Preset("perfect-pair"));
  // The source counts four cards, each side's two in either order.
  constexpr int64_t kSameDeals = 4 * 412 * 411;
  EXPECT_EQ(ways[0] + ways[1], figures.at("win_combinations").get<int64_t>() * kSameDeals);
  EXPECT_EQ(ShoeOdds("").deals(), figures.at("of").get<int64_t>() * kSameDeals);
  ExpectEdge(ShoeOdds("shoes { decks: 6 } bets { name: 'perfect-pair' }").bets(0),
             figures.at("six_deck_edge_pct"));
}

TEST_F(PublishedFigures, BetsGivenAsData) {
  const auto lucky = Preset("lucky 6 at 23", R"(
      lines { when { winner: WINNER_BANKER banker { totals: 6 cards: 2 } } pays { win: 12 } }
      lines { when { winner: WINNER_BANKER banker { totals: 6 } } pays { win: 23 } })");
  ExpectEdge(lucky, At("lucky_6_12_23").at("house_edge_pct"));
  EXPECT_EQ(json(LineWays(lucky)), At("lucky_6_12_23").at("combinations"));
  const auto cards = Preset("cards", R"(lines { when { cards: 4 } push: true }
      lines { when { cards: 5 } push: true } lines { when { cards: 6 } push: true })");
  for (int i = 0; i < 3; ++i) {
    ExpectRoundsTo(cards.sheet().lines(i).chance().value(), At("cards_4_5_6").at("probability")[i]);
  }
}

TEST_F(PublishedFigures, TheDerivedDragonCountIsThePublishedOne) {
  const json& tags = At("count_dragon_7").at("tags_A_to_T");
  const auto result =
      Must(CalculateRemovalEffects(test::Proto<v1::CalculateRemovalEffectsRequest>(
                                       "bets { name: 'dragon-7' } tags: " + tags.dump()),
                                   {}))
          .results(0);
  EXPECT_EQ(json(std::vector(result.tags().begin(), result.tags().end())), tags);
  EXPECT_EQ(result.correlation(), result.given_tags_correlation());
}

}  // namespace
}  // namespace oddswright::services
