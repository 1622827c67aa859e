#include "core/baccarat/cards/card_kinds.h"

namespace oddswright::baccarat {
namespace {

bool AsksAfterOpening(const SideCondition& side) {
  return !side.totals.empty() || side.cards.has_value() || !side.third_cards.empty();
}

bool AsksAfterOpening(const Condition& when) {
  return when.winner.has_value() || !when.margins.empty() || !when.cards.empty() ||
         AsksAfterOpening(when.player) || AsksAfterOpening(when.banker);
}

}  // namespace

CardKinds CardKinds::Of(const Bet& bet) {
  CardKinds kinds;
  bool matches_suits = false;
  std::vector<const CardTest*> tests;
  for (const PayLine& line : bet.lines()) {
    line.when.ForEachPart([&](const Condition& part) {
      if (part.PairDetail() != Detail::kValue) kinds.ranks = kRanks;
      matches_suits |= part.PairDetail() == Detail::kSuit;
      kinds.third_cards |= AsksAfterOpening(part);
      for (const CardTest& test : part.among) tests.push_back(&test);
    });
  }
  for (const CardTest* test : tests) {
    if (test->TellsTensApart()) kinds.ranks = kRanks;
    matches_suits |= test->same_suit.has_value();
    kinds.third_cards |= (test->places & kThirdPlaces) != 0;
  }

  const auto exchangeable = [&](int a, int b) {
    const bool one_colour = IsRed(static_cast<Suit>(a)) == IsRed(static_cast<Suit>(b));
    return std::ranges::all_of(tests, [&](const CardTest* test) {
      return test->suits.Has(a) == test->suits.Has(b) && (one_colour || !test->same_colour);
    });
  };
  for (int suit = 1; suit <= kSuits; ++suit) {
    int first = 1;
    while (!exchangeable(first, suit)) ++first;
    kinds.first_exchangeable[suit] = static_cast<Suit>(first);
    if (first < suit && !matches_suits) {
      kinds.suit_index[suit] = kinds.suit_index[first];
    } else {
      kinds.suit_index[suit] = static_cast<int>(kinds.suits.size());
      kinds.suits.push_back(static_cast<Suit>(suit));
    }
  }
  return kinds;
}

}  // namespace oddswright::baccarat
