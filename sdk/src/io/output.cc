#include "oddswright/io/output.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <random>
#include <system_error>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/str_replace.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "fmt/core.h"

namespace oddswright::io {
namespace {

namespace fs = std::filesystem;

using Writer = std::function<absl::Status(std::ostream&)>;

std::string CannotWrite(const std::string& path) {
  const std::string cause = std::generic_category().message(errno);
  return fmt::format("{}: cannot be written: {}", Printable(path), cause);
}

absl::Status WriteStream(std::ostream& stream, const std::string& path, const Writer& write) {
  if (!stream) return absl::InvalidArgumentError(CannotWrite(path));
  RETURN_IF_ERROR(write(stream));
  return stream.flush() ? absl::OkStatus() : absl::DataLossError(CannotWrite(path));
}

// Where the file system allows, the draft has no name until it is whole, so that a process that is
// killed leaves none behind.
absl::Status WriteThenRename(const fs::path& draft, const fs::path& target, const std::string& path,
                             const Writer& write) {
  constexpr mode_t kMode = 0666;
  const fs::path folder = draft.parent_path() / ".";
  const bool has_proc = access("/proc/self/fd", X_OK) == 0;
  const int unnamed = has_proc ? open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, kMode) : -1;
  const int file =
      unnamed >= 0 ? unnamed : open(draft.c_str(), O_CREAT | O_WRONLY | O_CLOEXEC, kMode);
  if (file < 0) return absl::InvalidArgumentError(CannotWrite(path));
  const absl::Cleanup close_file = [file] { close(file); };
  const std::string opened = unnamed >= 0 ? fmt::format("/proc/self/fd/{}", file) : draft.string();

  std::ofstream stream(opened, std::ios::binary);
  if (struct stat old{}; stat(target.c_str(), &old) == 0) fchmod(file, old.st_mode & ALLPERMS);
  RETURN_IF_ERROR(WriteStream(stream, path, write));
  const bool saved = fsync(file) == 0 &&
                     (unnamed < 0 || linkat(AT_FDCWD, opened.c_str(), AT_FDCWD, draft.c_str(),
                                            AT_SYMLINK_FOLLOW) == 0) &&
                     rename(draft.c_str(), target.c_str()) == 0;
  return saved ? absl::OkStatus() : absl::DataLossError(CannotWrite(path));
}

// Apostrophes count as looking like a formula, so that guarding can always be undone.
bool LooksLikeFormula(std::string_view text) {
  const size_t first = text.find_first_not_of('\'');
  return first != std::string_view::npos &&
         std::string_view("=+-@\t\r").find(text[first]) != std::string_view::npos;
}

}  // namespace

absl::Status WriteFile(const std::string& path, const Writer& write) {
  if (path == "-") return WriteStream(std::cout, "standard output", write);
  std::error_code unresolved;
  fs::path target = fs::canonical(path, unresolved);
  if (unresolved) target = path;
  if (const fs::file_status old = fs::status(path, unresolved);
      fs::exists(old) && !fs::is_regular_file(old)) {
    std::ofstream stream(path, std::ios::binary);
    return WriteStream(stream, path, write);
  }
  const fs::path draft = target.parent_path() /
                         fmt::format(".{}.{:08x}.part", Utf8Prefix(target.filename().string(), 200),
                                     std::random_device()());
  const absl::Cleanup remove_draft = [&] { fs::remove(draft, unresolved); };
  return WriteThenRename(draft, target, path, write);
}

std::string CsvText(std::string_view text) {
  std::string cell = LooksLikeFormula(text) ? "'" : "";
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  const bool needs_quotes = cell.find_first_of("\",;|\t\r\n") != std::string::npos;
  return needs_quotes ? '"' + cell + '"' : cell;
}

std::string_view UnguardedCsvText(std::string_view cell) {
  return cell.starts_with('\'') && LooksLikeFormula(cell) ? cell.substr(1) : cell;
}

std::string HtmlText(std::string_view text) {
  return absl::StrReplaceAll(
      Printable(text),
      {{"&", "&#38;"}, {"<", "&#60;"}, {">", "&#62;"}, {"\"", "&#34;"}, {"'", "&#39;"}});
}

}  // namespace oddswright::io
