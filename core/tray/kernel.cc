#include "core/tray/kernel.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <span>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/tray/kernel.cc"
#include "hwy/foreach_target.h"
// The rest must follow foreach_target.h.
#include "core/random/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace oddswright::HWY_NAMESPACE {
namespace {

using tray::Dealer;
using tray::Die;
using tray::Event;
using tray::kCells;
using tray::kEvents;
using tray::PerEvent;
using tray::Rules;
using tray::Scoreboard;
using tray::Supply;
using tray::WishPaid;

using Mask = hn::Mask<hn::ScalableTag<uint16_t>>;
using TrayLanes = std::array<U16, kCells>;

HWY_INLINE Mask IsZero(U16 number) { return hn::Eq(number, hn::Zero(kU16)); }

// A bit is a lane of 0 or 1. Where each step waits for the last, bits are faster than masks.
using Bits = U16;
HWY_INLINE Bits OneIfAny(U16 number) { return hn::Min(number, Splat16(1)); }
HWY_INLINE Bits OneIfNone(U16 number) { return hn::SaturatedSub(Splat16(1), number); }
HWY_INLINE Bits OneIfWish(U16 piece) {
  return OneIfNone(hn::Sub(piece, Splat16(tray::kWishColour)));
}

// A die's draws for trials first_trial, first_trial + 1 and so on.
class RollLanes {
 public:
  HWY_INLINE RollLanes(const Die& die, uint64_t seed, uint64_t first_trial)
      : die_(die), seed_(seed), first_trial_(first_trial), margin_(Splat16(1)) {}

  // A die with one draw to a word may be given fewer sides.
  HWY_INLINE U16 Next(U16 sides) {
    if (left_in_word_ == 0) NextWord();
    const U16 draw = word_.TakeBelow(sides);
    if (--left_in_word_ == 0) margin_ = hn::Min(margin_, hn::SaturatedSub(word_.high, suspect_));
    return draw;
  }
  HWY_INLINE U16 Next() { return Next(sides_); }

  // The lanes that may have met an unfair word, which shows once its last draw is taken.
  HWY_INLINE Mask Suspects() {
    while (left_in_word_ > 0) Next();
    return IsZero(margin_);
  }

 private:
  HWY_INLINE void NextWord() {
    if (words_ % 4 == 0) NextBlock();
    word_ = block_[words_++ % 4];
    left_in_word_ = die_.per_word;
  }
  HWY_NOINLINE void NextBlock() {
    block_ = StreamBlockLanes(seed_, first_trial_, /*stride=*/1, die_.substream, words_ / 4);
  }

  Die die_;
  uint64_t seed_;
  uint64_t first_trial_;
  uint32_t words_ = 0;
  int left_in_word_ = 0;
  U16 sides_ = Splat16(static_cast<int>(die_.sides));
  U16 suspect_ = Splat16(static_cast<int>(RandomStream::UnfairWords(die_.outcomes) >> 16));
  U16 margin_;
  WordLanes word_{hn::Zero(kU16), hn::Zero(kU16)};
  std::array<WordLanes, 4> block_;
};

// What a batch needs of the rules, worked out once.
struct Setting {
  const Dealer& dealer;
  const Rules& rules = dealer.rules();
  Die colour_die = Supply::ColourDie(rules);
  Die hidden_die = Supply::HiddenDie(rules);
  int hidden_sides = static_cast<int>(rules.hidden_chance().get_num().get_si());
  bool position_is_colour = rules.total_shares() == rules.colours() && !rules.has_box();
};

// A Supply in each lane.
class SupplyLanes {
 public:
  HWY_INLINE SupplyLanes(const Setting& setting, uint64_t seed, uint64_t first_trial)
      : setting_(setting),
        colours_(setting.colour_die, seed, first_trial),
        hidden_(setting.hidden_die, seed, first_trial),
        left_(Splat16(setting.rules.total_shares())) {
    int end = 0;
    for (int i = 0; i < last_; ++i) ends_[i] = Splat16(end += setting.rules.shares()[i]);
  }

  HWY_INLINE U16 left() const { return left_; }
  HWY_INLINE Mask Suspects() { return hn::Or(colours_.Suspects(), hidden_.Suspects()); }

  // Each cell of a round calls these two once.
  HWY_INLINE Bits NextIsHidden() {
    return OneIfAny(hn::SaturatedSub(Splat16(setting_.hidden_sides), hidden_.Next()));
  }
  HWY_INLINE U16 NextColour(Bits taken) {
    if (setting_.position_is_colour) return hn::Add(colours_.Next(), Splat16(1));
    const bool has_box = setting_.rules.has_box();
    const U16 position = colours_.Next(left_);
    U16 colour = Splat16(last_ + 1);
    for (U16& end : std::span(ends_).first(last_)) {
      const Bits before = OneIfAny(hn::SaturatedSub(end, position));
      colour = hn::Sub(colour, before);
      if (has_box) end = hn::Sub(end, hn::And(before, taken));
    }
    if (has_box) left_ = hn::Sub(left_, taken);
    return colour;
  }

