#include "services/probability/grpc/adapter.h"
#include "services/runtime/serve.h"

int main(int argc, char** argv) {
  return oddswright::runtime::Serve({.name = "oddswright-probability",
                                     .summary = "Exact odds of bingo, baccarat, pairs and the tray",
                                     .default_port = 50052,
                                     .default_metrics_port = 9465},
                                    {oddswright::services::HostProbabilityService}, argc, argv);
}
