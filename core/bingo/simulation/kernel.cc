#include "core/bingo/simulation/kernel.h"

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/bingo/simulation/kernel.cc"
#include "hwy/foreach_target.h"
// The rest must follow foreach_target.h.
#include "core/bingo/simulation/batch-inl.h"
#include "core/bingo/simulation/dealer-inl.h"

HWY_BEFORE_NAMESPACE();
namespace oddswright::bingo::HWY_NAMESPACE {
namespace {

// Some cells of a shape. A fixed number, made up with repeats, spares a branch for each.
struct Piece {
  std::array<uint8_t, 5> cells;
  bool ends_shape;
};

void AppendPieces(CellMask cells, std::vector<Piece>& pieces) {
  const CellMask filler = cells;
  while (cells != 0) {
    Piece& piece = pieces.emplace_back();
    for (uint8_t& cell : piece.cells) {
      cell = static_cast<uint8_t>(std::countr_zero(cells != 0 ? cells : filler));
      cells &= cells - 1;
    }
    piece.ends_shape = cells == 0;
  }
}

// Finds the call on which a card finishes in each game.
class Finisher {
 public:
  explicit Finisher(const Pattern& pattern)
      : earliest_(pattern.at_least() > 1 ? pattern.at_least() : 0) {
    for (int kind = 0; kind < kShapeKinds; ++kind) {
      Group group{.first = Row::Of(0), .bit = KindBit(static_cast<ShapeKind>(kind))};
      for (const Shape& shape : pattern.shapes()) {
        if (KindBit(shape.kind) == group.bit) AppendPieces(shape.needed, group.pieces);
      }
      if (!group.pieces.empty()) groups_.push_back(std::move(group));
    }
  }

  HWY_INLINE Row FinishingCall(const CellCalls& card) {
    if (earliest_.empty()) return FirstShape(card, [](const Row& /*call*/) HWY_ATTR {});
    for (Row& call : earliest_) call = Row::Of(Row::kNever);
    FirstShape(card, [this](Row call) HWY_ATTR {
      for (Row& kept : earliest_) {
        const Row later = Max(kept, call);
        kept = Min(kept, call);
        call = later;
      }
    });
    return earliest_.back();
  }

  // The kinds of shape that are complete by `call` on the card that was finished last.
  HWY_INLINE Row KindsCompleteBy(const Row& call) const {
    Row kinds = Row::Of(0);
    for (const Group& group : groups_) {
      kinds = Row::Map([&](size_t p) HWY_ATTR {
        const auto too_late = Below(call.parts[p], group.first.parts[p]);
        return hn::Or(kinds.parts[p], hn::IfThenZeroElse(too_late, hn::Set(kU8, group.bit)));
      });
    }
    return kinds;
  }

 private:
  // The shapes of one kind.
  struct Group {
    Row first;  // The earliest call of any of them, on the card that was finished last.
    std::vector<Piece> pieces;
    KindMask bit;
  };

  // The earliest call of any shape. Passes the call of each to `visit`.
  HWY_INLINE Row FirstShape(const CellCalls& card, const auto& visit) {
    Row first = Row::Of(Row::kNever);
    for (Group& group : groups_) {
      Row first_of_kind = Row::Of(Row::kNever);
      Row call = Row::Of(0);
      for (const Piece& piece : group.pieces) {
#pragma GCC unroll 5
        for (const uint8_t cell : piece.cells) call = Max(call, card[cell]);
        if (!piece.ends_shape) continue;
        first_of_kind = Min(first_of_kind, call);
        visit(call);
        call = Row::Of(0);
      }
      group.first = first_of_kind;
      first = Min(first, first_of_kind);
    }
    return first;
  }

  std::vector<Group> groups_;
  std::vector<Row> earliest_;  // If k > 1 shapes must be complete, the k earliest, in order.
};

class BatchPlayer {
 public:
  BatchPlayer(const Dealer& dealer, uint64_t seed)
      : dealer_(dealer, seed), finisher_(dealer.room().pattern()), cards_(dealer.room().size()) {
    for (Row& finish : first_finishes_) finish = Row::Of(0);
  }

  // At most kBatchGames games. The outcomes are valid until the next batch.
  std::span<const Outcome> Play(TrialRange games) {
    dealer_.Start(games);
    FindContenders();
    for (size_t game = 0; game < kBatchGames; ++game) {
      Outcome& outcome = outcomes_[game];
      outcome.call = winning_call_[game];
      outcome.winners.clear();
      outcome.kinds = 0;
      outcome.first_finishes = {first_finishes_[0][game], first_finishes_[1][game]};
    }
    for (const Contender& contender : std::span(contenders_).first(contending_)) {
      ForEachEqual(contender.finish, winning_call_, [&](size_t game) HWY_ATTR {
        outcomes_[game].winners.push_back(contender.card);
        outcomes_[game].kinds |= contender.kinds[game];
      });
    }
    return std::span(outcomes_).first(games.size());
  }

 private:
  // A card that, in some game, finishes no later than every card before it.
  struct Contender {
    Row finish;
    Row kinds;
    int card;
  };

  HWY_NOINLINE void FindContenders() {
    contending_ = 0;
    winning_call_ = Row::Of(Row::kNever - 1);
    for (int card = 0; card < cards_; ++card) {
      const Row finish = finisher_.FinishingCall(dealer_.Take(card));
      if (card < std::ssize(first_finishes_)) first_finishes_[card] = finish;
      if (!AnyAtMost(finish, winning_call_)) continue;
      winning_call_ = Min(winning_call_, finish);
      if (contending_ == contenders_.size()) contenders_.emplace_back();
      Contender& contender = contenders_[contending_++];
      contender.finish = finish;
      contender.kinds = finisher_.KindsCompleteBy(finish);
      contender.card = card;
    }
  }

  BatchDealer dealer_;
  Row winning_call_;
  std::array<Row, 2> first_finishes_;
  Finisher finisher_;
  int cards_;
  std::vector<Contender> contenders_;
  size_t contending_ = 0;
  std::array<Outcome, kBatchGames> outcomes_;
};

}  // namespace

void PlayBatches(const Dealer& dealer, const Scorebook& scorebook, uint64_t seed, TrialRange trials,
                 Tally& tally) {
  BatchPlayer player(dealer, seed);
  while (!trials.empty()) {
    const uint64_t end = trials.begin + std::min<uint64_t>(kBatchGames, trials.size());
    for (const Outcome& outcome : player.Play({trials.begin, end}))
      scorebook.Record(outcome, tally);
    trials.begin = end;
  }
}

}  // namespace oddswright::bingo::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace oddswright::bingo {

HWY_EXPORT(PlayBatches);

void PlayInBatches(const Dealer& dealer, const Scorebook& scorebook, uint64_t seed,
                   TrialRange trials, Tally& tally) {
  HWY_DYNAMIC_DISPATCH(PlayBatches)(dealer, scorebook, seed, trials, tally);
}

}  // namespace oddswright::bingo
#endif
