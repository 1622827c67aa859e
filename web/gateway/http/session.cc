#include "web/gateway/http/session.h"

#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/status.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "absl/strings/ascii.h"
#include "base/errors.h"
#include "web/gateway/http/outbox.h"
#include "web/gateway/http/web_socket.h"

namespace oddswright::web {
namespace {

namespace http = boost::beast::http;

constexpr uint32_t kMaxHeadBytes = 32 << 10;
constexpr size_t kBodyReadBytes = 64 << 10;
constexpr int kHttp11 = 11;
constexpr int kClientLeft = 499;

// Not a fault of the request, and there is nobody to tell.
bool IsHangUp(ErrorCode error) {
  return error && (error.category() != make_error_code(http::error::end_of_stream).category() ||
                   error == http::error::end_of_stream || error == http::error::partial_message);
}

Refusal RefusalFor(ErrorCode error, const HttpLimits& limits) {
  if (error == http::error::body_limit) {
    return {413, absl::ResourceExhaustedError(fmt::format(
                     "the body is larger than the gateway's --max-body-bytes, which is {}",
                     limits.body_bytes))};
  }
  if (error == http::error::header_limit) {
    return {431, absl::ResourceExhaustedError(fmt::format(
                     "the address and the headers are longer than {} bytes", kMaxHeadBytes))};
  }
  return {400, InvalidField("", "this is not an HTTP/1.1 request: " + error.message())};
}

// How an answer must be written, as its request decided.
struct Framing {
  bool head_only = false;
  bool chunks = false;
  bool keep_alive = false;
};

class Session final : public std::enable_shared_from_this<Session> {
 public:
  explicit Session(std::shared_ptr<Link> link) : link_(std::move(link)) {}

  const std::shared_ptr<Link>& link() const { return link_; }

  void ReadHead();

  // These two are for any thread.
  void Write(std::string bytes, std::function<void()> sent = [] {});
  void WriteLast(std::string bytes, bool keep_alive);

 private:
  void OnHead(ErrorCode error);
  void OnBody(ErrorCode error);
  void Dispatch(std::optional<Refusal> refusal);
  void OnAnswered(bool keep_alive);

  const std::shared_ptr<Link> link_;
  boost::beast::flat_buffer incoming_{2 * kBodyReadBytes};
  std::optional<http::request_parser<http::string_body>> parser_;
  std::unique_ptr<Buffered> body_buffered_;
  Outbox outbox_{*link_, [this](const std::string& bytes, Link::Completion done) {
                   asio::async_write(*link_, asio::buffer(bytes), std::move(done));
                 }};
  bool answering_ = false;
  std::optional<ErrorCode> early_head_;  // Of a request that did not wait for the last answer.
  bool reading_ = true;                  // Except after a request for a WebSocket.
};

class Answer final : public Exchange, public Outflow, public std::enable_shared_from_this<Answer> {
 public:
  Answer(std::shared_ptr<Session> session, Framing framing, std::unique_ptr<Buffered> buffered)
      : session_(std::move(session)), framing_(framing), buffered_(std::move(buffered)) {}

  ~Answer() override {
    if (on_end) on_end(status_);
    if (!ended_) session_->link()->Post([link = session_->link()] { link->Close(); });
  }

  void Respond(Response response) override {
    if (response.status != 204 && response.status != 304) {
      response.headers.emplace_back("Content-Length", std::to_string(response.body.size()));
    }
    response.body.replace(0, framing_.head_only ? response.body.size() : 0, Head(response));
    Finish(std::move(response.body));
  }

  std::shared_ptr<Outflow> OpenStream(std::string content_type) override {
    Response head{.content_type = std::move(content_type)};
    if (framing_.chunks) head.headers.emplace_back("Transfer-Encoding", "chunked");
    head.headers.emplace_back("X-Accel-Buffering", "no");  // Or nginx would hold progress back.
    session_->Write(Head(head));
    return shared_from_this();
  }

  std::shared_ptr<WebSocket> OpenWebSocket(std::string subprotocol) override {
    status_ = 101;
    ended_ = true;
    if (!subprotocol.empty()) response_headers.emplace_back("Sec-WebSocket-Protocol", subprotocol);
    return AcceptWebSocket(session_->link(), request, response_headers);
  }

  void Send(std::string bytes, std::function<void()> sent) override {
    session_->Write(Chunk(std::move(bytes)), std::move(sent));
  }

  void End(std::string last) override {
    Finish(Chunk(std::move(last)) + (framing_.chunks ? "0\r\n\r\n" : ""));
  }

 private:
  std::string Head(const Response& response) {
    if (!gone.stop_requested()) status_ = response.status;
    std::string head =
        fmt::format("HTTP/1.1 {} {}\r\n", response.status,
                    std::string(http::obsolete_reason(http::int_to_status(response.status))));
    if (!response.content_type.empty()) head += "Content-Type: " + response.content_type + "\r\n";
    if (!framing_.keep_alive) head += "Connection: close\r\n";
    for (const Fields* headers : {&response.headers, &std::as_const(response_headers)}) {
      for (const auto& [name, value] : *headers) head += fmt::format("{}: {}\r\n", name, value);
    }
    return head + "\r\n";
  }

