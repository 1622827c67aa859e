#include "oddswright/connection.h"

#include "oddswright/messages.h"
#include "sdk/src/client/signatures.h"

namespace oddswright {
namespace {

absl::Status NotOffered(const auto&... /*arguments*/) {
  return absl::UnimplementedError("this connection does not offer that call");
}

}  // namespace

#define ODDSWRIGHT_DEFAULT(Service, Shape, Name, Client) \
  ODDSWRIGHT_SIGNATURE_##Shape(Connection::Name, Name) { \
    return NotOffered(ODDSWRIGHT_ARGUMENTS_##Shape);     \
  }
ODDSWRIGHT_METHODS(ODDSWRIGHT_DEFAULT)

}  // namespace oddswright
