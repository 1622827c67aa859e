#include "sdk/src/io/bingo/card_builder.h"

#include <algorithm>
#include <map>
#include <utility>

#include "base/status_macros.h"
#include "base/text.h"
#include "fmt/core.h"
#include "sdk/src/io/bingo/words.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

// A file has a name for every card, or none.
void SetName(std::vector<std::string>& names, int card, std::string name) {
  if (name.empty() && names.empty()) return;
  names.resize(card);
  names.push_back(std::move(name));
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

void CardEntry::Spoil(int64_t line, std::string problem) {
  if (!fault.empty()) return;
  fault = std::move(problem);
  fault_line = line;
}

CardBuilder::CardBuilder(Records& records, const v1::BingoFormat& format, bool keeps_bad_cards)
    : records_(records),
      hints_{format},
      keeps_bad_cards_(keeps_bad_cards),
      namer_(records),
      file_{.name = records.input().name()} {}

absl::Status CardBuilder::Add(CardEntry& entry) {
  ReadWords(entry);
  if (reading_) return Convert(entry);
  sample_.push_back(entry);
  return sample_.size() < kSampleSize ? absl::OkStatus() : ChooseReading();
}

absl::StatusOr<CardFile> CardBuilder::Finish(const std::string& shape) && {
  if (sample_.empty()) {
    return records_.input().Error(
        "there are no cards; give a card to a row of CSV, grids of numbers, or JSON lists");
  }
  if (!reading_) RETURN_IF_ERROR(ChooseReading());
  file_.notes = records_.Notes();
  file_.summary = fmt::format("{} {}-ball {}{}, {}{}", file_.size(), reading_->balls,
                              reading_->is_ticket() ? "ticket" : "card",
                              file_.size() == 1 ? "" : "s", shape, namer_.Description());
  return std::move(file_);
}

// Any word in the centre marks it as free, since every language has its own.
void CardBuilder::ReadWords(CardEntry& entry) {
  Cells& values = entry.cells.values;
  for (const auto& [place, word] : entry.cells.words) {
    if (IsCentre(place, values.size()) && word.find_first_of(kDigits) == std::string::npos) {
      values[place] = kBlank;
      records_.Note(fmt::format("{} in the centre was taken for a free cell", Quoted(word)));
    } else {
      entry.Spoil(entry.lines[place * entry.lines.size() / values.size()], NotACell(word));
    }
  }
}

absl::Status CardBuilder::ChooseReading() {
  const TextInput& input = records_.input();
  std::vector<Cells> cards;
  std::vector<const CardLabels*> names;
  std::vector<int64_t> lines;
  for (const CardEntry& entry : sample_) {
    if (!entry.fault.empty()) continue;
    cards.push_back(entry.cells.values);
    names.push_back(&entry.names);
    lines.push_back(entry.lines.front());
  }
  // A reading under which most cards cannot be read, or nearly all are invalid, is the wrong one.
  const auto spoilt = std::ranges::find_if_not(sample_, &std::string::empty, &CardEntry::fault);
  if (2 * cards.size() < sample_.size() || (spoilt == sample_.begin() && !keeps_bad_cards_)) {
    return input.ErrorAt(spoilt->fault_line, spoilt->fault);
  }
  const size_t typical = TypicalCard(cards);
  const int size = static_cast<int>(cards[typical].size());
  const std::optional<Guess> guess = GuessReading(cards, size, hints_);
  if (!guess) {
    const std::optional<Guess> unbidden = GuessReading(cards, size, {});
    return input.ErrorAt(
        lines[typical],
        unbidden ? fmt::format("this is a card for {} balls, not for {}", unbidden->reading.balls,
                               hints_.format.balls())
                 : fmt::format("this card has {} cells; a card has {}", size, kCardSizesText));
  }
  if (!hints_.format.has_balls() && !hints_.by_row && !guess->IsLikely(cards.size())) {
    return input.ErrorAt(
        lines[typical],
        fmt::format("read as {0}-ball cards, nearly all would be invalid, with numbers outside "
                    "their columns; if that is what they are, say --balls {0}",
                    guess->reading.balls));
  }
  reading_ = guess->reading;
  const auto has_rows = [](const CardEntry& entry) { return entry.lines.size() > 1; };
  if (!reading_->by_column && std::ranges::any_of(sample_, has_rows))
    lines_per_card_ = reading_->rows;
  SettleFormat(cards);
  RETURN_IF_ERROR(namer_.Settle(names));
  for (CardEntry& entry : sample_) RETURN_IF_ERROR(Convert(entry));
  return {};
}

void CardBuilder::SettleFormat(const std::vector<Cells>& sample) {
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
    const bool free = 2 * std::ranges::count_if(sample, is_free) >= std::ssize(sample);
    file_.format.set_free_cell(free);
    if (!free && reading.balls == 75)
      records_.Note("the centres hold numbers, so there is no free cell");
    if (free && reading.balls == 30)
      records_.Note("the centres hold no numbers, so they are free cells");
  }
  if (reading.tens_last && !hints_.format.ticket_columns()) {
    file_.format.set_ticket_columns(v1::BingoFormat::TICKET_COLUMNS_TENS_LAST);
    records_.Note("the tickets' columns are 1-10, 11-20 and so on to 81-90");
  }
  if (reading.rows_unknown) {
    records_.Note(
        "these are 90-ball tickets without their rows, so they can play only a full house or "
        "early five");
  } else if (reading.is_ticket() && reading.width == kTicketRowNumbers && !hints_.has_rows) {
    records_.Note("each ticket's 15 numbers were read as its three rows of five");
  }
}

