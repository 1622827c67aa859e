#include "sdk/src/io/bingo/table_layout.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <optional>
#include <tuple>

#include "base/errors.h"
#include "base/text.h"
#include "sdk/src/io/bingo/words.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

constexpr int kTicketCells = kTicketRows * kTicketColumns;
constexpr int kMostLeadingLabels = 6;

using Place = std::pair<int, int>;  // Row and column, from 0.

std::optional<Place> PlaceNamed(std::string_view heading) {
  std::string word = Squeezed(heading.substr(heading.rfind(kKeyJoint[1]) + 1));
  for (const std::string_view full : {"row", "column", "col"}) {
    if (const size_t at = word.find(full); at != std::string::npos) {
      word.erase(at + 1, full.size() - 1);
    }
  }
  const auto digit = [&](size_t at, char most) { return word[at] >= '1' && word[at] <= most; };
  if (word.size() == 2 && digit(1, '5') && kColumnLetters.find(word[0]) != std::string::npos) {
    return Place(word[1] - '1', kColumnLetters.find(word[0]));
  }
  if (word.size() != 4 || !digit(1, '9') || !digit(3, '9')) return std::nullopt;
  if (word[0] == 'r' && word[2] == 'c') return Place(word[1] - '1', word[3] - '1');
  if (word[0] == 'c' && word[2] == 'r') return Place(word[3] - '1', word[1] - '1');
  return std::nullopt;
}

// The rows whose numbers end where a card of `size` cells from column `first` would.
std::vector<Cells> CardsAt(std::span<const Cells> rows, int first, int size) {
  std::vector<Cells> cards;
  for (const Cells& row : rows) {
    const auto end = std::find_if(row.rbegin(), row.rend(), [](int value) { return value > 0; });
    const ptrdiff_t spare = first + size - (row.rend() - end);
    if (spare < 0 || spare > (size == kTicketCells ? 4 : 0)) continue;
    Cells& card = cards.emplace_back(row.begin() + first, end.base());
    card.resize(size, kBlank);
    if (IsCentre(size / 2, size)) card[size / 2] = std::max(card[size / 2], kBlank);
  }
  return cards;
}

// Whether a row is several grids' rows with gaps between them.
bool IsSideBySide(const Cells& row) {
  std::vector<int> runs = {0};
  for (const int value : row) {
    if (value > 0) ++runs.back();
    if (value <= 0 && runs.back() > 0) runs.push_back(0);
  }
  std::erase(runs, 0);
  return runs.size() > 1 && runs[0] >= 4 && runs[0] <= 5 &&
         std::ranges::count(runs, runs[0]) == std::ssize(runs);
}

}  // namespace

bool NamesCells(std::span<const std::string> headings) {
  // "N1" to "N15" number the cells without placing them, and "B1" to "B5" may be a card's values.
  const auto named = std::ranges::count_if(headings, [](const std::string& cell) {
    return CellValue(cell) == kNotANumber && PlaceNamed(cell).has_value();
  });
  return named >= 8;
}

absl::StatusOr<std::vector<int>> NamedCells(const Row& header) {
  std::map<Place, int> column_of;
  Place last;
  for (int column = 0; column < std::ssize(header.cells); ++column) {
    const std::optional<Place> place = PlaceNamed(header.cells[column]);
    if (!place) continue;
    if (!column_of.emplace(*place, column).second) {
      return InvalidField("",
                          fmt::format("two columns are headed {}", Quoted(header.cells[column])));
    }
    last = {std::max(last.first, place->first), std::max(last.second, place->second)};
  }
  std::vector<int> cells;
  for (int row = 0; row <= last.first; ++row) {
    for (int place = 0; place <= last.second; ++place) {
      if (const auto found = column_of.find({row, place}); found != column_of.end()) {
        cells.push_back(found->second);
      } else if (last != Place(2 * row, 2 * place) || row != place) {
        return InvalidField("", fmt::format("no column is headed for the cell in row {}, column {}",
                                            row + 1, place + 1));
      }
    }
  }
  return cells;
}

// Tries each size of card after each number of labels.
absl::StatusOr<std::vector<int>> UnnamedCells(std::span<const Row> sample,
                                              const std::vector<bool>& is_label,
                                              const Hints& hints) {
  std::vector<Cells> rows;
  for (const Row& row : sample) {
    Cells& values = rows.emplace_back();
    for (size_t i = 0; i < row.cells.size(); ++i)
      values.push_back(i < is_label.size() && is_label[i] ? kBlank : CellValue(row.cells[i]));
  }
  const int labels = static_cast<int>(std::ranges::find(is_label, false) - is_label.begin());
  std::vector<int> cells;
  std::tuple<bool, int, size_t, int> best;
  bool fits_well = false;
  for (int first = labels; first <= labels + kMostLeadingLabels; ++first) {
    for (const int size : kCardSizes) {
      const std::vector<Cells> cards = CardsAt(rows, first, size);
      const std::optional<Guess> guess = GuessReading(cards, size, hints);
      const auto is_word = [](const Cells& card) { return card[0] == kNotANumber; };
      if (!guess || std::ranges::all_of(cards, is_word)) continue;
      // Almost any fifteen numbers make a ticket without rows.
      if (guess->reading.rows_unknown && fits_well) continue;
      // Where the numbers say nothing, as many as can be are cells.
      const bool fits = 2 * guess->faults < size * std::ssize(cards);
      const std::tuple score = {fits, guess->sound_cards, cards.size(), fits ? -guess->faults : 0};
      if (score <= best || (!fits && 2 * cards.size() < rows.size())) continue;
      best = score;
      fits_well = guess->faults <= std::ssize(cards) && 2 * cards.size() >= rows.size();
      cells.resize(size);
      std::iota(cells.begin(), cells.end(), first);
    }
  }
  if (!std::get<bool>(best) && IsSideBySide(rows.front())) return InvalidField("", kSideBySide);
  if (!cells.empty()) return cells;
  const std::string game =
      hints.format.has_balls() ? fmt::format(" for {} balls", hints.format.balls()) : "";
  return InvalidField(
      "", fmt::format("these numbers are not a card{}; after its labels, a row's cells number {}",
                      game, kCardSizesText));
}

}  // namespace oddswright::io
