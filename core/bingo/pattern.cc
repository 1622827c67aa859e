#include "core/bingo/pattern.h"

#include <algorithm>
#include <bit>
#include <unordered_set>

#include "base/errors.h"
#include "base/status_macros.h"

namespace oddswright::bingo {
namespace {

// The exact odds count complete shapes in 16 bits.
constexpr size_t kMaxShapes = 65'535;

}  // namespace

absl::StatusOr<Pattern> Pattern::Create(const Format& format, std::span<const CellMask> shapes,
                                        int at_least, std::string name) {
  if (shapes.empty()) return InvalidField("shapes", "a pattern needs at least one shape");
  RETURN_IF_ERROR(CheckLimit("shapes", shapes.size(), kMaxShapes, "shapes"));
  std::vector<Shape> distinct;
  std::unordered_set<CellMask> seen;
  for (const CellMask cells : shapes) {
    RETURN_IF_ERROR(Within("shapes", CheckShape(format, cells)));
    if (seen.insert(cells).second) distinct.push_back(MakeShape(format, cells));
  }
  if (at_least < 1 || at_least > std::ssize(distinct)) {
    return InvalidField("at_least", fmt::format("{} is out of range; it must be 1 to {}, the "
                                                "number of different shapes",
                                                at_least, distinct.size()));
  }
  return Pattern(format, std::move(distinct), at_least, std::move(name));
}

bool Pattern::IsWon(CellMask marked) const {
  int complete = 0;
  for (const Shape& shape : shapes_) complete += shape.IsComplete(marked) ? 1 : 0;
  return complete >= at_least_;
}

CellMask Pattern::UsedCells() const {
  CellMask used = 0;
  for (const Shape& shape : shapes_) used |= shape.needed;
  return used;
}

bool Pattern::IsFullHouse() const {
  for (int cell = 0; cell < format_.cells(); ++cell) {
    if (!format_.IsFree(cell) && IsWon(format_.AllCells() & ~CellBit(cell))) return false;
  }
  return true;
}

bool Pattern::IgnoresRows() const {
  const auto is_one_cell = [](const Shape& shape) { return std::has_single_bit(shape.needed); };
  return IsFullHouse() ||
         (UsedCells() == format_.NumberedCells() && std::ranges::all_of(shapes_, is_one_cell));
}

absl::Status CheckShape(const Format& format, CellMask cells) {
  const auto refusal = [&](std::string_view problem) {
    return InvalidField("", fmt::format("\"{}\" {}", PictureOf(format, cells), problem));
  };
  if ((cells & ~format.AllCells()) != 0) return refusal("goes on past the edge of the card");
  if ((cells & format.NumberedCells()) == 0) {
    return refusal("is complete before the first call; a shape needs a cell that holds a number");
  }
  return absl::OkStatus();
}

}  // namespace oddswright::bingo
