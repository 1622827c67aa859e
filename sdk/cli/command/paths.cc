#include "sdk/cli/command/paths.h"

#include <unistd.h>

#include <filesystem>
#include <system_error>

#include "absl/strings/match.h"
#include "base/errors.h"
#include "base/text.h"
#include "oddswright/io/output.h"

namespace oddswright::cli {

absl::Status CheckWritable(std::string_view flag, const std::string& path) {
  namespace fs = std::filesystem;
  if (path.empty()) return InvalidField(flag, "the file's name is empty");
  if (path == "-") return absl::OkStatus();
  std::error_code error;
  const fs::file_status old = fs::status(path, error);
  if (fs::exists(old) && access(path.c_str(), W_OK) != 0) error = {errno, std::generic_category()};
  if (error && old.type() != fs::file_type::not_found) {
    return InvalidField(flag,
                        fmt::format("{}: cannot be written: {}", Printable(path), error.message()));
  }
  if (fs::is_other(old)) return absl::OkStatus();  // To open a pipe and close it would end it.
  const absl::Status trial =
      io::WriteFile(path, [](std::ostream&) { return absl::CancelledError(); });
  return absl::IsCancelled(trial) ? absl::OkStatus()
                                  : InvalidField(flag, std::string(trial.message()));
}

bool IsSameFile(const std::string& path, const std::string& other) {
  namespace fs = std::filesystem;
  std::error_code error;
  if (path == "-" || other == "-" || fs::is_other(path, error)) return false;
  const auto full = [&](const std::string& name) {
    return fs::weakly_canonical(fs::absolute(name, error), error);
  };
  return !full(path).empty() && full(path) == full(other);
}

absl::Status CheckPagePath(std::string_view flag, const std::string& path) {
  bool misnamed = path.starts_with('-');
  for (const char* ending : {".csv", ".json", ".pdf", ".tsv", ".txt", ".xlsx"}) {
    misnamed = misnamed || absl::EndsWithIgnoreCase(path, ending);
  }
  if (!misnamed) return CheckWritable(flag, path);
  return InvalidField(
      flag,
      fmt::format("{} is no name for a web page; give one such as report.html", Quoted(path)));
}

}  // namespace oddswright::cli
