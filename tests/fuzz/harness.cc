#include "tests/fuzz/harness.h"

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <iostream>

#include "base/text.h"

namespace oddswright::fuzz {

void Require(bool holds, std::string_view rule) {
  if (holds) return;
  std::cerr << "broken: " << Printable(rule) << '\n';
  std::abort();
}

bool Accepted(const absl::Status& status) {
  if (status.ok()) return true;
  Require(absl::IsInvalidArgument(status), "a refusal is INVALID_ARGUMENT: " + status.ToString());
  RequirePrintable(std::string(status.message()));
  return false;
}

void RequirePrintable(const std::string& text) {
  Require(!text.empty() && Printable(text) == text, "a message is safe to print: " + text);
}

}  // namespace oddswright::fuzz

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  oddswright::fuzz::Fuzz(std::string(data, data + size));
  return 0;
}
