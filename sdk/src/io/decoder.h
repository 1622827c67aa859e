#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "absl/status/status.h"

struct UConverter;

namespace oddswright::io {

// Turns a stream of bytes into UTF-8. If no encoding is named, the choice waits for the first bytes
// that are not plain ASCII, since all the candidates agree until then.
class Decoder {
 public:
  explicit Decoder(std::string encoding) : encoding_(std::move(encoding)) {}

  // Appends to `text` all that can be decoded so far, even when it then fails.
  absl::Status Decode(std::string_view bytes, bool at_end, std::string& text);

 private:
  struct Closer {
    void operator()(UConverter* converter) const;
  };
  using Converter = std::unique_ptr<UConverter, Closer>;

  absl::Status ChooseEncoding(bool at_end, std::string& text);
  absl::Status Convert(std::string_view bytes, bool at_end, std::string& text);

  std::string encoding_;
  std::string undecided_;  // Bytes held back until the encoding is chosen.
  bool at_start_ = true;
  Converter converter_;
  std::u16string units_;  // Converted, but for a leading surrogate that awaits its partner.
};

}  // namespace oddswright::io
