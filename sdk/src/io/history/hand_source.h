// What the readers of each shape of history have in common.

#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "oddswright/io/text_input.h"
#include "sdk/src/io/history/vocabulary.h"

namespace oddswright::io {

// One hand as a file has it. Cards and totals are coded as in HistoryChunk.
struct FileHand {
  static constexpr int16_t kAbsent = -1;
  static constexpr int kSuitFactor = 100;

  int64_t line = 0;
  int64_t number = kAbsent;  // The file's own hand number.
  v1::Winner winner = v1::WINNER_UNSPECIFIED;
  std::array<int16_t, 6> cards = {kAbsent, kAbsent, kAbsent, kAbsent, kAbsent, kAbsent};
  std::array<int16_t, 2> totals = {kAbsent, kAbsent};
  std::array<bool, 2> pairs{};  // Player's, then banker's.
  bool natural = false;
  std::array<bool, 3> denied{};  // Those three marks, where a cell says no in so many words.
  bool starts_shoe = false;      // In the file's order.

  bool HasCards() const { return cards != FileHand().cards; }
};

// These outlive a source.
struct SourceContext {
  TextInput& input;
  const Vocabulary& vocabulary;
  std::vector<std::string>& notes;

  // Notes that a line before the first hand was taken for a title.
  void NoteTitle(int64_t line, std::string_view text) const;
};

class HandSource {
 public:
  virtual ~HandSource() = default;

  // False at the end of the file.
  virtual absl::StatusOr<bool> Next(FileHand& hand) = 0;
};

// Each is given the file's first lines. The first two return null for a file of another shape.
using Lines = std::vector<std::string>;
std::unique_ptr<HandSource> OpenJson(const SourceContext& context, const Lines& first_lines);
absl::StatusOr<std::unique_ptr<HandSource>> OpenTable(const SourceContext& context,
                                                      const Lines& first_lines);
std::unique_ptr<HandSource> OpenLines(const SourceContext& context, const Lines& first_lines);

}  // namespace oddswright::io
