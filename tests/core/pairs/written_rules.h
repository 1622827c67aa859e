// A second opinion on pairs, from the written rules alone: real cards on a real tray, and no code
// in common with the ledger, the trace or the kernel.

#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "core/pairs/ledger.h"
#include "core/pairs/rules.h"
#include "core/pairs/trace.h"

namespace oddswright::pairs {

// The outcomes of every distinct order of the deck that starts with `top`, counted.
std::map<Outcome, int64_t> PlayEveryOrder(const RuleSheet& rules,
                                          const std::vector<Card>& top = {});

// The first thing in `steps` that the rules do not allow for this order of the whole deck, or "".
std::string FaultIn(const std::vector<Step>& steps, const RuleSheet& rules,
                    const std::vector<Card>& deck);

}  // namespace oddswright::pairs
