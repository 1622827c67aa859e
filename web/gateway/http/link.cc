#include "web/gateway/http/link.h"

#include <algorithm>
#include <tuple>

#include "fmt/core.h"

namespace oddswright::web {
namespace {

constexpr size_t kUncountedBytes = 64 << 10;

// A client that has sent this much more of a body has its time again.
constexpr size_t kProgressBytes = 32 << 10;

}  // namespace

bool Buffered::Resize(size_t bytes) {
  const auto counted = static_cast<int64_t>(bytes > kUncountedBytes ? bytes : 0);
  return portion_.Resize(counted) == runtime::Allowance::Verdict::kGranted;
}

Link::Link(asio::io_context& context, asio::ip::tcp::socket socket, Commons& commons)
    : work_(context.get_executor()), commons_(commons), socket_(std::move(socket)) {
  ErrorCode already_gone;
  std::ignore = socket_.set_option(asio::ip::tcp::no_delay(true), already_gone);
  const asio::ip::tcp::endpoint peer = socket_.remote_endpoint(already_gone);
  peer_ = fmt::format("{}:{}", peer.address().to_string(), peer.port());
}

void Link::Start(asio::ssl::context* tls, std::function<void()> ready) {
  commons_.links.insert(shared_from_this());
  ++commons_.link_count;
  if (tls == nullptr) return ready();
  tls_.emplace(socket_, *tls)
      .async_handshake(asio::ssl::stream_base::server,
                       [self = shared_from_this(), ready = std::move(ready)](ErrorCode error) {
                         error ? self->Close() : ready();
                       });
}

double Link::AgeSeconds() const {
  return std::chrono::duration<double>(Clock::now() - opened_).count();
}

void Link::Await(Want want) {
  want_ = want;
  wanted_since_ = Clock::now();
  bytes_since_wanted_ = 0;
}

std::optional<Link::Clock::time_point> Link::WaitingSince() const {
  if (want_ == Want::kNothing) return writing_since_;
  return std::min(wanted_since_, writing_since_.value_or(wanted_since_));
}

void Link::SayGoodbye() {
  ErrorCode already_gone;
  std::ignore = socket_.shutdown(asio::socket_base::shutdown_send, already_gone);
  Await(Want::kGoodbye);
}

void Link::Discard() {
  discarded_.resize(kProgressBytes);
  Read(asio::buffer(discarded_),
       [this](ErrorCode error, size_t /*bytes*/) { error ? Close() : Discard(); });
}

void Link::Close() {
  const std::shared_ptr<Link> self = shared_from_this();
  if (commons_.links.erase(self) == 0) return;
  --commons_.link_count;
  ErrorCode already_gone;
  std::ignore = socket_.close(already_gone);
  gone_.request_stop();
}

void Link::DropFor(Drop reason) {
  commons_.hooks.dropped(reason);
  Close();
}

void Link::Post(std::function<void()> task) { asio::post(get_executor(), std::move(task)); }

void Link::Read(asio::mutable_buffer buffer, Completion done) {
  Completion counted = [this, self = shared_from_this(), done = std::move(done)](ErrorCode error,
                                                                                 size_t bytes) {
    bytes_since_wanted_ += bytes;
    if (want_ == Want::kMore && bytes_since_wanted_ >= kProgressBytes) Await(Want::kMore);
    done(error, bytes);
  };
  if (tls_) return tls_->async_read_some(buffer, std::move(counted));
  socket_.async_read_some(buffer, std::move(counted));
}

void Link::Write(const std::vector<asio::const_buffer>& buffers, Completion done) {
  writing_since_ = Clock::now();
  Completion timed = [self = shared_from_this(), done = std::move(done)](ErrorCode error,
                                                                         size_t bytes) {
    self->writing_since_.reset();
    done(error, bytes);
  };
  if (tls_) return tls_->async_write_some(buffers, std::move(timed));
  socket_.async_write_some(buffers, std::move(timed));
}

}  // namespace oddswright::web
