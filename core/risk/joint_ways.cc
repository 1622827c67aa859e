// Bets on values and pairs are settled on each outcome. If any reads cards, hands are gone through
// by rank instead, and those whose suits matter in the same way are given suits together.

#include "core/risk/joint_ways.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "absl/container/flat_hash_map.h"
#include "base/errors.h"
#include "base/status_macros.h"
#include "core/baccarat/cards/card_table.h"
#include "core/baccarat/cards/doubts.h"
#include "core/baccarat/cards/rank_hands.h"
#include "core/baccarat/odds/outcome_list.h"
#include "core/baccarat/odds/outcome_ways.h"

namespace oddswright::risk {
namespace {

using baccarat::Bet;
using baccarat::HasPlace;
using baccarat::HeldCards;
using baccarat::kMaxHandCards;
using baccarat::kSuits;
using baccarat::Places;
using baccarat::Ways;

// Each is judged on every hand by rank.
constexpr int kMaxJointParts = 600;

// Those parts, times the hands with suits on which they are judged: several seconds.
constexpr int64_t kMaxJointJudgements = 1'000'000'000;

int PartsOf(std::span<const Bet> bets) {
  int parts = 0;
  for (const Bet& bet : bets) {
    for (const baccarat::PayLine& line : bet.lines()) {
      line.when.ForEachPart([&](const baccarat::Condition& part) {
        parts += 1 + static_cast<int>(part.among.size());
      });
    }
  }
  return parts;
}

JointWays CountByOutcome(std::span<const Bet> bets, const baccarat::Shoe& shoe) {
  const auto detail = baccarat::Detail::kSuit;
  const std::vector<Ways> ways = baccarat::CountOutcomes(shoe, {}, detail).with_pairs;
  const std::span<const baccarat::Outcome> outcomes = baccarat::OutcomeList::For(detail).all();
  JointWays joint;
  std::vector<int> lines(bets.size());
  for (size_t i = 0; i < outcomes.size(); ++i) {
    if (ways[i] == 0) continue;
    for (size_t bet = 0; bet < bets.size(); ++bet) lines[bet] = bets[bet].LineOf(outcomes[i]);
    joint[lines] += ways[i];
  }
  return joint;
}

// For each of some places, the first of them that has its rank.
using RankPattern = std::array<uint8_t, kMaxHandCards>;

// Hands by rank that leave every bet in the same doubt.
struct Kindred {
  HeldCards example;
  Places places = 0;  // Whose suits matter.

  // The ways to deal all that is not at those places.
  absl::flat_hash_map<RankPattern, Ways> other_ways;
};

void AddHand(const baccarat::RankHand& hand, int decks, Kindred& kindred) {
  std::array<int, baccarat::kRanks + 1> taken{};
  RankPattern pattern{};
  Ways ways = hand.orders;
  int drawn = 0;
  for (const bool suited : {true, false}) {
    for (int place = 0; place < kMaxHandCards; ++place) {
      if (!hand.cards.Holds(place) || HasPlace(kindred.places, place) != suited) continue;
      const int rank = hand.cards.at[place].rank;
      const int left = kSuits * decks - taken[rank]++;
      if (left <= 0) return;
      ++drawn;
      if (!suited) ways *= left;
      while (suited && (!HasPlace(kindred.places, pattern[place]) ||
                        hand.cards.at[pattern[place]].rank != rank)) {
        ++pattern[place];
      }
    }
  }
  kindred.other_ways[pattern] +=
      ways * baccarat::Deals(decks * baccarat::kDeckCards - drawn, kMaxHandCards - drawn);
}

Ways WaysWithSuits(const Kindred& kindred, const HeldCards& cards, int decks) {
  Ways all = 0;
  for (auto [pattern, ways] : kindred.other_ways) {
    std::array<std::array<uint8_t, kSuits + 1>, kMaxHandCards> taken{};
    for (int place = 0; place < kMaxHandCards; ++place) {
      if (!HasPlace(kindred.places, place)) continue;
      ways *= decks - taken[pattern[place]][static_cast<int>(cards.at[place].suit)]++;
    }
    all += ways;
  }
  return all;
}

int SuitingsOf(Places places) { return 1 << (2 * std::popcount(places)); }

void AddSuitings(const Kindred& kindred, std::span<const Bet> bets, int decks, JointWays& joint) {
  HeldCards cards = kindred.example;
  std::vector<int> lines(bets.size());
  for (int suiting = 0; suiting < SuitingsOf(kindred.places); ++suiting) {
    for (int place = 0, rest = suiting; place < kMaxHandCards; ++place) {
      const bool matters = HasPlace(kindred.places, place);
      cards.at[place].suit = static_cast<baccarat::Suit>(1 + (matters ? rest % kSuits : 0));
      if (matters) rest /= kSuits;
    }
    const Ways ways = WaysWithSuits(kindred, cards, decks);
    if (ways == 0) continue;
    for (size_t bet = 0; bet < bets.size(); ++bet) lines[bet] = bets[bet].LineOf(cards);
    joint[lines] += ways;
  }
}

absl::StatusOr<JointWays> CountByCards(std::span<const Bet> bets, int decks,
                                       const std::stop_token& stop) {
  RETURN_IF_ERROR(baccarat::CheckCardBets(bets));
  const int parts = PartsOf(bets);
  RETURN_IF_ERROR(CheckLimit("bets", parts, kMaxJointParts, "conditions and tests between them"));
  int64_t judgements = 0;
  absl::flat_hash_map<std::vector<uint64_t>, Kindred> known;
  baccarat::Doubts doubts;
  std::vector<uint64_t> key;
  const baccarat::CardKinds every_rank{.ranks = baccarat::kRanks, .third_cards = true};
  baccarat::ForEachRankHand(every_rank, {}, [&](const baccarat::RankHand& hand) {
    if (judgements > kMaxJointJudgements || stop.stop_requested()) return;
    key.clear();
    Places places = 0;
    for (const Bet& bet : bets) {
      doubts.Find(bet, hand.cards);
      key.insert(key.end(), {static_cast<uint64_t>(doubts.line), doubts.key.size()});
      key.insert(key.end(), doubts.key.begin(), doubts.key.end());
      places |= doubts.places;
    }
    const auto [entry, is_new] = known.try_emplace(key, Kindred{hand.cards, places});
    if (is_new) judgements += int64_t{parts} * (SuitingsOf(places) + std::ssize(key));
    AddHand(hand, decks, entry->second);
  });
  if (judgements > kMaxJointJudgements) {
    return InvalidField("bets",
                        "together they depend on suits in too many different ways; stake "
                        "on fewer of those that test suits");
  }
  JointWays joint;
  for (const auto& entry : known) {
    RETURN_IF_ERROR(CheckNotStopped(stop));
    AddSuitings(entry.second, bets, decks, joint);
  }
  RETURN_IF_ERROR(CheckNotStopped(stop));
  return joint;
}

}  // namespace

absl::StatusOr<JointWays> CountJointWays(std::span<const Bet> bets, const baccarat::Shoe& shoe,
                                         const std::stop_token& stop) {
  if (std::ranges::none_of(bets, &Bet::reads_cards)) return CountByOutcome(bets, shoe);
  return CountByCards(bets, shoe.size() / baccarat::kDeckCards, stop);
}

}  // namespace oddswright::risk
