#include "services/runtime/tokens.h"

#include <openssl/crypto.h>
#include <strings.h>

#include <algorithm>

#include "services/handler/digest.h"

namespace oddswright::runtime {

Tokens::Tokens(const std::vector<wire::Token>& tokens) {
  const bool alone = std::ranges::all_of(
      tokens, [&](const wire::Token& token) { return token.name == tokens[0].name; });
  for (const wire::Token& token : tokens) {
    known_.push_back({services::Digest(token.secret),
                      {token.name, std::hash<std::string>()(token.name), alone}});
  }
}

std::optional<Caller> Tokens::CallerOf(std::string_view authorization) const {
  if (known_.empty()) return Caller();
  constexpr std::string_view kScheme = "Bearer ";
  const std::string scheme(authorization.substr(0, kScheme.size()));
  if (strcasecmp(scheme.c_str(), std::string(kScheme).c_str()) != 0) return std::nullopt;
  const std::string offered = services::Digest(authorization.substr(kScheme.size()));
  std::optional<Caller> caller;
  for (const Known& known : known_) {
    if (CRYPTO_memcmp(known.digest.data(), offered.data(), offered.size()) == 0)
      caller = known.caller;
  }
  return caller;
}

}  // namespace oddswright::runtime
