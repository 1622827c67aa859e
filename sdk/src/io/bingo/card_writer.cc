#include <optional>
#include <utility>
#include <vector>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "fmt/core.h"
#include "oddswright/io/bingo_card_writer.h"
#include "oddswright/io/json.h"
#include "oddswright/io/output.h"
#include "sdk/src/io/bingo/card_style.h"
#include "sdk/src/io/bingo/words.h"
#include "sdk/src/io/json_text.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

void AppendCell(int number, std::string_view blank, std::string& text) {
  if (number == kBlank) {
    text += blank;
    return;
  }
  if (number >= 10) text += static_cast<char>('0' + number / 10);
  text += static_cast<char>('0' + number % 10);
}

class CsvStyle : public CardStyle {
 public:
  using CardStyle::CardStyle;

  // 75-ball cards go column by column, and the others row by row.
  void Begin(std::string& text) override {
    text += set().in_strips ? "id,strip" : "id";
    for (int i = 0; i < grid().size(); ++i) {
      const int major = i / grid().width;
      const int minor = i % grid().width;
      text += grid().balls == 75 ? fmt::format(",{}{}", "BINGO"[major], minor + 1)
                                 : fmt::format(",R{}C{}", major + 1, minor + 1);
      order_.push_back(grid().balls == 75 ? minor * grid().width + major : i);
    }
    text += '\n';
  }

  void Add(const PrintedCard& card, std::string& text) override {
    text += CsvText(card.id);
    if (set().in_strips) text += "," + std::to_string(card.strip());
    for (const int cell : order_) {
      text += ',';
      AppendCell(card.cells[cell], grid().is_ticket() ? "" : "FREE", text);
    }
    text += '\n';
  }

 private:
  std::vector<int> order_;
};

class JsonCardsStyle : public CardStyle {
 public:
  using CardStyle::CardStyle;

  void Begin(std::string& text) override {
    text += fmt::format(
        "{{\n \"balls\": {},\n \"design\": \"{}\",\n \"seed\": \"{}\",\n \"scheme\": {},\n"
        " \"cards\": [",
        grid().balls, set().design, set().request.seed(), JsonString(set().scheme));
  }

  void Add(const PrintedCard& card, std::string& text) override {
    text += (card.position == 0 ? "\n  {\"id\": " : ",\n  {\"id\": ") + JsonString(card.id);
    if (set().in_strips) text += ", \"strip\": " + std::to_string(card.strip());
    for (int row = 0; row < grid().rows; ++row) {
      text += row == 0 ? ", \"rows\": [[" : "], [";
      for (int place = 0; place < grid().width; ++place) {
        if (place > 0) text += ',';
        AppendCell(card.At(row, place), "null", text);
      }
    }
    text += "]]}";
  }

  void End(std::string& text) override { text += "\n ]\n}\n"; }
};

// Written by hand, since protobuf's printer would hold the whole set several times over.
class ResponseStyle : public CardStyle {
 public:
  using CardStyle::CardStyle;

  void Begin(std::string& text) override {
    text +=
        fmt::format("{{\n \"request\": {},\n \"scheme\": {},\n \"cards\": {{\n  \"numbers\": [",
                    Trimmed(ToJson(set().request, JsonStyle::kOneLine)), JsonString(set().scheme));
  }

  void Add(const PrintedCard& card, std::string& text) override {
    std::string_view separator = card.position == 0 ? "\n   " : ",\n   ";
    ids_.append(separator).append(JsonString(card.id));
    for (int cell = 0; cell < grid().size(); ++cell) {
      if (grid().is_ticket() && card.cells[cell] == kBlank) continue;
      text += std::exchange(separator, ",");
      AppendCell(card.cells[cell], "0", text);
    }
  }

  void End(std::string& text) override {
    text += "\n  ],\n  \"ids\": [" + ids_;
    text += "\n  ],\n  \"owners\": [],\n  \"rowsUnknown\": false\n }\n}\n";
  }

 private:
  std::string ids_;
};

class TextStyle : public CardStyle {
 public:
  using CardStyle::CardStyle;

