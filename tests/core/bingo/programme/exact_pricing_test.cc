#include "core/bingo/programme/exact_pricing.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <random>
#include <stop_token>
#include <string>
#include <vector>

#include "core/bingo/programme/paytable.h"
#include "tests/core/bingo/programme/brute_force.h"
#include "tests/core/bingo/programme/nights.h"
#include "tests/support/matchers.h"
#include "tests/support/reference.h"

namespace oddswright::bingo {
namespace {

const PayoutFigures& PayoutOf(const Pricing& pricing, int turnout = 0) {
  return pricing.turnouts[turnout].payout;
}

const PrizeFigures& PrizeOf(const Pricing& pricing, int prize, int turnout = 0) {
  return pricing.turnouts[turnout].games[0].prizes[prize];
}

std::vector<PrizeTerms> ThreeHousePrizes() {
  const Pattern house = PresetFor(90, "full-house");
  return {{.pattern = house, .amount = {500'000}, .within = 35},
          {.pattern = house, .amount = {10}, .within = 55},
          {.pattern = house, .amount = {25}}};
}

void ExpectReferenceHouse(const PrizeFigures& house, const std::string& room) {
  SCOPED_TRACE(room);
  const auto expected = test::Reference("programme-computed")["full_house_rooms"][room];
  double won = 0;
  for (int call = 0; call <= 90; ++call) {
    EXPECT_NEAR(won += house.by_call[call], expected["won_by"][call], 1e-10);
  }
  EXPECT_NEAR(house.mean_call->value, expected["mean_calls"], 1e-10);
  EXPECT_NEAR(house.mean_winners->value, expected["mean_winners"], 1e-10);
  EXPECT_NEAR(1 - house.shared->value, expected["one_winner"], 1e-10);
}

TEST(ExactPricing, GivesTheReferenceHousesAndTheirReturn) {
  const Pricing pricing =
      ExactPricingOf(NightOf({GameOf(ThreeHousePrizes(), 600, "0.10")}, {6, 48}));
  ExpectReferenceHouse(PrizeOf(pricing, 2), "100 strips");
  ExpectReferenceHouse(PrizeOf(pricing, 2, 1), "1 strips");
  ExpectReferenceHouse(PrizeOf(pricing, 2, 2), "8 strips");
  const PayoutFigures& payout = PayoutOf(pricing);
  EXPECT_NEAR(ReturnToPlayer(payout.mean->value, payout.sales), 0.795284, 5e-7);

  const auto won_by =
      test::Reference("programme-computed")["full_house_rooms"]["100 strips"]["won_by"];
  const double jackpot = won_by[35];
  const double early = won_by[55];
  const double square = jackpot * 500'010.0 * 500'010 + (early - jackpot) * 100;
  EXPECT_NEAR(payout.loss->value, jackpot, 1e-13);
  EXPECT_NEAR(payout.deviation->value,
              std::sqrt(square - std::pow(500'000 * jackpot + 10 * early, 2)), 1e-5);

  Game singles = GameOf(ThreeHousePrizes(), 600, "0.10");
  singles.single_tickets = true;
  ExpectReferenceHouse(PrizeOf(ExactPricingOf(NightOf({singles})), 2), "600 single tickets");
}

TEST(ExactPricing, GivesTheReferenceCardsToGo) {
  const auto expected = test::Reference("programme-computed")["cards_one_to_go"];
  for (const auto& [preset, cards] : {std::pair("line", 50), {"coverall", 500}}) {
    const Game game =
        GameOf({{.pattern = PresetFor(75, preset), .amount = {2}, .to_go = 1}}, cards, "");
    const double waiting = expected[fmt::format("75 {}, {} cards", preset, cards)];
    const Pricing pricing = ExactPricingOf(NightOf({game}));
    EXPECT_NEAR(PrizeOf(pricing, 0).mean_winners->value, waiting, 1e-10);
    EXPECT_NEAR(PayoutOf(pricing).mean->value, 2 * waiting, 1e-10);
    EXPECT_FALSE(PayoutOf(pricing).deviation);
  }
}

TEST(ExactPricing, GivesTheReferenceTicket) {
  for (const std::string preset : {"early-five", "corners"}) {
    const auto expected = test::Reference("programme-computed")["one_ticket"][preset];
    const auto number = [](const nlohmann::json& text) {
      return text.is_string() ? NearestDouble(*ParseFraction(text.get<std::string>()))
                              : text.get<double>();
    };
    const Pricing pricing =
        ExactPricingOf(NightOf({GameOf({{.pattern = PresetFor(90, preset)}}, 1)}));
    EXPECT_NEAR(PrizeOf(pricing, 0).mean_call->value, number(expected["mean_calls"]), 1e-10);
    double won = 0;
    for (int call = 0; call <= 90; ++call) {
      EXPECT_NEAR(won += PrizeOf(pricing, 0).by_call[call], number(expected["won_by_call"][call]),
                  1e-10);
    }
  }
}

// Sums over every room of two 2 by 2 cards, and every order of the calls' columns.
class TinyRooms {
 public:
  static constexpr int kCards = 2;

  struct PrizeSums {
    double paid = 0, times = 0, call = 0, winners = 0, shared = 0;
  };

  static Format format() { return Format::Square(2, 3, false); }

  explicit TinyRooms(const Programme& programme)
      : programme_(programme), prizes(programme.prizes().size()) {
    std::vector<Card> all;
    for (int code = 0; code < 81; ++code) {
      const std::vector<int> numbers = {1 + code % 3, 4 + code / 3 % 3, 1 + code / 9 % 3,
                                        4 + code / 27};
      if (const auto card = Card::Create(format(), numbers); card.ok()) all.push_back(*card);
    }
    for (size_t a = 0; a < all.size(); ++a) {
      for (size_t b = a; b < all.size(); ++b) {
        Play({all[a], all[b]}, (a == b ? 1 : 2) / std::pow(all.size(), kCards) / 20);
      }
    }
  }

 private:
  void Play(const std::vector<Card>& cards, double chance) {
    std::vector<int> columns = {0, 0, 0, 1, 1, 1};
    do {
      std::array<int, 2> next = {1, 4};
      std::array<int, 6> calls{};
      for (int i = 0; i < 6; ++i) calls[i] = next[columns[i]]++;
      const std::vector<Award> awards = PlayProgramme(programme_, cards, calls);
      double payout = 0;
      for (size_t i = 0; i < awards.size(); ++i) {
        const Prize& prize = programme_.prizes()[i];
        if (!prize.IsPaidOn(awards[i].call)) continue;
        const auto winners = static_cast<double>(awards[i].winners.size());
        const double times = prize.to_go ? winners : 1;
        prizes[i].paid += chance;
        prizes[i].times += chance * times;
        prizes[i].call += chance * awards[i].call;
        prizes[i].winners += chance * winners;
        prizes[i].shared += winners > 1 ? chance : 0;
        payout += times * prize.amount.value.get_d() * (prize.amount.of_sales ? sales_ : 1);
      }
      payouts[payout] += chance;
    } while (std::ranges::next_permutation(columns).found);
  }

  const Programme& programme_;
  double sales_ = programme_.price()->get_d() * kCards;

 public:
  std::vector<PrizeSums> prizes;
  std::map<double, double> payouts;
};

TEST(ExactPricing, EveryFigureThatItGivesIsThatOfEnumeration) {
  int known = 0;
  int unknown = 0;
  const auto check = [&](const Figure& figure, double truth) {
    ++(figure ? known : unknown);
    EXPECT_NEAR(ValueOf(figure).value_or(truth), truth, 1e-7);
  };
  for (uint64_t seed = 0; seed < 24; ++seed) {
    SCOPED_TRACE(seed);
    const Programme programme = brute_force::Generator(seed).AnyProgramme(TinyRooms::format());
    const TinyRooms truth(programme);
    const Pricing pricing = ExactPricingOf(NightOf({{programme, TinyRooms::kCards}}));
    for (int i = 0; i < std::ssize(truth.prizes); ++i) {
      const TinyRooms::PrizeSums& sums = truth.prizes[i];
      check(PrizeOf(pricing, i).chance, sums.paid);
      check(PrizeOf(pricing, i).rate, sums.times);
      if (sums.paid == 0) continue;
      check(PrizeOf(pricing, i).mean_call, sums.call / sums.paid);
      check(PrizeOf(pricing, i).mean_winners, sums.winners / sums.paid);
      check(PrizeOf(pricing, i).shared, sums.shared / sums.paid);
      EXPECT_EQ(PrizeOf(pricing, i).not_exact.empty(), PrizeOf(pricing, i).mean_call.has_value());
    }
    double mean = 0;
    double loss = 0;
    double variance = 0;
    for (const auto& [payout, chance] : truth.payouts) mean += chance * payout;
    for (const auto& [payout, chance] : truth.payouts) {
      variance += chance * (payout - mean) * (payout - mean);
      loss += payout > PayoutOf(pricing).sales + 1e-9 ? chance : 0;
    }
    check(PayoutOf(pricing).mean, mean);
    check(PayoutOf(pricing).deviation, std::sqrt(variance));
    check(PayoutOf(pricing).loss, loss);
  }
  EXPECT_GT(known, 100);
  EXPECT_GT(unknown, 30);
}

TEST(ExactPricing, KnowsWhichPrizesAreAlwaysPaidAndWhichStagesWaitForNothing) {
  const Pricing pricing = ExactPricingOf(NightOf(
      {GameOf(
          {{.name = "line", .pattern = PresetFor(75, "line"), .amount = {10}},
           {.pattern = PresetFor(75, "two-lines"), .amount = {10}, .after = "line", .within = 25},
           {.pattern = PresetFor(75, "corners"), .amount = {10}, .after = "line"},
           {.pattern = PresetFor(75, "coverall"), .amount = {10}, .place = 2}},
          100, "")},
      {1, 3}));
  EXPECT_EQ(PrizeOf(pricing, 1).not_exact, "");
  EXPECT_EQ(PrizeOf(pricing, 2).not_exact, "it may have to wait for an earlier prize");
  EXPECT_EQ(ValueOf(PrizeOf(pricing, 2).cost), 10);
  EXPECT_EQ(ValueOf(PrizeOf(pricing, 3).cost), 10);
  EXPECT_EQ(ValueOf(PrizeOf(pricing, 3, 1).cost), 0);  // One card has no rival.
  EXPECT_FALSE(PrizeOf(pricing, 3, 2).cost);           // Three may all finish together.
}

TEST(ExactPricing, BreaksEvenAtTheFirstSizeThatMakesNoLoss) {
  const Pattern line = PresetFor(30, "line");
  const std::vector<Game> games = {GameOf({{.pattern = line, .amount = {25}}}, 7, "0.10"),
                                   GameOf({{.pattern = line, .amount = {900}, .within = 3},
                                           {.pattern = line, .amount = {1}, .to_go = 1},
                                           {.pattern = line, .amount = {Ratio(1, 4), true}}},
                                          5000, "1"),
                                   GameOf(ThreeHousePrizes(), 600, "0.10")};
  for (const Game& game : games) {
    const int cards =
        static_cast<int>(ExactPricingOf(NightOf({game}), true).break_even.cards->value);
    const Night around = NightOf({game}, {cards - 1, cards});
    ExactPrizes prizes = ExactPrizes::Of(around, kAnyRoom).value();
    const std::vector<NightFigures> sizes = PriceTurnouts(prizes, true).value();
    EXPECT_GT(sizes[1].payout.mean->value, sizes[1].payout.sales);
    EXPECT_LE(sizes[2].payout.mean->value, sizes[2].payout.sales);
    EXPECT_TRUE(&game != games.data() || cards == 250);
  }
  const Game giveaway =
      GameOf({{.pattern = line, .amount = {1, true}}, {.pattern = line, .amount = {1}}}, 10);
  EXPECT_TRUE(ExactPricingOf(NightOf({giveaway})).break_even.never);
}

TEST(ExactPricing, AddsUpANightOfIndependentGames) {
  const Game game =
      GameOf({{.pattern = PresetFor(30, "coverall"), .amount = {25}, .within = 23}}, 10);
  const Pricing pricing = ExactPricingOf(NightOf({game, game, game}));
  const double p = PrizeOf(pricing, 0).chance->value;
  EXPECT_EQ(PayoutOf(pricing).sales, 30);
  EXPECT_NEAR(PayoutOf(pricing).mean->value, 75 * p, 1e-12);
  EXPECT_NEAR(PayoutOf(pricing).deviation->value, 25 * std::sqrt(3 * p * (1 - p)), 1e-12);
  EXPECT_NEAR(PayoutOf(pricing).loss->value, 3 * p * p * (1 - p) + p * p * p, 1e-12);
  EXPECT_NEAR(pricing.turnouts[0].games[1].payout.loss->value, p, 1e-12);
}

TEST(ExactPricing, AProgressiveIsThatOfAJackpotKeptGameByGame) {
  for (const std::optional<int> rise_every : {std::optional<int>(), std::optional(3)}) {
    const Game game = GameOf({{.pattern = PresetFor(30, "coverall"),
                               .amount = {100},
                               .within = 19,
                               .progressive = Progressive{{Ratio(1, 10), true}, rise_every}}},
                             20);
    const Pricing pricing = ExactPricingOf(NightOf({game}));
    const PrizeFigures& jackpot = PrizeOf(pricing, 0);
    std::mt19937_64 random(1);
    std::discrete_distribution<int> winning_call(jackpot.by_call.begin(), jackpot.by_call.end());
    constexpr int kGames = 500'000;
    double wins = 0;
    double paid = 0;
    for (int played = 0, unwon = 0; played < kGames; ++played) {
      const int limit = 19 + (rise_every ? unwon / *rise_every : 0);
      ++unwon;
      if (winning_call(random) > limit) continue;
      paid += 100 + 2 * std::exchange(unwon, 0);
      ++wins;
    }
    EXPECT_NEAR(jackpot.games_between_wins->value / (kGames / wins), 1, 0.015);
    EXPECT_NEAR(jackpot.size_when_won->value / (paid / wins), 1, 0.01);
    EXPECT_NEAR(PayoutOf(pricing).mean->value / (paid / kGames), 1, 0.015);
  }
  // Two games at 1/2, and then a sure one: 1 + 1/2 + 1/4 games.
  EXPECT_DOUBLE_EQ(RisingJackpotRate(std::vector{0.5, 1.0}, 2), 1 / 1.75);
  EXPECT_DOUBLE_EQ(RisingJackpotRate(std::vector{0.0, 0.25}, 6), 1 / 10.0);
}

TEST(ExactPricing, StopsWhenTold) {
  const Night night = NightOf({GameOf(ThreeHousePrizes(), 600)});
  std::stop_source stop;
  ExactPrizes prizes = ExactPrizes::Of(night, kAnyRoom, stop.get_token()).value();
  stop.request_stop();
  EXPECT_THAT(PriceExactly(prizes, false), test::HasCode(absl::StatusCode::kCancelled));
}

}  // namespace
}  // namespace oddswright::bingo
