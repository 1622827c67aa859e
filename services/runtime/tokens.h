#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "services/wire/secrets.h"

namespace oddswright::runtime {

// Whoever holds the tokens of one name.
struct Caller {
  std::string name = "anonymous";
  size_t id = 0;
  bool alone = true;  // The server knows of nobody else to keep room for.
};

// The bearer tokens that a server accepts. With none, it accepts every call.
class Tokens {
 public:
  explicit Tokens(const std::vector<wire::Token>& tokens = {});

  // Takes an authorization header's value. Digests are compared, all of them and in constant time,
  // so the time taken shows nothing of any token, not even its length.
  std::optional<Caller> CallerOf(std::string_view authorization) const;

 private:
  struct Known {
    std::string digest;
    Caller caller;
  };

  std::vector<Known> known_;
};

}  // namespace oddswright::runtime
