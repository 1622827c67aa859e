#include "oddswright/io/bingo_pattern.h"
#include "tests/fuzz/harness.h"

namespace oddswright::fuzz {

void Fuzz(const std::string& bytes) {
  io::IsBingoPicture(bytes);
  io::TextInput input = io::TextInput::FromBytes(bytes);
  const absl::StatusOr<v1::BingoPattern> pattern = io::ReadBingoPattern(input);
  if (!Accepted(pattern)) return;
  Require(!pattern->shapes().empty() || !pattern->name().empty(), "a pattern is not empty");
  Require(v1::BingoPattern().ParseFromString(pattern->SerializeAsString()), "it can be sent");
}

}  // namespace oddswright::fuzz
