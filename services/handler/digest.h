#pragma once

#include <string>
#include <string_view>

namespace oddswright::services {

// SHA-256 in lower-case hexadecimal. Responses echo bulk data as its digest.
std::string Digest(std::string_view bytes);

}  // namespace oddswright::services
