#include "services/runtime/scrape_port.h"

#include <httplib.h>

#include <cerrno>
#include <utility>

#include "fmt/core.h"

namespace oddswright::runtime {

ScrapePort::ScrapePort(std::function<std::string()> page)
    : server_(std::make_unique<httplib::Server>()) {
  server_->Get("/metrics", [page = std::move(page)](const httplib::Request& /*request*/,
                                                    httplib::Response& response) {
    response.set_content(page(), "text/plain; version=0.0.4; charset=utf-8");
  });
  // A connection holds a thread, so none is kept open.
  server_->new_task_queue = [] { return new httplib::ThreadPool(4); };
  server_->set_keep_alive_max_count(1).set_keep_alive_timeout(1).set_payload_max_length(0);
  // The library's own options would let two servers share a port in silence.
  server_->set_socket_options([](int socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  });
}

ScrapePort::~ScrapePort() {
  server_->stop();
  if (acceptor_.joinable()) acceptor_.join();
}

int ScrapePort::Bind(const std::string& host, int port) {
  if (port == 0) return server_->bind_to_any_port(host);
  return server_->bind_to_port(host, port) ? port : -1;
}

absl::StatusOr<int> ScrapePort::Open(const wire::HostPort& address) {
  std::string host = address.host == "localhost" ? "127.0.0.1" : address.host;
  if (host.starts_with('[')) host = host.substr(1, host.size() - 2);
  int port = Bind(host, address.port);
  if (port < 0 && host == "::" && errno == EAFNOSUPPORT) port = Bind("0.0.0.0", address.port);
  if (port < 0) {
    return absl::UnavailableError(fmt::format(
        "cannot serve metrics on {}: the port is taken, or the address is not this machine's",
        address.ToString()));
  }
  acceptor_ = std::thread([this] { server_->listen_after_bind(); });
  while (!server_->is_running()) std::this_thread::yield();  // Until then, a stop would be lost.
  return port;
}

}  // namespace oddswright::runtime
