// A checkpoint is "ODWC", one byte of format version, a Checkpoint message, and the SHA-256 of all
// that in hexadecimal. The checksum finds damage; it is no signature, so what it covers is checked
// like any other input.

#pragma once

#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "oddswright/internal/v1/checkpoint.pb.h"
#include "services/simulation/simulation.h"

namespace oddswright::services {

using StoredRun = internal::v1::Checkpoint;

std::string WriteCheckpoint(const Simulation& simulation, const Progress& progress);

// The envelope alone.
std::string SealCheckpoint(const StoredRun& stored);
absl::StatusOr<StoredRun> UnsealCheckpoint(std::string_view bytes);

// The progress that `stored` holds, if `simulation`, which was made from its request, could have
// made it.
absl::StatusOr<Progress> StoredProgress(const StoredRun& stored, const Simulation& simulation);

}  // namespace oddswright::services
