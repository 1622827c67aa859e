// The handler of every RPC, named after it.

#pragma once

#include "services/handler/call.h"
#include "services/wire/methods.h"

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names.
#define ODDSWRIGHT_DECLARE(Service, Shape, Name, Client)      \
  namespace v1 {                                              \
  class Name##Request;                                        \
  class Name##Response;                                       \
  }                                                           \
  namespace services {                                        \
  Shape##Handler<v1::Name##Request, v1::Name##Response> Name; \
  }
// NOLINTEND(bugprone-macro-parentheses)

namespace oddswright {
ODDSWRIGHT_METHODS(ODDSWRIGHT_DECLARE)
}  // namespace oddswright

#undef ODDSWRIGHT_DECLARE
