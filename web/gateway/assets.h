// The console's files.

#pragma once

#include <span>
#include <string>
#include <string_view>

#include "web/gateway/http/message.h"

namespace oddswright::web {

struct Asset {
  std::string_view path;  // "/index.html".
  std::string_view bytes;
};

// Those that the build put in the program, which are none unless it was asked for the console.
std::span<const Asset> EmbeddedAssets();

// Answers a GET from them, or from `folder` if that is not empty.
Response ServeAsset(const Request& request, const std::string& folder);

}  // namespace oddswright::web
