#include "services/simulation/grpc/snapshot_reactor.h"

#include <algorithm>
#include <utility>

#include "services/simulation/snapshot.h"

namespace oddswright::services {
namespace {

// A checkpoint holds a run's request and its tallies, so its size stands in for the run's own
// memory. Each of the run's threads has a tally besides.
constexpr size_t kCopiesHeld = 16;

// One is being written, and one waits.
constexpr size_t kSnapshotsHeld = 2;

}  // namespace

SnapshotReactor::SnapshotReactor(const runtime::Arrival& arrival, const SimulationHost& host,
                                 const v1::RunSimulationRequest* request)
    : Reactor(arrival, runtime::CallKind::kSimulation) {
  Begin(request->ByteSizeLong(), [this, &server = arrival.runtime, &host, request] {
    RunEnded(Guarded([&]() -> absl::Status {
      auto preparing = server.preparations().Take(call().context().stop);
      RETURN_IF_ERROR(call().Accept(*request));
      return RunSimulation(*request, call().context(), host,
                           [&](v1::RunSimulationResponse snapshot) {
                             preparing.reset();
                             Offer(std::move(snapshot));
                           });
    }));
  });
}

void SnapshotReactor::OnWriteDone(bool ok) {
  call().ClientResponded();
  std::unique_lock lock(mutex_);
  being_written_.reset();
  if (!ok) broken_.Update(absl::CancelledError());
  Advance(std::move(lock));
}

void SnapshotReactor::Offer(v1::RunSimulationResponse snapshot) {
  std::unique_lock lock(mutex_);
  if (waiting_ && !Supersedes(snapshot, *waiting_)) return;
  const size_t copies = kCopiesHeld + snapshot.timing().threads();
  held_bytes_ = std::max(held_bytes_, copies * snapshot.checkpoint().size() +
                                          kSnapshotsHeld * snapshot.ByteSizeLong());
  if (broken_.ok()) broken_ = call().Hold(held_bytes_);
  if (!broken_.ok()) call().Cancel();
  waiting_ = std::move(snapshot);
  Advance(std::move(lock));
}

void SnapshotReactor::RunEnded(const absl::Status& status) {
  std::unique_lock lock(mutex_);
  outcome_ = status;
  Advance(std::move(lock));
}

void SnapshotReactor::Advance(std::unique_lock<std::mutex> lock) {
  if (being_written_) return;
  if (waiting_ && broken_.ok()) {
    being_written_ = std::exchange(waiting_, std::nullopt);
    call().AwaitClientRead();
    StartWrite(&*being_written_);
  } else if (outcome_) {
    const absl::Status status = broken_.ok() ? *outcome_ : broken_;
    lock.unlock();
    End(status);
  }
}

}  // namespace oddswright::services
