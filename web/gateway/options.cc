#include "web/gateway/options.h"

namespace oddswright::web {

std::vector<runtime::FlagGroup> FlagsOf(Options& options) {
  using Number = runtime::OwnFlag::Number;
  RemoteOptions& services = options.services;
  HttpLimits& limits = options.limits;
  return {{"The web",
           {{"--allow-host", "NAME", &options.access.hosts,
             "Names that clients may call this by, besides localhost and addresses"},
            {"--allow-origin", "URL", &options.access.origins,
             "Other sites whose pages may call, such as https://example.com"},
            {"--assets", "DIR", &options.assets, "Serve this folder in place of the console"},
            {"--max-connections", "", Number{&limits.connections, 1, 1e6},
             "Past it, the one that has been idle or slow the longest is closed"},
            {"--max-body-bytes", "", Number{&limits.body_bytes, 1024, 1 << 30},
             "In a request, or in a WebSocket's message"},
            {"--max-buffered-bytes", "", Number{&limits.buffered_bytes, 1, 1e15},
             "Large requests and unread answers, all together"},
            {"--client-seconds", "", Number{&limits.client_seconds, 0.1, 3600},
             "Close a connection that keeps the gateway waiting this long"},
            {"--job-seconds", "", Number{&options.job_seconds, 1, 3600},
             "Of processor time, to read a file or to make a report"}}},
          {"The services (without --server they run in this process, under the flags below)",
           {{"--server", "ADDRESS", &services.target, "Where they are", true},
            {"--route", "SERVICE=ADDRESS", &options.routes,
             "One that runs apart: SimulationService=HOST:PORT"},
            {"--server-tls", "", &services.tls, "Use TLS, trusting the system's authorities"},
            {"--server-ca-file", "FILE", &services.ca_file, "Use TLS, trusting these authorities"},
            {"--server-cert-file", "FILE", &services.certificate_file,
             "The gateway's certificate, for mutual TLS"},
            {"--server-key-file", "FILE", &services.key_file, "Its private key"},
            {"--server-name", "NAME", &services.server_name, "The name in their certificate"}}}};
}

}  // namespace oddswright::web
