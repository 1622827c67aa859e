// Reading bingo programmes. Whether their prizes make sense is for the service to say.

#pragma once

#include "absl/status/statusor.h"
#include "oddswright/io/text_input.h"
#include "oddswright/v1/bingo_programme.pb.h"

namespace oddswright::io {

// One game as JSON:
//
//   {"balls": 90, "cards": 600, "price": "0.10", "prizes": [
//     {"name": "line", "pattern": "line", "amount": "10"},
//     {"name": "two lines", "pattern": "two-lines", "after": "line", "amount": "25%"}]}
//
// The fields are those of BingoProgramme, with the format's among them or under "format". A pattern
// is a name, a picture or a whole BingoPattern. A night is a list of games, or an object with such
// a list under "games", whose other fields hold for each game that does not give its own.
absl::StatusOr<v1::BingoNight> ReadBingoProgramme(TextInput& input);

}  // namespace oddswright::io
