#include "web/gateway/assets.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <optional>

#include "absl/strings/ascii.h"
#include "base/text.h"
#include "fmt/core.h"
#include "web/gateway/rpc/protocol.h"

namespace oddswright::web {
namespace {

constexpr char kConsolePolicy[] =
    "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
    "object-src 'none'";

std::string MediaTypeOf(std::string_view path) {
  constexpr std::array<std::pair<std::string_view, const char*>, 10> kTypes = {{
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".txt", "text/plain; charset=utf-8"},
      {".csv", "text/csv; charset=utf-8"},
      {".json", "application/json"},
      {".map", "application/json"},
      {".webmanifest", "application/manifest+json"},
      {".svg", "image/svg+xml"},
      {".png", "image/png"},
  }};
  for (const auto& [ending, type] : kTypes) {
    if (path.ends_with(ending)) return type;
  }
  return "application/octet-stream";
}

// No part of the path may begin with a dot, so none leads out of the folder or to a hidden file.
std::optional<std::string> AssetInFolder(const std::string& folder, const std::string& path) {
  const auto is_plain = [](char c) {
    return absl::ascii_isalnum(c) || std::string_view("/._-").find(c) != std::string_view::npos;
  };
  std::error_code missing;
  if (!path.starts_with('/') || path.find("/.") != path.npos ||
      !std::ranges::all_of(path, is_plain) ||
      !std::filesystem::is_regular_file(folder + path, missing)) {
    return std::nullopt;
  }
  std::ifstream file(folder + path, std::ios::binary);
  if (!file) return std::nullopt;
  return std::string(std::istreambuf_iterator(file), {});
}

std::optional<std::string> AssetInProgram(std::string_view path) {
  const std::span<const Asset> assets = EmbeddedAssets();
  const auto found = std::ranges::find(assets, path, &Asset::path);
  if (found == assets.end()) return std::nullopt;
  return std::string(found->bytes);
}

}  // namespace

Response ServeAsset(const Request& request, const std::string& folder) {
  const std::string path = request.path == "/" ? "/index.html" : request.path;
  std::optional<std::string> bytes =
      folder.empty() ? AssetInProgram(path) : AssetInFolder(folder, path);
  if (!bytes) {
    return ErrorResponse(absl::NotFoundError(
        folder.empty() && EmbeddedAssets().empty()
            ? "this gateway was built without the console; -DODDSWRIGHT_CONSOLE=ON adds it"
            : "there is nothing at " + Quoted(path)));
  }
  const std::string tag = fmt::format("\"{:x}\"", std::hash<std::string>()(*bytes));
  Fields headers = {
      {"Content-Security-Policy", kConsolePolicy}, {"Cache-Control", "no-cache"}, {"ETag", tag}};
  if (request.Header("if-none-match") == tag) return {.status = 304, .headers = headers};
  return {200, MediaTypeOf(path), *std::move(bytes), std::move(headers)};
}

}  // namespace oddswright::web
