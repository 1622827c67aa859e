#include <algorithm>

#include "oddswright/io/bingo_calls.h"
#include "tests/fuzz/harness.h"

namespace oddswright::fuzz {

void Fuzz(const std::string& bytes) {
  Accepted(io::ParseCalls(bytes));
  io::TextInput input = io::TextInput::FromBytes(bytes);
  if (bytes.starts_with(':')) input.Choose({.columns = {bytes.substr(0, bytes.find('\n'))}});
  const absl::StatusOr<io::CallFile> file = io::ReadCallFile(input);
  if (!Accepted(file)) return;
  std::ranges::for_each(file->notes, RequirePrintable);
  Require(file->lines.size() == file->balls.size(), "each ball has a line");
  Require(std::ranges::all_of(file->balls, [](int ball) { return ball > 0; }), "balls start at 1");
}

}  // namespace oddswright::fuzz
