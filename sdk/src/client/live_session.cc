#include "oddswright/live_session.h"

#include "base/errors.h"

namespace oddswright {

absl::Status RejectedCommand(const std::string& field, const std::string& problem) {
  return InvalidField(field, problem);
}

}  // namespace oddswright
