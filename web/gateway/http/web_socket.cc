#include "web/gateway/http/web_socket.h"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "web/gateway/http/outbox.h"

namespace oddswright::web {
namespace {

namespace websocket = boost::beast::websocket;

using Handshake = boost::beast::http::request<boost::beast::http::empty_body>;

constexpr size_t kSocketReadBytes = 64 << 10;

class Socket final : public WebSocket, public std::enable_shared_from_this<Socket> {
 public:
  explicit Socket(std::shared_ptr<Link> link)
      : link_(std::move(link)), buffered_(link_->commons()), handed_over_(link_->commons()) {}

  void Accept(Handshake request, Fields headers) {
    Post([this, request = std::move(request), headers = std::move(headers)] {
      handshake_ = request;
      Configure(headers);
      // The handshake goes through the outbox, so that messages wait for it.
      outbox_.Add("handshake", [self = shared_from_this()] { self->ReadSome(); });
    });
  }

  void Send(std::string bytes, std::function<void()> sent) override {
    Post([this, bytes = std::move(bytes), sent = std::move(sent)]() mutable {
      outbox_.Add(std::move(bytes), [self = shared_from_this(), sent] { sent(); });
    });
  }

  void End(std::string last) override {
    Send(std::move(last), [this] {
      ended_ = true;
      if (!stream_->is_open()) return;
      link_->Await(Link::Want::kGoodbye);
      stream_->async_close(websocket::close_code::normal,
                           [self = shared_from_this()](ErrorCode) { self->link_->Close(); });
    });
  }

  void Receive(std::function<void(std::optional<std::string>)> received) override {
    Post([this, received = std::move(received)] {
      received_ = received;
      handed_over_.Resize(0);
      HandOver();
    });
  }

 private:
  void Post(std::function<void()> task) {
    link_->Post([self = shared_from_this(), task = std::move(task)] { task(); });
  }

  void Configure(const Fields& headers) {
    const HttpLimits& limits = link_->commons().limits;
    const auto patience =
        duration_cast<Link::Clock::duration>(std::chrono::duration<double>(limits.client_seconds));
    stream_.emplace(*link_);
    // A quiet client is pinged half way through the idle time.
    stream_->set_option(websocket::stream_base::timeout{
        .handshake_timeout = patience, .idle_timeout = 2 * patience, .keep_alive_pings = true});
    stream_->set_option(
        websocket::stream_base::decorator([headers](websocket::response_type& response) {
          response.set("Server", "Oddswright");
          for (const auto& [name, value] : headers) response.set(name, value);
        }));
    stream_->read_message_max(limits.body_bytes);
    stream_->auto_fragment(false);
  }

  void Write(const std::string& bytes, Link::Completion done) {
    if (std::exchange(accepted_, true)) {
      return stream_->async_write(asio::buffer(bytes), std::move(done));
    }
    stream_->async_accept(handshake_,
                          [done = std::move(done)](ErrorCode error) { done(error, 0); });
  }

  // One message is read ahead, so that a client that leaves is noticed while its call is at work.
  void ReadSome() {
    stream_->async_read_some(
        incoming_, kSocketReadBytes,
        [self = shared_from_this()](ErrorCode error, size_t /*bytes*/) { self->OnRead(error); });
  }

  void OnRead(ErrorCode error) {
    if (error == websocket::error::message_too_big) {
      // Beast has said why, and the rest of the message is still on its way.
      ended_ = true;
      link_->SayGoodbye();
      link_->Discard();
    } else if (error) {
      link_->Close();
    } else if (!buffered_.Resize(incoming_.size())) {
      link_->DropFor(Drop::kMemory);
    } else if (ended_) {
      incoming_.clear();
    } else if (stream_->is_message_done()) {
      link_->Await(Link::Want::kNothing);
      has_message_ = true;
    } else {
      if (link_->want() == Link::Want::kNothing) link_->Await(Link::Want::kMore);
      return ReadSome();
    }
    HandOver();
  }

  void HandOver() {
    if (!received_) return;
    if (ended_ || link_->gone().stop_requested()) {
      return std::exchange(received_, nullptr)(std::nullopt);
    }
    if (!std::exchange(has_message_, false)) return;
    std::string message(static_cast<const char*>(incoming_.data().data()), incoming_.size());
    incoming_ = {};
    buffered_.Resize(0);
    handed_over_.Resize(message.size());
    ReadSome();
    std::exchange(received_, nullptr)(std::move(message));
  }

  const std::shared_ptr<Link> link_;
  std::optional<websocket::stream<Link&, /*deflateSupported=*/false>> stream_;
  Handshake handshake_;
  Outbox outbox_{*link_, std::bind_front(&Socket::Write, this)};
  boost::beast::flat_buffer incoming_;
  Buffered buffered_;
  Buffered handed_over_;  // The last message, until the next is asked for.
  std::function<void(std::optional<std::string>)> received_;
  bool accepted_ = false;
  bool has_message_ = false;
  bool ended_ = false;
};

}  // namespace

std::shared_ptr<WebSocket> AcceptWebSocket(const std::shared_ptr<Link>& link,
                                           const Request& request, Fields response_headers) {
  Handshake handshake(boost::beast::http::verb::get, request.path, 11);
  for (const auto& [name, value] : request.headers) handshake.insert(name, value);
  // Beast's stream has a timer, which only the server's thread may touch, even to destroy it.
  const std::shared_ptr<Socket> socket(
      new Socket(link), [link](Socket* done) { link->Post([done] { delete done; }); });
  socket->Accept(std::move(handshake), std::move(response_headers));
  return socket;
}

}  // namespace oddswright::web
