#include "tests/e2e/plain_grpc.h"

#include <grpcpp/create_channel.h>
#include <grpcpp/generic/generic_stub.h>

#include "grpc/health/v1/health.pb.h"
#include "services/wire/errors.h"

namespace oddswright::test {

struct PlainCall::State {
  // Waits for the one operation in flight.
  bool Await() {
    void* tag = nullptr;
    bool ok = false;
    return queue.Next(&tag, &ok) && ok;
  }

  std::shared_ptr<grpc::Channel> channel;
  grpc::ClientContext context;
  grpc::CompletionQueue queue;
  std::unique_ptr<grpc::GenericClientAsyncReaderWriter> stream;
};

PlainCall::PlainCall(const std::string& address, const std::string& method,
                     const std::string& request, const Headers& headers)
    : state_(std::make_unique<State>()) {
  grpc::ChannelArguments arguments;
  arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
  // A small, fixed window, so that not reading holds the server's writes up at once.
  arguments.SetInt(GRPC_ARG_HTTP2_BDP_PROBE, 0);
  arguments.SetInt(GRPC_ARG_HTTP2_STREAM_LOOKAHEAD_BYTES, 1024);
  state_->channel =
      grpc::CreateCustomChannel(address, grpc::InsecureChannelCredentials(), arguments);
  for (const auto& [key, value] : headers) state_->context.AddMetadata(key, value);
  state_->stream =
      grpc::GenericStub(state_->channel).PrepareCall(&state_->context, method, &state_->queue);
  state_->stream->StartCall(this);
  if (!state_->Await()) return;
  const grpc::Slice bytes(request);
  state_->stream->WriteLast(grpc::ByteBuffer(&bytes, 1), {}, this);
  state_->Await();
}

PlainCall::~PlainCall() {
  state_->context.TryCancel();
  state_->queue.Shutdown();
  state_->Await();
}

absl::Status PlainCall::Finish(std::string* last) {
  grpc::ByteBuffer message;
  while (state_->stream->Read(&message, this), state_->Await()) {
    grpc::Slice bytes;
    if (last != nullptr && message.DumpToSingleSlice(&bytes).ok())
      last->assign(bytes.begin(), bytes.end());
  }
  grpc::Status status;
  state_->stream->Finish(&status, this);
  state_->Await();
  return wire::Decode({status.error_code(), status.error_message(), status.error_details()});
}

std::string PlainCall::Header(const std::string& key) const {
  const auto& headers = state_->context.GetServerInitialMetadata();
  const auto found = headers.find(key);
  return found == headers.end() ? "" : std::string(found->second.data(), found->second.size());
}

absl::StatusOr<std::string> Health(const std::string& address, const std::string& service) {
  grpc::health::v1::HealthCheckRequest request;
  request.set_service(service);
  std::string bytes;
  absl::Status status =
      PlainCall(address, "/grpc.health.v1.Health/Check", request.SerializeAsString())
          .Finish(&bytes);
  grpc::health::v1::HealthCheckResponse response;
  if (!status.ok() || !response.ParseFromString(bytes)) return status;
  return std::string(grpc::health::v1::HealthCheckResponse::ServingStatus_Name(response.status()));
}

}  // namespace oddswright::test
