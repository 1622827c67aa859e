#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <string>

#include "web/gateway/http/link.h"

namespace oddswright::web {

// What waits to be written to a link, in order. It closes the link if a write fails, or if there is
// no room to wait.
class Outbox {
 public:
  using Writer = std::function<void(const std::string& bytes, Link::Completion done)>;

  Outbox(Link& link, Writer write)
      : link_(link), write_(std::move(write)), buffered_(link.commons()) {}

  // `sent` is called whatever happens, and must keep the outbox alive until then. With no bytes it
  // only waits its turn.
  void Add(std::string bytes, std::function<void()> sent);

 private:
  struct Item {
    std::string bytes;
    std::function<void()> sent;
  };

  void WriteFirst();
  void OnWritten(ErrorCode error);

  Link& link_;
  const Writer write_;
  std::deque<Item> items_;
  size_t bytes_ = 0;
  Buffered buffered_;
};

}  // namespace oddswright::web
