#pragma once

#include <span>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "core/bingo/format.h"
#include "core/bingo/shape.h"

namespace oddswright::bingo {

// What a card must do to win: have at least so many of a set of shapes fully marked. There is at
// least one shape, no two are drawn alike, and each needs at least one ball.
class Pattern {
 public:
  // Drops repeats and keeps the order. The name is only a label, and may be empty.
  static absl::StatusOr<Pattern> Create(const Format& format, std::span<const CellMask> shapes,
                                        int at_least = 1, std::string name = "");

  const Format& format() const { return format_; }
  const std::vector<Shape>& shapes() const { return shapes_; }
  int at_least() const { return at_least_; }
  const std::string& name() const { return name_; }

  // The rule itself. The free cell counts whether or not it is in `marked`.
  bool IsWon(CellMask marked) const;

  // The numbered cells that lie in some shape.
  CellMask UsedCells() const;

  // Whether only a full card wins.
  bool IsFullHouse() const;

  // Whether it is a full house or any so many numbers, which a ticket with unknown rows can play.
  bool IgnoresRows() const;

 private:
  Pattern(const Format& format, std::vector<Shape> shapes, int at_least, std::string name)
      : format_(format), shapes_(std::move(shapes)), at_least_(at_least), name_(std::move(name)) {}

  Format format_;
  std::vector<Shape> shapes_;
  int at_least_;
  std::string name_;
};

// OK if `cells` can be a shape of a pattern in this format.
absl::Status CheckShape(const Format& format, CellMask cells);

}  // namespace oddswright::bingo
