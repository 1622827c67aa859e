#include "sdk/src/io/bingo/reading.h"

#include <algorithm>
#include <array>
#include <set>

#include "base/ball_columns.h"
#include "sdk/src/io/bingo/words.h"

namespace oddswright::io {
namespace {

constexpr std::array<Reading, 7> kReadings = {{{75, 5, 5},
                                               {75, 5, 5, true},
                                               {80, 4, 4},
                                               {90, kTicketRows, kTicketColumns},
                                               {90, kTicketRows, kTicketRowNumbers},
                                               {30, 3, 3},
                                               {30, 3, 3, true}}};

bool IsBareTicket(const Reading& reading) {
  return reading.is_ticket() && reading.width == kTicketRowNumbers;
}

int MisplacedCells(const Reading& reading, const Cells& cells) {
  int faults = 0;
  for (int row = 0; row < reading.rows; ++row) {
    int numbers = 0;
    for (int place = 0; place < reading.width; ++place) {
      const int value = reading.At(cells, row, place);
      const bool is_centre = reading.has_centre() && row == place && row == reading.rows / 2;
      if (value == kBlank && (reading.is_ticket() || is_centre)) continue;
      ++numbers;
      if (reading.ColumnOf(value) != place) ++faults;
    }
    if (reading.is_ticket()) faults += std::abs(numbers - kTicketRowNumbers);
  }
  return faults;
}

int CrowdedCells(const Reading& reading, const Cells& cells) {
  int faults = static_cast<int>(cells.size() - std::set(cells.begin(), cells.end()).size());
  std::array<int, kTicketColumns> held{};
  for (int cell = 0; cell < std::ssize(cells); ++cell) {
    if (!reading.rows_unknown && cell % kTicketRowNumbers == 0) held = {};
    const int column = reading.ColumnOf(cells[cell]);
    if (column < 0 || ++held[column] > (reading.rows_unknown ? reading.rows : 1)) ++faults;
  }
  return faults;
}

// Three ascending runs of five that are not one of fifteen.
bool LooksLikeRows(const Cells& cells) {
  for (auto row = cells.begin(); cells.end() - row >= kTicketRowNumbers; row += kTicketRowNumbers) {
    if (!std::is_sorted(row, row + kTicketRowNumbers) || row[kTicketRowNumbers - 1] - row[0] < 30)
      return false;
  }
  return !std::is_sorted(cells.begin(), cells.end());
}

// The usual reading comes first, and wins a tie.
std::vector<Reading> Variants(Reading usual, std::span<const Cells> sample, const Hints& hints) {
  if (IsBareTicket(usual) && !hints.has_rows) {
    usual.rows_unknown =
        2 * std::count_if(sample.begin(), sample.end(), LooksLikeRows) <= std::ssize(sample);
  }
  const v1::BingoFormat::TicketColumns columns = hints.format.ticket_columns();
  usual.tens_last = columns == v1::BingoFormat::TICKET_COLUMNS_TENS_LAST;
  std::vector<Reading> variants = {usual};
  if (!hints.by_row && !IsBareTicket(usual)) variants.emplace_back(usual).by_column = true;
  if (usual.is_ticket() && columns == v1::BingoFormat::TICKET_COLUMNS_UNSPECIFIED) {
    for (Reading variant : std::vector(variants)) {
      variant.tens_last = true;
      variants.push_back(variant);
    }
  }
  return variants;
}

Guess Score(const Reading& reading, std::span<const Cells> sample) {
  Guess guess{reading};
  for (const Cells& cells : sample) {
    if (std::ssize(cells) != reading.size()) continue;
    const int faults =
        IsBareTicket(reading) ? CrowdedCells(reading, cells) : MisplacedCells(reading, cells);
    guess.faults += faults;
    if (faults == 0) ++guess.sound_cards;
  }
  return guess;
}

}  // namespace

int Reading::ColumnOf(int number) const {
  if (number < 1 || number > balls) return -1;
  return ColumnOfBall(number, balls, is_ticket() ? kTicketColumns : width,
                      is_ticket() && !tens_last);
}

bool Guess::IsLikely(size_t cards) const {
  constexpr int kMostForOneSound = 10;
  const int count = static_cast<int>(cards);
  return 2 * faults < reading.size() * count && count < kMostForOneSound * (sound_cards + 1);
}

std::optional<Reading> PrintedGrid(const v1::BingoFormat& format) {
  for (Reading grid : kReadings) {
    grid.tens_last = format.ticket_columns() == v1::BingoFormat::TICKET_COLUMNS_TENS_LAST;
    if (grid.balls == format.balls()) return grid;
  }
  return std::nullopt;
}

std::optional<Guess> GuessReading(std::span<const Cells> sample, int size, const Hints& hints) {
  std::optional<Guess> best;
  for (const Reading& usual : kReadings) {
    if (usual.size() != size) continue;
    if (hints.format.has_balls() && hints.format.balls() != usual.balls) continue;
    for (const Reading& reading : Variants(usual, sample, hints)) {
      const Guess guess = Score(reading, sample);
      if (!best || guess.faults < best->faults) best = guess;
    }
  }
  return best;
}

}  // namespace oddswright::io
