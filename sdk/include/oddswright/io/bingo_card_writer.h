// Generated bingo cards as a file. ReadCardFile reads every kind but the page.

#pragma once

#include <memory>
#include <ostream>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "oddswright/v1/bingo_cards.pb.h"

namespace oddswright::io {

enum class CardFileKind {
  kCsv,       // A card to a row.
  kJson,      // An object for each card, with its rows.
  kText,      // Grids.
  kPage,      // One self-contained page of HTML, to print.
  kResponse,  // The proto JSON of all the responses as one.
};

class CardWriter {
 public:
  // Starts a file for the set whose first response this is, without its cards. `out` must outlive
  // the writer.
  static absl::StatusOr<std::unique_ptr<CardWriter>> Start(
      CardFileKind kind, const v1::GenerateBingoCardsResponse& first, std::ostream& out);

  virtual ~CardWriter() = default;

  // The cards of each response, the first included. These fail if `out` does.
  virtual absl::Status Write(const v1::BingoCards& cards) = 0;
  virtual absl::Status Finish() = 0;
};

}  // namespace oddswright::io
