#include "services/wire/secrets.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iterator>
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
  std::string text;
  for (std::array<char, 4096> block{}; file.good() && text.size() < kMaxSecretBytes;) {
    text.append(block.data(), file.read(block.data(), block.size()).gcount());
  }
  if (!file.is_open() || file.bad()) {
    return FileError(path, "cannot be read: " + std::generic_category().message(errno));
  }
  if (!file.eof()) return FileError(path, "is too large to hold keys or tokens");
  return text.substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

}  // namespace

bool IsReadOnce(const std::string& path) {
  std::error_code missing;
  return std::filesystem::is_other(path, missing);
}

absl::StatusOr<std::string> ReadPem(const std::string& path) {
  if (path.empty()) return "";
  ASSIGN_OR_RETURN(std::string pem, ReadSecret(path));
  if (pem.find("-----BEGIN ") == std::string::npos) return FileError(path, "is not a PEM file");
  return pem;
}

absl::StatusOr<std::vector<Token>> ParseTokens(const std::string& text) {
  std::vector<Token> tokens;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    std::istringstream stream(line);
    std::vector<std::string> words(std::istream_iterator<std::string>(stream), {});
    if (words.empty()) continue;
    if (words.size() == 1) words.insert(words.begin(), fmt::format("token-{}:", tokens.size() + 1));
    if (words.size() > 2 || words[0].size() < 2 || !words[0].ends_with(':') ||
        !std::ranges::all_of(words[0] + words[1], [](char c) { return c > ' ' && c <= '~'; })) {
      return InvalidField(
          "",
          R"(a line must be "TOKEN" or "NAME: TOKEN", in printable ASCII with no other spaces)");
    }
    // A name whose token was left out would otherwise be taken for one, and is easily guessed.
    if (words[1].ends_with(':')) return InvalidField("", "a name has no token after it");
    words[0].pop_back();
    tokens.push_back({words[0], words[1]});
  }
  if (tokens.empty()) return InvalidField("", "holds no token");
  return tokens;
}

absl::StatusOr<std::vector<Token>> ReadTokens(const std::string& path) {
  ASSIGN_OR_RETURN(const std::string text, ReadSecret(path));
  absl::StatusOr<std::vector<Token>> tokens = ParseTokens(text);
  if (!tokens.ok()) return FileError(path, ProblemOf(tokens.status()));
  return tokens;
}

}  // namespace oddswright::wire
