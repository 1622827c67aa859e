#include "services/wire/secrets.h"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <sstream>
#include <string_view>
#include <system_error>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"

namespace oddswright::wire {
namespace {

constexpr size_t kMaxSecretBytes = 1 << 20;
constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

absl::Status FileError(const std::string& path, std::string_view problem) {
  return InvalidField("", fmt::format("{}: {}", Printable(path), problem));
}

absl::StatusOr<std::string> ReadSecret(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  std::string text(kMaxSecretBytes, '\0');
  if (!file || file.read(text.data(), kMaxSecretBytes).bad()) {
    return FileError(path, "cannot be read: " + std::generic_category().message(errno));
  }
  if (!file.eof()) return FileError(path, "is too large to hold keys or tokens");
  text.resize(file.gcount());
  return text.substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

}  // namespace

absl::StatusOr<std::string> ReadPem(const std::string& path) {
  if (path.empty()) return "";
  ASSIGN_OR_RETURN(std::string pem, ReadSecret(path));
  if (pem.find("-----BEGIN ") == std::string::npos) return FileError(path, "is not a PEM file");
  return pem;
}

absl::StatusOr<std::vector<std::string>> ReadTokens(const std::string& path) {
  ASSIGN_OR_RETURN(const std::string text, ReadSecret(path));
  std::vector<std::string> tokens;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    line.erase(line.find_last_not_of(" \t\r") + 1).erase(0, line.find_first_not_of(" \t"));
    if (!std::all_of(line.begin(), line.end(), [](char c) { return c > ' ' && c <= '~'; })) {
      return FileError(path, "a token must be printable ASCII with no spaces, one to a line");
    }
    if (!line.empty()) tokens.push_back(line);
  }
  if (tokens.empty()) return FileError(path, "holds no token");
  return tokens;
}

}  // namespace oddswright::wire
