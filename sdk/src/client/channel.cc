#include "sdk/src/client/channel.h"

#include <grpcpp/create_channel.h>
#include <grpcpp/security/credentials.h>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "sdk/src/client/target.h"
#include "services/wire/address.h"
#include "services/wire/secrets.h"

namespace oddswright {
namespace {

absl::StatusOr<std::shared_ptr<grpc::ChannelCredentials>> Credentials(
    const RemoteOptions& options) {
  if (!UsesTls(options)) return grpc::InsecureChannelCredentials();
  if (options.certificate_file.empty() != options.key_file.empty()) {
    return InvalidField("", "a client certificate and its key must be given together");
  }
  grpc::SslCredentialsOptions pem;
  ASSIGN_OR_RETURN(pem.pem_root_certs, wire::ReadPem(options.ca_file));
  ASSIGN_OR_RETURN(pem.pem_cert_chain, wire::ReadPem(options.certificate_file));
  ASSIGN_OR_RETURN(pem.pem_private_key, wire::ReadPem(options.key_file));
  return grpc::SslCredentials(pem);
}

absl::StatusOr<std::shared_ptr<BearerToken>> TokenFor(const std::string& target,
                                                      const RemoteOptions& options) {
  if (options.token_file.empty()) return nullptr;
  if (!UsesTls(options) && !IsLocalTarget(target)) {
    return InvalidField("", fmt::format("a token is not sent to {} without TLS", Quoted(target)));
  }
  return BearerToken::Read(options.token_file);
}

grpc::ChannelArguments Arguments(const std::string& target, const RemoteOptions& options,
                                 Keepalive keepalive) {
  grpc::ChannelArguments arguments;
  arguments.SetLoadBalancingPolicyName("round_robin");
  arguments.SetMaxReceiveMessageSize(-1);
  const bool spread = keepalive == Keepalive::kSpread;
  arguments.SetInt(GRPC_ARG_KEEPALIVE_TIME_MS,
                   spread ? wire::kSpreadKeepaliveMilliseconds : wire::kKeepaliveMilliseconds);
  for (const char* name : {GRPC_ARG_KEEPALIVE_TIMEOUT_MS, wire::kPingTimeoutArgument}) {
    arguments.SetInt(name, spread ? wire::kSpreadKeepaliveTimeoutMilliseconds
                                  : wire::kKeepaliveTimeoutMilliseconds);
  }
  arguments.SetInt(GRPC_ARG_HTTP2_MAX_PINGS_WITHOUT_DATA, 0);
  // gRPC's own waits are too long for a retry to find a server that has just come up, or
  // a name that has just moved to other pods.
  arguments.SetInt(GRPC_ARG_INITIAL_RECONNECT_BACKOFF_MS, 100);
  arguments.SetInt(GRPC_ARG_MAX_RECONNECT_BACKOFF_MS, 1000);
  arguments.SetInt(GRPC_ARG_DNS_MIN_TIME_BETWEEN_RESOLUTIONS_MS, 1000);
  if (IsLocalTarget(target)) arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
  if (!options.server_name.empty()) arguments.SetSslTargetNameOverride(options.server_name);
  return arguments;
}

}  // namespace

bool UsesTls(const RemoteOptions& options) {
  return options.tls || !options.ca_file.empty() || !options.certificate_file.empty() ||
         !options.key_file.empty() || !options.server_name.empty();
}

absl::StatusOr<Channel> OpenChannel(const std::string& target, const RemoteOptions& options,
                                    Keepalive keepalive) {
  if (target.empty() || target.starts_with("http://") || target.starts_with("https://") ||
      (target.find(',') != std::string::npos && !target.starts_with("ipv"))) {
    return InvalidField("", fmt::format("{} is not a server's address; write HOST:PORT, or "
                                        "ipv4:ADDRESS:PORT,ADDRESS:PORT for several",
                                        Quoted(target)));
  }
  Channel channel{.target = target, .max_request_bytes = options.max_request_bytes};
  ASSIGN_OR_RETURN(channel.token, TokenFor(target, options));
  ASSIGN_OR_RETURN(const auto credentials, Credentials(options));
  channel.grpc =
      grpc::CreateCustomChannel(target, credentials, Arguments(target, options, keepalive));
  return channel;
}

}  // namespace oddswright
