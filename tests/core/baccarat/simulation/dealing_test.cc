#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <vector>

#include "core/baccarat/hand.h"
#include "core/baccarat/simulation/dealer.h"
#include "core/baccarat/simulation/shoe_batch.h"
#include "core/stats/goodness_of_fit.h"
#include "tests/support/experiment_battery.h"
#include "tests/support/matchers.h"

namespace oddswright::baccarat {
namespace {

using test::IsInvalid;
using test::Must;

constexpr uint64_t kSeed = 11;

std::vector<DealtHand> HandsOf(Dealer& dealer) {
  std::vector<DealtHand> hands;
  while (const std::optional<DealtHand> hand = dealer.NextHand()) hands.push_back(*hand);
  return hands;
}

std::vector<Card> CardsOf(const Procedure& procedure, const ShoeId& id) {
  Dealer dealer(procedure, id);
  std::vector<Card> cards = dealer.burned();
  for (const DealtHand& hand : HandsOf(dealer)) {
    cards.insert(cards.end(), hand.cards().begin(), hand.cards().end());
  }
  return cards;
}

int KindOf(Card card) { return (card.rank - 1) * kSuits + static_cast<int>(card.suit) - 1; }

double UniformityPValue(const std::vector<Int128>& counts) {
  const std::vector chances(counts.size(), 1.0 / static_cast<double>(counts.size()));
  return GoodnessOfFit(counts, chances)->p_value;
}

Procedure AnyProcedure() {
  ProcedureOptions options{.decks = *rc::gen::element(1, 1, 2, 8, kMaxDecks),
                           .burn = *rc::gen::arbitrary<bool>(),
                           .extra_hand = *rc::gen::arbitrary<bool>()};
  const int least = options.extra_hand ? 11 : 5;
  const int most = options.decks * kDeckCards - (options.burn ? 12 : 1);
  const auto between = [](int low, int high) {
    return *rc::gen::oneOf(rc::gen::element(low, high), rc::gen::inRange(low, high + 1));
  };
  options.min_cut = between(least, most);
  options.max_cut = between(options.min_cut, most);
  return Must(Procedure::Create(options));
}

// Whether the batch dealt what the dealer does, in all the detail of suits.
bool Matches(const ShoeBatch& batch, const Procedure& procedure, ShoeId id, int most_hands) {
  for (int shoe = 0; shoe < ShoeBatch::kShoes; ++shoe, ++id.trial) {
    Dealer dealer(procedure, id);
    const std::vector<DealtHand> hands = HandsOf(dealer);
    if (batch.hands(shoe) != std::min(static_cast<int>(hands.size()), most_hands)) return false;
    int position = static_cast<int>(dealer.burned().size());
    std::vector<OutcomeCode> buffer;
    const std::span<const OutcomeCode> outcomes = batch.Hands(shoe, buffer);
    for (int i = 0; i < batch.hands(shoe); ++i) {
      const int stretch = position / ShoeBatch::kStretch;
      if (outcomes[i] != CodeOf(hands[i].outcome)) return false;
      if (batch.outcome(shoe, stretch) != outcomes[i]) return false;
      if (batch.cards_before(shoe, stretch) != position) return false;
      for (const Card card : hands[i].cards()) {
        if (batch.value(shoe, position++) != card.value()) return false;
      }
    }
  }
  return true;
}

TEST(Procedure, RefusesWhatCouldEmptyTheShoeOrDealNothing) {
  EXPECT_THAT(Procedure::Create({.min_cut = 4}), IsInvalid("min_cut", "could empty the shoe"));
  EXPECT_THAT(Procedure::Create({.min_cut = 10, .extra_hand = true}),
              IsInvalid("min_cut", "at least 11"));
  EXPECT_THAT(Procedure::Create({.min_cut = 71}), IsInvalid("max_cut", "at least min_cut, 71"));
  EXPECT_THAT(Procedure::Create({.decks = 1}), IsInvalid("max_cut", "at most 51"));
  EXPECT_THAT(Procedure::Create({.burn = true, .max_cut = 405}), IsInvalid("max_cut", "most 404"));
  EXPECT_THAT(Procedure::Create({.decks = 0}), IsInvalid("decks", "1 to 27"));
}

TEST(Dealer, FollowsAnyProcedure) {
  EXPECT_TRUE(rc::check([](uint64_t trial) {
    const Procedure procedure = AnyProcedure();
    const ProcedureOptions& options = procedure.options();
    Dealer dealer(procedure, {kSeed, trial});
    RC_ASSERT(dealer.cut() >= options.min_cut && dealer.cut() <= options.max_cut);
    const int burned = static_cast<int>(dealer.burned().size());
    RC_ASSERT(burned == (options.burn ? 1 + std::min(dealer.burned()[0].rank, 10) : 0));

    const std::vector<DealtHand> hands = HandsOf(dealer);
    int left = procedure.cards() - burned;
    int past_the_cut = 0;
    for (const DealtHand& hand : hands) {
      RC_ASSERT(Hand::CreateFinished(hand.PlayerCards(), hand.BankerCards())->outcome() ==
                hand.outcome);
      past_the_cut += left <= dealer.cut() ? 1 : 0;
      left -= hand.outcome.cards();
    }
    RC_ASSERT(past_the_cut == (options.extra_hand ? 1 : 0));
    RC_ASSERT(left >= 0 && left <= dealer.cut());
    RC_ASSERT(!hands.empty() && std::ssize(hands) <= procedure.MostHands());

    std::array<int, kDeckCards> copies{};
    for (const Card card : CardsOf(procedure, {kSeed, trial})) ++copies[KindOf(card)];
    RC_ASSERT(*std::max_element(copies.begin(), copies.end()) <= options.decks);
  }));
}

TEST(Dealer, DealsTheSameCardsUnderEveryProcedure) {
  const std::vector<Card> shallow = CardsOf(Must(Procedure::Create()), {kSeed, 3});
  const std::vector<Card> deep = CardsOf(Must(Procedure::Create(kCasinoProcedure)), {kSeed, 3});
  ASSERT_GT(deep.size(), shallow.size());
  EXPECT_TRUE(std::equal(shallow.begin(), shallow.end(), deep.begin()));
}

TEST(Dealer, MakesEachCardEquallyLikelyAtEachPosition) {
  const Procedure procedure = Must(Procedure::Create({.decks = 1, .min_cut = 5, .max_cut = 5}));
  std::vector counts(kDeckCards - 5, std::vector<Int128>(kDeckCards));
  for (uint64_t trial = 0; trial < 20'000; ++trial) {
    const std::vector<Card> cards = CardsOf(procedure, {kSeed, trial});
    for (size_t i = 0; i < counts.size(); ++i) ++counts[i][KindOf(cards[i])];
  }
  for (const std::vector<Int128>& position : counts) EXPECT_GT(UniformityPValue(position), 1e-4);
}

TEST(Dealer, KeepsNeighbouringTrialsSeedsAndShoesAndTheCutIndependent) {
  const Procedure procedure = Must(Procedure::Create({.min_cut = 50, .max_cut = 50 + kRanks - 1}));
  const auto first_rank = [&](const ShoeId& id) {
    return Dealer(procedure, id).NextHand()->dealt[0].rank - 1;
  };
  std::map<std::string, std::vector<Int128>> joint;
  for (uint64_t i = 0; i < 40'000; i += 2) {
    const int rank = first_rank({i, i});
    for (const auto& [neighbour, other] :
         std::map<std::string, int>{{"trial", first_rank({i, i + 1})},
                                    {"seed", first_rank({i + 1, i})},
                                    {"shoe", first_rank({i, i, 1})},
                                    {"cut", Dealer(procedure, {i, i}).cut() - 50}}) {
      ++joint.try_emplace(neighbour, kRanks * kRanks).first->second[rank * kRanks + other];
    }
  }
  for (const auto& [neighbour, counts] : joint) {
    EXPECT_GT(UniformityPValue(counts), 1e-3) << neighbour;
  }
}

TEST(ShoeBatch, DealsWhatTheDealerDoes) {
  test::ForEachVectorTarget([] {
    EXPECT_TRUE(rc::check([](uint64_t seed, uint64_t trial, uint8_t shoe) {
      const Procedure procedure = AnyProcedure();
      RC_PRE(procedure.options().decks < kMaxDecks || seed % 4 == 0);
      const int most_hands = *rc::gen::element(1, 2, 9, 28, 1000);
      ShoeBatch batch(procedure, Detail::kSuit);
      batch.Deal({seed, trial, shoe}, most_hands);
      RC_ASSERT(Matches(batch, procedure, {seed, trial, shoe}, most_hands));
    }));
  });
}

TEST(ShoeBatch, PassesOverUnfairWordsInAnyLane) {
  const Procedure procedure = Must(Procedure::Create());
  ShoeId id{kSeed, ShoeBatch::kShoes};
  for (;; ++id.trial) {
    Dealer dealer(procedure, id);
    HandsOf(dealer);
    if (dealer.rejections() > 0) break;
  }
  test::ForEachVectorTarget([&] {
    ShoeBatch batch(procedure, Detail::kSuit);
    for (const int lane : {0, 7, 16, 31}) {
      const ShoeId first{kSeed, id.trial - lane};
      batch.Deal(first, 1000);
      EXPECT_TRUE(Matches(batch, procedure, first, 1000)) << "lane " << lane;
    }
  });
}

// The figure that the report of effects of removal quotes. The bet pays 11:1.
TEST(Dealer, GivesATrackerOfRanksAFifthOfAUnitAShoeOnPlayerPair) {
  constexpr int kShoes = 5000;
  const Procedure procedure = Must(Procedure::Create(kCasinoProcedure));
  double won = 0;
  for (uint64_t trial = 0; trial < kShoes; ++trial) {
    Dealer dealer(procedure, {kSeed, trial});
    std::array<int, kRanks + 1> seen{};
    double unseen = 416;
    double pairs = 13 * 32 * 31;
    const auto see = [&](Card card) {
      pairs -= 2 * (32 - ++seen[card.rank]);
      --unseen;
    };
    see(dealer.burned().front());
    while (const std::optional<DealtHand> hand = dealer.NextHand()) {
      won += std::max(0.0, 12 * pairs / (unseen * (unseen - 1)) - 1);
      std::ranges::for_each(hand->cards(), see);
    }
  }
  EXPECT_NEAR(won / kShoes, 0.19, 0.02);
}

}  // namespace
}  // namespace oddswright::baccarat
