// What the three commands that read a history share.

#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "absl/status/statusor.h"
#include "base/status_macros.h"
#include "oddswright/io/history.h"
#include "sdk/cli/command/command.h"

namespace oddswright::cli {

void AddHistoryFlags(Command& command, io::HistoryOptions& options);

// `minimums` is called only for a flag that was given.
void AddPatternFlags(Command& command, const std::function<v1::PatternMinimums*()>& minimums);

// A log that is named on the command line.
struct LogFile {
  std::string path;
  io::HistoryOptions options;
};

void AddLogFlags(Command& command, LogFile& log);

// Calls `rpc` with `first`, which holds the settings, and then with the log's chunks.
template <typename Request, typename Response>
absl::StatusOr<Response> Upload(const LogFile& log, const Request& first, Context& context,
                                absl::StatusOr<Response> (Client::*rpc)(const Producer<Request>&,
                                                                        const CallOptions&) const) {
  ASSIGN_OR_RETURN(io::TextInput input, context.Open(log.path));
  ASSIGN_OR_RETURN(io::HistoryReader reader, io::HistoryReader::Create(input, log.options));
  bool sent_first = false;
  const auto next = [&]() -> absl::StatusOr<std::optional<Request>> {
    if (!std::exchange(sent_first, true)) return first;
    ASSIGN_OR_RETURN(std::optional<v1::HistoryChunk> chunk, reader.NextChunk());
    if (!chunk) return std::nullopt;
    Request request;
    *request.mutable_chunk() = *std::move(chunk);
    return request;
  };
  absl::StatusOr<Response> response = (context.client().*rpc)(next, context.call());
  if (response.ok()) SayWhatWasRead(input, reader.Summary(), reader.Notes());
  return response;
}

}  // namespace oddswright::cli
