#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>

#include "web/gateway/http/message.h"

namespace oddswright::web {

// The body of a response, sent as it is made. Like all of this file, it is for any thread and never
// blocks. Each callback is called once, even if the client has gone, and must not block either.
class Outflow {
 public:
  virtual ~Outflow() = default;

  // Wait for `sent` before sending more, so that a slow client slows the sender.
  virtual void Send(std::string bytes, std::function<void()> sent) = 0;

  // `last` may be empty.
  virtual void End(std::string last) = 0;
};

// Each Send is a text message.
class WebSocket : public Outflow {
 public:
  // Gives the next message, or none once there will be no more. One at a time.
  virtual void Receive(std::function<void(std::optional<std::string>)> received) = 0;
};

// One request, and the three ways to answer it. Keep it until the answer has ended: to drop it
// sooner closes the connection.
class Exchange {
 public:
  virtual ~Exchange() = default;

  virtual void Respond(Response response) = 0;
  virtual std::shared_ptr<Outflow> OpenStream(std::string content_type) = 0;
  // For a request that wants one. The subprotocol may be empty.
  virtual std::shared_ptr<WebSocket> OpenWebSocket(std::string subprotocol) = 0;

  Request request;
  std::stop_token gone;  // The client has left, or been dropped.

  // Set these before answering. `on_end` is told the status, which is 499 if none was sent.
  Fields response_headers;
  std::function<void(int http_status)> on_end;
};

}  // namespace oddswright::web
