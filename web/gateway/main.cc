#include "services/probability/grpc/adapter.h"
#include "services/roadmap/grpc/adapter.h"
#include "services/runtime/serve.h"
#include "services/simulation/grpc/adapter.h"
#include "web/gateway/gateway.h"
#include "web/gateway/jobs/job.h"

int main(int argc, char** argv) {
  namespace services = oddswright::services;
  if (const auto status = oddswright::web::RunAsJob(argc, argv)) return *status;
  oddswright::web::Gateway gateway;
  return oddswright::runtime::Serve({.name = "oddswright-web",
                                     .summary = "Oddswright's console, and its services over HTTP",
                                     .default_port = 8080,
                                     .default_metrics_port = 9468,
                                     .own_flags = FlagsOf(gateway.options())},
                                    {services::HostProbabilityService,
                                     services::HostSimulationService, services::HostRoadmapService},
                                    argc, argv, &gateway);
}
