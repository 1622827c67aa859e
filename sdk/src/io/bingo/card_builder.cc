#include "sdk/src/io/bingo/card_builder.h"

#include <algorithm>
#include <map>
#include <utility>

#include "base/status_macros.h"
#include "base/text.h"
#include "fmt/core.h"
#include "sdk/src/io/bingo/words.h"

namespace oddswright::io {
namespace {

constexpr int kSkippedLinesNamed = 3;

void SetName(std::vector<std::string>& names, int card, std::string_view name) {
  if (name.empty()) return;
  if (std::ssize(names) <= card) names.resize(card + 1);
  if (names[card].empty()) names[card] = name;
}

// The index of the first card of the commonest size.
size_t TypicalCard(const std::vector<Cells>& sample) {
  std::map<size_t, int> cards_of_size;
  for (const Cells& cells : sample) ++cards_of_size[cells.size()];
  const auto rarer = [&](const Cells& one, const Cells& other) {
    return cards_of_size[one.size()] < cards_of_size[other.size()];
  };
  return std::max_element(sample.begin(), sample.end(), rarer) - sample.begin();
}

}  // namespace

CardBuilder::CardBuilder(const TextInput& input, const v1::BingoFormat& format)
    : input_(input), hints_{format}, file_{.name = input.name()} {}

absl::Status CardBuilder::Add(const Cells& cells, const std::vector<int64_t>& lines) {
  ++size_;
  if (reading_) return Convert(cells, lines);
  sample_.push_back(cells);
  sample_lines_.push_back(lines);
  return size_ < kSampleSize ? absl::OkStatus() : ChooseReading();
}

void CardBuilder::SetId(int card, std::string_view id) { SetName(file_.ids, card, id); }

void CardBuilder::SetOwner(int card, std::string_view owner) { SetName(file_.owners, card, owner); }

void CardBuilder::Note(std::string note) { file_.notes.push_back(std::move(note)); }

void CardBuilder::NoteSkipped(int64_t line, std::string_view text) {
  if (++skipped_ > kSkippedLinesNamed) return;
  Note(fmt::format("line {} holds no card, and was skipped: {}", line, Quoted(text)));
}

absl::StatusOr<CardFile> CardBuilder::Finish() && {
  if (size_ == 0) {
    return input_.Error(
        "there are no cards; give a card to a row of CSV, grids of numbers, or JSON lists");
  }
  if (!reading_) RETURN_IF_ERROR(ChooseReading());
  if (skipped_ > kSkippedLinesNamed) {
    Note(fmt::format("{} lines in all hold no card, and were skipped", skipped_));
  }
  if (!file_.ids.empty()) file_.ids.resize(size_);
  if (!file_.owners.empty()) file_.owners.resize(size_);
  return std::move(file_);
}

absl::Status CardBuilder::ChooseReading() {
  const size_t typical = TypicalCard(sample_);
  const int size = static_cast<int>(sample_[typical].size());
  const std::optional<Guess> guess = GuessReading(sample_, size, hints_);
  if (!guess) {
    const std::optional<Guess> unbidden = GuessReading(sample_, size, {});
    return input_.ErrorAt(
        sample_lines_[typical].front(),
        unbidden ? fmt::format("this is a card for {} balls, not for {}", unbidden->reading.balls,
                               hints_.format.balls())
                 : fmt::format("this card has {} cells; a card has {}", size, kCardSizesText));
  }
  reading_ = guess->reading;
  SettleFormat();
  for (size_t card = 0; card < sample_.size(); ++card) {
    RETURN_IF_ERROR(Convert(sample_[card], sample_lines_[card]));
  }
  return {};
}

void CardBuilder::SettleFormat() {
  const Reading& reading = *reading_;
  file_.format = hints_.format;
  file_.format.set_balls(reading.balls);
  file_.cells = reading.rows * reading.row_numbers();
  file_.rows_unknown = reading.rows_unknown;
  if (reading.has_centre() && !hints_.format.has_free_cell()) {
    const auto is_free = [&](const Cells& cells) {
      return std::ssize(cells) == reading.size() &&
             reading.At(cells, reading.rows / 2, reading.rows / 2) == kBlank;
    };
    const bool free = 2 * std::count_if(sample_.begin(), sample_.end(), is_free) >= size_;
    file_.format.set_free_cell(free);
    if (!free && reading.balls == 75) Note("the centres hold numbers, so there is no free cell");
    if (free && reading.balls == 30) Note("the centres hold no numbers, so they are free cells");
  }
  if (reading.tens_last && !hints_.format.ticket_columns()) {
    file_.format.set_ticket_columns(v1::BingoFormat::TICKET_COLUMNS_TENS_LAST);
    Note("the tickets' columns are 1-10, 11-20 and so on to 81-90");
  }
  if (reading.rows_unknown) {
    Note("these are 90-ball tickets without their rows, so they can play only a full house");
  } else if (reading.is_ticket() && reading.width == kTicketRowNumbers && !hints_.has_rows) {
    Note("each ticket's 15 numbers were read as its three rows of five");
  }
}

absl::Status CardBuilder::Convert(const Cells& cells, const std::vector<int64_t>& lines) {
  const Reading& reading = *reading_;
  if (std::ssize(cells) != reading.size()) {
    return input_.ErrorAt(lines.front(), fmt::format("this card has {} cells, but others have {}",
                                                     cells.size(), reading.size()));
  }
  const bool line_per_row = std::ssize(lines) == reading.rows && !reading.by_column;
  file_.lines.insert(file_.lines.end(), lines.begin(),
                     line_per_row ? lines.end() : lines.begin() + 1);
  for (int row = 0; row < reading.rows; ++row) {
    if (reading.width > kTicketRowNumbers) {
      RETURN_IF_ERROR(ConvertTicketRow(cells, row, lines[line_per_row ? row : 0]));
      continue;
    }
    for (int place = 0; place < reading.width; ++place) {
      file_.numbers.push_back(static_cast<int16_t>(reading.At(cells, row, place)));
    }
  }
  return {};
}

// The blanks are left behind here, so this is the last chance to see that they are wrong.
absl::Status CardBuilder::ConvertTicketRow(const Cells& cells, int row, int64_t line) {
  const auto fault = [&](const std::string& problem) {
    const size_t ticket = file_.numbers.size() / file_.cells + 1;
    return input_.ErrorAt(line, fmt::format("row {} of ticket {} {}", row + 1, ticket, problem));
  };
  Cells numbers;
  for (int place = 0; place < reading_->width; ++place) {
    const int number = reading_->At(cells, row, place);
    if (number == kBlank) continue;
    if (const int column = reading_->ColumnOf(number); column >= 0 && column != place) {
      return fault(fmt::format("has {} in column {}, but it belongs in column {}", number,
                               place + 1, column + 1));
    }
    numbers.push_back(number);
  }
  if (numbers.size() != kTicketRowNumbers) {
    return fault(fmt::format("has {} numbers; a row has five", numbers.size()));
  }
  for (const int number : numbers) file_.numbers.push_back(static_cast<int16_t>(number));
  return {};
}

}  // namespace oddswright::io
