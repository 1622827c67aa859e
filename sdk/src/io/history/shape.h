// The shapes that a history's rows can have.

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "oddswright/io/history.h"
#include "sdk/src/io/history/columns.h"
#include "sdk/src/io/history/vocabulary.h"
#include "sdk/src/io/history/wagers.h"
#include "sdk/src/io/records/records.h"

namespace oddswright::io {

// One hand as a file has it, or the place of a bad row. Values are coded as in HistoryChunk.
struct FileHand {
  static constexpr int16_t kAbsent = -1;
  static constexpr int kSuitFactor = 100;
  static constexpr int kNaturalMark = 2;  // After player's pair and banker's.

  int64_t line = 0;
  int64_t number = kAbsent;  // The file's own hand number.
  v1::Winner winner = v1::WINNER_UNSPECIFIED;
  std::array<int16_t, 6> cards = {kAbsent, kAbsent, kAbsent, kAbsent, kAbsent, kAbsent};
  std::array<int16_t, 2> totals = {kAbsent, kAbsent};
  std::array<int16_t, 3> marks = {kAbsent, kAbsent, kAbsent};
  bool starts_shoe = false;  // In the file's order.
  std::shared_ptr<const std::string> fault;
  std::vector<FileWager> wagers;  // By the options' bets.

  bool HasCards() const { return cards != FileHand().cards; }
  void Spoil(std::string problem) { fault = std::make_shared<std::string>(std::move(problem)); }
};

// These outlive a shape.
struct HistoryFile {
  Records& records;
  const Vocabulary& vocabulary;
  const HistoryOptions& options;
};

class HistoryShape {
 public:
  virtual ~HistoryShape() = default;

  // Each appends the hands that it can tell so far.
  virtual void Read(Row& row, std::vector<FileHand>& hands) = 0;
  virtual void Finish(std::vector<FileHand>& /*hands*/) {}

  // Appends more hands of the latest row, which may be a whole log. False if it has no more.
  virtual bool ReadMore(std::vector<FileHand>& /*hands*/) { return false; }

  // Such as "a shoe to a row".
  virtual std::string Description() const = 0;
};

// For JsonRows: an object that is a hand, or a list with results in it.
bool IsHistoryRecord(const Row& row, const Vocabulary& vocabulary);

// A JSON list, or an object about one, that has no hands.
bool IsEmptyShoe(const Row& row, const Vocabulary& vocabulary);

// From the file's sample.
absl::StatusOr<std::unique_ptr<HistoryShape>> FindHistoryShape(const HistoryFile& file);

// A hand to a row, from the sample's `first_row` on.
std::unique_ptr<HistoryShape> HandTable(const HistoryFile& file, Row header,
                                        std::vector<Column> columns, size_t first_row);

// Nothing but results, after any label or the first `label_columns`.
std::unique_ptr<HistoryShape> ResultsAcross(const HistoryFile& file, size_t label_columns);

// A shoe in each column after the first `label_columns`, from the sample's `first_row` on.
std::unique_ptr<HistoryShape> ResultsDown(const HistoryFile& file, size_t label_columns,
                                          size_t first_row);

}  // namespace oddswright::io
