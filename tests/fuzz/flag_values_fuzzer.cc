#include <cmath>

#include "sdk/cli/command/values.h"
#include "tests/fuzz/harness.h"

namespace oddswright::fuzz {
namespace {

template <typename Integer>
void FuzzInteger(const std::string& text) {
  Integer value = 0;
  if (!Accepted(cli::ParseValue(text, value))) return;
  Integer again = 0;
  Require(cli::ParseValue(std::to_string(value), again).ok() && again == value, "it is read back");
}

}  // namespace

void Fuzz(const std::string& bytes) {
  FuzzInteger<int32_t>(bytes);
  FuzzInteger<int64_t>(bytes);
  FuzzInteger<uint64_t>(bytes);
  if (std::vector<int32_t> list; Accepted(cli::ParseValue(bytes, list))) {
    Require(!list.empty(), "a list has a value");
  }
  if (std::vector<double> list; Accepted(cli::ParseValue(bytes, list))) {
    for (const double value : list) Require(std::isfinite(value), "numbers are finite");
  }
}

}  // namespace oddswright::fuzz