 private:
  const Setting& setting_;
  int last_ = setting_.rules.colours() - 1;
  RollLanes colours_;
  RollLanes hidden_;
  U16 left_;
  std::array<U16, tray::kMaxColours> ends_;  // Of each colour's shares, but the last.
};

HWY_INLINE U16 PiecesIn(const TrayLanes& cells) {
  U16 pieces = hn::Zero(kU16);
  for (const U16& cell : cells) pieces = hn::Add(pieces, OneIfAny(cell));
  return pieces;
}

// Returns how many there were.
HWY_INLINE U16 RemoveLines(TrayLanes& cells) {
  const TrayLanes dealt = cells;
  U16 lines = hn::Zero(kU16);
#pragma GCC unroll 8
  for (const tray::Cells line : tray::kLines) {
    const int first = std::countr_zero(line);
    const int last = std::countr_zero(std::bit_floor(line));
    const int middle = (first + last) / 2;
    const Mask alike =
        hn::And(hn::Eq(dealt[first], dealt[middle]), hn::Eq(dealt[first], dealt[last]));
    lines = OneMoreWhere(hn::AndNot(IsZero(dealt[first]), alike), lines);
    for (const int i : {first, middle, last}) cells[i] = hn::IfThenZeroElse(alike, cells[i]);
  }
  return lines;
}

// A piece stays if it is the highest of its colour, and an even number lie below it.
HWY_INLINE void RemovePairs(TrayLanes& cells) {
  const TrayLanes before = cells;
#pragma GCC unroll 9
  for (int high = 1; high < kCells; ++high) {
    U16 parity = Splat16(1);
#pragma GCC unroll 9
    for (int low = 0; low < high; ++low) {
      const Mask alike = hn::Eq(before[low], before[high]);
      cells[low] = hn::IfThenZeroElse(alike, cells[low]);
      parity = LessOneWhere(alike, parity);
    }
    cells[high] = hn::Mul(cells[high], hn::And(parity, Splat16(1)));
  }
}

// A Game in each lane. One that is over holds no bag, so further rounds leave it as it is.
class GameLanes {
 public:
  HWY_INLINE explicit GameLanes(const Setting& setting)
      : setting_(setting), hand_(Splat16(setting.rules.bags())) {
    cells_.fill(hn::Zero(kU16));
    events_.fill(hn::Zero(kU16));
  }

  HWY_INLINE bool AllOver() const { return hn::AllTrue(kU16, IsZero(hand_)); }
  HWY_INLINE U16 opened() const { return opened_; }
  HWY_INLINE U16 events(Event event) const { return events_[event]; }

  HWY_INLINE void PlayRound(SupplyLanes& supply) {
    const Bits playing = OneIfAny(hand_);
    Deal(supply);
    Settle(playing);
    const Mask too_long = IsZero(hn::SaturatedSub(Splat16(setting_.dealer.longest()), opened_));
    hand_ = hn::IfThenZeroElse(hn::Or(IsZero(supply.left()), too_long), hand_);
  }

 private:
  // A hidden piece is paid for with the rest of the round, but never laid in its cell.
  HWY_INLINE void Deal(SupplyLanes& supply) {
    const U16 at_once = Splat16(setting_.rules.WishAtOnce());
    U16 hand = hand_;
    U16 opened = opened_;
    U16 wishes = hn::Zero(kU16);
    U16 hiddens = hn::Zero(kU16);
    for (U16& cell : cells_) {
      Bits taken = hn::Min(hn::Min(OneIfNone(cell), supply.left()), hand);
      hand = hn::Sub(hand, taken);
      opened = hn::Add(opened, taken);
      if (setting_.hidden_sides > 0) {
        const Bits hidden = hn::And(taken, supply.NextIsHidden());
        hiddens = hn::Add(hiddens, hidden);
        taken = hn::Sub(taken, hidden);
      }
      const U16 colour = supply.NextColour(taken);
      const Bits wish = hn::And(taken, OneIfWish(colour));
      cell = hn::Or(cell, hn::Mul(taken, colour));
      wishes = hn::Add(wishes, wish);
      hand = hn::SaturatedAdd(hand, hn::Mul(wish, at_once));
    }
    hand_ = hand;
    opened_ = opened;
    wishes_dealt_ = wishes;
    Pay(tray::kHidden, hiddens);
  }

