#include "base/errors.h"

#include <algorithm>
#include <charconv>
#include <cstring>

#include "absl/strings/cord.h"
#include "base/text.h"

namespace oddswright {
namespace {

constexpr char kFieldPayload[] = "oddswright/field";
constexpr std::string_view kSeparator = ": ";

}  // namespace

absl::Status InvalidField(std::string_view field, std::string_view problem) {
  if (field.empty()) return absl::InvalidArgumentError(std::string(problem));
  absl::Status status =
      absl::InvalidArgumentError(fmt::format("{}{}{}", field, kSeparator, problem));
  status.SetPayload(kFieldPayload, absl::Cord(std::string(field)));
  return status;
}

std::string FieldOf(const absl::Status& status) {
  const auto payload = status.GetPayload(kFieldPayload);
  return payload ? std::string(*payload) : "";
}

std::string ProblemOf(const absl::Status& status) {
  const std::string field = FieldOf(status);
  std::string message(status.message());
  if (!field.empty()) message.erase(0, field.size() + kSeparator.size());
  return message;
}

absl::Status Within(std::string_view parent, const absl::Status& status) {
  if (!absl::IsInvalidArgument(status) || parent.empty()) return status;
  const std::string field = FieldOf(status);
  return InvalidField(fmt::format("{}{}{}", parent, field.empty() ? "" : ".", field),
                      ProblemOf(status));
}

std::string Element(std::string_view field, size_t index) {
  return fmt::format("{}[{}]", field, index);
}

absl::Status Relocate(const absl::Status& status, std::string_view list,
                      const std::function<std::string(size_t index)>& name) {
  const std::string path = "." + FieldOf(status);
  const size_t start = path.find(fmt::format(".{}[", list));
  if (start == std::string::npos) return status;
  size_t index = 0;
  const char* const last = path.data() + path.size();
  const auto [end, error] = std::from_chars(&path[start + list.size() + 2], last, index);
  const std::string place = error == std::errc() ? name(index) : "";
  if (place.empty()) return status;
  std::string_view rest(end, last);
  rest.remove_prefix(std::min(rest.size(), std::strlen("].")));
  return InvalidField(place, std::string(InvalidField(rest, ProblemOf(status)).message()));
}

std::string PlaceInFile(std::string_view file, int64_t line) {
  return line == 0 ? Printable(file) : fmt::format("{}, line {}", Printable(file), line);
}

absl::Status CheckLimit(std::string_view field, size_t size, size_t limit,
                        std::string_view things) {
  if (size <= limit) return absl::OkStatus();
  return InvalidField(field,
                      fmt::format("{} {} are too many; the limit is {}", size, things, limit));
}

absl::Status CheckNotStopped(const std::stop_token& stop) {
  return stop.stop_requested() ? absl::CancelledError("the call was cancelled") : absl::OkStatus();
}

}  // namespace oddswright
