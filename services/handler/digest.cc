#include "services/handler/digest.h"

#include <openssl/sha.h>

#include <array>

#include "fmt/format.h"

namespace oddswright::services {

std::string Digest(std::string_view bytes) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  SHA256(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), digest.data());
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

}  // namespace oddswright::services
