#include "services/simulation/grpc/adapter.h"

#include <memory>

#include "oddswright/v1/simulation_service.grpc.pb.h"
#include "services/runtime/adapter.h"
#include "services/simulation/grpc/snapshot_reactor.h"

namespace oddswright::services {
namespace {

using SimulationBase = ODDSWRIGHT_ADAPTER_BASE(v1::SimulationService,
                                               ODDSWRIGHT_SIMULATION_METHODS);

class SimulationAdapter final : public SimulationBase {
 public:
  explicit SimulationAdapter(runtime::Runtime& runtime)
      : SimulationBase(runtime),
        host_{.workers = runtime.cores(),
              .default_threads = runtime.cores().max_threads(),
              .on_trials_played = [&runtime](std::string_view game, uint64_t trials) {
                runtime.metrics().CountTrials(game, trials);
              }} {
    // A rate cannot see the first count of a new series.
    const google::protobuf::Descriptor& games = *v1::Experiment::descriptor();
    for (int i = 0; i < games.field_count(); ++i) host_.on_trials_played(games.field(i)->name(), 0);
  }

  ODDSWRIGHT_SIMULATION_METHODS(ODDSWRIGHT_SERVE)

  grpc::ServerWriteReactor<v1::RunSimulationResponse>* RunSimulation(
      grpc::CallbackServerContext* context, const v1::RunSimulationRequest* request) override {
    return new SnapshotReactor(At(__func__, context), host_, request);
  }

 private:
  const SimulationHost host_;
};

}  // namespace

runtime::HostedService HostSimulationService(runtime::Runtime& runtime) {
  return {v1::SimulationService::service_full_name(), std::make_shared<SimulationAdapter>(runtime)};
}

}  // namespace oddswright::services
