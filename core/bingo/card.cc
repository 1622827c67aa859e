#include "core/bingo/card.h"

#include <algorithm>

#include "base/errors.h"

namespace oddswright::bingo {
namespace {

std::string PlaceName(const Format& format, int cell, Rows rows) {
  return rows == Rows::kKnown ? format.CellName(cell) : fmt::format("number {}", cell + 1);
}

// What is wrong with one cell, given that those before it are right: the end of a sentence.
std::optional<std::string> Objection(const Format& format, std::span<const int> numbers, int cell,
                                     Rows rows) {
  const int number = numbers[cell];
  if (format.IsFree(cell)) {
    if (number == 0) return std::nullopt;
    return "it is the free cell, which holds no number";
  }
  const BallRange range =
      format.is_ticket() ? BallRange{1, format.balls()} : format.ColumnRange(cell % format.width());
  if (!range.Contains(number)) return fmt::format("it must be {} to {}", range.first, range.last);
  for (int earlier = 0; earlier < cell; ++earlier) {
    if (numbers[earlier] != number) continue;
    return fmt::format("so is {}; a card holds a number only once",
                       PlaceName(format, earlier, rows));
  }
  if (!format.is_ticket()) return std::nullopt;

  const bool by_row = rows == Rows::kKnown;
  const int column = format.ColumnOf(number);
  const auto neighbours =
      std::count_if(numbers.begin() + (by_row ? cell - cell % format.width() : 0),
                    numbers.begin() + cell, [&](int n) { return format.ColumnOf(n) == column; });
  if (neighbours < (by_row ? 1 : format.rows())) return std::nullopt;
  const BallRange shared = format.ColumnRange(column);
  return fmt::format(
      "{} from {} to {}",
      by_row ? "a row holds only one number" : "a ticket holds at most three numbers", shared.first,
      shared.last);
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
  for (int cell = 0; cell < format.cells(); ++cell) {
    if (const auto objection = Objection(format, numbers, cell, rows)) {
      return CardFault{cell, fmt::format("{} is {}, but {}", PlaceName(format, cell, rows),
                                         numbers[cell], *objection)};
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
