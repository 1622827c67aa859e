// The messages of bingo_programme.proto, to and from the core's types.

#pragma once

#include "absl/status/statusor.h"
#include "core/bingo/programme/programme.h"
#include "oddswright/v1/bingo_programme.pb.h"
#include "services/handler/limits.h"

namespace oddswright::services {

// The prizes and the price. The name and the room are left to the caller, both ways.
absl::StatusOr<bingo::Programme> FromProto(const v1::BingoProgramme& proto, const Limits& limits);
v1::BingoProgramme ToProto(const bingo::Programme& programme);

}  // namespace oddswright::services
