#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace oddswright::runtime {

// The bearer tokens that a server accepts. With none, it accepts every call.
class Tokens {
 public:
  explicit Tokens(const std::vector<std::string>& tokens = {});

  // Takes an authorization header's value. Digests are compared, all of them and in constant time,
  // so the time taken shows nothing of any token, not even its length.
  bool Accept(std::string_view authorization) const;

 private:
  std::vector<std::string> digests_;
};

}  // namespace oddswright::runtime
