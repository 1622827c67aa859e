// Generated bingo cards as a file. ReadCardFile reads every kind but the page.

#pragma once

#include <memory>
#include <optional>
#include <ostream>
#include <string>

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

// How a page is printed. Each text goes on every card, so that it stays when a sheet is cut up.
struct CardPrinting {
  std::string title;             // At most 60 characters.
  std::string date;              // At most 30, in any form.
  std::string series;            // At most 16.
  std::optional<int> per_sheet;  // From 1 to 24. The default is four cards, or six tickets.

  bool operator==(const CardPrinting&) const = default;
};

// OK if each is within its limits.
absl::Status CheckCardPrinting(const CardPrinting& printing);

class CardWriter {
 public:
  // Starts a file for the set whose first response this is, without its cards. `out` must outlive
  // the writer.
  static absl::StatusOr<std::unique_ptr<CardWriter>> Start(
      CardFileKind kind, const v1::GenerateBingoCardsResponse& first, std::ostream& out,
      const CardPrinting& printing = {});

  virtual ~CardWriter() = default;

  // The cards of each response, the first included. These fail if `out` does.
  virtual absl::Status Write(const v1::BingoCards& cards) = 0;
  virtual absl::Status Finish() = 0;
};

}  // namespace oddswright::io
