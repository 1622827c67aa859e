#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <utility>

#include "base/errors.h"
#include "services/handler/call.h"

namespace oddswright::services {

// Makes each command of a live stream count once, and writes the receipts.
template <typename Request, typename Response>
class Sequencer {
 public:
  explicit Sequencer(std::unique_ptr<Session<Request, Response>> session)
      : session_(std::move(session)) {}

  // An error ends the stream; a command that is refused gets a response.
  absl::StatusOr<Response> Answer(const Request& command) {
    const uint64_t sequence = command.sequence();
    const size_t fingerprint = std::hash<std::string>()(command.SerializeAsString());
    if (first_sequence_ == 0) first_sequence_ = sequence;
    if (sequence <= latest_.receipt().sequence()) return AnswerAgain(sequence, fingerprint);

    absl::StatusOr<Response> response = session_->Apply(command);
    if (absl::IsInvalidArgument(response.status())) return Rejection(sequence, response.status());
    if (!response.ok()) return response;
    response->mutable_receipt()->set_sequence(sequence);
    if (recent_.empty() && first_sequence_ > 1 && !session_->StartsOnPurpose(command)) {
      response->mutable_receipt()->set_warning(fmt::format(
          "this stream began at command {} and knows none before it; after reconnecting, send the "
          "earlier commands again",
          first_sequence_));
    }
    latest_ = *response;
    recent_[sequence] = {fingerprint, latest_.receipt()};
    if (recent_.size() > kRemembered) recent_.erase(recent_.begin());
    return response;
  }

  size_t HeldBytes() const { return session_->HeldBytes() + latest_.ByteSizeLong(); }

 private:
  static constexpr size_t kRemembered = 256;

  struct Earlier {
    size_t fingerprint = 0;
    std::remove_cvref_t<decltype(std::declval<Response>().receipt())> receipt;
  };

  Response AnswerAgain(uint64_t sequence, size_t fingerprint) const {
    const uint64_t latest = latest_.receipt().sequence();
    const auto earlier = recent_.find(sequence);
    if (earlier == recent_.end() || earlier->second.fingerprint != fingerprint) {
      const std::string problem =
          fmt::format("{} does not repeat a recent command, and a new one needs a number above {}",
                      sequence, latest);
      return Rejection(sequence, InvalidField("sequence", problem));
    }
    Response response = sequence == latest ? latest_ : Response();
    *response.mutable_receipt() = earlier->second.receipt;
    response.mutable_receipt()->set_repeated(true);
    return response;
  }

  static Response Rejection(uint64_t sequence, const absl::Status& status) {
    Response response;
    response.mutable_receipt()->set_sequence(sequence);
    response.mutable_receipt()->mutable_rejection()->set_field(FieldOf(status));
    response.mutable_receipt()->mutable_rejection()->set_problem(ProblemOf(status));
    return response;
  }

  std::unique_ptr<Session<Request, Response>> session_;
  uint64_t first_sequence_ = 0;
  Response latest_;  // To the last command that counted.
  std::map<uint64_t, Earlier> recent_;
};

}  // namespace oddswright::services
