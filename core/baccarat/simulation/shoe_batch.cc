// A lane is a shoe, and all lanes move through their cards in step. Their hands do not, but at most
// one starts in any stretch of four cards. So each step plays that hand, in the lanes that have
// one.

#include "core/baccarat/simulation/shoe_batch.h"

#include <algorithm>
#include <array>
#include <new>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/baccarat/simulation/shoe_batch.cc"
#include "hwy/foreach_target.h"

#include "core/random/lanes-inl.h"
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace oddswright::HWY_NAMESPACE {
namespace {

using baccarat::Detail;
using baccarat::kRanks;
using baccarat::kValues;
using baccarat::Procedure;
using baccarat::ShoeBatch;
using baccarat::ShoeId;
using Mask = hn::Mask<hn::ScalableTag<uint16_t>>;

constexpr int kShoes = ShoeBatch::kShoes;
constexpr int kStretch = ShoeBatch::kStretch;
constexpr int kLanes = kLanes16;
static_assert(kShoes % kLanes == 0);

HWY_INLINE U16 Append(U16 code, int radix, U16 digit) {
  return hn::Add(hn::Mul(code, Splat16(radix)), digit);
}

// For a number below 20.
HWY_INLINE U16 LastDigit(U16 number) { return hn::Min(number, hn::Sub(number, Splat16(kValues))); }

// The lanes' part of a plane.
struct Rows {
  uint16_t* first;

  HWY_INLINE U16 Get(int row) const { return hn::Load(kU16, first + row * kShoes); }
  HWY_INLINE void Set(int row, U16 lanes) const { hn::Store(lanes, kU16, first + row * kShoes); }
};

// Fills at least `count` rows. The rare lane that meets an unfair word is drawn again on its own.
void DrawPositions(const DrawPlan& plan, const ShoeId& id, uint32_t substream, int count,
                   Rows positions) {
  DrawLanes lanes(plan, id.seed, id.trial, substream);
  std::array<U16, 8> block;
  for (int row = 0; row < count;) {
    lanes.NextBlock(block.data());
    for (int i = 0; i < 4 * plan.draws_per_word(); ++i) positions.Set(row++, block[i]);
  }
  HWY_ALIGN std::array<uint16_t, kLanes> suspects;
  hn::Store(lanes.Suspects(), kU16, suspects.data());
  for (int lane = 0; lane < kLanes; ++lane) {
    if (suspects[lane] == 0) continue;
    Draws draws(plan, RandomStream(id.seed, id.trial + lane, substream));
    for (int row = 0; row < count; ++row) {
      positions.first[row * kShoes + lane] = static_cast<uint16_t>(draws.Next());
    }
  }
}

// Turns positions into kinds of card, of which all but the last begin with `copies` each.
template <int Kinds>
void TakeCards(int copies, int count, Rows cards) {
  constexpr int kAtOnce = 4;
  std::array<U16, Kinds - 1> ends;
  for (int kind = 0; kind < Kinds - 1; ++kind) ends[kind] = Splat16((kind + 1) * copies);
  for (int row = 0; row < count; row += kAtOnce) {
    std::array<U16, kAtOnce> positions;
    for (int i = 0; i < kAtOnce; ++i) positions[i] = cards.Get(row + i);
    const std::array<U16, kAtOnce> kinds = TakeKinds(ends, Splat16(Kinds - 1), positions);
    for (int i = 0; i < kAtOnce; ++i) cards.Set(row + i, kinds[i]);
  }
}

// From 0 for an ace. Where kinds are only values, all tens have the rank of the ten.
HWY_INLINE U16 RankOf(U16 kind, bool suits) { return suits ? hn::ShiftRight<2>(kind) : kind; }

// OutcomeList::PairingOf the hands from each of the first `starts` cards.
void FindPairs(Rows kinds, bool suits, int starts, Rows pairs) {
  constexpr int kPairKinds = 3;
  const auto same_rank = [&](int row, int other) HWY_ATTR {
    return hn::Eq(RankOf(kinds.Get(row), suits), RankOf(kinds.Get(other), suits));
  };
  const auto pair_from = [&](int row) HWY_ATTR {
    const Mask identical = hn::Eq(kinds.Get(row), kinds.Get(row + 2));
    return hn::IfThenElse(identical, Splat16(suits ? 2 : 1),
                          hn::IfThenElseZero(same_rank(row, row + 2), Splat16(1)));
  };
  U16 player = pair_from(0);
  for (int row = 0; row < starts; ++row) {
    const U16 banker = pair_from(row + 1);
    const U16 both = hn::Min(hn::Min(player, banker), Splat16(1));
    const U16 one_rank = hn::IfThenElseZero(same_rank(row, row + 1), both);
    pairs.Set(row, Append(Append(one_rank, kPairKinds, banker), kPairKinds, player));
    player = banker;
  }
}

void KeepKinds(Rows cards, bool suits, int count, Rows kinds) {
  for (int row = 0; row < count; ++row) {
    kinds.Set(row, suits ? cards.Get(row) : hn::ShiftLeft<2>(cards.Get(row)));
  }
}

void KindsToValues(bool suits, int count, Rows cards) {
  for (int row = 0; row < count; ++row) {
    const U16 pips = hn::Add(RankOf(cards.Get(row), suits), Splat16(1));
    cards.Set(row, hn::IfThenElseZero(Below(pips, Splat16(kValues)), pips));
  }
}

// The least total on which banker stands, for each digit of player's third card.
alignas(16) constexpr std::array<uint8_t, 16> kBankerStandsOn = [] {
  std::array<uint8_t, 16> totals{};
  for (int digit = 0; digit <= baccarat::kStoodDigit; ++digit) {
    const int third_card = digit == baccarat::kStoodDigit ? baccarat::kStood : digit;
    while (baccarat::BankerDraws(0, totals[digit], third_card)) ++totals[digit];
  }
  return totals;
}();

// Rows `start` to start + Count - 1 of each lane, if `start` is in the stretch that begins at
// `row`.
template <int Count>
HWY_INLINE std::array<U16, Count> RowsFrom(Rows rows, int row, U16 start) {
  static_assert(kStretch == 4);
  const Mask skip_two = hn::TestBit(start, Splat16(2));
  const Mask skip_one = hn::TestBit(start, Splat16(1));
  const auto near = [&](int i) HWY_ATTR {
    return hn::IfThenElse(skip_two, rows.Get(row + i + 2), rows.Get(row + i));
  };
  std::array<U16, Count> picked;
  for (int i = 0; i < Count; ++i) picked[i] = hn::IfThenElse(skip_one, near(i + 1), near(i));
  return picked;
}

struct Hand {
  U16 code;  // Without the pairing.
  U16 cards;
};

HWY_INLINE Hand PlayHand(const std::array<U16, baccarat::kMaxHandCards>& values) {
  const U16 stands_on = hn::BitCast(kU16, hn::LoadDup128(kU8, kBankerStandsOn.data()));
  const U16 stood = Splat16(baccarat::kStoodDigit);
  const U16 player = LastDigit(hn::Add(values[0], values[2]));
  const U16 banker = LastDigit(hn::Add(values[1], values[3]));
  const Mask no_natural = Below(hn::Max(player, banker), Splat16(8));
  const Mask player_draws = hn::And(no_natural, Below(player, Splat16(6)));
  const U16 player_third = hn::IfThenElse(player_draws, values[4], stood);
  const U16 limit = hn::And(hn::TableLookupBytes(stands_on, player_third), Splat16(0xFF));
  const Mask banker_draws = hn::And(no_natural, Below(banker, limit));
  const U16 next_card = hn::IfThenElse(player_draws, values[5], values[4]);
  const U16 banker_third = hn::IfThenElse(banker_draws, next_card, stood);

  const U16 totals = Append(player, kValues, banker);
  return {.code = Append(Append(totals, baccarat::kThirdCardDigits, player_third),
                         baccarat::kThirdCardDigits, banker_third),
          .cards = OneMoreWhere(banker_draws,
                                OneMoreWhere(player_draws, Splat16(baccarat::kOpeningCards)))};
}

HWY_INLINE void StoreOutcomes(U16 pairings, U16 codes, baccarat::OutcomeCode* outcomes) {
  const hn::Half<decltype(kU16)> half;
  const auto join = [](auto pairing, auto code) HWY_ATTR {
    return hn::Add(hn::Mul(hn::PromoteTo(kU32, pairing), hn::Set(kU32, baccarat::kValueCodes)),
                   hn::PromoteTo(kU32, code));
  };
  hn::Store(join(hn::LowerHalf(half, pairings), hn::LowerHalf(half, codes)), kU32, outcomes);
  hn::Store(join(hn::UpperHalf(half, pairings), hn::UpperHalf(half, codes)), kU32,
            outcomes + kLanes / 2);
}

// Leaves the values of `count` cards in `cards`, and their kinds and pairs if the detail tells
// them.
void DealCards(const Procedure& procedure, Detail detail, const ShoeId& id, int count, Rows cards,
               Rows kinds, Rows pairs) {
  DrawPositions(procedure.card_plan(), id, id.card_substream(), count, cards);
  const int decks = procedure.options().decks;
  const bool suits = detail == Detail::kSuit;
  if (detail == Detail::kValue) {
    TakeCards<kValues>(baccarat::kSuits * decks, count, cards);
  } else {
    suits ? TakeCards<baccarat::kDeckCards>(decks, count, cards)
          : TakeCards<kRanks>(baccarat::kSuits * decks, count, cards);
    KeepKinds(cards, suits, count, kinds);
    FindPairs(cards, suits, count - baccarat::kMaxHandCards + 1, pairs);
  }
  KindsToValues(suits, count, cards);
}

// How many cards of each shoe lie before its cut card. `scratch` is overwritten.
U16 PlaceCuts(const Procedure& procedure, const ShoeId& id, Rows scratch) {
  const baccarat::ProcedureOptions& options = procedure.options();
  const U16 latest = Splat16(procedure.cards() - options.min_cut);
  if (options.max_cut == options.min_cut) return latest;
  DrawPositions(procedure.cut_plan(), id, id.cut_substream(), 1, scratch);
  return hn::Sub(latest, scratch.Get(0));
}

HWY_INLINE U16 CardsBurned(U16 turned) {
  return hn::IfThenElse(hn::Eq(turned, Splat16(0)), Splat16(baccarat::CardsBurned(0)),
                        hn::Add(turned, Splat16(1)));
}

// The shoes from `column` on, as many as a vector has lanes.
void DealLanes(const Procedure& procedure, Detail detail, const ShoeId& id, int most_hands,
               int column, const ShoeBatch::Planes& planes) {
  const Rows cards{&planes.cards[column]};
  const Rows pairs{&planes.pairs[column]};
  const Rows starts{&planes.starts[column]};
  baccarat::OutcomeCode* const outcomes = &planes.outcomes[column];
  const U16 before_cut = PlaceCuts(procedure, id, cards);
  DealCards(procedure, detail, id, procedure.MostCardsDealt(most_hands), cards,
            Rows{&planes.kinds[column]}, pairs);

  const U16 zero = hn::Zero(kU16);
  const U16 extra_hands = Splat16(procedure.options().extra_hand ? 1 : 0);
  U16 start = procedure.options().burn ? CardsBurned(cards.Get(0)) : zero;
  U16 hands_left = Splat16(most_hands);
  U16 hands = zero;
  const int stretches = ShoeBatch::Stretches(procedure, most_hands);
  for (int stretch = 0; stretch < stretches; ++stretch) {
    const int row = stretch * kStretch;
    hands_left =
        hn::IfThenElse(Below(start, before_cut), hands_left, hn::Min(hands_left, extra_hands));
    const Mask dealt = hn::And(Below(start, Splat16(row + kStretch)), Below(zero, hands_left));
    const Hand hand = PlayHand(RowsFrom<baccarat::kMaxHandCards>(cards, row, start));
    const U16 pairing = detail == Detail::kValue ? zero : RowsFrom<1>(pairs, row, start)[0];
    StoreOutcomes(hn::IfThenElseZero(dealt, pairing),
                  hn::IfThenElse(dealt, hand.code, Splat16(baccarat::kNoHand)),
                  outcomes + stretch * kShoes);
    starts.Set(stretch, start);
    start = hn::Add(start, hn::IfThenElseZero(dealt, hand.cards));
    hands_left = LessOneWhere(dealt, hands_left);
    hands = OneMoreWhere(dealt, hands);
  }
  Rows{&planes.hands[column]}.Set(0, hands);
}

}  // namespace

void DealBaccaratShoes(const Procedure& procedure, Detail detail, ShoeId id, int most_hands,
                       const ShoeBatch::Planes& planes) {
  for (int column = 0; column < kShoes; column += kLanes, id.trial += kLanes) {
    DealLanes(procedure, detail, id, most_hands, column, planes);
  }
}

}  // namespace oddswright::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace oddswright {

