#pragma once

#include <functional>
#include <optional>

#include "base/errors.h"
#include "base/status_macros.h"
#include "services/convert/history.h"
#include "services/handler/call.h"

namespace oddswright::services {

// A call that takes its settings in the first message, and a log in chunks. An Analysis has:
//
//   static StatusOr<Analysis> Create(const Settings&, const CallContext&);
//   Status StartChunk(const v1::HistoryChunk&);  // If it reads more of a chunk than its hands.
//   Status Add(const roadmap::LoggedHand&);
//   void AddBadRow(const roadmap::LogPlace&, const std::string&);  // Or it refuses them.
//   size_t HeldBytes();
//   Response Finish(const std::stop_token&);  // All but the number of shoes.
template <typename Request, typename Response, typename Analysis>
class LogCollector final : public Collector<Request, Response> {
 public:
  explicit LogCollector(const CallContext& context) : context_(context), decoder_(context.limits) {}

  absl::Status Add(const Request& request) override {
    RETURN_IF_ERROR(CheckNotStopped(context_.stop));
    if (!analysis_) {
      ASSIGN_OR_RETURN(analysis_,
                       Within("settings", Analysis::Create(request.settings(), context_)));
    } else if (request.has_settings()) {
      return InvalidField("settings", "only the first message may have them");
    }
    if constexpr (requires { &Analysis::StartChunk; }) {
      RETURN_IF_ERROR(Within("chunk", analysis_->StartChunk(request.chunk())));
    }
    const auto add = [&](const roadmap::LoggedHand& hand) { return analysis_->Add(hand); };
    HistoryDecoder::TakeBadRow add_bad_row;
    if constexpr (requires { &Analysis::AddBadRow; }) {
      add_bad_row = std::bind_front(&Analysis::AddBadRow, &*analysis_);
    }
    return Within("chunk", decoder_.Decode(request.chunk(), add, context_.stop, add_bad_row));
  }

  absl::StatusOr<Response> Finish() override {
    if (!analysis_) RETURN_IF_ERROR(Add(Request()));
    Response response = analysis_->Finish(context_.stop);
    RETURN_IF_ERROR(CheckNotStopped(context_.stop));
    response.set_shoes(decoder_.shoes());
    return response;
  }

  size_t HeldBytes() const override { return analysis_ ? analysis_->HeldBytes() : 0; }

 private:
  CallContext context_;
  HistoryDecoder decoder_;
  std::optional<Analysis> analysis_;
};

}  // namespace oddswright::services
