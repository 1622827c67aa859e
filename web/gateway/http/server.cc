#include "web/gateway/http/server.h"

#include <sys/resource.h>

#include <algorithm>
#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/steady_timer.hpp>
#include <thread>
#include <tuple>
#include <vector>

#include "base/errors.h"
#include "services/runtime/log.h"
#include "web/gateway/http/link.h"
#include "web/gateway/http/session.h"

namespace oddswright::web {
namespace {

using asio::ip::tcp;

constexpr std::chrono::milliseconds kSweepInterval{100};

// The usual soft limit, of 1,024 files, is for programs that use select().
void AllowManyFiles() {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
}

// Throws what OpenSSL refuses.
std::shared_ptr<asio::ssl::context> TlsContextOf(const runtime::TlsIdentity& identity) {
  auto tls = std::make_shared<asio::ssl::context>(asio::ssl::context::tls_server);
  SSL_CTX_set_min_proto_version(tls->native_handle(), TLS1_2_VERSION);
  tls->use_certificate_chain(asio::buffer(identity.chain));
  tls->use_private_key(asio::buffer(identity.key), asio::ssl::context::pem);
  if (identity.client_authorities.empty()) return tls;
  tls->add_certificate_authority(asio::buffer(identity.client_authorities));
  tls->set_verify_mode(asio::ssl::verify_peer | asio::ssl::verify_fail_if_no_peer_cert);
  // Without a name for its sessions, OpenSSL refuses a browser that tries to resume one.
  constexpr unsigned char kSessionName = 1;
  SSL_CTX_set_session_id_context(tls->native_handle(), &kSessionName, 1);
  return tls;
}

}  // namespace

class HttpServer::Loop {
 public:
  Loop(const HttpLimits& limits, Hooks hooks) : commons{limits, std::move(hooks)} {}

  void Use(std::shared_ptr<asio::ssl::context> tls) {
    asio::post(context_, [this, tls = std::move(tls)] { tls_ = tls; });
  }

  // Throws if it cannot.
  int Open(const wire::HostPort& address) {
    std::string host = address.host == "localhost" ? "127.0.0.1" : address.host;
    if (host.starts_with('[')) host = host.substr(1, host.size() - 2);
    const std::string wanted = std::to_string(address.port);
    tcp::endpoint endpoint =
        *tcp::resolver(context_).resolve(host, wanted, tcp::resolver::numeric_service).begin();
    ErrorCode no_such_family;
    std::ignore = acceptor_.open(endpoint.protocol(), no_such_family);
    if (no_such_family && host == "::") {
      endpoint.address(asio::ip::address_v4::any());
      acceptor_.open(endpoint.protocol());
    }
    if (endpoint.address().is_v6()) acceptor_.set_option(asio::ip::v6_only(false));
    acceptor_.set_option(tcp::acceptor::reuse_address(true));
    acceptor_.bind(endpoint);
    acceptor_.listen();
    const int port = acceptor_.local_endpoint().port();
    asio::post(context_, [this] { Sweep(); });
    thread_ = std::thread([this] { Run(); });
    return port;
  }

  void StopListening() {
    asio::post(context_, [this] {
      commons.draining = true;
      acceptor_.close();
    });
  }

  void Close() {
    if (!thread_.joinable()) return;
    StopListening();
    asio::post(context_, [this] { closing_ = true; });
    thread_.join();
  }

  Commons commons;

 private:
  // What one connection throws ends only that one, which its timeout then closes.
  void Run() {
    while (!context_.stopped()) {
      try {
        context_.run();
      } catch (const std::exception& failure) {
        Log(runtime::Level::kError, "a fault in Oddswright", {{"message", failure.what()}});
      }
    }
  }

  // After an error, such as too many files, the next sweep tries again.
  void Accept() {
    accepting_ = true;
    acceptor_.async_accept([this](ErrorCode error, tcp::socket socket) {
      accepting_ = false;
      if (error) return;
      Accept();
      if (!MakeRoom()) return commons.hooks.dropped(Drop::kFull);
      const auto link = std::make_shared<Link>(context_, std::move(socket), commons);
      link->Start(tls_.get(), [link] { ServeRequests(link); });
    });
  }

  // At the cap, the connection that has kept the server waiting longest gives way.
  bool MakeRoom() {
    if (commons.link_count < commons.limits.connections) return true;
    const auto since = [](const std::shared_ptr<Link>& link) {
      return link->WaitingSince().value_or(Link::Clock::time_point::max());
    };
    const std::shared_ptr<Link> longest = *std::ranges::min_element(commons.links, {}, since);
    if (!longest->WaitingSince()) return false;
    longest->DropFor(Drop::kDisplaced);
    return true;
  }

  void Sweep() {
    const std::chrono::duration<double> patience(commons.limits.client_seconds);
    const Link::Clock::time_point now = Link::Clock::now();
    for (const auto& link : std::vector(commons.links.begin(), commons.links.end())) {
      const bool is_done = link->want() == Link::Want::kRequest ||  //
                           link->want() == Link::Want::kGoodbye;
      const auto waited = now - link->WaitingSince().value_or(now);
      if (closing_ || (is_done && waited > (commons.draining ? kSweepInterval : patience))) {
        link->Close();
      } else if (waited > patience) {
        link->DropFor(Drop::kSlow);
      }
    }
    if (closing_) return;
    if (!accepting_ && !commons.draining) Accept();
    sweeper_.expires_after(kSweepInterval);
    sweeper_.async_wait([this](ErrorCode /*error*/) { Sweep(); });
  }

  // If it were told that it has one thread, tasks from that thread could be overtaken by others'.
  asio::io_context context_;
  tcp::acceptor acceptor_{context_};
  asio::steady_timer sweeper_{context_};
  std::shared_ptr<asio::ssl::context> tls_;
  bool accepting_ = false;
  bool closing_ = false;
  std::thread thread_;
};

HttpServer::HttpServer(const HttpLimits& limits, Hooks hooks)
    : loop_(std::make_unique<Loop>(limits, std::move(hooks))) {}

HttpServer::~HttpServer() { Close(); }

absl::Status HttpServer::Use(const runtime::TlsIdentity& identity) {
  try {
    loop_->Use(TlsContextOf(identity));
    return absl::OkStatus();
  } catch (const boost::system::system_error& refused) {
    return InvalidField("--cert-file", "OpenSSL cannot use it: " + refused.code().message());
  }
}

absl::StatusOr<int> HttpServer::Open(const wire::HostPort& address) {
  AllowManyFiles();
  try {
    return loop_->Open(address);
  } catch (const boost::system::system_error& refused) {
    return absl::UnavailableError(fmt::format("cannot listen on {}: {}; choose another by --listen",
                                              address.ToString(), refused.code().message()));
  }
}

bool HttpServer::Drain(std::chrono::system_clock::time_point deadline) {
  loop_->StopListening();
  while (Connections() > 0 && std::chrono::system_clock::now() < deadline) {
    std::this_thread::sleep_for(kSweepInterval / 10);
  }
  return Connections() == 0;
}

void HttpServer::Close() { loop_->Close(); }

int64_t HttpServer::Connections() const { return loop_->commons.link_count; }

int64_t HttpServer::BufferedBytes() const { return loop_->commons.buffers.InUse(); }

}  // namespace oddswright::web
