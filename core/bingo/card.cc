#include "core/bingo/card.h"

#include <algorithm>
#include <string_view>
#include <utility>

#include "base/errors.h"

namespace oddswright::bingo {
namespace {

std::string PlaceName(const Format& format, int cell, Rows rows) {
  return rows == Rows::kKnown ? format.CellName(cell) : fmt::format("number {}", cell + 1);
}

// Why a ticket has no room for this number in its column.
std::string Crowding(const Format& format, int number, Rows rows) {
  const BallRange shared = format.ColumnRange(format.ColumnOf(number));
  return fmt::format(
      "{} from {} to {}",
      rows == Rows::kKnown ? "a row holds only one number" : "a ticket holds at most three numbers",
      shared.first, shared.last);
}

}  // namespace

absl::StatusOr<Card> Card::Create(const Format& format, std::span<const int> numbers, Rows rows) {
  if (std::ssize(numbers) != format.cells()) {
    return InvalidField("", fmt::format("there are {} cells; a card for {} balls has {}",
                                        numbers.size(), format.balls(), format.cells()));
  }
  if (rows == Rows::kUnknown && !format.is_ticket()) {
    return InvalidField("", "only a 90-ball ticket can be given without its rows");
  }
  if (const auto fault = FindCardFault(format, numbers, rows)) {
    return InvalidField("", fault->problem);
  }
  Numbers cells{};
  std::transform(numbers.begin(), numbers.end(), cells.begin(),
                 [](int number) { return static_cast<uint8_t>(number); });
  if (format.is_ticket()) {
    const int run = rows == Rows::kKnown ? format.width() : format.cells();
    for (int first = 0; first < format.cells(); first += run) {
      std::stable_sort(cells.begin() + first, cells.begin() + first + run);
    }
  }
  return Card(cells, rows);
}

std::optional<CardFault> FindCardFault(const Format& format, std::span<const int> numbers,
                                       Rows rows) {
  const auto fault = [&](int cell, std::string_view objection) {
    return CardFault{cell, fmt::format("{} is {}, but {}", PlaceName(format, cell, rows),
                                       numbers[cell], objection)};
  };
  std::array<BallRange, kMaxColumns> ranges{};
  for (int place = 0; place < format.width(); ++place) {
    ranges[place] = format.is_ticket() ? BallRange{1, format.balls()} : format.ColumnRange(place);
  }
  std::array<bool, kMaxBalls + 1> seen{};
  std::array<int, kMaxColumns> in_column{};
  const int most_in_column = rows == Rows::kKnown ? 1 : format.rows();
  for (int row = 0, cell = 0; row < format.rows(); ++row) {
    if (rows == Rows::kKnown) in_column = {};
    for (int place = 0; place < format.width(); ++place, ++cell) {
      const int number = numbers[cell];
      if (format.IsFree(cell)) {
        if (number != 0) return fault(cell, "it is the free cell, which holds no number");
      } else if (const BallRange range = ranges[place]; !range.Contains(number)) {
        return fault(cell, fmt::format("it must be {} to {}", range.first, range.last));
      } else if (std::exchange(seen[number], true)) {
        const auto earlier = static_cast<int>(std::ranges::find(numbers, number) - numbers.begin());
        return fault(cell, fmt::format("so is {}; a card holds a number only once",
                                       PlaceName(format, earlier, rows)));
      } else if (format.is_ticket() && ++in_column[format.ColumnOf(number)] > most_in_column) {
        return fault(cell, Crowding(format, number, rows));
      }
    }
  }
  return std::nullopt;
}

std::vector<std::string> TicketIrregularities(const Format& format, const Card& card) {
  std::vector<std::string> found;
  if (!format.is_ticket()) return found;
  std::array<int, kMaxColumns> above{};
  for (int cell = 0; cell < format.cells(); ++cell) {
    const int number = card.number(cell);
    const int column = format.ColumnOf(number);
    if (above[column] > number) {
      found.push_back(fmt::format("column {} does not ascend: {} is above {}", column + 1,
                                  above[column], number));
    }
    above[column] = number;
  }
  for (int column = 0; column < format.columns(); ++column) {
    if (above[column] != 0) continue;
    const BallRange range = format.ColumnRange(column);
    found.push_back(
        fmt::format("column {} ({} to {}) is empty", column + 1, range.first, range.last));
  }
  return found;
}

}  // namespace oddswright::bingo
