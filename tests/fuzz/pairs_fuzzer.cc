#include "oddswright/io/pairs.h"
#include "tests/fuzz/harness.h"

namespace oddswright::fuzz {

void Fuzz(const std::string& bytes) {
  if (const auto cards = io::ParsePairsCards(bytes); Accepted(cards)) {
    Require(!cards->empty(), "a deck has cards");
  }
  io::TextInput input = io::TextInput::FromBytes(bytes);
  Accepted(io::ReadPairsRules(input));
}

}  // namespace oddswright::fuzz
