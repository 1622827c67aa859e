#pragma once

#include <string>

#include "absl/status/status.h"

namespace oddswright::wire {

// An error as gRPC carries it. `details` is a google.rpc.Status, which for a bad request holds the
// path of the field at fault.
struct Error {
  int code = 0;
  std::string message;
  std::string details;
};

// Texts are cut short: gRPC turns an error of more than 8 KB into RESOURCE_EXHAUSTED.
Error Encode(const absl::Status& status);

absl::Status Decode(const Error& error);

}  // namespace oddswright::wire
