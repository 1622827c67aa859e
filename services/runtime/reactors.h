// The shapes of handler (services/handler/call.h), served through gRPC's callback API. Work runs on
// the runtime's threads, not in a callback unless it is trivial, and no thread ever waits for a
// client.
//
// A reactor deletes itself once it has finished, so whichever thread calls End must not touch it
// again.

#pragma once

#include <grpcpp/support/server_callback.h>

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "services/handler/call.h"
#include "services/handler/guard.h"
#include "services/handler/sequencer.h"
#include "services/runtime/call.h"
#include "services/runtime/raw_messages.h"

namespace oddswright::runtime {

template <typename GrpcReactor>
class Reactor : public GrpcReactor {
 public:
  void OnCancel() override { call_.Cancel(); }
  void OnDone() override { delete this; }

 protected:
  Reactor(const Arrival& arrival, CallKind kind) : call_(arrival, kind) {}

  Call& call() { return call_; }

  void Begin(size_t request_bytes, std::function<void()> first_step) {
    const absl::Status started = call_.Start(request_bytes, std::move(first_step));
    if (!started.ok()) End(started);
  }

  void End(const absl::Status& status) { this->Finish(call_.Conclude(status)); }

  // Runs part of a handler. Returns false, having ended the call, if that fails.
  bool Try(const auto& step) {
    const absl::Status status = services::Guarded([&]() -> absl::Status { return step(); });
    if (!status.ok()) End(status);
    return status.ok();
  }

 private:
  Call call_;
};

template <typename Request, typename Response>
class UnaryReactor final : public Reactor<grpc::ServerUnaryReactor> {
 public:
  UnaryReactor(const Arrival& arrival,
               absl::StatusOr<Response> (*handler)(const Request&, const services::CallContext&),
               const Request* request, Response* response, bool trivial)
      : Reactor(arrival, trivial ? CallKind::kTrivial : CallKind::kUnary) {
    Begin(request->ByteSizeLong(), [=, this] {
      End(services::Guarded([&]() -> absl::Status {
        RETURN_IF_ERROR(call().Accept(*request));
        ASSIGN_OR_RETURN(*response, handler(*request, call().context()));
        return call().HoldAnswer(*response);
      }));
    });
  }
};

template <typename Request, typename Response>
class DownloadReactor final : public Reactor<grpc::ServerWriteReactor<Response>> {
 public:
  using Source = std::unique_ptr<services::Source<Response>>;
  using Handler = absl::StatusOr<Source> (*)(const Request&, const services::CallContext&);

  DownloadReactor(const Arrival& arrival, Handler handler, const Request* request)
      : DownloadReactor::Reactor(arrival, CallKind::kTransfer) {
    this->Begin(request->ByteSizeLong(), [=, this] {
      const bool opened = this->Try([&]() -> absl::Status {
        RETURN_IF_ERROR(this->call().Accept(*request));
        ASSIGN_OR_RETURN(source_, handler(*request, this->call().context()));
        return absl::OkStatus();
      });
      if (opened) WriteNext();
    });
  }

  void OnWriteDone(bool ok) override {
    this->call().ClientResponded();
    if (!ok) return this->End(absl::CancelledError());
    this->call().Continue([this] { WriteNext(); });
  }

 private:
  void WriteNext() {
    const bool made = this->Try([&]() -> absl::Status {
      ASSIGN_OR_RETURN(response_, source_->Next());
      return this->call().Hold(source_->HeldBytes() + (response_ ? response_->ByteSizeLong() : 0));
    });
    if (!made) return;
    if (!response_) return this->End(absl::OkStatus());
    this->call().AwaitClientRead();
    this->StartWrite(&*response_);
  }

  Source source_;
  std::optional<Response> response_;
};

// What gRPC calls the reactors of streams that are read as bytes.
using RawUpload = grpc::ServerReadReactor<grpc::ByteBuffer>;
using RawDialogue = grpc::ServerBidiReactor<grpc::ByteBuffer, grpc::ByteBuffer>;

// A reactor that reads requests one at a time, and can be stopped while it waits for one.
template <typename GrpcReactor, typename Request>
class ReadingReactor : public Reactor<GrpcReactor> {
 public:
  void OnReadDone(bool ok) final {
    if (!StopReading()) return;
    this->call().ClientResponded();
    this->call().Continue([this, ok] { ok ? TakeRequest() : OnLastRequest(); });
  }

