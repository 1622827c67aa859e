// A lane is a shoe, and all lanes move through their cards in step. Since their hands do not, the
// kernel plays the hand that would start at every card, and then follows each shoe's chain of them.

#include "core/baccarat/simulation/shoe_batch.h"

#include <algorithm>
#include <array>
#include <limits>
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
constexpr int kLanes = kLanes16;
static_assert(kShoes % kLanes == 0);

HWY_INLINE U16 Splat(int number) { return hn::Set(kU16, static_cast<uint16_t>(number)); }

// For numbers below 2^15, which most processors compare faster as signed ones.
HWY_INLINE Mask Below(U16 left, U16 right) {
  return hn::RebindMask(kU16, hn::Lt(hn::BitCast(kI16, left), hn::BitCast(kI16, right)));
}

HWY_INLINE U16 LessOneWhere(Mask mask, U16 number) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
  return hn::IfThenElse(mask, hn::Sub(number, Splat(1)), number);
#else
  return hn::Add(number, hn::VecFromMask(kU16, mask));
#endif
}

HWY_INLINE U16 Append(U16 code, int radix, U16 digit) {
  return hn::Add(hn::Mul(code, Splat(radix)), digit);
}

// For a number below 20.
HWY_INLINE U16 LastDigit(U16 number) { return hn::Min(number, hn::Sub(number, Splat(kValues))); }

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

// Turns positions into kinds of card, of which all but the last begin with `copies` each. A
// position lies before the ends of its own kind and of all later ones, and shortens each of those.
template <int Kinds>
void TakeCards(int copies, int count, Rows cards) {
  constexpr int kAtOnce = 4;
  std::array<U16, Kinds - 1> ends;
  for (int kind = 0; kind < Kinds - 1; ++kind) ends[kind] = Splat((kind + 1) * copies);
  for (int row = 0; row < count; row += kAtOnce) {
    std::array<U16, kAtOnce> positions;
    std::array<U16, kAtOnce> kinds;
    for (int i = 0; i < kAtOnce; ++i) {
      positions[i] = cards.Get(row + i);
      kinds[i] = Splat(Kinds - 1);
    }
    for (U16& end : ends) {
      for (int i = 0; i < kAtOnce; ++i) {
        const Mask before = Below(positions[i], end);
        end = LessOneWhere(before, end);
        kinds[i] = LessOneWhere(before, kinds[i]);
      }
    }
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
    return hn::IfThenElse(identical, Splat(suits ? 2 : 1),
                          hn::IfThenElseZero(same_rank(row, row + 2), Splat(1)));
  };
  U16 player = pair_from(0);
  for (int row = 0; row < starts; ++row) {
    const U16 banker = pair_from(row + 1);
    const U16 both = hn::Min(hn::Min(player, banker), Splat(1));
    const U16 one_rank = hn::IfThenElseZero(same_rank(row, row + 1), both);
    pairs.Set(row, Append(Append(one_rank, kPairKinds, banker), kPairKinds, player));
    player = banker;
  }
}

