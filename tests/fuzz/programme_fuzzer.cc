#include "oddswright/io/bingo_programme.h"
#include "oddswright/io/json.h"
#include "tests/fuzz/harness.h"

namespace oddswright::fuzz {

void Fuzz(const std::string& bytes) {
  io::TextInput input = io::TextInput::FromBytes(bytes);
  const auto night = io::ReadBingoProgramme(input);
  if (!Accepted(night)) return;
  Require(!night->games().empty(), "a night has a game");
  io::TextInput written = io::TextInput::FromBytes(io::ToJson(*night));
  const auto again = io::ReadBingoProgramme(written);
  Require(again.ok() && again->games_size() == night->games_size(), "a night is read back");
}

}  // namespace oddswright::fuzz
