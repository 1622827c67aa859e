#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "oddswright/call.h"
#include "oddswright/retry.h"

namespace oddswright {

// What a command does to the state of its stream, and so whether a replay needs it.
enum class Effect {
  kChangesState,
  kNone,         // It only asks.
  kStartsClean,  // Nothing before it matters any more.
};

// The error for a command that the server refused.
absl::Status RejectedCommand(const std::string& field, const std::string& problem);

// A live stream that survives lost connections. Servers keep a stream's state only while it is
// open, so the session remembers its commands, and sends them again on a new stream before it goes
// on. For one thread at a time.
template <typename Request, typename Response>
class LiveSession {
 public:
  using Stream = std::unique_ptr<Dialogue<Request, Response>>;

  LiveSession(std::function<absl::StatusOr<Stream>()> open, const RetryPolicy& policy,
              CallOptions options)
      : open_(std::move(open)), policy_(policy), options_(std::move(options)) {}

  // Numbers the command and returns its answer. After any error the command has not counted, and
  // the session can go on; one that the server refused is INVALID_ARGUMENT.
  absl::StatusOr<Response> Send(Request command, Effect effect = Effect::kChangesState) {
    // With nothing to replay, a stream that began above 1 would draw a warning.
    if (stream_ == nullptr && history_.empty()) sequence_ = 0;
    command.set_sequence(++sequence_);
    Backoff backoff(policy_, options_);
    if (!history_.empty()) backoff.BePatient();
    absl::StatusOr<Response> response = Retry(std::move(backoff), [&] { return Attempt(command); });
    if (!response.ok()) return response;
    if (effect == Effect::kStartsClean) history_.clear();
    if (effect != Effect::kNone) history_.push_back(command.SerializeAsString());
    return response;
  }

 private:
  absl::StatusOr<Response> Attempt(const Request& command) {
    if (stream_ == nullptr) {
      if (absl::Status reopened = Reopen(); !reopened.ok()) return reopened;
    }
    return Exchange(command);
  }

  absl::Status Reopen() {
    absl::StatusOr<Stream> opened = open_();
    if (!opened.ok()) return opened.status();
    stream_ = *std::move(opened);
    Request earlier;
    for (const std::string& bytes : history_) {
      earlier.ParseFromString(bytes);
      if (const absl::StatusOr<Response> replayed = Exchange(earlier); !replayed.ok()) {
        stream_ = nullptr;
        return replayed.status();
      }
    }
    return absl::OkStatus();
  }

  absl::StatusOr<Response> Exchange(const Request& command) {
    absl::StatusOr<Response> response = stream_->Exchange(command);
    if (!response.ok()) {
      stream_ = nullptr;
    } else if (const auto& receipt = response->receipt(); receipt.has_rejection()) {
      return RejectedCommand(receipt.rejection().field(), receipt.rejection().problem());
    }
    return response;
  }

  std::function<absl::StatusOr<Stream>()> open_;
  RetryPolicy policy_;
  CallOptions options_;
  Stream stream_;
  uint64_t sequence_ = 0;
  std::vector<std::string> history_;  // Serialised, in which cards take a fifth of the memory.
};

}  // namespace oddswright
