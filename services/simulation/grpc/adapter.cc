#include "services/simulation/grpc/adapter.h"

#include <memory>

#include "oddswright/v1/simulation_service.grpc.pb.h"
#include "services/runtime/reactors.h"
#include "services/runtime/with_methods.h"
#include "services/simulation/bingo_cards.h"
#include "services/simulation/grpc/snapshot_reactor.h"
#include "services/simulation/merge.h"
#include "services/simulation/replay.h"

namespace oddswright::services {
namespace {

using Context = grpc::CallbackServerContext;
using Api = v1::SimulationService;
using AdapterBase = runtime::WithMethods<
    Api::Service, Api::WithCallbackMethod_RunSimulation, Api::WithCallbackMethod_ReplayTrial,
    Api::WithRawCallbackMethod_MergeSimulations, Api::WithCallbackMethod_GenerateBingoCards>::Type;

class Adapter final : public AdapterBase {
 public:
  explicit Adapter(runtime::Runtime& runtime)
      : methods_(runtime, Api::service_full_name()),
        host_{.workers = runtime.cores(),
              .default_threads = runtime.cores().max_threads(),
              .on_trials_played = [&runtime](std::string_view game, uint64_t trials) {
                runtime.metrics().CountTrials(game, trials);
              }} {
    // A rate cannot see the first count of a new series.
    const google::protobuf::Descriptor& games = *v1::Experiment::descriptor();
    for (int i = 0; i < games.field_count(); ++i) host_.on_trials_played(games.field(i)->name(), 0);
  }

  grpc::ServerWriteReactor<v1::RunSimulationResponse>* RunSimulation(
      Context* context, const v1::RunSimulationRequest* request) override {
    return new SnapshotReactor(methods_.At(__func__, context), host_, request);
  }

  grpc::ServerUnaryReactor* ReplayTrial(Context* context, const v1::ReplayTrialRequest* request,
                                        v1::ReplayTrialResponse* response) override {
    return new runtime::UnaryReactor(methods_.At(__func__, context), services::ReplayTrial, request,
                                     response);
  }

  runtime::RawUpload* MergeSimulations(Context* context, grpc::ByteBuffer* response) override {
    return new runtime::UploadReactor(methods_.At(__func__, context), services::MergeSimulations,
                                      response);
  }

  grpc::ServerWriteReactor<v1::GenerateBingoCardsResponse>* GenerateBingoCards(
      Context* context, const v1::GenerateBingoCardsRequest* request) override {
    return new runtime::DownloadReactor(methods_.At(__func__, context),
                                        services::GenerateBingoCards, request);
  }

 private:
  const runtime::Methods methods_;
  const SimulationHost host_;
};

}  // namespace

runtime::HostedService HostSimulationService(runtime::Runtime& runtime) {
  return {Api::service_full_name(), std::make_shared<Adapter>(runtime)};
}

}  // namespace oddswright::services