  void Add(const PrintedCard& card, std::string& text) override {
    text += fmt::format("{}{} {}\n", card.position == 0 ? "" : "\n",
                        grid().is_ticket() ? "Ticket" : "Card", Printable(card.id));
    if (grid().balls == 75) text += "  B   I   N   G   O\n";
    for (int row = 0; row < grid().rows; ++row) {
      for (int place = 0; place < grid().width; ++place) {
        std::string cell;
        AppendCell(card.At(row, place), grid().is_ticket() ? "." : "*", cell);
        text += fmt::format("{:>{}}", cell, place == 0 ? 3 : 4);
      }
      text += '\n';
    }
  }
};

absl::Status CheckPrintable(const v1::BingoCards& cards, const Reading& grid) {
  if (cards.numbers_size() != int64_t{cards.ids_size()} * grid.rows * grid.row_numbers()) {
    return InvalidField("numbers", fmt::format("{} numbers do not make {} cards, one for each id",
                                               cards.numbers_size(), cards.ids_size()));
  }
  const int least = grid.is_ticket() ? 1 : kBlank;
  for (const int number : cards.numbers()) {
    if (number < least || number > grid.balls)
      return CheckRange("numbers", number, least, grid.balls);
  }
  return absl::OkStatus();
}

class StyledWriter : public CardWriter {
 public:
  StyledWriter(std::unique_ptr<CardStyle> style, std::ostream& out)
      : style_(std::move(style)), out_(out) {
    style_->Begin(text_);
  }

  absl::Status Write(const v1::BingoCards& cards) override {
    const Reading& grid = style_->grid();
    RETURN_IF_ERROR(CheckPrintable(cards, grid));
    const int* number = cards.numbers().data();
    for (const std::string& id : cards.ids()) {
      PrintedCard card{.id = id, .position = written_++, .width = grid.width, .cells = {}};
      for (int row = 0; row < grid.rows; ++row) {
        for (int place = 0; place < grid.row_numbers(); ++place, ++number) {
          const int column = grid.is_ticket() ? grid.ColumnOf(*number) : place;
          card.cells[row * grid.width + column] = *number;
        }
      }
      style_->Add(card, text_);
    }
    return Flush();
  }

  absl::Status Finish() override {
    style_->End(text_);
    return Flush();
  }

 private:
  absl::Status Flush() {
    out_ << text_;
    text_.clear();
    return out_ ? absl::OkStatus() : absl::DataLossError("the cards could not all be written");
  }

  std::unique_ptr<CardStyle> style_;
  std::ostream& out_;
  std::string text_;
  int written_ = 0;
};

std::unique_ptr<CardStyle> MakeStyle(CardFileKind kind, CardSetInfo set) {
  switch (kind) {
    case CardFileKind::kJson:
      return std::make_unique<JsonCardsStyle>(std::move(set));
    case CardFileKind::kText:
      return std::make_unique<TextStyle>(std::move(set));
    case CardFileKind::kPage:
      return MakePageStyle(std::move(set));
    case CardFileKind::kResponse:
      return std::make_unique<ResponseStyle>(std::move(set));
    case CardFileKind::kCsv:
      break;
  }
  return std::make_unique<CsvStyle>(std::move(set));
}

}  // namespace

absl::StatusOr<std::unique_ptr<CardWriter>> CardWriter::Start(
    CardFileKind kind, const v1::GenerateBingoCardsResponse& first, std::ostream& out,
    const CardPrinting& printing) {
  RETURN_IF_ERROR(CheckCardPrinting(printing));
  const v1::GenerateBingoCardsRequest& request = first.request();
  const std::optional<Reading> grid = PrintedGrid(request.format());
  if (!grid) return InvalidField("request.format.balls", "it must be 75, 80, 30 or 90");
  const std::string design = Folded(v1::BingoCardDesign_Name(request.design()));
  return std::make_unique<StyledWriter>(
      MakeStyle(kind, {.grid = *grid,
                       .in_strips = grid->is_ticket() && !request.single_tickets(),
                       .request = request,
                       .design = design.substr(design.rfind('_') + 1),
                       .scheme = first.scheme(),
                       .printing = printing}),
      out);
}

}  // namespace oddswright::io
