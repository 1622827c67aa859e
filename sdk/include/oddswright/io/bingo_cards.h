// Bingo cards as people keep them: a card to a row, or as grids; in text, JSON or a worksheet.

#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "oddswright/io/text_input.h"
#include "oddswright/v1/bingo.pb.h"

namespace oddswright::io {

// The cards of a file, in its order. They may be invalid: that is for the services to say.
struct CardFile {
  std::string name;
  v1::BingoFormat format;
  bool rows_unknown = false;

  // What was inferred or passed over, in sentences to show the user.
  std::vector<std::string> notes;

  int cells = 0;                    // Of each card.
  std::vector<int16_t> numbers;     // As in v1::BingoCards.
  std::vector<std::string> ids;     // One for each card, or none. Any may be empty.
  std::vector<std::string> owners;  // Likewise.
  std::vector<int64_t> lines;       // One for each card, or for each row of each card.

  // What was read, and how: "2 75-ball cards, one to a row".
  std::string summary;

  // From ReadCardFileToAudit only: why each of these cards could not be read. Its numbers are all
  // 0.
  std::map<int, std::string> bad_cards;

  int size() const { return cells == 0 ? 0 : static_cast<int>(numbers.size() / cells); }

  // Up to `count` cards from `first` on, for a request.
  v1::BingoCards Cards(int first = 0, int count = std::numeric_limits<int>::max()) const;

  // The line, from 1, that holds a cell of a card. 0 if there is no such cell.
  int64_t LineOf(int card, int cell = 0) const;

  // If `status` finds fault with the message that Cards(first) gave, the same fault with the file's
  // name and line in place of the field's path. Any other status passes unchanged.
  absl::Status Locate(const absl::Status& status, int first = 0) const;
};

// What `format` leaves unset is told from the file. A file that is not all cards of one shape is
// refused, with the line and the cause.
absl::StatusOr<CardFile> ReadCardFile(TextInput& input, const v1::BingoFormat& format = {});

// The same, but a card that cannot be read is kept among the `bad_cards`, unless most of the first
// cards are such.
absl::StatusOr<CardFile> ReadCardFileToAudit(TextInput& input, const v1::BingoFormat& format = {});

}  // namespace oddswright::io
