#include "tests/benchmarks/load/callers.h"

#include <grpcpp/create_channel.h>
#include <grpcpp/generic/generic_stub.h>
#include <grpcpp/security/credentials.h>

#include <optional>
#include <stdexcept>

namespace oddswright::load {
namespace {

std::shared_ptr<grpc::Channel> Connect(const std::string& address) {
  grpc::ChannelArguments arguments;
  arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
  arguments.SetInt(GRPC_ARG_ENABLE_RETRIES, 0);
  return grpc::CreateCustomChannel(address, grpc::InsecureChannelCredentials(), arguments);
}

struct UnaryCall {
  Clock::time_point began = Clock::now();
  grpc::ClientContext context;
  std::unique_ptr<grpc::GenericClientAsyncResponseReader> reader;
  grpc::ByteBuffer response;
  grpc::Status status;
};

void* NextEvent(grpc::CompletionQueue& queue) {
  void* tag = nullptr;
  bool ok = false;
  queue.Next(&tag, &ok);
  return tag;
}

}  // namespace

struct Callers::State {
  grpc::GenericStub stub;
  grpc::CompletionQueue queue;
};

Callers::Callers(const std::string& address)
    : state_(new State{.stub = grpc::GenericStub(Connect(address))}) {}

Callers::~Callers() = default;

std::vector<double> Callers::Ask(const Question& question, int callers, double seconds) {
  using Slot = std::optional<UnaryCall>;
  const grpc::Slice bytes(question.request);
  const grpc::ByteBuffer request(&bytes, 1);
  const auto ask = [&](Slot& slot) {
    UnaryCall& call = slot.emplace();
    call.reader =
        state_->stub.PrepareUnaryCall(&call.context, question.method, request, &state_->queue);
    call.reader->StartCall();
    call.reader->Finish(&call.response, &call.status, &slot);
  };

  const Clock::time_point start = Clock::now();
  std::vector<Slot> slots(callers);
  for (Slot& slot : slots) ask(slot);
  std::vector<double> latencies;
  grpc::Status failure;
  while (callers > 0) {
    Slot& slot = *static_cast<Slot*>(NextEvent(state_->queue));
    latencies.push_back(SecondsSince(slot.value().began));
    if (!slot.value().status.ok()) failure = slot.value().status;
    if (failure.ok() && SecondsSince(start) < seconds) {
      ask(slot);
    } else {
      --callers;
    }
  }
  if (!failure.ok()) throw std::runtime_error(question.method + ": " + failure.error_message());
  return latencies;
}

}  // namespace oddswright::load
