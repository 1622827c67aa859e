#include "services/runtime/listener.h"

#include <grpcpp/ext/proto_server_reflection_plugin.h>
#include <grpcpp/generic/async_generic_service.h>
#include <grpcpp/health_check_service_interface.h>
#include <grpcpp/resource_quota.h>
#include <grpcpp/security/server_credentials.h>
#include <grpcpp/server.h>
#include <grpcpp/server_builder.h>

#include <cmath>
#include <optional>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"

namespace oddswright::runtime {
namespace {

using Credentials = std::shared_ptr<grpc::ServerCredentials>;

// Only reflection is served on gRPC's own threads, one for each open call.
constexpr int kMaxReflectionThreads = 16;

// A request a little past the limit is let through, to be told what the limit is.
constexpr int kMessageMarginBytes = 1 << 20;

class WithoutReflection final : public grpc::ServerBuilderOption {
  void UpdateArguments(grpc::ChannelArguments* /*arguments*/) override {}
  void UpdatePlugins(std::vector<std::unique_ptr<grpc::ServerBuilderPlugin>>* plugins) override {
    plugins->clear();
  }
};

void Register(const std::vector<HostedService>& services, const Settings& settings,
              grpc::ServerBuilder& builder) {
  builder.SetMaxReceiveMessageSize(static_cast<int>(settings.limits.message_bytes) +
                                   kMessageMarginBytes);
  builder.SetResourceQuota(grpc::ResourceQuota().SetMaxThreads(kMaxReflectionThreads));
  for (const HostedService& hosted : services) builder.RegisterService(hosted.service.get());
}

// These must come before any ServerBuilder is made.
void EnableStandardServices() {
  grpc::EnableDefaultHealthCheckService(true);
  grpc::reflection::InitProtoReflectionServerBuilderPlugin();
}

absl::StatusOr<Listener> Start(grpc::ServerBuilder& builder, wire::HostPort address,
                               const Credentials& credentials,
                               const std::vector<HostedService>& services,
                               std::string_view other_causes = "") {
  // Two servers would otherwise share a port in silence.
  builder.AddChannelArgument(GRPC_ARG_ALLOW_REUSEPORT, 0);
  builder.AddChannelArgument(GRPC_ARG_KEEPALIVE_TIME_MS, wire::kKeepaliveMilliseconds);
  builder.AddChannelArgument(GRPC_ARG_KEEPALIVE_TIMEOUT_MS, wire::kKeepaliveTimeoutMilliseconds);
  builder.AddChannelArgument(wire::kPingTimeoutArgument, wire::kKeepaliveTimeoutMilliseconds);
  builder.AddChannelArgument(GRPC_ARG_HTTP2_MAX_PINGS_WITHOUT_DATA, 0);
  builder.AddChannelArgument(GRPC_ARG_HTTP2_MIN_RECV_PING_INTERVAL_WITHOUT_DATA_MS,
                             wire::kSpreadKeepaliveMilliseconds / 3);
  const std::string wanted = address.ToString();
  builder.AddListeningPort(wanted, credentials, &address.port);
  std::shared_ptr<grpc::Server> server = builder.BuildAndStart();
  if (server == nullptr) {
    return absl::UnavailableError(fmt::format(
        "cannot listen on {}: the port is taken, or the address is not this machine's{}", wanted,
        other_causes));
  }
  for (const HostedService& hosted : services) {
    server->GetHealthCheckService()->SetServingStatus(hosted.name, true);
  }
  return Listener(std::move(server), address.ToString());
}

}  // namespace

absl::StatusOr<Listener> Listener::ForApi(const Settings& settings, TlsCredentials* tls,
                                          const std::vector<HostedService>& services) {
  ASSIGN_OR_RETURN(const wire::HostPort address, ApiAddress(settings, tls != nullptr));
  const Credentials credentials =
      tls == nullptr ? grpc::InsecureServerCredentials() : tls->ForGrpc();
  EnableStandardServices();
  grpc::ServerBuilder builder;
  Register(services, settings, builder);
  if (settings.connection_seconds > 0) {
    // Only new calls move: those that are open keep the old connection until they end.
    builder.AddChannelArgument(GRPC_ARG_MAX_CONNECTION_AGE_MS,
                               static_cast<int>(std::ceil(1000 * settings.connection_seconds)));
  }
  return Start(builder, address, credentials, services,
               tls == nullptr ? "" : ", or gRPC cannot use the key");
}

Listener Listener::InProcess(const Settings& settings, const std::vector<HostedService>& services) {
  EnableStandardServices();
  grpc::ServerBuilder builder;
  Register(services, settings, builder);
  return {builder.BuildAndStart(), ""};
}

absl::StatusOr<Listener> Listener::ForHealth(const Settings& settings,
                                             const std::vector<HostedService>& services) {
  ASSIGN_OR_RETURN(const wire::HostPort address,
                   ListeningAddress("--health-listen", settings.health_listen));
  EnableStandardServices();
  grpc::ServerBuilder builder;
  builder.SetOption(std::make_unique<WithoutReflection>());
  // gRPC starts no server that has no service; this one answers UNIMPLEMENTED to everything.
  static grpc::CallbackGenericService nothing_else;
  builder.RegisterCallbackGenericService(&nothing_else);
  return Start(builder, address, grpc::InsecureServerCredentials(), services);
}

std::shared_ptr<grpc::Channel> Listener::InProcessChannel() const {
  grpc::ChannelArguments arguments;
  arguments.SetMaxReceiveMessageSize(-1);
  return server_->InProcessChannel(arguments);
}

void Listener::ReportNotServing() { server_->GetHealthCheckService()->Shutdown(); }

void Listener::Shutdown(std::chrono::system_clock::time_point deadline) {
  server_->Shutdown(deadline);
}

absl::StatusOr<wire::HostPort> ListeningAddress(const std::string& flag, const std::string& text) {
  if (std::optional<wire::HostPort> address = wire::ParseHostPort(text)) return *std::move(address);
  return InvalidField(flag,
                      fmt::format("{} is not HOST:PORT, such as 127.0.0.1:50051", Quoted(text)));
}

absl::StatusOr<wire::HostPort> ApiAddress(const Settings& settings, bool has_tls) {
  ASSIGN_OR_RETURN(wire::HostPort address, ListeningAddress("--listen", settings.listen));
  if (has_tls || wire::IsLoopback(address.host) || settings.allow_plaintext) return address;
  return InvalidField(
      "--listen",
      fmt::format(
          "{} is beyond loopback; give --cert-file and --key-file for TLS, or --allow-plaintext",
          Quoted(address.host)));
}

}  // namespace oddswright::runtime
