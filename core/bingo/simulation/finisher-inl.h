// When a card completes the pattern, for a batch of games. Include it after hwy/foreach_target.h.

#if defined(ODDSWRIGHT_CORE_BINGO_SIMULATION_FINISHER_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef ODDSWRIGHT_CORE_BINGO_SIMULATION_FINISHER_INL_H_
#undef ODDSWRIGHT_CORE_BINGO_SIMULATION_FINISHER_INL_H_
#else
#define ODDSWRIGHT_CORE_BINGO_SIMULATION_FINISHER_INL_H_
#endif

#include <array>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/bingo/pattern.h"
#include "core/bingo/simulation/batch-inl.h"
#include "core/bingo/simulation/game.h"

HWY_BEFORE_NAMESPACE();
namespace oddswright::bingo::HWY_NAMESPACE {

// Time is a call number.
struct Calls {
  HWY_INLINE static U8 Sooner(U8 a, U8 b) { return hn::Min(a, b); }
  HWY_INLINE static U8 Later(U8 a, U8 b) { return hn::Max(a, b); }
};

// Time is one bit, set for "too late", so that a row holds eight batches.
struct Lateness {
  HWY_INLINE static U8 Sooner(U8 a, U8 b) { return hn::And(a, b); }
  HWY_INLINE static U8 Later(U8 a, U8 b) { return hn::Or(a, b); }
};

// A shape is complete with the latest of its cells, and a card finishes with the soonest of its
// shapes: the k-th soonest, if k must be complete.
template <typename Time>
class Finisher {
 public:
  explicit Finisher(const Pattern& pattern)
      : soonest_(pattern.at_least() > 1 ? pattern.at_least() : 0) {
    for (int kind = 0; kind < kShapeKinds; ++kind) {
      Group group{.first = Row::Of(0), .bit = KindBit(static_cast<ShapeKind>(kind))};
      for (const Shape& shape : pattern.shapes()) {
        if (KindBit(shape.kind) == group.bit) AppendPieces(shape.needed, group.pieces);
      }
      if (!group.pieces.empty()) groups_.push_back(std::move(group));
    }
  }

  HWY_INLINE Row Finish(const CellTimes& card) {
    if (soonest_.empty()) return FirstShape(card, [](const Row& /*time*/) HWY_ATTR {});
    for (Row& time : soonest_) time = Row::Of(kEndOfTime);
    FirstShape(card, [this](Row time) HWY_ATTR {
      for (Row& kept : soonest_) {
        const Row later = Later(kept, time);
        kept = Sooner(kept, time);
        time = later;
      }
    });
    return soonest_.back();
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
  static constexpr int kEndOfTime = 0xFF;

  // Some cells of a shape. A fixed number, made up with repeats, spares a branch for each.
  struct Piece {
    std::array<uint8_t, 5> cells;
    bool ends_shape;
  };

  // The shapes of one kind.
  struct Group {
    Row first;  // The soonest of them, on the card that was finished last.
    std::vector<Piece> pieces;
    KindMask bit;
  };

  static void AppendPieces(CellMask shape, std::vector<Piece>& pieces) {
    for (CellMask rest = shape; rest != 0;) {
      Piece& piece = pieces.emplace_back();
      for (uint8_t& cell : piece.cells) {
        cell = static_cast<uint8_t>(std::countr_zero(rest != 0 ? rest : shape));
        rest &= rest - 1;
      }
      piece.ends_shape = rest == 0;
    }
  }

  HWY_INLINE static Row Sooner(const Row& a, const Row& b) {
    return Row::Map([&](size_t p) HWY_ATTR { return Time::Sooner(a.parts[p], b.parts[p]); });
  }

  HWY_INLINE static Row Later(const Row& a, const Row& b) {
    return Row::Map([&](size_t p) HWY_ATTR { return Time::Later(a.parts[p], b.parts[p]); });
  }

  // The time of the soonest shape. Passes the time of each to `visit`.
  HWY_INLINE Row FirstShape(const CellTimes& card, const auto& visit) {
    Row first = Row::Of(kEndOfTime);
    for (Group& group : groups_) {
      Row first_of_kind = Row::Of(kEndOfTime);
      Row time = Row::Of(0);
      for (const Piece& piece : group.pieces) {
#pragma GCC unroll 5
        for (const uint8_t cell : piece.cells) time = Later(time, card[cell]);
        if (!piece.ends_shape) continue;
        first_of_kind = Sooner(first_of_kind, time);
        visit(time);
        time = Row::Of(0);
      }
      group.first = first_of_kind;
      first = Sooner(first, first_of_kind);
    }
    return first;
  }

  std::vector<Group> groups_;
  std::vector<Row> soonest_;  // If k > 1 shapes must be complete, the k soonest, in order.
};

}  // namespace oddswright::bingo::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
