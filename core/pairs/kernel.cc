#include "core/pairs/kernel.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/pairs/kernel.cc"
#include "hwy/foreach_target.h"
// The rest must follow foreach_target.h.
#include "core/random/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace oddswright::HWY_NAMESPACE {
namespace {

using pairs::Card;
using pairs::Dealer;
using pairs::kLuck;
using pairs::kMaxNumbers;
using pairs::Rules;
using pairs::Scoreboard;

// A flag is a lane of all ones or all zeros, so subtracting it counts one.
using Flags = U8;

HWY_INLINE Flags Equal(U8 a, U8 b) { return hn::VecFromMask(kU8, hn::Eq(a, b)); }
HWY_INLINE Flags IsZero(U8 a) { return Equal(a, hn::Zero(kU8)); }
HWY_INLINE Flags Everywhere(bool flag) { return hn::Set(kU8, flag ? UINT8_MAX : 0); }
HWY_INLINE bool All(Flags flags) { return hn::AllTrue(kU8, hn::MaskFromVec(flags)); }
HWY_INLINE size_t Count(Flags flags) { return hn::CountTrue(kU8, hn::MaskFromVec(flags)); }

// No deck that fits can tell a larger count from 255.
HWY_INLINE U8 Splat(int count) { return hn::Set(kU8, static_cast<uint8_t>(std::min(count, 255))); }

// The cards left, in the dealer's order, as the position at which each card's copies end.
class DeckLanes {
 public:
  HWY_INLINE explicit DeckLanes(const Rules& rules) : last_(rules.numbers()) {
    int end = 0;
    for (Card card = kLuck; card < last_; ++card) {
      ends_[card] = Signed(Splat(end += rules.CopiesOf(card)));
    }
  }

  // Removes the card at `position`. Each end beyond it moves down by one, and counting those ends
  // tells which card it was.
  HWY_INLINE U8 Take(U8 position) {
    const I8 at = Signed(position);
    I8 card = hn::BitCast(kI8, Splat(last_));
    for (I8& end : std::span(ends_).first(last_)) {
      const I8 beyond = hn::VecFromMask(kI8, hn::Gt(end, at));
      end = hn::Add(end, beyond);
      card = hn::Add(card, beyond);
    }
    return hn::BitCast(kU8, card);
  }

 private:
  // Keeps the order of unsigned bytes. Most processors compare only signed ones.
  static HWY_INLINE I8 Signed(U8 bytes) { return hn::BitCast(kI8, hn::Xor(bytes, Splat(128))); }

  Card last_;
  std::array<I8, kMaxNumbers> ends_;
};

// A bit for each card, eight to a byte, set while an odd number of its copies have been drawn.
class TrayLanes {
 public:
  HWY_INLINE explicit TrayLanes(const Rules& rules) : size_(rules.numbers() / 8 + 1) {
    for (int i = 0; i < size_; ++i) bytes_[i] = hn::Zero(kU8);
  }

