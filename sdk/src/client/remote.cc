#include "oddswright/remote.h"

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

class RemoteConnection final : public Connection {
 public:
  RemoteConnection(const Channel& probability, const Channel& simulation, const Channel& roadmap)
      : services_(probability, simulation, roadmap), simulation_target_(simulation.target) {}

#define ODDSWRIGHT_REMOTE(Of, Shape, Name, Client)                    \
  ODDSWRIGHT_SIGNATURE_##Shape(Name, Name) override {                 \
    return std::get<RemoteService<v1::Of##Service>>(services_).Shape( \
        &v1::Of##Service::Stub::Name, ODDSWRIGHT_ARGUMENTS_##Shape);  \
  }
  ODDSWRIGHT_METHODS(ODDSWRIGHT_REMOTE)

  int SimulationServers() override { return CountServers(simulation_target_); }

 private:
  std::tuple<RemoteService<v1::ProbabilityService>, RemoteService<v1::SimulationService>,
             RemoteService<v1::RoadmapService>>
      services_;
  std::string simulation_target_;
};

}  // namespace

absl::StatusOr<std::shared_ptr<Connection>> ConnectRemote(const RemoteOptions& options) {
  const auto open = [&](const std::string& own_target) {
    return OpenChannel(own_target.empty() ? options.target : own_target, options);
  };
  ASSIGN_OR_RETURN(const Channel probability, open(options.probability_target));
  ASSIGN_OR_RETURN(const Channel simulation, open(options.simulation_target));
  ASSIGN_OR_RETURN(const Channel roadmap, open(options.roadmap_target));
  return std::make_shared<RemoteConnection>(probability, simulation, roadmap);
}

}  // namespace oddswright