HWY_EXPORT(DealBaccaratShoes);

namespace baccarat {
namespace {

// Positions are drawn a block at a time, and cards read a stretch at a time: both overrun the shoe.
constexpr int kSpareRows = 8;

template <typename Number>
ShoeBatch::Plane<Number> NewPlane(int rows) {
  ShoeBatch::Plane<Number> plane = hwy::AllocateAligned<Number>(rows * ShoeBatch::kShoes);
  if (!plane) throw std::bad_alloc();
  std::fill_n(plane.get(), rows * ShoeBatch::kShoes, 0);
  return plane;
}

}  // namespace

int ShoeBatch::Stretches(const Procedure& procedure, int most_hands) {
  return (procedure.MostCardsDealt(most_hands) - kMaxHandCards) / kStretch + 1;
}

ShoeBatch::ShoeBatch(const Procedure& procedure, Detail detail)
    : procedure_(&procedure),
      detail_(detail),
      stretches_(Stretches(procedure, procedure.MostHands())),
      planes_{.cards = NewPlane<uint16_t>(procedure.cards() + kSpareRows),
              .kinds =
                  NewPlane<uint16_t>(detail == Detail::kValue ? 1 : procedure.cards() + kSpareRows),
              .pairs = NewPlane<uint16_t>(procedure.cards()),
              .starts = NewPlane<uint16_t>(stretches_),
              .outcomes = NewPlane<OutcomeCode>(stretches_),
              .hands = NewPlane<uint16_t>(1)} {}

void ShoeBatch::Deal(const ShoeId& first, int most_hands) {
  most_hands = std::min(most_hands, procedure_->MostHands());
  stretches_ = Stretches(*procedure_, most_hands);
  HWY_DYNAMIC_DISPATCH(DealBaccaratShoes)(*procedure_, detail_, first, most_hands, planes_);
}

std::span<const OutcomeCode> ShoeBatch::Hands(int shoe, std::vector<OutcomeCode>& buffer) const {
  buffer.resize(stretches_);
  // No branch could predict which stretches are empty.
  for (int stretch = 0, hand = 0; stretch < stretches_; ++stretch) {
    buffer[hand] = outcome(shoe, stretch);
    hand += outcome(shoe, stretch) == kNoHand ? 0 : 1;
  }
  return std::span(buffer).first(hands(shoe));
}

}  // namespace baccarat
}  // namespace oddswright
#endif
