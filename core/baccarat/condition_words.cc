#include "core/baccarat/condition_words.h"

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "fmt/format.h"

namespace oddswright::baccarat {
namespace {

using Phrases = std::vector<std::string>;

// "a", "a or b", "a, b or c".
std::string JoinedPhrases(std::span<const std::string> phrases, std::string_view last) {
  if (phrases.size() == 1) return phrases.front();
  return fmt::format("{} {} {}", fmt::join(phrases.first(phrases.size() - 1), ", "), last,
                     phrases.back());
}

// `names` are of the digits from 1; without them, they are numbers.
std::string DigitWords(Digits digits, std::span<const std::string_view> names = {}) {
  Phrases phrases;
  for (int digit = 0; digit <= kRanks; ++digit) {
    if (!digits.Has(digit)) continue;
    phrases.emplace_back(names.empty() ? std::to_string(digit) : names[digit - 1]);
  }
  return JoinedPhrases(phrases, "or");
}

void AddSideWords(std::string_view name, const SideCondition& side, Phrases& clauses) {
  const auto add = [&](std::string_view rest) {
    clauses.push_back(fmt::format("{}{}", name, rest));
  };
  const auto first_two = [&](bool are, std::string_view what) {
    add(fmt::format("'s first two cards are {}{}", are ? "" : "not ", what));
  };
  if (!side.totals.empty()) add("'s final total is " + DigitWords(side.totals));
  if (!side.two_card_totals.empty()) {
    add("'s first two cards total " + DigitWords(side.two_card_totals));
  }
  if (side.cards) add(*side.cards == 2 ? " has two cards" : " has three cards");
  if (side.natural) add(*side.natural ? " has a natural" : " has no natural");
  if (!side.third_cards.empty()) add(" draws a third card worth " + DigitWords(side.third_cards));
  if (side.pair) first_two(*side.pair, "a pair");
  if (side.suited_pair) first_two(*side.suited_pair, "a suited pair");
}

std::string PickedCardsWords(const CardTest& test) {
  constexpr std::array<std::string_view, kRanks> kRankWords = {"A", "2", "3",  "4", "5", "6", "7",
                                                               "8", "9", "10", "J", "Q", "K"};
  constexpr std::array<std::string_view, kSuits> kSuitWords = {"clubs", "diamonds", "hearts",
                                                               "spades"};
  const auto only = [&](Places places) { return (test.places & ~places) == 0; };
  const std::string side = only(kPlayerPlaces) ? "player" : only(kBankerPlaces) ? "banker" : "";
  std::string cards = side.empty() ? "the cards of the whole hand" : side + "'s cards";
  if (only(kOpeningPlaces))
    cards = side.empty() ? "the first four cards" : side + "'s first two cards";
  if (only(kThirdPlaces)) cards = "the third cards drawn" + (side.empty() ? "" : " by " + side);
  if (test.ranks.empty() && test.suits.empty()) return cards;
  return fmt::format("among {}, those{}{}", cards,
                     test.ranks.empty() ? "" : " of rank " + DigitWords(test.ranks, kRankWords),
                     test.suits.empty() ? "" : " in " + DigitWords(test.suits, kSuitWords));
}

std::string GroupsWords(const std::vector<int>& groups) {
  constexpr std::array<std::string_view, kMaxHandCards> kWhichRank = {
      "one rank", "a second", "a third", "a fourth", "a fifth", "a sixth"};
  if (groups.front() == 1 && groups.size() > 1) {
    return fmt::format("include {} different ranks", groups.size());
  }
  Phrases phrases;
  for (const int cards : groups) {
    phrases.push_back(fmt::format("{} of {}", cards, kWhichRank[phrases.size()]));
  }
  return "include " + JoinedPhrases(phrases, "and");
}

std::string CardTestWords(const CardTest& test) {
  Phrases claims;
  const auto all_of_one = [&](bool are, std::string_view what) {
    claims.push_back(fmt::format("are {}all of one {}", are ? "" : "not ", what));
  };
  if (!test.count.empty()) claims.push_back("number exactly " + DigitWords(test.count));
  if (!test.groups.empty()) claims.push_back(GroupsWords(test.groups));
  if (test.straight) claims.emplace_back(*test.straight ? "make a straight" : "make no straight");
  if (test.same_suit) all_of_one(*test.same_suit, "suit");
  if (test.same_colour) all_of_one(*test.same_colour, "colour");
  return PickedCardsWords(test) + " " + JoinedPhrases(claims, "and");
}

void AddResultWords(const Condition& when, Phrases& clauses) {
  const bool has_margins = !when.margins.empty();
  if (when.winner && *when.winner != Winner::kTie) {
    clauses.push_back(fmt::format("{} wins{}", when.winner == Winner::kBanker ? "banker" : "player",
                                  has_margins ? " by " + DigitWords(when.margins) : ""));
  } else {
    if (when.winner) clauses.emplace_back("the hand is a tie");
    if (has_margins) clauses.push_back("the final totals differ by " + DigitWords(when.margins));
  }
  if (!when.cards.empty()) {
    clauses.push_back(fmt::format("the hand takes {} cards", DigitWords(when.cards)));
  }
}

}  // namespace

std::string ConditionWords(const Condition& when) {
  Phrases clauses;
  AddResultWords(when, clauses);
  AddSideWords("player", when.player, clauses);
  AddSideWords("banker", when.banker, clauses);
  if (when.same_rank_pairs) {
    clauses.emplace_back(*when.same_rank_pairs ? "both sides pair the same rank"
                                               : "the sides do not both pair the same rank");
  }
  for (const CardTest& test : when.among) clauses.push_back(CardTestWords(test));
  Phrases choices;
  for (const Condition& part : when.any_of) choices.push_back("(" + ConditionWords(part) + ")");
  if (!choices.empty()) clauses.push_back(JoinedPhrases(choices, "or"));
  for (const Condition& part : when.none_of) {
    clauses.push_back("it is not so that (" + ConditionWords(part) + ")");
  }
  return clauses.empty() ? "any hand" : fmt::to_string(fmt::join(clauses, "; and "));
}

}  // namespace oddswright::baccarat
