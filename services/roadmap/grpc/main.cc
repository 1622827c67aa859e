#include "services/roadmap/grpc/adapter.h"
#include "services/runtime/serve.h"

int main(int argc, char** argv) {
  return oddswright::runtime::Serve({.name = "oddswright-roadmap",
                                     .summary = "Baccarat roads, live tables and audits of logs",
                                     .default_port = 50054,
                                     .default_metrics_port = 9467},
                                    {oddswright::services::HostRoadmapService}, argc, argv);
}
