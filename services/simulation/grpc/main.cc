#include "services/runtime/serve.h"
#include "services/simulation/grpc/adapter.h"

int main(int argc, char** argv) {
  return oddswright::runtime::Serve(
      {.name = "oddswright-simulation",
       .summary = "Seeded simulation of bingo, baccarat, pairs and the tray",
       .default_port = 50053,
       .default_metrics_port = 9466},
      {oddswright::services::HostSimulationService}, argc, argv);
}
