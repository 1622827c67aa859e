// Cards in JSON. A card is a list of cells, a list of rows or columns, or an object with the keys B
// to O. Whatever surrounds the cards may name them.

#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "fmt/core.h"
#include "oddswright/v1/bingo_cards.pb.h"
#include "sdk/src/io/bingo/card_builder.h"
#include "sdk/src/io/bingo/words.h"
#include "sdk/src/io/json_text.h"
#include "sdk/src/io/message_json.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

// Tells the line that the parser has reached, which it does not say itself.
class LineCountingIterator {
 public:
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  LineCountingIterator(const char* at, int64_t& line) : at_(at), line_(&line) {}

  const char& operator*() const { return *at_; }
  LineCountingIterator& operator++() {
    if (*at_++ == '\n') ++*line_;
    return *this;
  }
  bool operator==(const LineCountingIterator& other) const { return at_ == other.at_; }

 private:
  const char* at_;
  int64_t* line_;
};

bool IsAmong(const std::string& key, std::string_view words) {
  return words.find(" " + Squeezed(key) + " ") != std::string_view::npos;
}

// Keys that are neither an owner nor an id.
constexpr std::string_view kContainers =
    " card cards ticket tickets strip strips board boards sheet sheets pages players owners data "
    "items results numbers cells grid rows columns layout matrix values entries bingocards ";

// Keys whose lists are not cards.
constexpr std::string_view kOtherLists =
    " calls called callednumbers drawn marked marks pattern patterns ";

// Too short for a card, or nine cells with a ticket's blanks.
bool IsRow(const Cells& cells) {
  return cells.size() < 8 ||
         (cells.size() == kTicketColumns && std::count(cells.begin(), cells.end(), kBlank) > 1);
}

// An array or an object that is open.
struct Frame {
  int64_t line;
  int first_card;
  bool is_object;
  bool is_ignored;
  std::string key;  // Of the value being read.
  std::string id;
  std::string owner;
  std::string name;
  Cells cells;
  std::string bad_cell;
  std::vector<Cells> rows;  // In an object, the columns B to O.
  int64_t empty_at = 0;     // The line of an element that holds no card.
  bool is_card = false;
};

class CardFinder final : public nlohmann::json_sax<nlohmann::json> {
 public:
  CardFinder(const TextInput& input, CardBuilder& builder) : input_(input), builder_(builder) {}

  absl::Status Find(const std::string& text) {
    nlohmann::json::sax_parse(LineCountingIterator(text.data(), line_),
                              LineCountingIterator(text.data() + text.size(), line_), this);
    return status_;
  }

  bool null() override { return Scalar(""); }
  bool boolean(bool value) override { return Scalar(value ? "true" : ""); }
  bool number_integer(int64_t value) override { return Scalar(std::to_string(value)); }
  bool number_unsigned(uint64_t value) override { return Scalar(std::to_string(value)); }
  bool number_float(double /*value*/, const std::string& text) override { return Scalar(text); }
  bool string(std::string& value) override { return Scalar(value); }
  bool binary(binary_t& /*value*/) override { return true; }
  bool start_object(size_t /*size*/) override { return Open(true); }
  bool start_array(size_t /*size*/) override { return Open(false); }
  bool end_object() override { return (status_ = Close()).ok(); }
  bool end_array() override { return (status_ = Close()).ok(); }

  bool key(std::string& name) override {
    frames_.back().key = name;
    return true;
  }

  // ReadJsonText has ruled this out.
  bool parse_error(size_t /*at*/, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) override {
    status_ = input_.ErrorAt(line_, "this is not JSON");
    return false;
  }

 private:
  bool Open(bool is_object) {
    const bool ignored = frames_.back().is_ignored || IsAmong(frames_.back().key, kOtherLists);
    frames_.push_back({line_, builder_.size(), is_object, ignored});
    return true;
  }

  bool Scalar(const std::string& text) {
    Frame& frame = frames_.back();
    if (!frame.is_object) {
      frame.cells.push_back(CellValue(text));
      if (frame.cells.back() == kNotANumber && frame.bad_cell.empty()) frame.bad_cell = text;
      return true;
    }
    const Label label = LabelOf(frame.key);
    if (label == Label::kId || (label == Label::kIdPart && frame.id.empty())) frame.id = text;
    if (label == Label::kOwner) frame.owner = text;
    if (label == Label::kName) frame.name = text;
    return true;
  }

  absl::Status AddCard(Frame& frame, const Cells& cells) {
    frame.is_card = true;
    return builder_.Add(cells, {frame.line});
  }