 protected:
  ReadingReactor(const Arrival& arrival, CallKind kind) : Reactor<GrpcReactor>(arrival, kind) {}

  void ReadNext() {
    std::unique_lock lock(mutex_);
    if (this->call().context().stop.stop_requested()) {
      lock.unlock();
      return this->End(absl::CancelledError());
    }
    reading_ = true;
    this->call().AwaitClientWrite();
    this->StartRead(&bytes_);
  }

  // These run on a worker. The request is well formed.
  virtual void OnRequest(const Request& request) = 0;
  virtual void OnLastRequest() = 0;

 private:
  void TakeRequest() {
    Request request;
    const bool accepted = this->Try([&]() -> absl::Status {
      RETURN_IF_ERROR(ParseMessage(bytes_, request));
      bytes_.Clear();
      return this->call().Accept(request);
    });
    if (accepted) OnRequest(request);
  }

  // True for the one caller who takes over from the pending read.
  bool StopReading() {
    const std::lock_guard lock(mutex_);
    return std::exchange(reading_, false);
  }

  std::mutex mutex_;
  bool reading_ = false;
  grpc::ByteBuffer bytes_;
  std::stop_callback<std::function<void()>> on_stop_{this->call().context().stop, [this] {
                                                       if (StopReading())
                                                         this->End(absl::CancelledError());
                                                     }};
};

template <typename Request, typename Response>
class UploadReactor final : public ReadingReactor<RawUpload, Request> {
 public:
  using Collector = std::unique_ptr<services::Collector<Request, Response>>;

  UploadReactor(const Arrival& arrival, Collector (*handler)(const services::CallContext&),
                grpc::ByteBuffer* response)
      : UploadReactor::ReadingReactor(arrival, CallKind::kTransfer),
        collector_(handler(this->call().context())),
        response_(response) {
    this->Begin(0, [this] { this->ReadNext(); });
  }

 private:
  void OnRequest(const Request& request) override {
    const bool added = this->Try([&]() -> absl::Status {
      RETURN_IF_ERROR(collector_->Add(request));
      return this->call().Hold(collector_->HeldBytes());
    });
    if (added) this->ReadNext();
  }

  void OnLastRequest() override {
    this->End(services::Guarded([&]() -> absl::Status {
      RETURN_IF_ERROR(CheckNotStopped(this->call().context().stop));
      ASSIGN_OR_RETURN(const Response response, collector_->Finish());
      *response_ = BytesOf(response);
      return this->call().HoldAnswer(response);
    }));
  }

  Collector collector_;
  grpc::ByteBuffer* response_;
};

template <typename Request, typename Response>
class LiveReactor final : public ReadingReactor<RawDialogue, Request> {
 public:
  using Session = std::unique_ptr<services::Session<Request, Response>>;

  LiveReactor(const Arrival& arrival, Session (*handler)(const services::CallContext&))
      : LiveReactor::ReadingReactor(arrival, CallKind::kLive),
        sequencer_(handler(this->call().context())) {
    this->Begin(0, [this] { this->ReadNext(); });
  }

  void OnWriteDone(bool ok) override { ok ? this->ReadNext() : this->End(absl::CancelledError()); }

 private:
  void OnRequest(const Request& request) override {
    const bool answered = this->Try([&]() -> absl::Status {
      ASSIGN_OR_RETURN(const Response response, sequencer_.Answer(request));
      response_ = BytesOf(response);
      return this->call().Hold(sequencer_.HeldBytes() + response_.Length());
    });
    if (!answered) return;
    this->call().AwaitClientRead();
    this->StartWrite(&response_);
  }

  void OnLastRequest() override { this->End(CheckNotStopped(this->call().context().stop)); }

  services::Sequencer<Request, Response> sequencer_;
  grpc::ByteBuffer response_;
};

}  // namespace oddswright::runtime
