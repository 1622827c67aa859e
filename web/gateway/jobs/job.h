// Reading a file and making a report, each in a process of its own. Reports trust what they are
// given, readers cannot be stopped, and a small workbook may unpack to a great deal. A process can
// be held to its memory and time, and killed when its client leaves; and it has no keys to lose.

#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>

#include "absl/status/statusor.h"
#include "web/gateway/http/message.h"

namespace oddswright::web {

struct JobLimits {
  int64_t body_bytes = 0;  // The memory that a job may take follows from it.
  int64_t seconds = 0;     // Of processor time.
};

// "read" or "report" for a path that asks for such a job, and otherwise "".
std::string JobAt(std::string_view path);

// Does the job in this process. What is read from a file may come to `max_bytes` of JSON.
absl::StatusOr<Response> DoJob(const Request& request, int64_t max_bytes);

// The same in a new process, for which it waits.
absl::StatusOr<Response> DoJobApart(const Request& request, const JobLimits& limits,
                                    const std::stop_token& stop);

// Call it first in main. If this is such a process, it does the job and returns the exit status.
std::optional<int> RunAsJob(int argc, const char* const* argv);

}  // namespace oddswright::web
