#include "web/gateway/http/outbox.h"

namespace oddswright::web {

void Outbox::Add(std::string bytes, std::function<void()> sent) {
  bytes_ += bytes.size();
  if (!buffered_.Resize(bytes_)) link_.DropFor(Drop::kMemory);
  items_.push_back({std::move(bytes), std::move(sent)});
  if (items_.size() == 1) WriteFirst();
}

void Outbox::WriteFirst() {
  if (items_.front().bytes.empty()) return link_.Post([this] { OnWritten({}); });
  write_(items_.front().bytes, [this](ErrorCode error, size_t /*bytes*/) { OnWritten(error); });
}

void Outbox::OnWritten(ErrorCode error) {
  if (error) link_.Close();
  const Item written = std::move(items_.front());
  items_.pop_front();
  bytes_ -= written.bytes.size();
  buffered_.Resize(bytes_);
  if (!items_.empty()) WriteFirst();
  written.sent();
}

}  // namespace oddswright::web
