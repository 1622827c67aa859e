#pragma once

#include <string>

#include "core/baccarat/condition.h"

namespace oddswright::baccarat {

// In English, with brackets round each condition within it. A bet's digest is taken of these words,
// so rewording them changes every digest that a laboratory holds.
std::string ConditionWords(const Condition& when);

}  // namespace oddswright::baccarat
