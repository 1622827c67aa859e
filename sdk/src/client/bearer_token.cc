#include "sdk/src/client/bearer_token.h"

#include <utility>
#include <vector>

#include "base/status_macros.h"
#include "services/wire/secrets.h"

namespace oddswright {

absl::StatusOr<std::shared_ptr<BearerToken>> BearerToken::Read(const std::string& path) {
  ASSIGN_OR_RETURN(const std::vector<wire::Token> tokens, wire::ReadTokens(path));
  return std::make_shared<BearerToken>(path, tokens.front().secret);
}

BearerToken::BearerToken(std::string path, std::string secret)
    : path_(std::move(path)), secret_(std::move(secret)) {}

std::string BearerToken::secret() const {
  const std::lock_guard lock(mutex_);
  return secret_;
}

bool BearerToken::Replace(const std::string& refused) {
  if (wire::IsReadOnce(path_)) return false;
  const std::lock_guard lock(mutex_);
  if (const auto tokens = wire::ReadTokens(path_); tokens.ok()) secret_ = tokens->front().secret;
  return secret_ != refused;
}

}  // namespace oddswright
