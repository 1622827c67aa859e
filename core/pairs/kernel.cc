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
using pairs::Outcome;
using pairs::Rules;
using pairs::Scoreboard;

// A flag is a lane of all ones or all zeros, so subtracting it counts one.
using Flags = U8;

HWY_INLINE Flags Equal(U8 a, U8 b) { return hn::VecFromMask(kU8, hn::Eq(a, b)); }
HWY_INLINE Flags IsZero(U8 a) { return Equal(a, hn::Zero(kU8)); }
HWY_INLINE Flags Everywhere(bool flag) { return hn::Set(kU8, flag ? UINT8_MAX : 0); }
HWY_INLINE bool All(Flags flags) { return hn::AllTrue(kU8, hn::MaskFromVec(flags)); }
HWY_INLINE size_t Count(Flags flags) { return hn::CountTrue(kU8, hn::MaskFromVec(flags)); }

// Draws go through the deck and the tray four at a time, to load and store them a quarter as often.
using Four = std::array<U8, 4>;

// The cards left, in the dealer's order, as the position at which each card's copies end.
class DeckLanes {
 public:
  HWY_INLINE explicit DeckLanes(const Rules& rules) : last_(rules.numbers()) {
    int end = 0;
    for (Card card = kLuck; card < last_; ++card) {
      ends_[card] = Splat8((end += rules.CopiesOf(card)) ^ kSignBit);
    }
  }

  // Removes the card at each position in turn.
  HWY_INLINE Four Take(Four positions) {
    for (U8& position : positions) position = hn::Xor(position, Splat8(kSignBit));
    return TakeKinds(std::span(ends_).first(last_), Splat8(last_), positions);
  }

 private:
  // Flipped in ends and positions, since most processors compare only signed bytes.
  static constexpr int kSignBit = 0x80;

  Card last_;
  std::array<U8, kMaxNumbers> ends_;
};

// A bit for each card, eight to a byte, set while an odd number of its copies have been drawn.
class TrayLanes {
 public:
  HWY_INLINE explicit TrayLanes(const Rules& rules) : size_(rules.numbers() / 8 + 1) {
    for (int i = 0; i < size_; ++i) bytes_[i] = hn::Zero(kU8);
  }

