// Running returns, to and from the core's.

#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "absl/status/statusor.h"
#include "core/roadmap/return_watch.h"
#include "oddswright/v1/running_return.pb.h"

namespace oddswright::services {

v1::RunningReturn ToProto(const roadmap::ReturnWatch& watch, const roadmap::RunningReturn& running,
                          bool real_stakes);

// Refuses what ToProto could not have given for this watch. Errors give paths within the message.
absl::StatusOr<roadmap::RunningReturn> RunningReturnFromProto(const v1::RunningReturn& proto,
                                                              const roadmap::ReturnWatch& watch,
                                                              bool real_stakes);

// The one watch whose bet has this name, in any letter case. Errors name "bet".
absl::StatusOr<size_t> FindWatch(std::span<const roadmap::ReturnWatch> watches,
                                 const std::string& name);

}  // namespace oddswright::services