  std::string Chunk(std::string bytes) const {
    if (!framing_.chunks || bytes.empty()) return bytes;
    return fmt::format("{:x}\r\n{}\r\n", bytes.size(), bytes);
  }

  void Finish(std::string bytes) {
    ended_ = true;
    session_->WriteLast(std::move(bytes), framing_.keep_alive);
  }

  const std::shared_ptr<Session> session_;
  const Framing framing_;
  const std::unique_ptr<Buffered> buffered_;  // The request's body.
  int status_ = kClientLeft;
  bool ended_ = false;
};

void Session::ReadHead() {
  parser_.emplace();
  parser_->header_limit(kMaxHeadBytes);
  parser_->body_limit(link_->commons().limits.body_bytes);
  http::async_read_header(
      *link_, incoming_, *parser_,
      Link::Completion([self = shared_from_this()](ErrorCode error, size_t bytes) {
        // Beast applies its limit to each piece that it parses, and not to their sum.
        if (!error && bytes > kMaxHeadBytes) error = http::error::header_limit;
        self->OnHead(error);
      }));
}

void Session::OnHead(ErrorCode error) {
  if (IsHangUp(error)) return link_->Close();
  if (answering_) {
    early_head_ = error;
    return;
  }
  link_->Await(Link::Want::kMore);
  body_buffered_ = std::make_unique<Buffered>(link_->commons());
  if (!error && !parser_->is_done()) {
    incoming_.reserve(kBodyReadBytes);
    if (boost::beast::iequals(parser_->get()[http::field::expect], "100-continue")) {
      outbox_.Add("HTTP/1.1 100 Continue\r\n\r\n", [self = shared_from_this()] {});
    }
  }
  OnBody(error);
}

void Session::OnBody(ErrorCode error) {
  if (IsHangUp(error)) return link_->Close();
  const HttpLimits& limits = link_->commons().limits;
  if (error) return Dispatch(RefusalFor(error, limits));
  if (!body_buffered_->Resize(parser_->get().body().size())) {
    return Dispatch(Refusal{
        503, absl::UnavailableError(fmt::format("the gateway is busy: this body does not fit in "
                                                "what is left of its --max-buffered-bytes, "
                                                "which is {}",
                                                limits.buffered_bytes))});
  }
  if (parser_->is_done()) return Dispatch(std::nullopt);
  http::async_read_some(*link_, incoming_, *parser_,
                        Link::Completion([self = shared_from_this()](ErrorCode failure, size_t) {
                          self->OnBody(failure);
                        }));
}

void Session::Dispatch(std::optional<Refusal> refusal) {
  const Commons& commons = link_->commons();
  http::request<http::string_body> parsed = parser_->release();
  const bool upgrade = !refusal && boost::beast::websocket::is_upgrade(parsed);
  const double lifetime = commons.limits.connection_seconds;
  const bool is_last = commons.draining || (lifetime > 0 && link_->AgeSeconds() > lifetime);
  const bool chunks = parsed.version() >= kHttp11;
  const Framing framing{
      .head_only = parsed.method() == http::verb::head,
      .chunks = chunks,
      .keep_alive = chunks && parsed.keep_alive() && !refusal && !upgrade && !is_last};
  const auto answer =
      std::make_shared<Answer>(shared_from_this(), framing, std::move(body_buffered_));
  const std::string target(parsed.target());
  const size_t mark = target.find('?');
  answer->gone = link_->gone();
  answer->request = {.method = std::string(parsed.method_string()),
                     .path = target.substr(0, mark),
                     .query = mark == std::string::npos ? "" : target.substr(mark + 1),
                     .body = std::move(parsed.body()),
                     .peer = link_->peer(),
                     .wants_web_socket = upgrade,
                     .refusal = std::move(refusal)};
  for (const auto& field : parsed) {
    answer->request.headers.emplace_back(absl::AsciiStrToLower(std::string(field.name_string())),
                                         field.value());
  }

  // Reading goes on, since only a read shows that the client has left.
  answering_ = true;
  link_->Await(Link::Want::kNothing);
  reading_ = !upgrade;
  if (reading_) framing.keep_alive ? ReadHead() : link_->Discard();
  commons.hooks.answer(answer);
}

void Session::Write(std::string bytes, std::function<void()> sent) {
  link_->Post(
      [self = shared_from_this(), bytes = std::move(bytes), sent = std::move(sent)]() mutable {
        self->outbox_.Add(std::move(bytes), [self, sent] { sent(); });
      });
}

void Session::WriteLast(std::string bytes, bool keep_alive) {
  Write(std::move(bytes), [this, keep_alive] { OnAnswered(keep_alive); });
}

void Session::OnAnswered(bool keep_alive) {
  if (link_->gone().stop_requested()) return;
  if (!keep_alive) {
    link_->SayGoodbye();
    if (!reading_) link_->Discard();
    return;
  }
  answering_ = false;
  link_->Await(Link::Want::kRequest);
  if (early_head_) OnHead(*std::exchange(early_head_, std::nullopt));
}

}  // namespace

void ServeRequests(std::shared_ptr<Link> link) {
  std::make_shared<Session>(std::move(link))->ReadHead();
}

}  // namespace oddswright::web
