// The shapes of call, made straight to a handler.

#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "base/status_macros.h"
#include "oddswright/call.h"
#include "sdk/src/embedded/direct_call.h"
#include "services/handler/sequencer.h"

namespace oddswright {

template <typename Request, typename Response>
class DirectDialogue final : public Dialogue<Request, Response> {
 public:
  DirectDialogue(const auto& handler, const CallOptions& options)
      : call_(options), sequencer_(handler(call_.context())) {}

  absl::StatusOr<Response> Exchange(const Request& request) override {
    RETURN_IF_ERROR(call_.Admit(request));
    return call_.Run([&] { return sequencer_.Answer(request); });
  }

 private:
  DirectCall call_;
  services::Sequencer<Request, Response> sequencer_;
};

struct DirectCalls {
  template <typename Request>
  static auto Unary(const auto& handler, const Request& request, const CallOptions& options)
      -> decltype(handler(request, {})) {
    const DirectCall call(options);
    RETURN_IF_ERROR(call.Admit(request));
    return call.Run([&] { return handler(request, call.context()); });
  }

  template <typename Request>
  static auto Upload(const auto& handler, const Producer<Request>& requests,
                     const CallOptions& options) -> decltype(handler({})->Finish()) {
    const DirectCall call(options);
    const auto collector = handler(call.context());
    while (true) {
      ASSIGN_OR_RETURN(const std::optional<Request> request, requests());
      if (!request) return call.Run([&] { return collector->Finish(); });
      RETURN_IF_ERROR(call.Admit(*request));
      RETURN_IF_ERROR(call.Run([&] { return collector->Add(*request); }));
    }
  }

  template <typename Request, typename Response>
  static absl::Status Download(const auto& handler, const Request& request,
                               const Consumer<Response>& responses, const CallOptions& options) {
    const DirectCall call(options);
    RETURN_IF_ERROR(call.Admit(request));
    ASSIGN_OR_RETURN(const auto source, call.Run([&] { return handler(request, call.context()); }));
    while (true) {
      ASSIGN_OR_RETURN(std::optional<Response> response, call.Run([&] { return source->Next(); }));
      if (!response) return absl::OkStatus();
      RETURN_IF_ERROR(responses(*std::move(response)));
    }
  }

  template <typename Request, typename Response>
  absl::Status Progress(const auto& handler, const Request& request,
                        const Consumer<Response>& responses, const CallOptions& options) const {
    DirectCall call(options);
    RETURN_IF_ERROR(call.Admit(request));
    absl::Status taken;
    const auto send = [&](Response response) {
      if (taken.ok()) taken = responses(std::move(response));
      if (!taken.ok()) call.Cancel();
    };
    const absl::Status status =
        call.Run([&] { return handler(request, call.context(), host, send); });
    return taken.ok() ? status : taken;
  }

  template <typename Request, typename Response>
  static std::unique_ptr<Dialogue<Request, Response>> Live(
      services::LiveHandler<Request, Response>* handler, const CallOptions& options) {
    return std::make_unique<DirectDialogue<Request, Response>>(handler, options);
  }

  const services::SimulationHost& host;
};

}  // namespace oddswright
