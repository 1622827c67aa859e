// The shapes of call, over a generated gRPC stub.

#pragma once

#include <grpcpp/channel.h>
#include <grpcpp/client_context.h>
#include <grpcpp/support/sync_stream.h>

#include <memory>
#include <optional>
#include <thread>
#include <utility>

#include "base/status_macros.h"
#include "oddswright/call.h"
#include "sdk/src/client/channel.h"
#include "sdk/src/client/remote_call.h"

namespace oddswright {

template <typename Request, typename Response>
class RemoteDialogue final : public Dialogue<Request, Response> {
 public:
  RemoteDialogue(const Channel& channel, const CallOptions& options, const auto& open)
      : call_(channel, options), stream_(open(call_.context())) {}

  ~RemoteDialogue() override {
    if (stream_ == nullptr) return;
    const std::jthread in_case_the_server_is_frozen = call_.CancelSoon();
    stream_->WritesDone();
    stream_->Finish();
  }

  absl::StatusOr<Response> Exchange(const Request& request) override {
    if (stream_ == nullptr) return absl::FailedPreconditionError("the stream has ended");
    RETURN_IF_ERROR(call_.CheckSendable(request));
    Response response;
    if (stream_->Write(request) && stream_->Read(&response)) return response;
    RETURN_IF_ERROR(call_.Outcome(std::exchange(stream_, nullptr)->Finish()));
    return absl::UnavailableError("the server ended the stream");
  }

 private:
  RemoteCall call_;
  std::unique_ptr<grpc::ClientReaderWriter<Request, Response>> stream_;
};

template <typename Service>
class RemoteService {
 public:
  using Stub = typename Service::Stub;
  using Context = grpc::ClientContext;

  explicit RemoteService(const Channel& channel) : channel_(channel), stub_(channel.grpc) {}

  template <typename Request, typename Response>
  absl::StatusOr<Response> Unary(grpc::Status (Stub::*method)(Context*, const Request&, Response*),
                                 const Request& request, const CallOptions& options) {
    RemoteCall call(channel_, options);
    RETURN_IF_ERROR(call.CheckSendable(request));
    Response response;
    RETURN_IF_ERROR(call.Outcome((stub_.*method)(call.context(), request, &response)));
    return response;
  }

  template <typename Request, typename Response>
  absl::StatusOr<Response> Upload(
      std::unique_ptr<grpc::ClientWriter<Request>> (Stub::*method)(Context*, Response*),
      const Producer<Request>& requests, const CallOptions& options) {
    RemoteCall call(channel_, options);
    Response response;
    const auto stream = (stub_.*method)(call.context(), &response);
    while (true) {
      const absl::StatusOr<std::optional<Request>> request = requests();
      if (!request.ok()) return call.Abandon(*stream, request.status());
      if (!request->has_value()) break;
      const absl::Status sendable = call.CheckSendable(**request);
      if (!sendable.ok()) return call.Abandon(*stream, sendable);
      if (!stream->Write(**request)) break;
    }
    stream->WritesDone();
    RETURN_IF_ERROR(call.Outcome(stream->Finish()));
    return response;
  }

  template <typename Request, typename Response>
  absl::Status Download(
      std::unique_ptr<grpc::ClientReader<Response>> (Stub::*method)(Context*, const Request&),
      const Request& request, const Consumer<Response>& responses, const CallOptions& options) {
    RemoteCall call(channel_, options);
    RETURN_IF_ERROR(call.CheckSendable(request));
    const auto stream = (stub_.*method)(call.context(), request);
    for (Response response; stream->Read(&response); response = Response()) {
      const absl::Status taken = responses(std::move(response));
      if (!taken.ok()) return call.Abandon(*stream, taken);
    }
    return call.Outcome(stream->Finish());
  }

  absl::Status Progress(const auto&... arguments) { return Download(arguments...); }

  template <typename Request, typename Response>
  std::unique_ptr<Dialogue<Request, Response>> Live(
      std::unique_ptr<grpc::ClientReaderWriter<Request, Response>> (Stub::*method)(Context*),
      const CallOptions& options) {
    return std::make_unique<RemoteDialogue<Request, Response>>(
        channel_, options, [&](Context* context) { return (stub_.*method)(context); });
  }

 private:
  Channel channel_;
  Stub stub_;
};

}  // namespace oddswright
