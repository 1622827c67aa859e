// On the wire every shape of call is a stream each way, so one reactor serves them all.

#include "web/gateway/rpc/relay.h"

#include <google/protobuf/descriptor.h>
#include <grpcpp/channel.h>
#include <grpcpp/generic/generic_stub.h>

#include <mutex>
#include <utility>

#include "fmt/core.h"
#include "services/handler/guard.h"
#include "services/wire/errors.h"

namespace oddswright::web {
namespace {

// A smaller message takes about a millisecond at most, and never waits behind a large one.
constexpr size_t kMaxInlineBytes = 8 << 10;
constexpr size_t kMaxSharedRequestBytes = 1 << 20;

std::string TextOfBuffer(const grpc::ByteBuffer& buffer) {
  grpc::Slice whole;
  if (!buffer.DumpToSingleSlice(&whole).ok()) return "";
  return {whole.begin(), whole.end()};
}

// The call has two holds: one for as long as it may read, and one for as long as it may write.
class Relay final : public grpc::ClientBidiReactor<grpc::ByteBuffer, grpc::ByteBuffer>,
                    public std::enable_shared_from_this<Relay> {
 public:
  Relay(const Call& call, std::shared_ptr<ClientEnd> client, Converters& converters)
      : client_(std::move(client)),
        method_(*call.method),
        codec_(call.codec),
        converters_(converters) {
    for (const auto& [key, value] : call.metadata) context_.AddMetadata(key, value);
    if (call.timeout) context_.set_deadline(std::chrono::system_clock::now() + *call.timeout);
  }

  void Start(const std::shared_ptr<grpc::Channel>& channel, const std::stop_token& gone,
             const std::stop_token& closing) {
    self_ = shared_from_this();
    path_ = fmt::format("/{}/{}", std::string(method_.service()->full_name()),
                        std::string(method_.name()));
    grpc::GenericStub(channel).PrepareBidiStreamingCall(&context_, path_, {}, this);
    AddMultipleHolds(2);
    on_gone_.emplace(gone, Aborting(absl::CancelledError("the client left")));
    on_closing_.emplace(closing, Aborting(absl::UnavailableError("the gateway is shutting down")));
    StartRead(&response_);
    StartCall();
    AskClient();
  }

  void OnWriteDone(bool ok) override { ok ? AskClient() : RemoveHold(); }

  void OnReadDone(bool ok) override {
    if (!ok) return StopReading();
    Convert(response_.Length(), converters_.shared, [this] {
      absl::StatusOr<std::string> response = services::Guarded(
          [&] { return FromWire(*method_.output_type(), codec_, TextOfBuffer(response_)); });
      response_.Clear();
      if (!response.ok()) {
        Abort(response.status());
        return StopReading();
      }
      client_->Deliver(*std::move(response), [self = shared_from_this()] {  //
        self->StartRead(&self->response_);
      });
    });
  }

  void OnDone(const grpc::Status& status) override {
    const std::shared_ptr<Relay> self = std::move(self_);
    NoteFault(wire::Decode({status.error_code(), status.error_message(), status.error_details()}));
    std::unique_lock lock(mutex_);
    const absl::Status outcome = fault_;
    lock.unlock();
    client_->Conclude(outcome);
  }

 private:
  using StopCallback = std::stop_callback<std::function<void()>>;

  void AskClient() {
    std::unique_lock lock(mutex_);
    const bool may_write = asking_ = reading_;
    lock.unlock();
    if (!may_write) return RemoveHold();
    client_->NextRequest([self = shared_from_this()](ClientEnd::Next next) {
      if (self->StopAsking()) self->Forward(std::move(next));
    });
  }

  // True for the one caller who takes over the hold for writing.
  bool StopAsking() {
    const std::lock_guard lock(mutex_);
    return std::exchange(asking_, false);
  }

  bool HasEnded() {
    const std::lock_guard lock(mutex_);
    return !reading_ || !fault_.ok();
  }

  void StopReading() {
    std::unique_lock lock(mutex_);
    reading_ = false;
    lock.unlock();
    if (StopAsking()) RemoveHold();
    RemoveHold();
  }

  void Forward(ClientEnd::Next next) {
    if (!next.ok() || !next->has_value()) return StopWriting(next.status());
    const size_t size = (*next)->size();
    ThreadPool& pool = size <= kMaxSharedRequestBytes ? converters_.shared : converters_.single;
    Convert(size, pool, [this, text = **std::move(next)] {
      if (HasEnded()) return RemoveHold();
      const absl::StatusOr<std::string> bytes =
          services::Guarded([&] { return ToWire(*method_.input_type(), codec_, text); });
      if (!bytes.ok()) return StopWriting(bytes.status());
      grpc::Slice slice(*bytes);
      request_ = grpc::ByteBuffer(&slice, 1);
      StartWrite(&request_);
    });
  }

  // After a bad command, the answers to earlier ones still arrive. An upload must not be taken for
  // whole, so it is cancelled.
  void StopWriting(const absl::Status& fault) {
    if (fault.ok() || (method_.client_streaming() && method_.server_streaming())) {
      NoteFault(fault);
      StartWritesDone();
    } else {
      Abort(fault);
    }
    RemoveHold();
  }

  void Convert(size_t bytes, ThreadPool& pool, std::function<void()> step) {
    auto task = [self = shared_from_this(), step = std::move(step)] { step(); };
    bytes <= kMaxInlineBytes ? task() : pool.Post(std::move(task));
  }

  // The first one is the call's outcome.
  void NoteFault(const absl::Status& fault) {
    const std::lock_guard lock(mutex_);
    fault_.Update(fault);
  }

  void Abort(const absl::Status& why) {
    NoteFault(why);
    context_.TryCancel();
  }

  std::function<void()> Aborting(const absl::Status& why) {
    return [relay = weak_from_this(), why] {
      if (const std::shared_ptr<Relay> alive = relay.lock()) alive->Abort(why);
    };
  }

  const std::shared_ptr<ClientEnd> client_;
  const google::protobuf::MethodDescriptor& method_;
  const Codec codec_;
  Converters& converters_;
  std::shared_ptr<Relay> self_;  // Until gRPC is done with it.
  std::string path_;
  grpc::ClientContext context_;
  grpc::ByteBuffer request_;
  grpc::ByteBuffer response_;

  std::mutex mutex_;  // Guards the next three.
  bool reading_ = true;
  bool asking_ = false;
  absl::Status fault_;

  std::optional<StopCallback> on_gone_;
  std::optional<StopCallback> on_closing_;
};

}  // namespace

void StartRelay(const Call& call, std::shared_ptr<ClientEnd> client,
                const std::shared_ptr<grpc::Channel>& channel, Converters& converters,
                const std::stop_token& closing) {
  std::make_shared<Relay>(call, std::move(client), converters)->Start(channel, call.gone, closing);
}

}  // namespace oddswright::web
