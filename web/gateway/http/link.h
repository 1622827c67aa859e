#pragma once

// Boost 1.74 uses std::exchange without including it.
#include <utility>
// The rest.
#include <atomic>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/beast/core/buffers_range.hpp>
#include <boost/beast/core/role.hpp>
#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <unordered_set>
#include <vector>

#include "services/runtime/allowance.h"
#include "web/gateway/http/server.h"

namespace oddswright::web {

namespace asio = boost::asio;
using ErrorCode = boost::system::error_code;

class Link;

// What a server's connections share. It and they belong to the server's thread.
struct Commons {
  const HttpLimits limits;
  const HttpServer::Hooks hooks;
  runtime::Allowance buffers{limits.buffered_bytes};
  std::unordered_set<std::shared_ptr<Link>> links;
  std::atomic<int64_t> link_count = 0;
  bool draining = false;
};

// Memory that is held for a client. Small amounts are not counted, so that ordinary calls go on
// while large ones have taken all that there is.
class Buffered {
 public:
  explicit Buffered(Commons& commons) : portion_(commons.buffers, {}) {}

  // False if there is no room.
  bool Resize(size_t bytes);

 private:
  runtime::Allowance::Portion portion_;
};

// One client's connection, with or without TLS, which knows how long it has been kept waiting. It
// is a stream as Beast knows them, and hides its kind, so that Beast is compiled only once.
class Link : public std::enable_shared_from_this<Link> {
 public:
  using Clock = std::chrono::steady_clock;
  using Completion = std::function<void(ErrorCode, size_t)>;

  // What is wanted of the client. Only kMore gives it more time for the bytes that it sends.
  enum class Want { kNothing, kRequest, kMore, kGoodbye };

  Link(asio::io_context& context, asio::ip::tcp::socket socket, Commons& commons);

  // Shakes hands if there is `tls`, and calls `ready` unless that fails.
  void Start(asio::ssl::context* tls, std::function<void()> ready);

  Commons& commons() const { return commons_; }
  const std::string& peer() const { return peer_; }
  std::stop_token gone() const { return gone_.get_token(); }
  Want want() const { return want_; }
  double AgeSeconds() const;

  void Await(Want want);

  // Since when the client has owed a write or a read, if it does.
  std::optional<Clock::time_point> WaitingSince() const;

  // Says that nothing more will be sent, and waits for the client to close. To close first, with
  // its bytes unread, would make its system discard the answer.
  void SayGoodbye();

  // Reads and discards all that comes, and closes at its end.
  void Discard();

  void Close();
  void DropFor(Drop reason);

  // Runs `task` on the server's thread. This alone may be called from others.
  void Post(std::function<void()> task);

  // NOLINTBEGIN(readability-identifier-naming): these are Asio's names.
  using executor_type = asio::io_context::executor_type;
  executor_type get_executor() const { return work_.get_executor(); }

  template <typename Buffers, typename Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    asio::mutable_buffer first;
    for (const asio::mutable_buffer buffer : boost::beast::buffers_range_ref(buffers)) {
      if (first.size() == 0) first = buffer;
    }
    Read(first, Erased(std::forward<Handler>(handler)));
  }

  template <typename Buffers, typename Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    std::vector<asio::const_buffer> list(asio::buffer_sequence_begin(buffers),
                                         asio::buffer_sequence_end(buffers));
    Write(list, Erased(std::forward<Handler>(handler)));
  }

  template <typename Handler>
  friend void async_teardown(boost::beast::role_type /*role*/, Link& link, Handler&& handler) {
    link.Post([done = std::make_shared<std::decay_t<Handler>>(std::forward<Handler>(handler))] {
      (*done)(ErrorCode());
    });
  }

  friend void beast_close_socket(Link& link) { link.Close(); }
  // NOLINTEND(readability-identifier-naming)

 private:
  template <typename Handler>
  static Completion Erased(Handler&& handler) {
    return [done = std::make_shared<std::decay_t<Handler>>(std::forward<Handler>(handler))](
               ErrorCode error, size_t bytes) { (*done)(error, bytes); };
  }

  void Read(asio::mutable_buffer buffer, Completion done);
  void Write(const std::vector<asio::const_buffer>& buffers, Completion done);

  // The server's thread runs for as long as any link is held.
  asio::executor_work_guard<executor_type> work_;
  Commons& commons_;
  asio::ip::tcp::socket socket_;
  std::optional<asio::ssl::stream<asio::ip::tcp::socket&>> tls_;
  std::string peer_;
  std::stop_source gone_;
  const Clock::time_point opened_ = Clock::now();
  Want want_ = Want::kRequest;
  Clock::time_point wanted_since_ = opened_;
  size_t bytes_since_wanted_ = 0;
  std::optional<Clock::time_point> writing_since_;
  std::vector<char> discarded_;
};

}  // namespace oddswright::web
