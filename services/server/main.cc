#include "services/probability/grpc/adapter.h"
#include "services/roadmap/grpc/adapter.h"
#include "services/runtime/serve.h"
#include "services/simulation/grpc/adapter.h"

int main(int argc, char** argv) {
  namespace services = oddswright::services;
  return oddswright::runtime::Serve({.name = "oddswright-server",
                                     .summary = "All three Oddswright services, for one machine",
                                     .default_port = 50051,
                                     .default_metrics_port = 9464},
                                    {services::HostProbabilityService,
                                     services::HostSimulationService, services::HostRoadmapService},
                                    argc, argv);
}
