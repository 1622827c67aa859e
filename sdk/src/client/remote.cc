#include "oddswright/remote.h"

#include <atomic>
#include <string>
#include <tuple>
#include <utility>

#include "base/status_macros.h"
#include "oddswright/v1/probability_service.grpc.pb.h"
#include "oddswright/v1/roadmap_service.grpc.pb.h"
#include "oddswright/v1/simulation_service.grpc.pb.h"
#include "sdk/src/client/channel.h"
#include "sdk/src/client/remote_service.h"
#include "sdk/src/client/signatures.h"
#include "sdk/src/client/target.h"

namespace oddswright {
namespace {

class RemoteConnection : public Connection {
 public:
  RemoteConnection(const Channel& probability, const Channel& simulation, const Channel& roadmap)
      : services_(probability, simulation, roadmap) {}

#define ODDSWRIGHT_REMOTE(Of, Shape, Name, Client)                    \
  ODDSWRIGHT_SIGNATURE_##Shape(Name, Name) override {                 \
    return std::get<RemoteService<v1::Of##Service>>(services_).Shape( \
        &v1::Of##Service::Stub::Name, ODDSWRIGHT_ARGUMENTS_##Shape);  \
  }
  ODDSWRIGHT_METHODS(ODDSWRIGHT_REMOTE)

 private:
  std::tuple<RemoteService<v1::ProbabilityService>, RemoteService<v1::SimulationService>,
             RemoteService<v1::RoadmapService>>
      services_;
};

// Where there are several simulation servers, runs and their merges take a channel that gives up a
// frozen one in seconds. For other calls a mistake about that would cost too much.
class SpreadingConnection final : public RemoteConnection {
 public:
  SpreadingConnection(const Channel& probability, const Channel& simulation, const Channel& roadmap,
                      const Channel& spread)
      : RemoteConnection(probability, simulation, roadmap),
        spread_(spread),
        target_(spread.target) {}

  int SimulationServers() override { return servers_ = CountServers(target_); }

  ODDSWRIGHT_SIGNATURE_Progress(RunSimulation, RunSimulation) override {
    if (servers_ == 1) return RemoteConnection::RunSimulation(request, responses, options);
    return spread_.Progress(&Stub::RunSimulation, request, responses, options);
  }

  ODDSWRIGHT_SIGNATURE_Upload(MergeSimulations, MergeSimulations) override {
    if (servers_ == 1) return RemoteConnection::MergeSimulations(requests, options);
    return spread_.Upload(&Stub::MergeSimulations, requests, options);
  }

 private:
  using Stub = v1::SimulationService::Stub;

  RemoteService<v1::SimulationService> spread_;
  const std::string target_;
  std::atomic<int> servers_ = 1;  // As last counted.
};

}  // namespace

absl::StatusOr<std::shared_ptr<Connection>> ConnectRemote(const RemoteOptions& options) {
  const auto open = [&](const std::string& own_target) {
    return OpenChannel(own_target.empty() ? options.target : own_target, options);
  };
  ASSIGN_OR_RETURN(const Channel probability, open(options.probability_target));
  ASSIGN_OR_RETURN(const Channel simulation, open(options.simulation_target));
  ASSIGN_OR_RETURN(const Channel roadmap, open(options.roadmap_target));
  ASSIGN_OR_RETURN(const Channel spread,
                   OpenChannel(simulation.target, options, Keepalive::kSpread));
  return std::make_shared<SpreadingConnection>(probability, simulation, roadmap, spread);
}

}  // namespace oddswright
