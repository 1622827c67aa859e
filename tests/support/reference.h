#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "tests/support/files.h"

namespace oddswright::test {

// Figures from outside this code: the file tests/reference/<name>.json.
inline nlohmann::json Reference(const std::string& name) {
  return nlohmann::json::parse(ReadTestFile("reference/" + name + ".json"));
}

}  // namespace oddswright::test
