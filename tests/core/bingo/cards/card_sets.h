#pragma once

#include <cstdint>
#include <vector>

#include "core/bingo/cards/card_maker.h"
#include "core/bingo/cards/usage.h"
#include "tests/support/matchers.h"

namespace oddswright::bingo {

inline Format Tickets(TicketColumns columns = TicketColumns::kTensFirst) {
  return test::Must(Format::Create(90, {}, columns));
}

inline std::vector<Format> AllFormats() {
  return {Format(),
          test::Must(Format::Create(75, false)),
          test::Must(Format::Create(80)),
          test::Must(Format::Create(30)),
          test::Must(Format::Create(30, true)),
          Tickets(),
          Tickets(TicketColumns::kTensLast)};
}

inline std::vector<Card> MakeCards(const Format& format, Dealing dealing, int count,
                                   uint64_t seed) {
  CardMaker maker(format, dealing, seed);
  std::vector<Card> cards;
  cards.reserve(count);
  for (int i = 0; i < count; ++i) cards.push_back(maker.Next());
  return cards;
}

inline NumberUsage UsageOf(const Format& format, const std::vector<Card>& cards) {
  NumberUsage usage(format);
  for (const Card& card : cards) usage.Add(card);
  return usage;
}

inline std::vector<int> NumbersOn(const Format& format, const Card& card) {
  return {card.numbers().begin(), card.numbers().begin() + format.cells()};
}

inline void ExpectStandard(const Format& format, const Card& card) {
  EXPECT_EQ(test::Must(Card::Create(format, NumbersOn(format, card))), card);
  EXPECT_THAT(TicketIrregularities(format, card), ::testing::IsEmpty());
}

}  // namespace oddswright::bingo
