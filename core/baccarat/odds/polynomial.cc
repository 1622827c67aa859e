#include "core/baccarat/odds/polynomial.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/baccarat/cards/card_table.h"
#include "core/baccarat/odds/polynomial_lanes.h"
#include "core/baccarat/odds/terms.h"
#include "core/baccarat/odds/value_multisets.h"
#include "core/simulation/turn.h"

namespace oddswright::baccarat {
namespace {

// Collecting more would take over a second, and leave too many terms.
constexpr int64_t kMaxStepsToCollect = 30'000'000;

HeldCards CardsIn(uint64_t multiset) {
  HeldCards cards;
  for (Card& card : cards.at) {
    const int value = std::countr_zero(multiset) / kBitsPerValue;
    if (value == kValues) break;
    card.rank = value == 0 ? kValues : value;
    multiset -= OneCardWorth(value);
  }
  return cards;
}

Terms TermsByValue(int events, const std::function<int(const Outcome&)>& event_of) {
  std::vector<ValueMultisets> by_event = MultisetsByEvent(events, event_of);
  TermCollector collector((CardKinds()));
  for (int event = 0; event < events; ++event) {
    constexpr size_t kMultisetsOfSixValues = 5005;
    ValueMultisets& multisets = by_event[event];
    if (multisets.size() > kMultisetsOfSixValues) DealUnused(multisets);
    for (const auto& [cards, orders] : multisets) collector.Add(event, CardsIn(cards), orders);
  }
  return collector.Arrange(events);
}

// The scalar twin of CountInLanes.
void CountOneShoe(const Terms& terms, const ShoeList& shoes, std::span<Ways> ways) {
  std::vector<uint32_t> factors(terms.factors.size());
  for (size_t i = 0; i < factors.size(); ++i) {
    factors[i] = -terms.factors[i].taken;
    terms.factors[i].ForEachCount(
        shoes.detail(), [&](int row) { factors[i] += shoes.counts(0)[row * ShoeList::kBlock]; });
  }
  std::vector<uint32_t> couples(terms.couples.size());
  for (size_t i = 0; i < couples.size(); ++i) {
    couples[i] = factors[terms.couples[i][0]] * factors[terms.couples[i][1]];
  }
  // Each level's sums are differences of running ones, so no branch waits on the length of a run.
  const size_t size = terms.thirds.size();
  const auto of_two = std::make_unique_for_overwrite<uint32_t[]>(size + 1);
  uint32_t two = of_two[0] = 0;
#pragma GCC unroll 8
  for (size_t term = 0; term < size; ++term) {
    of_two[term + 1] = two += terms.coefficients[term] * couples[terms.thirds[term]];
  }
  std::vector<uint64_t> of_four(terms.seconds.size() + 1);
  uint64_t four = 0;
  for (size_t second = 0, begin = 0; second < terms.seconds.size(); ++second) {
    const auto [couple, end] = terms.seconds[second];
    of_four[second + 1] = four +=
        uint64_t{of_two[end] - of_two[std::exchange(begin, end)]} * couples[couple];
  }
  for (size_t event = 0, first = 0, begin = 0; event < terms.event_ends.size(); ++event) {
    uint64_t of_six = 0;
    for (; first < terms.event_ends[event]; ++first) {
      const auto [couple, end] = terms.firsts[first];
      of_six += (of_four[end] - of_four[std::exchange(begin, end)]) * couples[couple];
    }
    ways[event] = static_cast<Ways>(of_six);
  }
}

}  // namespace

WaysPolynomial::WaysPolynomial(Terms terms)
    : terms_(std::make_shared<const Terms>(std::move(terms))) {}

WaysPolynomial::WaysPolynomial(int events, const std::function<int(const Outcome&)>& event_of)
    : WaysPolynomial(TermsByValue(events, event_of)) {}

std::optional<WaysPolynomial> WaysPolynomial::Create(const CardTable& table, int events,
                                                     std::span<const int> event_of_line,
                                                     const std::stop_token& stop) {
  if (table.steps() > kMaxStepsToCollect) return std::nullopt;
  TermCollector collector(table.kinds());
  const auto given_up = [&] { return collector.size() > kMaxTerms || stop.stop_requested(); };
  table.ForEachCase([&](const HeldCards& cards, int orders, int line) {
    const int event = event_of_line[line];
    if (event != events && !given_up()) collector.Add(event, cards, orders);
  });
  if (given_up()) return std::nullopt;
  return WaysPolynomial(collector.Arrange(events));
}

int WaysPolynomial::events() const { return static_cast<int>(terms_->event_ends.size()); }

size_t WaysPolynomial::terms() const { return terms_->thirds.size(); }

void WaysPolynomial::Count(const ShoeList& shoes, std::span<Ways> ways) const {
  if (shoes.size() == 1) return CountOneShoe(*terms_, shoes, ways);
  LaneScratch scratch;
  for (size_t first = 0; first < shoes.size(); first += ShoeList::kBlock) {
    if (first > 0) KeepToTurn();
    CountInLanes(*terms_, shoes, first, scratch, ways.subspan(first * events()));
  }
}

}  // namespace oddswright::baccarat
