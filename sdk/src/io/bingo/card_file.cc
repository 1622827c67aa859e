#include <algorithm>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "oddswright/io/bingo_cards.h"
#include "sdk/src/io/bingo/card_builder.h"
#include "sdk/src/io/json_text.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

// A row of a grid has at most five, besides its labels.
constexpr int kLeastNumbersInTableRow = 8;

// The runs of digits that could be balls.
int CountSmallNumbers(std::string_view line) {
  int count = 0;
  for (size_t start = line.find_first_of(kDigits); start != std::string_view::npos;) {
    const size_t end = line.find_first_not_of(kDigits, start);
    const std::string_view digits = line.substr(start, end - start);
    if (digits.size() <= 2 && digits.find_first_not_of('0') != std::string_view::npos) ++count;
    start = line.find_first_of(kDigits, end);
  }
  return count;
}

absl::Status ReadByShape(TextInput& input, CardBuilder& builder) {
  ASSIGN_OR_RETURN(std::vector<std::string> sample, input.PeekLines(kSampleSize));
  if (OpensJson(sample)) {
    sample.clear();  // One line may be the whole file.
    return ReadCardJson(input, builder);
  }
  int64_t table_lead = 0;
  for (const std::string& line : sample) {
    const int numbers = CountSmallNumbers(Folded(line));
    if (numbers >= 3) table_lead += numbers >= kLeastNumbersInTableRow ? numbers : -numbers;
  }
  return table_lead > 0 ? ReadCardTable(input, builder) : ReadCardGrids(input, builder);
}

}  // namespace

v1::BingoCards CardFile::Cards(int first, int count) const {
  first = std::clamp(first, 0, size());
  const int end = first + std::clamp(count, 0, size() - first);
  v1::BingoCards cards;
  cards.mutable_numbers()->Add(numbers.begin() + int64_t{first} * cells,
                               numbers.begin() + int64_t{end} * cells);
  for (int card = first; card < end; ++card) {
    if (!ids.empty()) cards.add_ids(ids[card]);
    if (!owners.empty()) cards.add_owners(owners[card]);
  }
  cards.set_rows_unknown(rows_unknown);
  return cards;
}

int64_t CardFile::LineOf(int card, int cell) const {
  if (card < 0 || card >= size() || cell < 0 || cell >= cells) return 0;
  const size_t per_card = lines.size() / size();
  return lines[card * per_card + cell * per_card / cells];
}

absl::Status CardFile::Locate(const absl::Status& status, int first) const {
  if (size() == 0) return status;
  const auto place = [&](size_t card, size_t cell) {
    const int64_t line = LineOf(first + static_cast<int>(card), static_cast<int>(cell));
    return line == 0 ? "" : PlaceInFile(name, line);
  };
  absl::Status located =
      Relocate(status, "numbers", [&](size_t i) { return place(i / cells, i % cells); });
  for (const char* list : {"ids", "owners"}) {
    located = Relocate(located, list, [&](size_t card) { return place(card, 0); });
  }
  if (located != status) return InvalidField("", std::string(located.message()));
  const std::string path = FieldOf(status);
  if (!path.ends_with("rows_unknown") && !path.ends_with("numbers")) return status;
  return InvalidField("", fmt::format("{}: {}", Printable(name), ProblemOf(status)));
}

absl::StatusOr<CardFile> ReadCardFile(TextInput& input, const v1::BingoFormat& format) {
  CardBuilder builder(input, format);
  RETURN_IF_ERROR(ReadByShape(input, builder));
  return std::move(builder).Finish();
}

}  // namespace oddswright::io
