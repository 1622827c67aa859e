// Cards and histories, written out in any shape and any kind of file, come back equal or are
// refused.

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "absl/strings/str_join.h"
#include "fmt/core.h"
#include "oddswright/io/bingo_cards.h"
#include "oddswright/io/history.h"
#include "tests/sdk/src/io/resave.h"
#include "tests/support/matchers.h"

namespace oddswright::io {
namespace {

using test::Between;
using test::Table;
using Texts = std::vector<std::string>;

std::string Pick(const Texts& choices) {
  return choices[Between(0, static_cast<int>(choices.size()) - 1)];
}

bool Toss() { return Between(0, 1) == 1; }

Texts Concatenated(Texts first, const Texts& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

// The same rows in each kind of file that can hold them.
Texts FilesOf(const Table& table, bool has_header) {
  const std::string separator = Pick({",", ";", "\t"});
  std::string csv;
  for (Texts row : table) {
    for (std::string& cell : row) {
      if (cell.find(',') != std::string::npos) cell = fmt::format("\"{}\"", cell);
    }
    csv += absl::StrJoin(row, separator) + "\n";
  }
  Texts files = {test::Resaved(csv), test::WorkbookOf({{"Sheet1", table}}),
                 test::JsonOfLists(table)};
  if (has_header) files.push_back(test::JsonOfObjects(table));
  return files;
}

// A card's rows as they are printed, a ticket's with its blanks.
Table PrintedRows(const std::vector<int>& numbers, int balls, const std::string& blank) {
  const int width = balls == 80 ? 4 : balls == 30 ? 3 : 5;
  Table rows(numbers.size() / width, Texts(balls == 90 ? 9 : width, blank));
  for (int i = 0; i < std::ssize(numbers); ++i) {
    if (numbers[i] > 0)
      rows[i / width][balls == 90 ? numbers[i] / 10 : i % width] = std::to_string(numbers[i]);
  }
  return rows;
}

std::string ListOf(const Texts& items) { return "[" + absl::StrJoin(items, ",") + "]"; }

struct WrittenCards {
  Table table;
  bool has_header = false;
  std::vector<int16_t> numbers;
  Texts ids;
};

WrittenCards AnyCardsInAnyShape() {
  const int balls = *rc::gen::element(75, 75, 80, 30, 90);
  const std::string shape = Pick({"named", "numbered", "bare", "list", "lists", "grid"});
  const std::string blank =
      shape.starts_with("list") ? "0" : Pick({"", "0", "*", "#", balls == 90 ? "-" : "LIBRE"});
  const std::string id_heading = Pick({"id", "Card", "folio", "卡号"});
  const std::string id_prefix = Pick({"", "", "K"});
  const bool has_ids = shape.starts_with("list") || Toss();
  WrittenCards written{.has_header = shape != "bare" && shape != "grid"};
  for (int card = Between(2, 4); card > 0; --card) {
    const std::vector<int> numbers = test::AnyCard(balls);
    written.numbers.insert(written.numbers.end(), numbers.begin(), numbers.end());
    const Texts id = has_ids ? Texts{id_prefix + std::to_string(7 * card)} : Texts();
    written.ids = Concatenated(written.ids, id);
    const Table rows = PrintedRows(numbers, balls, blank);
    if (shape == "grid") {
      if (has_ids) written.table.push_back({"Cartón " + id[0]});
      written.table.insert(written.table.end(), rows.begin(), rows.end());
      continue;
    }
    Texts cells;
    Texts headings;
    Texts lists;
    for (const Texts& row : rows) {
      lists.push_back(ListOf(row));
      for (size_t place = 0; place < row.size(); ++place) {
        cells.push_back(row[place]);
        headings.push_back(shape == "named" ? fmt::format("R{}C{}", lists.size(), place + 1)
                                            : fmt::format("v{}", cells.size()));
      }
    }
    if (shape.starts_with("list")) {
      cells = {shape == "list" ? absl::StrJoin(cells, ",") : ListOf(lists)};
      headings = {"casillas"};
    }
    if (written.has_header && written.table.empty())
      written.table.push_back(Concatenated(has_ids ? Texts{id_heading} : Texts(), headings));
    written.table.push_back(Concatenated(id, cells));
  }
  return written;
}

// No shape here is ambiguous, so none may be refused.
RC_GTEST_PROP(Shapes, CardsComeBackEqual, ()) {
  const WrittenCards written = AnyCardsInAnyShape();
  RC_LOG() << test::JsonOfLists(written.table) << "\n";
  for (const std::string& bytes : FilesOf(written.table, written.has_header)) {
    RC_LOG() << (bytes.starts_with("PK") ? "workbook" : bytes.substr(0, 20)) << "\n";
    TextInput input = TextInput::FromBytes(bytes);
    const CardFile file = test::Must(ReadCardFile(input));
    RC_ASSERT(file.numbers == written.numbers);
    RC_ASSERT(file.ids == written.ids);
  }
}

struct WrittenHistory {
  Table table;
  bool has_header = false;
  Texts shoes;  // As "BPT".

  // What a user would say if the file were refused. Nothing if it must be read.
  HistoryOptions::Shoes way = HistoryOptions::Shoes::kUnsaid;
  Texts columns;
};

void WriteHandsToRows(const Table& shoes, WrittenHistory& written) {
  const bool has_ticks = written.has_header && Between(0, 3) == 0;
  const bool has_guess = written.has_header && !has_ticks && Toss();
  const std::string heading = Pick({"Winner", "结果", "Ganador"});
  if (written.has_header) {
    written.table = {Concatenated(Toss() ? Texts{"Shoe", "Hand"} : Texts{"Sabot", "Mano"},
                                  has_ticks ? Texts{"Banker", "Player", "Tie"} : Texts{heading})};
    if (has_ticks) written.table[0][0] = "Shoe";
    if (has_guess) written.table[0].emplace_back("Guess");
    if (heading != "Ganador") written.table[0][1] = "Hand";
    if (has_guess && heading == "Ganador") written.columns = {"result=Ganador", "shoe=1"};
  }
  for (size_t shoe = 0; shoe < shoes.size(); ++shoe) {
    for (size_t hand = 0; hand < shoes[shoe].size(); ++hand) {
      Texts row = {std::to_string(shoe + 1), std::to_string(hand + 1), shoes[shoe][hand]};
      if (has_ticks) row = {row[0], row[1], "", "", ""};
      if (has_ticks) row[2 + std::string("BPT").find(written.shoes[shoe][hand])] = "X";
      if (has_guess) row.push_back(Pick({"B", "P"}));
      written.table.push_back(row);
    }
  }
}

WrittenHistory AnyHistoryInAnyShape() {
  const Texts words =
      *rc::gen::elementOf(Table{{"B", "P", "T"}, {"Banker", "Player", "Tie"}, {"庄", "闲", "和"}});
  const std::string shape = Pick({"hands", "hands", "across", "numbered", "cell", "down"});
  WrittenHistory written{.has_header = (shape == "hands" || shape == "cell") && Toss(),
                         .shoes = Texts(Between(2, 4))};
  Table shoes;
  for (std::string& letters : written.shoes) {
    shoes.emplace_back();
    for (int hands = Between(6, 12); hands > 0; --hands) {
      const int winner = Between(0, 2);
      letters += "BPT"[winner];
      shoes.back().push_back(words[winner]);
    }
  }
  if (shape == "hands") {
    WriteHandsToRows(shoes, written);
    return written;
  }
  if (written.has_header) written.table = {{"Sabot", Pick({"Results", "Manos"})}};
  for (size_t shoe = 0; shoe < shoes.size(); ++shoe) {
    const Texts number = {std::to_string(shoe + 1)};
    if (shape == "across") written.table.push_back(shoes[shoe]);
    if (shape == "numbered") written.table.push_back(Concatenated(number, shoes[shoe]));
    if (shape == "cell") written.table.push_back({number[0], absl::StrJoin(shoes[shoe], "")});
    if (shape != "down") continue;
    written.way = HistoryOptions::Shoes::kDown;
    written.table.resize(std::max(written.table.size(), shoes[shoe].size()), Texts(shoes.size()));
    for (size_t hand = 0; hand < shoes[shoe].size(); ++hand)
      written.table[hand][shoe] = shoes[shoe][hand];
  }
  return written;
}

absl::StatusOr<Texts> LettersIn(const std::string& bytes, const HistoryOptions& options,
                                const Texts& columns) {
  TextInput input = TextInput::FromBytes(bytes);
  input.Choose({.columns = columns});
  absl::StatusOr<HistoryReader> reader = HistoryReader::Create(input, options);
  if (!reader.ok()) return reader.status();
  Texts shoes;
  while (const std::optional<HistoryShoe> shoe = test::Must(reader->NextShoe())) {
    shoes.emplace_back();
    for (const v1::HandRecord& hand : shoe->hands) shoes.back() += "?BPT"[hand.winner()];
  }
  return shoes;
}

RC_GTEST_PROP(Shapes, HistoriesComeBackEqualOrAreRefusedWithTheFlagThatReadsThem, ()) {
  const WrittenHistory written = AnyHistoryInAnyShape();
  RC_LOG() << test::JsonOfLists(written.table) << "\n";
  for (const std::string& bytes : FilesOf(written.table, written.has_header)) {
    RC_LOG() << (bytes.starts_with("PK") ? "workbook" : bytes.substr(0, 20)) << "\n";
    absl::StatusOr<Texts> shoes = LettersIn(bytes, {}, {});
    if (!shoes.ok()) {
      RC_LOG() << shoes.status() << "\n";
      RC_ASSERT(std::string(shoes.status().message())
                    .find(written.columns.empty() ? "--shoes down" : "--column result=") !=
                std::string::npos);
      shoes = LettersIn(bytes, {.shoes = written.way}, written.columns);
    }
    RC_ASSERT(test::Must(shoes) == written.shoes);
  }
}

}  // namespace
}  // namespace oddswright::io