absl::Status CardBuilder::Convert(CardEntry& entry) {
  const Reading& reading = *reading_;
  const Cells& cells = entry.cells.values;
  const int card = file_.size();
  if (std::ssize(cells) != reading.size()) {
    entry.Spoil(entry.lines.front(), fmt::format("this card has {} cells, but others have {}",
                                                 cells.size(), reading.size()));
  }
  entry.lines.resize(lines_per_card_, entry.lines.front());
  for (int row = 0; row < reading.rows && entry.fault.empty(); ++row) {
    if (reading.width > kTicketRowNumbers) {
      ConvertTicketRow(entry, row);
      continue;
    }
    for (int place = 0; place < reading.width; ++place) {
      file_.numbers.push_back(static_cast<int16_t>(reading.At(cells, row, place)));
    }
  }
  if (!entry.fault.empty()) {
    if (!keeps_bad_cards_) return records_.input().ErrorAt(entry.fault_line, entry.fault);
    file_.numbers.resize(int64_t{card} * file_.cells);
    file_.numbers.resize(int64_t{card + 1} * file_.cells, kBlank);
    entry.lines.assign(lines_per_card_, entry.fault_line);
    file_.bad_cards[card] = entry.fault;
  }
  file_.lines.insert(file_.lines.end(), entry.lines.begin(), entry.lines.end());
  namer_.Name(entry.names);
  SetName(file_.ids, card, std::move(entry.names.id));
  SetName(file_.owners, card, std::move(entry.names.owner));
  return {};
}

// The blanks are left behind here, so this is the last chance to see that they are wrong.
void CardBuilder::ConvertTicketRow(CardEntry& entry, int row) {
  const auto spoil = [&](const std::string& problem) {
    entry.Spoil(entry.lines[row * entry.lines.size() / kTicketRows],
                fmt::format("row {} of ticket {} {}", row + 1,
                            file_.lines.size() / lines_per_card_ + 1, problem));
  };
  int numbers = 0;
  for (int place = 0; place < reading_->width; ++place) {
    const int number = reading_->At(entry.cells.values, row, place);
    if (number == kBlank) continue;
    if (const int column = reading_->ColumnOf(number); column >= 0 && column != place) {
      spoil(fmt::format("has {} in column {}, but it belongs in column {}", number, place + 1,
                        column + 1));
    }
    file_.numbers.push_back(static_cast<int16_t>(number));
    ++numbers;
  }
  if (numbers != kTicketRowNumbers) spoil(fmt::format("has {} numbers; a row has five", numbers));
}

}  // namespace oddswright::io
