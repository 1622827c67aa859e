#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "oddswright/client.h"
#include "oddswright/io/json.h"
#include "oddswright/io/text_input.h"
#include "oddswright/remote.h"
#include "sdk/cli/command/interrupts.h"
#include "sdk/report/terminal.h"

namespace oddswright::cli {

// What the flags that every command takes have set.
struct Settings {
  bool json = false;
  std::string encoding;
  io::TableChoices table;
  std::optional<double> timeout_seconds;
  double patience_seconds = 60;
  std::string request_id;
  RemoteOptions remote{.target = ""};  // With no target at all, the work is done in process.
};

// What a running command has to hand.
class Context {
 public:
  // A page gives `command_line` as its inputs.
  Context(const Settings& settings, std::string command_line, Client client,
          Interrupts& interrupts);

  const Client& client() const { return client_; }

  // Pass these to every call: they carry --timeout and Ctrl-C.
  const CallOptions& call() const { return call_; }

  const std::string& command_line() const { return command_line_; }
  Interrupts& interrupts() const { return interrupts_; }
  bool json() const { return settings_.json; }
  report::Terminal& out() { return out_; }

  // A file that the user named, with the encoding, worksheet and columns that they gave.
  absl::StatusOr<io::TextInput> Open(const std::string& path) const;

  // Writes the response as JSON under --json, and otherwise by print(response, out()).
  template <typename Response>
  absl::Status Answer(const absl::StatusOr<Response>& response, const auto& print) {
    if (!response.ok()) return response.status();
    if (json()) {
      io::WriteJson(*response, out_.stream());
    } else {
      print(*response, out_);
    }
    return absl::OkStatus();
  }

  // Refuses a path that could not take a page, so that no work is done in vain.
  absl::Status SetPagePath(const std::string& path);
  bool wants_page() const { return !page_path_.empty(); }

  // Under --html, writes the page by print(page). Call it before writing to out(), whose reader may
  // leave early, and write there even if it fails.
  absl::Status WritePage(const std::function<void(report::Report&)>& print) const;

  // WritePage and then Answer, with one `print`.
  template <typename Response>
  absl::Status AnswerWithPage(const absl::StatusOr<Response>& response, const auto& print) {
    if (!response.ok()) return response.status();
    absl::Status status = WritePage([&](report::Report& page) { print(*response, page); });
    status.Update(Answer(response, print));
    return status;
  }

 private:
  const Settings& settings_;
  std::string command_line_;
  std::string page_path_;
  Client client_;
  Interrupts& interrupts_;
  CallOptions call_;
  report::Terminal out_;
};

// One line on standard error, made printable.
void Warn(std::string_view message);

// The one line that says what was read from a file, and what was not.
void SayWhatWasRead(const io::TextInput& input, const std::string& summary,
                    const std::vector<std::string>& notes);

}  // namespace oddswright::cli
