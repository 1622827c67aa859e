// Baccarat histories as people keep them.
//
//   runs    BBPT, "b, b, p, t", 庄闲和 or whole words: a shoe or a hand a row, or a shoe a column
//   table   a row a hand, with a result column, card columns or both, and perhaps shoe and hand
//           numbers, totals, pairs and naturals
//
// Either may be text, JSON or a worksheet. The input's TableChoices may give the columns' roles.
//
// What cannot be read for certain is an error that names the line. What is passed over, such as a
// title or a column of no known meaning, is said in the notes.

#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "oddswright/io/text_input.h"
#include "oddswright/v1/history.pb.h"
#include "oddswright/v1/roadmap.pb.h"

namespace oddswright::io {

struct HistoryOptions {
  // What the file's own codes mean, such as "1=B,2=P,3=T" or "R=B,B=P,G=T". Then only these count.
  std::string codes;

  // The file lists the latest hand first. It is then held in memory, at 88 bytes a hand.
  bool newest_first = false;

  // The whole file is one shoe, however its lines are broken.
  bool one_shoe = false;

  // Which way a grid of results runs. It is held in memory if down.
  enum class Shoes { kUnsaid, kAcross, kDown };
  Shoes shoes = Shoes::kUnsaid;

  // For an audit: a row that cannot be read is no error, but one of a chunk's `bad_rows`. A file
  // that begins with more bad rows than hands is still refused.
  bool keep_bad_rows = false;

  // For an audit: the bets whose columns, such as "tie stake" and "tie payout", become a chunk's
  // `wagers`.
  std::vector<std::string> bets;
};

struct HistoryShoe {
  std::vector<v1::HandRecord> hands;
  std::vector<int64_t> lines;  // Of each hand, or of the JSON list of results that it is in.
};

// Reads a history oldest hand first, by shoes or by chunks. Memory does not grow with the file,
// except for a JSON array and for `newest_first`. After an error, every call gives that error.
class HistoryReader {
 public:
  // `input` must outlive the reader.
  static absl::StatusOr<HistoryReader> Create(TextInput& input, const HistoryOptions& options = {});

  HistoryReader(HistoryReader&&) noexcept;
  HistoryReader& operator=(HistoryReader&&) noexcept;
  ~HistoryReader();

  // For AuditHistory and EvaluateRoadSignals. Empty at the end.
  absl::StatusOr<std::optional<v1::HistoryChunk>> NextChunk();

  // For AnalyzeRoadmap. Empty at the end. A shoe of over a million hands is an error.
  absl::StatusOr<std::optional<HistoryShoe>> NextShoe();

  // What has been read so far, and in what shape: "80 hands in 1 shoe, a shoe to a row".
  std::string Summary() const;

  // What else the user should know of the part read so far, safe to print.
  std::vector<std::string> Notes() const;

 private:
  class State;
  explicit HistoryReader(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace oddswright::io