  // Flips the card's bit, and returns whether a partner was waiting.
  HWY_INLINE Flags Meets(U8 card) {
    const U8 powers_of_two = hn::BitCast(kU8, hn::Set(kU64, 0x8040'2010'0804'0201));
    const U8 bit = hn::TableLookupBytes(powers_of_two, hn::And(card, Splat(7)));
    U8 first_of_byte = hn::AndNot(Splat(7), card);
    U8 waiting = hn::Zero(kU8);
    for (U8& byte : std::span(bytes_).first(size_)) {
      const U8 flip = hn::And(bit, IsZero(first_of_byte));
      waiting = hn::OrAnd(waiting, byte, flip);
      byte = hn::Xor(byte, flip);
      first_of_byte = hn::Sub(first_of_byte, Splat(8));
    }
    return Equal(waiting, bit);
  }

 private:
  int size_;
  std::array<U8, kMaxNumbers / 8 + 1> bytes_;
};

struct OutcomeLanes {
  U8 score;
  U8 cards;
  Flags luck;
  Flags wish_pair;
  Flags bonus;
};

// A Ledger in each lane. Lanes whose game is over go on being dealt cards, and ignore them.
class LedgerLanes {
 public:
  HWY_INLINE explicit LedgerLanes(const Rules& rules)
      : wish_(Splat(rules.wish())),
        pair_draws_(Splat(rules.pair_draws())),
        wish_draws_(Splat(rules.wish_draws())),
        luck_draws_(Splat(rules.luck_draws())),
        bonus_from_(Splat(rules.bonus_from())),
        bonus_draws_(Splat(rules.bonus_draws())),
        bonus_repeats_(Everywhere(rules.bonus_repeats() && rules.bonus_draws() > 0)),
        bonus_open_(Everywhere(rules.bonus_draws() > 0)),
        owed_(Splat(rules.opening())) {}

  HWY_INLINE const OutcomeLanes& outcome() const { return outcome_; }
  HWY_INLINE bool AllOver() const { return All(IsZero(owed_)); }

  HWY_INLINE void Enter(U8 card, Flags meets_partner) {
    const Flags playing = hn::Not(IsZero(owed_));
    const Flags luck = hn::And(playing, Equal(card, Splat(kLuck)));
    const Flags pair = hn::And(playing, hn::AndNot(luck, meets_partner));
    const Flags wish_pair = hn::And(pair, Equal(card, wish_));
    U8 earned = hn::And(luck, luck_draws_);
    earned = hn::OrAnd(earned, wish_pair, wish_draws_);
    earned = hn::OrAnd(earned, hn::AndNot(wish_pair, pair), pair_draws_);

    owed_ = hn::SaturatedAdd(hn::SaturatedSub(owed_, Splat(1)), earned);
    bonus_open_ = hn::OrAnd(bonus_open_, pair, bonus_repeats_);
    outcome_.cards = hn::Sub(outcome_.cards, playing);
    outcome_.score = hn::Sub(outcome_.score, pair);
    outcome_.luck = hn::Or(outcome_.luck, luck);
    outcome_.wish_pair = hn::Or(outcome_.wish_pair, wish_pair);
  }

  HWY_INLINE void OfferBonus() {
    const U8 points_short = hn::SaturatedSub(bonus_from_, outcome_.score);
    const Flags given = hn::And(bonus_open_, IsZero(hn::Or(owed_, points_short)));
    owed_ = hn::OrAnd(owed_, given, bonus_draws_);
    bonus_open_ = hn::AndNot(given, bonus_open_);
    outcome_.bonus = hn::Or(outcome_.bonus, given);
  }

 private:
  const U8 wish_;
  const U8 pair_draws_;
  const U8 wish_draws_;
  const U8 luck_draws_;
  const U8 bonus_from_;
  const U8 bonus_draws_;
  const Flags bonus_repeats_;

  Flags bonus_open_;
  U8 owed_;
  OutcomeLanes outcome_{};
};

// The dealer's positions for trials first_trial, first_trial + 1 and so on.
class PositionLanes {
 public:
  HWY_INLINE PositionLanes(const DrawPlan& plan, uint64_t seed, uint64_t first_trial)
      : even_(plan, seed, first_trial, Dealer::kSubstream, /*stride=*/2),
        odd_(plan, seed, first_trial + 1, Dealer::kSubstream, /*stride=*/2),
        block_size_(4 * plan.draws_per_word()) {}

  // The positions of the next few draws.
  HWY_INLINE std::span<const U8> NextBlock() {
    std::array<U16, kLargestBlock> even;
    std::array<U16, kLargestBlock> odd;
    even_.NextBlock(even.data());
    odd_.NextBlock(odd.data());
    for (int i = 0; i < block_size_; ++i) block_[i] = Interleave(even[i], odd[i]);
    return std::span(block_).first(block_size_);
  }

  HWY_INLINE Flags Suspects() const {
    return Interleave(hn::ShiftRight<8>(even_.Suspects()), odd_.Suspects());
  }

 private:
  static constexpr int kLargestBlock = 4 * Dealer::kMaxDrawsPerWord;

  DrawLanes even_;
  DrawLanes odd_;
  int block_size_;
  std::array<U8, kLargestBlock> block_;
};

HWY_INLINE OutcomeLanes PlayGames(const Rules& rules, PositionLanes& positions) {
  DeckLanes deck(rules);
  TrayLanes tray(rules);
  LedgerLanes ledger(rules);
  int left = rules.DeckSize();
  while (true) {
    for (const U8 position : positions.NextBlock()) {
      const U8 card = deck.Take(position);
      ledger.Enter(card, tray.Meets(card));
      if (--left == 0) return ledger.outcome();
      ledger.OfferBonus();
    }
    if (ledger.AllOver()) return ledger.outcome();
  }
}

HWY_INLINE std::array<uint8_t, kLanes8> Bytes(U8 lanes) {
  std::array<uint8_t, kLanes8> bytes;
  hn::StoreU(lanes, kU8, bytes.data());
  return bytes;
}

// Plays up to a vector of trials. Those in suspect lanes are played again on the twin.
HWY_INLINE void PlayBatch(const Dealer& dealer, uint64_t seed, uint64_t first_trial, size_t size,
                          Scoreboard& board) {
  PositionLanes positions(dealer.plan(), seed, first_trial);
  const OutcomeLanes outcome = PlayGames(dealer.rules(), positions);

  const Flags trusted =
      hn::AndNot(positions.Suspects(), hn::VecFromMask(kU8, hn::FirstN(kU8, size)));
  board.with_luck += Count(hn::And(trusted, outcome.luck));
  board.with_wish_pair += Count(hn::And(trusted, outcome.wish_pair));
  board.with_bonus += Count(hn::And(trusted, outcome.bonus));

  const auto is_trusted = Bytes(trusted);
  const auto scores = Bytes(outcome.score);
  const auto cards = Bytes(outcome.cards);
  for (size_t lane = 0; lane < size; ++lane) {
    const uint64_t trial = first_trial + lane;
    if (HWY_LIKELY(is_trusted[lane])) {
      board.AddCounts(scores[lane], cards[lane], trial);
    } else {
      board.Add(dealer.Play(seed, trial), trial);
    }
  }
}

}  // namespace

void PlayPairs(const Dealer& dealer, uint64_t seed, TrialRange trials, Scoreboard& board) {
  while (!trials.empty()) {
    const size_t size = std::min<uint64_t>(trials.size(), kLanes8);
    PlayBatch(dealer, seed, trials.begin, size, board);
    trials.begin += size;
  }
}

}  // namespace oddswright::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace oddswright {

HWY_EXPORT(PlayPairs);

void pairs::PlayInLanes(const Dealer& dealer, uint64_t seed, TrialRange trials, Scoreboard& board) {
  HWY_DYNAMIC_DISPATCH(PlayPairs)(dealer, seed, trials, board);
}

}  // namespace oddswright
#endif
