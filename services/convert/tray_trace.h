// The pieces of one game on the tray, and its trace.

#pragma once

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "core/tray/rules.h"
#include "oddswright/v1/tray_simulation.pb.h"

namespace oddswright::services {

struct NamedPieces {
  std::vector<tray::Piece> pieces;
  std::vector<std::string> colour_names;  // From the first.
};

// The wish becomes the first colour, and the others are numbered as they come up. Refuses more
// colours than the rules have, and more pieces of one than the box holds.
absl::StatusOr<NamedPieces> FromProto(v1::TrayPieces proto, const tray::Rules& rules);

// The game that the pieces make, with all but its rules.
v1::TrayTrace TraceToProto(const NamedPieces& named, const tray::Rules& rules);

}  // namespace oddswright::services
