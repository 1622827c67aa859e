// The file readers, for programs in other languages: each prints messages of the API, one to a
// line.

#include <string>
#include <utility>

#include "base/status_macros.h"
#include "sdk/cli/bingo/rules_flags.h"
#include "sdk/cli/command/command.h"
#include "sdk/cli/commands.h"
#include "sdk/cli/roads/history_flags.h"
#include "sdk/src/io/kinds/file_kinds.h"

namespace oddswright::cli {
namespace {

void AddKindFlags(Command& command, io::FileKind::Takes takes, io::KindOptions& options) {
  using enum io::FileKind::Takes;
  if (takes == kFormat) AddFormatFlags(command, [&]() -> auto& { return options.format; });
  if (takes == kLog || takes == kLogToAudit) AddHistoryFlags(command, options.history);
  if (takes == kLogToAudit) {
    command.Flag("--keep-bad-rows", "For an audit: go on past a row that cannot be read",
                 [&options] { options.history.keep_bad_rows = true; });
    command
        .Option<std::string>(
            "--bet", "NAME", "For an audit: read this bet's stakes and payouts",
            [&options](std::string bet) { options.history.bets.push_back(std::move(bet)); })
        .Repeatable();
  }
}

void AddReadKind(Command& read, const io::FileKind& kind) {
  Command& command =
      read.Subcommand(kind.name, kind.gives,
                      fmt::format("oddswright read {} docs/examples/{}", kind.name, kind.example));
  auto& path = command.State<std::string>();
  auto& options = command.State<io::KindOptions>();
  command
      .Option<std::string>("FILE", "FILE", kind.forms,
                           [&path](std::string given) { path = std::move(given); })
      .Required();
  AddKindFlags(command, kind.takes, options);
  command.Run([&](Context& context) -> absl::Status {
    const auto print = [&](const google::protobuf::Message& message) {
      io::WriteJson(message, context.out().stream(), io::JsonStyle::kOneLine);
      return absl::OkStatus();
    };
    ASSIGN_OR_RETURN(io::TextInput input, context.Open(path));
    ASSIGN_OR_RETURN(const io::KindReading reading, kind.read(input, options, print));
    if (!reading.summary.empty()) SayWhatWasRead(input, reading.summary, reading.notes);
    return absl::OkStatus();
  });
}

}  // namespace

void AddRead(Command& root) {
  Command& read = root.Subcommand("read", "Print what a file holds as the API's JSON",
                                  "oddswright read cards docs/examples/hall-cards.txt");
  for (const io::FileKind& kind : io::FileKinds()) AddReadKind(read, kind);
}

}  // namespace oddswright::cli