  HWY_INLINE void Settle(Bits playing) {
    TrayLanes cells = cells_;
    if (setting_.rules.award(tray::kLine) > 0) Pay(tray::kLine, RemoveLines(cells));
    const U16 unlined = PiecesIn(cells);
    RemovePairs(cells);
    const U16 singles = PiecesIn(cells);
    const Mask family = hn::Eq(singles, Splat16(kCells));
    for (int i = 0; i < kCells; ++i) cells_[i] = hn::IfThenZeroElse(family, cells[i]);
    Pay(tray::kPair, hn::ShiftRight<1>(hn::Sub(unlined, singles)));
    Pay(tray::kFamily, hn::IfThenElseZero(family, Splat16(1)));
    Pay(tray::kClear, hn::And(playing, OneIfNone(singles)));
    if (setting_.rules.award(tray::kWish) > 0) SettleWishes();
  }

  HWY_INLINE void SettleWishes() {
    switch (setting_.rules.wish_paid()) {
      case WishPaid::kAtOnce:
        events_[tray::kWish] = hn::Add(events_[tray::kWish], wishes_dealt_);
        return;
      case WishPaid::kAfterDeal:
        return Pay(tray::kWish, wishes_dealt_);
      case WishPaid::kOnRemoval:
        const U16 before = hn::Add(wishes_left_, wishes_dealt_);
        wishes_left_ = hn::Zero(kU16);
        for (const U16& cell : cells_) wishes_left_ = hn::Or(wishes_left_, OneIfWish(cell));
        return Pay(tray::kWish, hn::Sub(before, wishes_left_));
    }
  }

  // A hand that saturates still outlasts the longest game.
  HWY_INLINE void Pay(Event event, U16 times) {
    events_[event] = hn::Add(events_[event], times);
    hand_ = hn::SaturatedAdd(hand_, hn::Mul(times, Splat16(setting_.rules.award(event))));
  }

  const Setting& setting_;
  U16 hand_;
  U16 opened_ = hn::Zero(kU16);
  U16 wishes_dealt_ = hn::Zero(kU16);
  U16 wishes_left_ = hn::Zero(kU16);
  TrayLanes cells_;
  PerEvent<U16> events_;
};

HWY_INLINE std::array<uint16_t, kLanes16> Numbers(U16 lanes) {
  std::array<uint16_t, kLanes16> numbers;
  hn::StoreU(lanes, kU16, numbers.data());
  return numbers;
}

// Plays up to a vector of trials. The twin plays again a lane that may have met an unfair word, or
// have been cut short.
HWY_INLINE void PlayBatch(const Setting& setting, uint64_t seed, uint64_t first_trial, size_t size,
                          Scoreboard& board) {
  SupplyLanes supply(setting, seed, first_trial);
  GameLanes games(setting);
  while (!games.AllOver()) games.PlayRound(supply);

  const Mask longest = IsZero(hn::SaturatedSub(Splat16(setting.dealer.longest()), games.opened()));
  const Mask trusted = hn::AndNot(hn::Or(supply.Suspects(), longest), hn::FirstN(kU16, size));
  const auto bags = Numbers(hn::IfThenElseZero(trusted, games.opened()));
  for (size_t lane = 0; lane < size; ++lane) {
    const uint64_t trial = first_trial + lane;
    if (bags[lane] > 0) {
      board.AddBags(bags[lane], trial);
    } else {
      board.Add(setting.dealer.Play(seed, trial), trial);
    }
  }
  for (const Event event : kEvents) {
    uint32_t sum = 0;
    uint64_t squares = 0;
    for (const uint32_t count : Numbers(hn::IfThenElseZero(trusted, games.events(event)))) {
      sum += count;
      squares += uint64_t{count} * count;
    }
    board.events[event] += sum;
    board.squares[event] += squares;
  }
}

}  // namespace

void PlayTrays(const Dealer& dealer, uint64_t seed, TrialRange trials, Scoreboard& board) {
  const Setting setting{dealer};
  while (!trials.empty()) {
    const size_t size = std::min<uint64_t>(trials.size(), kLanes16);
    PlayBatch(setting, seed, trials.begin, size, board);
    trials.begin += size;
  }
}

}  // namespace oddswright::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace oddswright {

HWY_EXPORT(PlayTrays);

void tray::PlayInLanes(const Dealer& dealer, uint64_t seed, TrialRange trials, Scoreboard& board) {
  HWY_DYNAMIC_DISPATCH(PlayTrays)(dealer, seed, trials, board);
}

}  // namespace oddswright
#endif