void KindsToValues(bool suits, int count, Rows cards) {
  for (int row = 0; row < count; ++row) {
    const U16 pips = hn::Add(RankOf(cards.Get(row), suits), Splat(1));
    cards.Set(row, hn::IfThenElseZero(Below(pips, Splat(kValues)), pips));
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

// Plays a hand from each of the first `starts` cards. Chains end in row `starts`, which follows
// itself. `cells` are those of row 0.
void PlayHands(Rows values, int starts, U16 cells, Rows codes, Rows follows) {
  const U16 stands_on = hn::BitCast(kU16, hn::LoadDup128(kU8, kBankerStandsOn.data()));
  const U16 stood = Splat(baccarat::kStoodDigit);
  const U16 last_cells = hn::Add(cells, Splat(starts * kShoes));
  const U16 one_row = Splat(kShoes);
  U16 after_four = hn::Add(cells, Splat(baccarat::kOpeningCards * kShoes));
  U16 player = LastDigit(hn::Add(values.Get(0), values.Get(2)));
  for (int row = 0; row < starts; ++row) {
    const U16 banker = LastDigit(hn::Add(values.Get(row + 1), values.Get(row + 3)));
    const Mask no_natural = Below(hn::Max(player, banker), Splat(8));
    const Mask player_draws = hn::And(no_natural, Below(player, Splat(6)));
    const U16 fifth = values.Get(row + 4);
    const U16 player_third = hn::IfThenElse(player_draws, fifth, stood);
    const U16 limit = hn::And(hn::TableLookupBytes(stands_on, player_third), Splat(0xFF));
    const Mask banker_draws = hn::And(no_natural, Below(banker, limit));
    const U16 next_card = hn::IfThenElse(player_draws, values.Get(row + 5), fifth);
    const U16 banker_third = hn::IfThenElse(banker_draws, next_card, stood);

    const U16 totals = Append(player, kValues, banker);
    codes.Set(row, Append(Append(totals, baccarat::kThirdCardDigits, player_third),
                          baccarat::kThirdCardDigits, banker_third));
    const U16 third_cards = hn::Add(hn::IfThenElseZero(player_draws, one_row),
                                    hn::IfThenElseZero(banker_draws, one_row));
    follows.Set(row, hn::Min(hn::Add(after_four, third_cards), last_cells));
    after_four = hn::Add(after_four, one_row);
    player = banker;
  }
  follows.Set(starts, last_cells);
}

// Fills `starts` from its first row on, and counts each lane's hands that start before `ends`.
U16 FollowHands(const uint16_t* follows, U16 ends, int most_hands, Rows starts) {
  U16 hands = hn::Zero(kU16);
  for (int hand = 0; hand < most_hands; ++hand) {
    uint16_t* row = starts.first + hand * kShoes;
#pragma GCC unroll 32
    for (int lane = 0; lane < kLanes; ++lane) row[kShoes + lane] = follows[row[lane]];
    const Mask dealt = hn::Lt(starts.Get(hand), ends);
    if (hn::AllFalse(kU16, dealt)) break;
    hands = hn::Sub(hands, hn::VecFromMask(kU16, dealt));
  }
  return hands;
}

// Leaves the values of `count` cards in `cards`, and their pairs if the detail tells them.
void DealCards(const Procedure& procedure, Detail detail, const ShoeId& id, int count, Rows cards,
               Rows pairs) {
  DrawPositions(procedure.card_plan(), id, id.card_substream(), count, cards);
  const int decks = procedure.options().decks;
  const bool suits = detail == Detail::kSuit;
  if (detail == Detail::kValue) {
    TakeCards<kValues>(baccarat::kSuits * decks, count, cards);
  } else {
    suits ? TakeCards<baccarat::kDeckCards>(decks, count, cards)
          : TakeCards<kRanks>(baccarat::kSuits * decks, count, cards);
    FindPairs(cards, suits, count - baccarat::kMaxHandCards + 1, pairs);
  }
  KindsToValues(suits, count, cards);
}

// The shoes from `column` on, as many as a vector has lanes.
void DealLanes(const Procedure& procedure, Detail detail, const ShoeId& id, int most_hands,
               int column, const ShoeBatch::Planes& planes) {
  const auto rows = [column](const ShoeBatch::Plane& plane) { return Rows{&plane[column]}; };
  const baccarat::ProcedureOptions& options = procedure.options();
  const U16 cells = hn::Iota(kU16, static_cast<uint16_t>(column));
  const auto cells_of = [&](U16 position) HWY_ATTR { return Append(position, kShoes, cells); };
  const Rows cards = rows(planes.cards);

  U16 before_cut = Splat(procedure.cards() - options.min_cut);
  if (options.max_cut > options.min_cut) {
    DrawPositions(procedure.cut_plan(), id, id.cut_substream(), 1, cards);
    before_cut = hn::Sub(before_cut, cards.Get(0));
  }
  const int count = procedure.MostCardsDealt(most_hands);
  DealCards(procedure, detail, id, count, cards, rows(planes.pairs));
  PlayHands(cards, count - baccarat::kMaxHandCards + 1, cells, rows(planes.codes),
            rows(planes.follows));

  const U16 turned = cards.Get(0);
  const U16 burned = hn::IfThenElse(hn::Eq(turned, Splat(0)), Splat(baccarat::CardsBurned(0)),
                                    hn::Add(turned, Splat(1)));
  rows(planes.starts).Set(0, options.burn ? cells_of(burned) : cells);
  const U16 hands =
      FollowHands(planes.follows.get(), cells_of(before_cut), most_hands, rows(planes.starts));
  rows(planes.hands)
      .Set(0, hn::Min(hn::Add(hands, Splat(options.extra_hand ? 1 : 0)), Splat(most_hands)));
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

// Positions are drawn a block at a time, and so may overrun the shoe.
constexpr int kSpareRows = 8;
static_assert((kMaxDecks * kDeckCards + kSpareRows) * ShoeBatch::kShoes <=
              std::numeric_limits<uint16_t>::max());

ShoeBatch::Plane NewPlane(int rows) {
  ShoeBatch::Plane plane = hwy::AllocateAligned<uint16_t>(rows * ShoeBatch::kShoes);
  if (!plane) throw std::bad_alloc();
  return plane;
}

}  // namespace

ShoeBatch::ShoeBatch(const Procedure& procedure, Detail detail)
    : procedure_(&procedure),
      detail_(detail),
      planes_{.cards = NewPlane(procedure.cards() + kSpareRows),
              .pairs = NewPlane(procedure.cards()),
              .codes = NewPlane(procedure.cards()),
              .follows = NewPlane(procedure.cards()),
              .starts = NewPlane(procedure.MostHands() + 1),
              .hands = NewPlane(1)} {}

void ShoeBatch::Deal(const ShoeId& first, int most_hands) {
  HWY_DYNAMIC_DISPATCH(DealBaccaratShoes)
  (*procedure_, detail_, first, std::min(most_hands, procedure_->MostHands()), planes_);
}

}  // namespace baccarat
}  // namespace oddswright
#endif
