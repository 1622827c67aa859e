#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "oddswright/io/bingo_cards.h"
#include "sdk/src/io/bingo/card_cells.h"
#include "sdk/src/io/bingo/card_names.h"
#include "sdk/src/io/bingo/reading.h"
#include "sdk/src/io/records/records.h"

namespace oddswright::io {

// One card, in whatever shape the file had it.
struct CardEntry {
  CardCells cells;
  std::vector<int64_t> lines;  // The card's, or that of each of its rows.
  CardLabels names;
  std::string fault;  // The first, if it could not be read.
  int64_t fault_line = 0;

  void Spoil(int64_t line, std::string problem);
};

// Turns entries into a CardFile, by the reading that suits the first of them.
class CardBuilder {
 public:
  // `records` must outlive the builder.
  CardBuilder(Records& records, const v1::BingoFormat& format, bool keeps_bad_cards);

  // May be changed until the first card is added.
  Hints& hints() { return hints_; }

  CardNamer& namer() { return namer_; }

  absl::Status Add(CardEntry& entry);

  // `shape` is for the summary.
  absl::StatusOr<CardFile> Finish(const std::string& shape) &&;

 private:
  void ReadWords(CardEntry& entry);
  absl::Status ChooseReading();
  void SettleFormat(const std::vector<Cells>& sample);
  absl::Status Convert(CardEntry& entry);
  void ConvertTicketRow(CardEntry& entry, int row);

  Records& records_;
  Hints hints_;
  bool keeps_bad_cards_;
  CardNamer namer_;
  CardFile file_;
  std::vector<CardEntry> sample_;  // Held back until the reading is chosen.
  std::optional<Reading> reading_;
  int lines_per_card_ = 1;
};

// One for each shape of file. Each adds all of the file's cards.
absl::Status ReadCardTable(Records& records, CardBuilder& builder);
absl::Status ReadCardGrids(Records& records, CardBuilder& builder);

}  // namespace oddswright::io
