// gRPC's C++ API can only watch files, and takes whatever it finds there. Its C API asks at each
// handshake, so what it gets can be checked first.

#include "services/runtime/tls_credentials.h"

#include <grpc/grpc.h>
#include <grpc/grpc_security.h>
#include <grpcpp/security/server_credentials.h>

#include <string>
#include <utility>

#if __has_include(<grpc/credentials.h>)
#include <grpc/credentials.h>
#endif

namespace oddswright::runtime {
namespace {

#if __has_include(<grpc/credentials.h>)
class WrappedCredentials final : public grpc::ServerCredentials {
 public:
  explicit WrappedCredentials(grpc_server_credentials* inner) : ServerCredentials(inner) {}
};
#else
class WrappedCredentials final : public grpc::ServerCredentials {
 public:
  explicit WrappedCredentials(grpc_server_credentials* inner) : inner_(inner) {}
  ~WrappedCredentials() override { grpc_server_credentials_release(inner_); }

  void SetAuthMetadataProcessor(
      const std::shared_ptr<grpc::AuthMetadataProcessor>& /*unused*/) override {}

 private:
  int AddPortToServer(const std::string& address, grpc_server* server) override {
    return grpc_server_add_http2_port(server, address.c_str(), inner_);
  }

  grpc_server_credentials* inner_;
};
#endif

}  // namespace

void TlsCredentials::Use(TlsIdentity identity) {
  const std::lock_guard lock(mutex_);
  unfetched_ = std::move(identity);
}

std::shared_ptr<grpc::ServerCredentials> TlsCredentials::ForGrpc() {
  const auto fetch = [](void* self, grpc_ssl_server_certificate_config** config) {
    auto& credentials = *static_cast<TlsCredentials*>(self);
    const std::lock_guard lock(credentials.mutex_);
    const std::optional<TlsIdentity> identity = std::exchange(credentials.unfetched_, std::nullopt);
    if (!identity) return GRPC_SSL_CERTIFICATE_CONFIG_RELOAD_UNCHANGED;
    const grpc_ssl_pem_key_cert_pair pair{identity->key.c_str(), identity->chain.c_str()};
    // gRPC insists on authorities even where it asks clients for no certificate.
    const std::string& authorities =
        identity->client_authorities.empty() ? identity->chain : identity->client_authorities;
    *config = grpc_ssl_server_certificate_config_create(authorities.c_str(), &pair, 1);
    return GRPC_SSL_CERTIFICATE_CONFIG_RELOAD_NEW;
  };
  const auto of_clients = unfetched_.value().client_authorities.empty()
                              ? GRPC_SSL_DONT_REQUEST_CLIENT_CERTIFICATE
                              : GRPC_SSL_REQUEST_AND_REQUIRE_CLIENT_CERTIFICATE_AND_VERIFY;
  return std::make_shared<WrappedCredentials>(grpc_ssl_server_credentials_create_with_options(
      grpc_ssl_server_credentials_create_options_using_config_fetcher(of_clients, fetch, this)));
}

}  // namespace oddswright::runtime
