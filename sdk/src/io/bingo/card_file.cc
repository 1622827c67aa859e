#include <algorithm>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "oddswright/io/bingo_cards.h"
#include "oddswright/v1/bingo_cards.pb.h"
#include "sdk/src/io/bingo/card_builder.h"
#include "sdk/src/io/bingo/card_lists.h"
#include "sdk/src/io/message_json.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

// What `bingo cards --json` writes.
absl::Status ReadResponse(std::string_view text, const TextInput& input, CardBuilder& builder) {
  v1::GenerateBingoCardsResponse response;
  if (const absl::Status status = MessageFromProtoJson(std::string(text), response); !status.ok()) {
    return input.Error(ProblemOf(status));
  }
  const v1::BingoCards& cards = response.cards();
  if (cards.ids().empty() || cards.numbers_size() % cards.ids_size() != 0) {
    return input.Error(fmt::format("{} numbers do not make {} cards, one for each id",
                                   cards.numbers_size(), cards.ids_size()));
  }
  v1::BingoFormat format = response.request().format();
  format.MergeFrom(builder.hints().format);
  builder.hints() = {.format = format, .by_row = true, .has_rows = !cards.rows_unknown()};
  const int cells = cards.numbers_size() / cards.ids_size();
  for (int card = 0; card < cards.ids_size(); ++card) {
    const auto first = cards.numbers().begin() + card * cells;
    CardEntry entry{.cells = {.values = {first, first + cells}},
                    .lines = {1},
                    .names = {.id = cards.ids(card)}};
    if (card < cards.owners_size()) entry.names.owner = cards.owners(card);
    for (const int number : entry.cells.values) {
      if (number < 0 || number > kLargestCell) entry.Spoil(1, NotACell(std::to_string(number)));
    }
    RETURN_IF_ERROR(builder.Add(entry));
  }
  return {};
}

// Whether most of the numbers are in rows that hold a whole card. A row of a grid has at most five,
// and a header that spells BINGO says that any more are labels.
bool HasCardToARow(std::vector<Row>& sample) {
  int64_t lead = 0;
  bool spells_bingo = false;
  for (const Row& row : sample) {
    int numbers = 0;
    for (const std::string& cell : row.cells) numbers += CountSmallNumbers(Folded(cell));
    const int headers = CountBingoHeaders(row.keys.empty() ? row.cells : row.keys);
    if (headers > 1 && numbers == 0) return false;
    spells_bingo = spells_bingo || headers == 1;
    const int least = spells_bingo ? 2 * kLeastCardCells : kLeastCardCells;
    if (numbers >= kLeastNumbers) lead += numbers >= least ? numbers : -numbers;
  }
  return lead >= 0;
}

absl::StatusOr<CardFile> ReadCards(TextInput& input, const v1::BingoFormat& format,
                                   bool keeps_bad_cards) {
  Records records(input);
  RETURN_IF_ERROR(records.Open([&](const Row& row) { return IsCardRecord(row, records); }));
  CardBuilder builder(records, format, keeps_bad_cards);
  const std::string_view json = records.json_document();
  if (json.find("\"request\"") != std::string_view::npos &&
      json.find("\"ids\"") != std::string_view::npos) {
    RETURN_IF_ERROR(ReadResponse(json, input, builder));
    return std::move(builder).Finish("as a response");
  }
  const bool is_table = HasCardToARow(records.Sample());
  RETURN_IF_ERROR(is_table ? ReadCardTable(records, builder) : ReadCardGrids(records, builder));
  return std::move(builder).Finish(records.is_json() ? "in JSON"
                                   : is_table        ? "one to a row"
                                                     : "as grids");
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
  return ReadCards(input, format, /*keeps_bad_cards=*/false);
}

absl::StatusOr<CardFile> ReadCardFileToAudit(TextInput& input, const v1::BingoFormat& format) {
  return ReadCards(input, format, /*keeps_bad_cards=*/true);
}

}  // namespace oddswright::io
