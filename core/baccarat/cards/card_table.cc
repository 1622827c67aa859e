#include "core/baccarat/cards/card_table.h"

#include <algorithm>
#include <bit>
#include <limits>

#include "absl/container/flat_hash_map.h"
#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "core/baccarat/cards/doubts.h"
#include "core/baccarat/cards/rank_hands.h"

namespace oddswright::baccarat {
namespace {

// Each takes a table of up to 3 MB.
constexpr int kMaxCardBets = 20;

// Each is judged on every hand by rank.
constexpr int kMaxCardParts = 500;

// A test that picks by suit and then compares ranks is judged on each set of cards that it may
// pick, and counts as this many.
constexpr int kPartsPerCostlyTest = 25;

// A bet's parts, times the hands with suits on which its trees are grown.
constexpr int64_t kMaxSuitJudgements = 50'000'000;

// What a hand costs LineWays, besides a step for each branch of its tree.
constexpr int kStepsPerHand = 8;

int WeightedParts(const Bet& bet) {
  int parts = 0;
  for (const PayLine& line : bet.lines()) {
    line.when.ForEachPart([&](const Condition& part) {
      ++parts;
      for (const CardTest& test : part.among) {
        parts += !test.suits.empty() && test.compares_ranks() ? kPartsPerCostlyTest : 1;
      }
    });
  }
  return parts;
}

// Hands by rank whose doubts are alike.
struct Doubted {
  HeldCards example;
  Places places = 0;
  int64_t hands = 0;
};

}  // namespace

absl::Status CheckCardBets(std::span<const Bet> bets) {
  size_t card_bets = 0;
  size_t parts = 0;
  for (const Bet& bet : bets) {
    if (!bet.reads_cards()) continue;
    ++card_bets;
    parts += WeightedParts(bet);
  }
  RETURN_IF_ERROR(CheckLimit("bets", card_bets, kMaxCardBets, "bets that use among"));
  if (parts <= kMaxCardParts) return absl::OkStatus();
  return InvalidField(
      "bets", fmt::format("those that use among have {} conditions and tests between them, where a "
                          "test of groups or a straight in given suits counts {}; the limit is {}",
                          parts, kPartsPerCostlyTest, kMaxCardParts));
}

CardTable::CardTable(const Bet& bet)
    : kinds_(CardKinds::Of(bet)),
      twos_(kinds_.ranks * (kinds_.ranks + 1) / 2),
      reached_(bet.no_line() + 1) {
  const size_t thirds = kinds_.third_cards ? kinds_.ranks + 1 : 1;
  tree_of_.resize(thirds * thirds * twos_ * twos_);
  for (int line = 0; line <= bet.no_line(); ++line) trees_.push_back({.root = line});
}

absl::StatusOr<CardTable> CardTable::Create(const Bet& bet, const std::stop_token& stop) {
  CardTable table(bet);
  RETURN_IF_ERROR(table.Fill(bet, stop));
  for (int line = 0; line < bet.no_line(); ++line) {
    if (table.reached_[line]) continue;
    ASSIGN_OR_RETURN(const Bet alone, Bet::Create(bet.name(), {{.when = bet.lines()[line].when}}));
    CardTable unshadowed(alone);
    RETURN_IF_ERROR(unshadowed.Fill(alone, stop));
    table.dead_lines_.push_back({.line = line, .shadowed = unshadowed.reached_[0]});
  }
  return table;
}

absl::Status CardTable::Fill(const Bet& bet, const std::stop_token& stop) {
  const size_t most_trees = std::numeric_limits<uint16_t>::max() - trees_.size();
  const int parts = WeightedParts(bet);
  int64_t judgements = 0;
  std::vector<Doubted> doubted;
  const auto too_intricate = [&] {
    return judgements > kMaxSuitJudgements || doubted.size() > most_trees;
  };

  absl::flat_hash_map<std::vector<uint64_t>, size_t> known;
  Doubts doubts;
  ForEachRankHand(kinds_, Hand(), [&](const RankHand& hand) {
    if (too_intricate() || stop.stop_requested()) return;
    steps_ += kStepsPerHand;
    doubts.Find(bet, hand.cards);
    size_t tree = doubts.line;
    if (doubts.places == 0) {
      reached_[tree] = true;
    } else {
      const auto [entry, is_new] = known.try_emplace(doubts.key, doubted.size());
      if (is_new) {
        doubted.push_back({hand.cards, doubts.places});
        int64_t cost = parts;
        for (int i = 0; i < std::popcount(doubts.places); ++i) cost *= std::ssize(kinds_.suits);
        judgements += cost;
      }
      ++doubted[entry->second].hands;
      tree = trees_.size() + entry->second;
    }
    tree_of_[IndexOf(hand.cards)] = static_cast<uint16_t>(tree);
  });
  RETURN_IF_ERROR(CheckNotStopped(stop));
  if (too_intricate()) {
    return InvalidField("", fmt::format("{} depends on suits in too many different ways to be "
                                        "priced; give it fewer tests of suits, or on fewer cards",
                                        Quoted(bet.name())));
  }

  for (Doubted& alike : doubted) {
    RETURN_IF_ERROR(CheckNotStopped(stop));
    for (Card& card : alike.example.at) card.suit = kinds_.suits.front();
    const size_t branches_before = branches_.size();
    Tree tree{.root = Grow(bet, alike.example, alike.places)};
    std::ranges::stable_partition(tree.order,
                                  [&](int place) { return HasPlace(alike.places, place); });
    trees_.push_back(tree);
    steps_ += alike.hands * static_cast<int64_t>(branches_.size() - branches_before);
  }
  return absl::OkStatus();
}

// Tries every suit at each of `places`, lowest first.
CardTable::Node CardTable::Grow(const Bet& bet, HeldCards& cards, Places places) {
  if (places == 0) {
    const int line = bet.LineOf(cards);
    reached_[line] = true;
    return line;
  }
  std::array<Node, kSuits> storage{};
  const std::span<Node> next = std::span(storage).first(kinds_.suits.size());
  for (size_t suit = 0; suit < next.size(); ++suit) {
    cards.at[std::countr_zero(places)].suit = kinds_.suits[suit];
    next[suit] = Grow(bet, cards, places & (places - 1));
  }
  if (next[0] >= 0 && std::ranges::count(next, next[0]) == std::ssize(next)) return next[0];
  const auto first = static_cast<Node>(branches_.size());
  branches_.insert(branches_.end(), next.begin(), next.end());
  return ~first;
}

void CardTable::LinesOf(std::span<const HeldCards> hands, std::span<int32_t> lines) const {
  for (size_t i = 0; i < hands.size(); ++i) {
    lines[i] = static_cast<int32_t>(IndexOf(hands[i]));
    __builtin_prefetch(&tree_of_[lines[i]]);
  }
  for (size_t i = 0; i < hands.size(); ++i) lines[i] = LineAt(lines[i], hands[i]);
}

size_t CardTable::bytes() const {
  return std::span(tree_of_).size_bytes() + std::span(trees_).size_bytes() +
         std::span(branches_).size_bytes();
}

}  // namespace oddswright::baccarat