  absl::Status AddCardOfRows(Frame& frame) {
    const size_t count = frame.rows.size();
    Cells cells;
    for (size_t index = 0; index < count; ++index) {
      Cells& row = frame.rows[index];
      const size_t length = frame.rows.front().size();
      if (2 * index + 1 == count && length == count && row.size() + 1 == length) {
        row.insert(row.begin() + static_cast<ptrdiff_t>(index), kBlank);
      }
      // A ticket's nine columns differ in length when their blanks are left out.
      if (row.size() != length && count != kTicketColumns) {
        return input_.ErrorAt(frame.line,
                              fmt::format("list {} of card {} has {} cells, but its "
                                          "first has {}",
                                          index + 1, builder_.size() + 1, row.size(), length));
      }
      cells.insert(cells.end(), row.begin(), row.end());
    }
    if (builder_.size() == 0) builder_.hints().has_rows = count == kTicketRows;
    return AddCard(frame, cells);
  }

  absl::Status CloseArray(Frame& frame, Frame& parent) {
    const bool has_cards = builder_.size() > frame.first_card;
    const bool has_numbers = std::ranges::any_of(frame.cells, [](int value) { return value > 0; });
    const int kinds = (has_cards ? 1 : 0) + (frame.rows.empty() ? 0 : 1) +
                      (frame.cells.empty() && frame.empty_at == 0 ? 0 : 1);
    if (kinds > 1) {
      return input_.ErrorAt(frame.empty_at > 0 ? frame.empty_at : frame.line,
                            "a list holds both cards, or their rows, and something else");
    }
    if (!frame.rows.empty()) return AddCardOfRows(frame);
    if (!has_numbers) return {};
    if (!frame.bad_cell.empty()) return input_.ErrorAt(frame.line, NotACell(frame.bad_cell));
    const std::string letter = Squeezed(parent.key);
    if (letter.size() == 1 && kColumnLetters.find(letter) != std::string_view::npos &&
        IsRow(frame.cells)) {
      parent.rows.resize(kColumnLetters.size());
      parent.rows[kColumnLetters.find(letter)] = frame.cells;
    } else if (IsRow(frame.cells) && !parent.is_object) {
      parent.rows.push_back(frame.cells);
    } else {
      return AddCard(frame, frame.cells);
    }
    return {};
  }

  absl::Status CloseObject(Frame& frame) {
    if (!frame.rows.empty()) RETURN_IF_ERROR(AddCardOfRows(frame));
    // In a card's own object, a name is its id unless it has one.
    if (frame.is_card && frame.id.empty()) std::swap(frame.id, frame.name);
    if (frame.is_card) builder_.SetId(frame.first_card, frame.id);
    if (frames_.size() > 1 || frame.is_card) frame.owner += frame.owner.empty() ? frame.name : "";
    SetOwners(frame.first_card, frame.owner);
    return {};
  }

  void SetOwners(int first_card, const std::string& owner) {
    if (owner.empty()) return;
    for (int card = first_card; card < builder_.size(); ++card) builder_.SetOwner(card, owner);
  }

  absl::Status Close() {
    Frame frame = std::move(frames_.back());
    frames_.pop_back();
    if (frame.is_ignored) return {};
    Frame& parent = frames_.back();
    const size_t rows_before = parent.rows.size();
    RETURN_IF_ERROR(frame.is_object ? CloseObject(frame) : CloseArray(frame, parent));
    if (!parent.is_object) {
      const bool gave_nothing =
          builder_.size() == frame.first_card && parent.rows.size() == rows_before;
      if (gave_nothing && parent.empty_at == 0) parent.empty_at = frame.line;
    } else if (parent.key.empty() || IsAmong(parent.key, kContainers)) {
      parent.is_card = frame.is_card && parent.first_card == frame.first_card;
    } else if (frame.is_card) {
      builder_.SetId(frame.first_card, parent.key);
    } else {
      SetOwners(frame.first_card, parent.key);
    }
    return {};
  }

  const TextInput& input_;
  CardBuilder& builder_;
  int64_t line_ = 1;
  std::vector<Frame> frames_ = {{.is_object = true}};  // The first stands for the file.
  absl::Status status_;
};

// What `bingo cards --json` writes.
absl::Status ReadResponse(const std::string& text, const TextInput& input, CardBuilder& builder) {
  v1::GenerateBingoCardsResponse response;
  if (const absl::Status status = MessageFromProtoJson(text, response); !status.ok()) {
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
    const auto is_bad = [](int number) { return number < 0 || number > kLargestCell; };
    if (const auto bad = std::find_if(first, first + cells, is_bad); bad != first + cells) {
      return input.Error(NotACell(std::to_string(*bad)));
    }
    builder.SetId(card, cards.ids(card));
    if (card < cards.owners_size()) builder.SetOwner(card, cards.owners(card));
    RETURN_IF_ERROR(builder.Add(Cells(first, first + cells), {1}));
  }
  return {};
}

}  // namespace

absl::Status ReadCardJson(TextInput& input, CardBuilder& builder) {
  ASSIGN_OR_RETURN(const std::string text, ReadJsonText(input));
  const auto has_key = [&](std::string_view key) { return text.find(key) != std::string::npos; };
  if (has_key("\"request\"") && has_key("\"ids\"")) return ReadResponse(text, input, builder);
  return CardFinder(input, builder).Find(text);
}

}  // namespace oddswright::io
