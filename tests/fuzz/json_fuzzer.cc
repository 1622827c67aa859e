// Requests and saved results. Those of simulations hold the rules of every game.

#include "oddswright/io/json.h"
#include "oddswright/v1/simulation.pb.h"
#include "tests/fuzz/harness.h"

namespace oddswright::fuzz {
namespace {

template <typename Message>
void FuzzMessage(const std::string& bytes) {
  Message message;
  io::TextInput input = io::TextInput::FromBytes(bytes);
  if (!Accepted(io::ReadJson(input, message))) return;
  const std::string text = io::ToJson(message);
  input = io::TextInput::FromBytes(text);
  Require(io::ReadJson(input, message).ok() && io::ToJson(message) == text, "JSON is read back");
}

}  // namespace

void Fuzz(const std::string& bytes) {
  FuzzMessage<v1::RunSimulationRequest>(bytes);
  FuzzMessage<v1::RunSimulationResponse>(bytes);
}

}  // namespace oddswright::fuzz
