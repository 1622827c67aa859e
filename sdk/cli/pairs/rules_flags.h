#pragma once

#include <functional>
#include <string>

#include "absl/status/status.h"
#include "oddswright/v1/pairs.pb.h"
#include "sdk/cli/command/command.h"

namespace oddswright::cli {

// Adds --rules-file FILE and a flag for each rule. get_rules is called only for those that are
// given.
void AddPairsRulesFlags(Command& command, std::function<v1::PairsRules*()> get_rules);

// Replaces `cards` with those that a flag's value lists.
absl::Status SetPairsCards(const std::string& text,
                           google::protobuf::RepeatedField<int32_t>& cards);

}  // namespace oddswright::cli
