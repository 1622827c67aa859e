// The conditions of baccarat's pay lines, to and from the core's.

#pragma once

#include "absl/status/statusor.h"
#include "core/baccarat/condition.h"
#include "oddswright/v1/baccarat.pb.h"

namespace oddswright::services {

// Errors give paths within the message.
absl::StatusOr<baccarat::Condition> ConditionFromProto(const v1::BaccaratCondition& proto);

v1::BaccaratCondition ToProto(const baccarat::Condition& when);

}  // namespace oddswright::services
