#include "web/gateway/jobs/read_file.h"

#include <functional>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "absl/strings/numbers.h"
#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "fmt/format.h"
#include "sdk/src/io/json_text.h"
#include "sdk/src/io/kinds/file_kinds.h"
#include "web/gateway/rpc/codec.h"

namespace oddswright::web {
namespace {

struct Upload {
  std::string name = "the file";
  std::string encoding;
  io::TableChoices table;
  io::KindOptions options;
};

using Setter = std::function<absl::Status(const std::string&)>;
using Setters = std::map<std::string, Setter>;

Setter Assigning(std::function<void(const std::string&)> set) {
  return [set = std::move(set)](const std::string& value) {
    set(value);
    return absl::OkStatus();
  };
}

// set(true) for the first word, and set(false) for the second.
Setter EitherOf(const char* first, const char* second, std::function<void(bool)> set) {
  return [=, set = std::move(set)](const std::string& value) {
    if (value != first && value != second) {
      return InvalidField("", fmt::format("{} is not {} or {}", Quoted(value), first, second));
    }
    set(value == first);
    return absl::OkStatus();
  };
}

// A name alone is true.
Setter Switch(std::function<void(bool)> set) {
  return [either = EitherOf("true", "false", std::move(set))](const std::string& value) {
    return either(value.empty() ? "true" : value);
  };
}

Setters FormatSetters(v1::BingoFormat& format) {
  return {{"balls",
           [&](const std::string& value) {
             int balls = 0;
             if (!absl::SimpleAtoi(value, &balls)) {
               return InvalidField("", Quoted(value) + " is not a whole number");
             }
             format.set_balls(balls);
             return absl::OkStatus();
           }},
          {"free-cell", Switch([&](bool on) { format.set_free_cell(on); })},
          {"no-free-cell", Switch([&](bool on) { format.set_free_cell(!on); })},
          {"ticket-columns", EitherOf("1-9", "1-10", [&](bool tens_first) {
             format.set_ticket_columns(tens_first ? v1::BingoFormat::TICKET_COLUMNS_TENS_FIRST
                                                  : v1::BingoFormat::TICKET_COLUMNS_TENS_LAST);
           })}};
}

Setters LogSetters(io::HistoryOptions& log) {
  using enum io::HistoryOptions::Shoes;
  return {{"codes", Assigning([&](const std::string& codes) { log.codes = codes; })},
          {"newest-first", Switch([&](bool on) { log.newest_first = on; })},
          {"one-shoe", Switch([&](bool on) { log.one_shoe = on; })},
          {"shoes",
           EitherOf("across", "down", [&](bool across) { log.shoes = across ? kAcross : kDown; })}};
}

Setters SettersOf(io::FileKind::Takes takes, Upload& upload) {
  using enum io::FileKind::Takes;
  using Text = const std::string&;
  Setters setters = {
      {"name", Assigning([&](Text name) { upload.name = Printable(name); })},
      {"encoding", Assigning([&](Text encoding) { upload.encoding = encoding; })},
      {"worksheet", Assigning([&](Text sheet) { upload.table.worksheet = sheet; })},
      {"column", Assigning([&](Text column) { upload.table.columns.push_back(column); })}};
  if (takes == kFormat) setters.merge(FormatSetters(upload.options.format));
  if (takes == kLog || takes == kLogToAudit) setters.merge(LogSetters(upload.options.history));
  if (takes == kLogToAudit) {
    setters["keep-bad-rows"] = Switch([&](bool on) { upload.options.history.keep_bad_rows = on; });
    setters["bet"] = Assigning([&](Text bet) { upload.options.history.bets.push_back(bet); });
  }
  return setters;
}

absl::StatusOr<Upload> UploadOf(const io::FileKind& kind, const std::string& query) {
  Upload upload;
  const Setters setters = SettersOf(kind.takes, upload);
  std::set<std::string> given;
  ASSIGN_OR_RETURN(const Fields fields, ParseForm(query));
  for (const auto& [name, value] : fields) {
    if (!setters.contains(name)) {
      std::vector<std::string> known;
      for (const auto& setter : setters) known.push_back(setter.first);
      return InvalidField("", fmt::format("{} is not an option of {}; those are {}", Quoted(name),
                                          kind.name, fmt::join(known, ", ")));
    }
    const bool repeatable = name == "column" || name == "bet";
    if (!repeatable && !given.insert(name.starts_with("no-") ? name.substr(3) : name).second) {
      return InvalidField(name, "it is given twice");
    }
    RETURN_IF_ERROR(Within(name, setters.at(name)(value)));
  }
  return upload;
}

absl::StatusOr<const io::FileKind*> KindNamed(const std::string& name) {
  std::vector<std::string> known;
  for (const io::FileKind& kind : io::FileKinds()) {
    if (kind.name == name) return &kind;
    known.emplace_back(kind.name);
  }
  return absl::NotFoundError(
      fmt::format("{} is not a kind of file; those are {}", Quoted(name), fmt::join(known, ", ")));
}

}  // namespace

absl::StatusOr<Response> ReadFile(const std::string& kind, const Request& request,
                                  int64_t max_bytes) {
  ASSIGN_OR_RETURN(const io::FileKind* reader, KindNamed(kind));
  if (request.MediaType() == "multipart/form-data") {
    return InvalidField("Content-Type", "the body must be the file's own bytes, and not a form");
  }
  ASSIGN_OR_RETURN(const Upload upload, UploadOf(*reader, request.query));
  io::TextInput input = io::TextInput::FromBytes(request.body, upload.name, upload.encoding);
  input.Choose(upload.table);

  std::string json = R"({"messages":[)";
  const auto append = [&](const google::protobuf::Message& message) {
    json += (json.ends_with('[') ? "" : ",") + JsonOf(message);
    if (std::cmp_less_equal(json.size(), max_bytes)) return absl::OkStatus();
    return input.Error(fmt::format(
        "as JSON it is larger than the gateway's --max-body-bytes, which is {}", max_bytes));
  };
  ASSIGN_OR_RETURN(io::KindReading reading, reader->read(input, upload.options, append));
  for (std::string& note : reading.notes) note = io::JsonString(note);
  json += fmt::format(R"(],"summary":{},"notes":[{}]}})", io::JsonString(reading.summary),
                      fmt::join(reading.notes, ","));
  return Response{.content_type = "application/json", .body = std::move(json += '\n')};
}

}  // namespace oddswright::web