  // Flips each card's bit in turn, and flags the cards that found it set.
  HWY_INLINE Four Add(const Four& cards) {
    const U8 powers_of_two = hn::BitCast(kU8, hn::Set(kU64, 0x8040'2010'0804'0201));
    Four bits;
    for (size_t i = 0; i < 4; ++i) {
      bits[i] = hn::TableLookupBytes(powers_of_two, hn::And(cards[i], Splat8(7)));
    }
    Four found;
    found.fill(hn::Zero(kU8));
    U8 first_of_byte = hn::Zero(kU8);
    for (U8& byte : std::span(bytes_).first(size_)) {
      for (size_t i = 0; i < 4; ++i) {
        const U8 flip = hn::And(bits[i], Equal(hn::AndNot(Splat8(7), cards[i]), first_of_byte));
        found[i] = hn::OrAnd(found[i], byte, flip);
        byte = hn::Xor(byte, flip);
      }
      first_of_byte = hn::Add(first_of_byte, Splat8(8));
    }
    for (size_t i = 0; i < 4; ++i) found[i] = Equal(found[i], bits[i]);
    return found;
  }

 private:
  int size_;
  std::array<U8, kMaxNumbers / 8 + 1> bytes_;
};

struct OutcomeLanes {
  U8 score = hn::Zero(kU8);
  U8 cards = hn::Zero(kU8);
  Flags luck = hn::Zero(kU8);
  Flags wish_pair = hn::Zero(kU8);
  Flags bonus = hn::Zero(kU8);
};

// A Ledger in each lane. A lane whose game is over plays on, but nothing more enters its outcome.
class LedgerLanes {
 public:
  HWY_INLINE explicit LedgerLanes(const Rules& rules)
      : wish_(Splat8(rules.wish())),
        pair_draws_(Splat8(rules.pair_draws())),
        wish_draws_(Splat8(rules.wish_draws())),
        luck_draws_(Splat8(rules.luck_draws())),
        bonus_from_(Splat8(rules.bonus_from())),
        bonus_draws_(Splat8(rules.bonus_draws())),
        bonus_repeats_(Everywhere(rules.bonus_repeats() && rules.bonus_draws() > 0)),
        bonus_open_(Everywhere(rules.bonus_draws() > 0)),
        owed_(Splat8(rules.opening())),
        playing_(Everywhere(true)) {}

  HWY_INLINE const OutcomeLanes& outcome() const { return outcome_; }
  HWY_INLINE bool AllOver() const { return All(IsZero(playing_)); }

  HWY_INLINE void Enter(U8 card, Flags matched) {
    const Flags luck = Equal(card, Splat8(kLuck));
    const Flags wish = Equal(card, wish_);
    const Flags pair = hn::AndNot(luck, matched);
    const U8 pair_draws = hn::IfVecThenElse(wish, wish_draws_, pair_draws_);
    const U8 earned = hn::OrAnd(hn::And(pair, pair_draws), luck, luck_draws_);
    owed_ = hn::SaturatedAdd(hn::Sub(owed_, Splat8(1)), earned);
    pairs_ = hn::Sub(pairs_, pair);
    bonus_open_ = hn::OrAnd(bonus_open_, pair, bonus_repeats_);

    const Flags scores = hn::And(playing_, pair);
    outcome_.cards = hn::Sub(outcome_.cards, playing_);
    outcome_.score = hn::Sub(outcome_.score, scores);
    outcome_.luck = hn::OrAnd(outcome_.luck, playing_, luck);
    outcome_.wish_pair = hn::OrAnd(outcome_.wish_pair, scores, wish);
  }

  // Where no draws are owed, gives the bonus or ends the game.
  HWY_INLINE void Settle() {
    const Flags paid_up = IsZero(owed_);
    const Flags due = hn::And(bonus_open_, IsZero(hn::SaturatedSub(bonus_from_, pairs_)));
    const Flags given = hn::And(paid_up, due);
    owed_ = hn::OrAnd(owed_, given, bonus_draws_);
    bonus_open_ = hn::AndNot(given, bonus_open_);
    outcome_.bonus = hn::OrAnd(outcome_.bonus, playing_, given);
    playing_ = hn::AndNot(hn::AndNot(due, paid_up), playing_);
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
  // The score, had the game not ended. It keeps playing_ off the critical path.
  U8 pairs_ = hn::Zero(kU8);
  Flags playing_;
  OutcomeLanes outcome_{};
};

// The dealer's positions for trials first_trial, first_trial + 1 and so on.
class PositionLanes {
 public:
  HWY_INLINE PositionLanes(const DrawPlan& plan, uint64_t seed, uint64_t first_trial)
      : even_(plan, seed, first_trial, Dealer::kSubstream, /*stride=*/2),
        odd_(plan, seed, first_trial + 1, Dealer::kSubstream, /*stride=*/2),
        block_size_(4 * plan.draws_per_word()),
        used_(block_size_) {}

  HWY_INLINE Four Next() {
    if (used_ == block_size_) {
      even_.NextBlock(even_block_.data());
      odd_.NextBlock(odd_block_.data());
      used_ = 0;
    }
    Four positions;
    for (U8& position : positions) {
      position = Interleave(even_block_[used_], odd_block_[used_]);
      ++used_;
    }
    return positions;
  }

  HWY_INLINE Flags Suspects() const {
    return Interleave(hn::ShiftRight<8>(even_.Suspects()), odd_.Suspects());
  }

 private:
  static constexpr int kLargestBlock = 4 * Dealer::kMaxDrawsPerWord;

  DrawLanes even_;
  DrawLanes odd_;
  int block_size_;
  int used_;
  std::array<U16, kLargestBlock> even_block_;
  std::array<U16, kLargestBlock> odd_block_;
};

// Deals until every lane's game is over, or the deck is empty.
HWY_INLINE OutcomeLanes PlayGames(const Rules& rules, PositionLanes& positions) {
  DeckLanes deck(rules);
  TrayLanes tray(rules);
  LedgerLanes ledger(rules);
  int left = rules.DeckSize();
  while (!ledger.AllOver()) {
    const Four cards = deck.Take(positions.Next());
    const Four matched = tray.Add(cards);
#pragma GCC unroll 4
    for (size_t i = 0; i < 4; ++i) {
      ledger.Enter(cards[i], matched[i]);
      if (--left == 0) return ledger.outcome();
      ledger.Settle();
    }
  }
  return ledger.outcome();
}

HWY_INLINE std::array<uint8_t, kLanes8> Bytes(U8 lanes) {
  std::array<uint8_t, kLanes8> bytes;
  hn::StoreU(lanes, kU8, bytes.data());
  return bytes;
}

// Whether the games need only be counted: none is priced or suspect, or beats the best so far.
HWY_INLINE bool IsRoutine(const OutcomeLanes& games, Flags suspects, const Scoreboard& board) {
  if (board.pricing != nullptr || board.best.trial == Record::kNoTrial) return false;
  const U8 above_best = hn::SaturatedSub(games.score, Splat8(static_cast<int>(board.best.value)));
  return All(IsZero(hn::Or(suspects, above_best)));
}

HWY_INLINE void CountAll(const OutcomeLanes& games, Scoreboard& board) {
  const auto scores = Bytes(games.score);
  const auto cards = Bytes(games.cards);
  for (size_t lane = 0; lane < kLanes8; ++lane) {
    ++board.by_score[scores[lane]];
    ++board.by_cards[cards[lane]];
  }
  board.with_luck += Count(games.luck);
  board.with_wish_pair += Count(games.wish_pair);
  board.with_bonus += Count(games.bonus);
}

// Plays up to a vector of trials, all later than those on the board. A lane that may have met an
// unfair word is played again on the twin.
HWY_INLINE void PlayBatch(const Dealer& dealer, uint64_t seed, uint64_t first_trial, size_t size,
                          Scoreboard& board) {
  PositionLanes positions(dealer.plan(), seed, first_trial);
  const OutcomeLanes games = PlayGames(dealer.rules(), positions);
  const Flags suspects = positions.Suspects();
  if (size == kLanes8 && IsRoutine(games, suspects, board)) return CountAll(games, board);

  const auto [suspect, score, cards, luck, wish_pair, bonus] =
      std::array{Bytes(suspects),   Bytes(games.score),     Bytes(games.cards),
                 Bytes(games.luck), Bytes(games.wish_pair), Bytes(games.bonus)};
  for (size_t i = 0; i < size; ++i) {
    const Outcome in_lane{score[i], cards[i], luck[i] != 0, wish_pair[i] != 0, bonus[i] != 0};
    board.Add(suspect[i] ? dealer.Play(seed, first_trial + i) : in_lane, first_trial + i);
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
