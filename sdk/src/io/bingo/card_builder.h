#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "oddswright/io/bingo_cards.h"
#include "sdk/src/io/bingo/reading.h"

namespace oddswright::io {

// How many cards or rows are looked at to tell a file's shape.
inline constexpr int kSampleSize = 200;

// Turns the cells that a file gives for each card into a CardFile.
class CardBuilder {
 public:
  // `input` must outlive the builder.
  CardBuilder(const TextInput& input, const v1::BingoFormat& format);

  // May be changed until the first card is added.
  Hints& hints() { return hints_; }

  // `lines` has the card's line, or that of each of its rows.
  absl::Status Add(const Cells& cells, const std::vector<int64_t>& lines);

  int size() const { return size_; }

  // Each has effect only if the card has no such name yet.
  void SetId(int card, std::string_view id);
  void SetOwner(int card, std::string_view owner);

  void Note(std::string note);
  void NoteSkipped(int64_t line, std::string_view text);

  absl::StatusOr<CardFile> Finish() &&;

 private:
  absl::Status ChooseReading();
  void SettleFormat();
  absl::Status Convert(const Cells& cells, const std::vector<int64_t>& lines);
  absl::Status ConvertTicketRow(const Cells& cells, int row, int64_t line);

  const TextInput& input_;
  Hints hints_;
  CardFile file_;
  int size_ = 0;
  int skipped_ = 0;
  std::vector<Cells> sample_;  // Held back until the reading is chosen.
  std::vector<std::vector<int64_t>> sample_lines_;
  std::optional<Reading> reading_;
};

// One for each kind of file. Each adds all of the file's cards.
absl::Status ReadCardTable(TextInput& input, CardBuilder& builder);
absl::Status ReadCardGrids(TextInput& input, CardBuilder& builder);
absl::Status ReadCardJson(TextInput& input, CardBuilder& builder);

}  // namespace oddswright::io
