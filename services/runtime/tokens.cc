#include "services/runtime/tokens.h"

#include <openssl/crypto.h>
#include <strings.h>

#include "services/handler/digest.h"

namespace oddswright::runtime {

Tokens::Tokens(const std::vector<std::string>& tokens) {
  for (const std::string& token : tokens) digests_.push_back(services::Digest(token));
}

bool Tokens::Accept(std::string_view authorization) const {
  if (digests_.empty()) return true;
  constexpr std::string_view kScheme = "Bearer ";
  const std::string scheme(authorization.substr(0, kScheme.size()));
  if (strcasecmp(scheme.c_str(), std::string(kScheme).c_str()) != 0) return false;
  const std::string offered = services::Digest(authorization.substr(kScheme.size()));
  bool accepted = false;
  for (const std::string& digest : digests_) {
    accepted |= CRYPTO_memcmp(digest.data(), offered.data(), digest.size()) == 0;
  }
  return accepted;
}

}  // namespace oddswright::runtime
