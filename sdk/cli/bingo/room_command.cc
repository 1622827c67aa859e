#include <algorithm>
#include <cctype>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/errors.h"
#include "base/status_macros.h"
#include "oddswright/io/bingo_calls.h"
#include "sdk/cli/bingo/card_input.h"
#include "sdk/cli/bingo/commands.h"
#include "sdk/cli/bingo/room_caller.h"
#include "sdk/cli/bingo/rules_flags.h"
#include "sdk/cli/command/command.h"

namespace oddswright::cli {
namespace {

using RoomRequest = v1::WatchBingoRoomRequest;

struct RoomFlags {
  std::string card_path;
  std::optional<std::vector<int>> calls;
  v1::BingoRoomView view;
  std::vector<std::string> claims;
};

std::string_view WithoutSpaces(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

// Carries out a typed line. False for "quit".
absl::StatusOr<bool> Obey(std::string_view line, const io::TextInput& input, Caller& caller) {
  std::string word(line.substr(0, line.find_first_of(" \t")));
  for (char& letter : word)
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  const std::string_view rest = WithoutSpaces(line.substr(word.size()));
  if (word == "quit" && rest.empty()) return false;
  if (word == "claim") {
    RETURN_IF_ERROR(caller.Claim(std::string(rest)));
  } else if (word == "undo" && rest.empty()) {
    RETURN_IF_ERROR(caller.TakeBack());
    caller.ShowCards();
  } else if (const absl::StatusOr<std::vector<int>> balls = io::ParseCalls(line); balls.ok()) {
    RETURN_IF_ERROR(caller.CallAll(*balls));
    caller.ShowCards();
  } else {
    caller.Refuse(input.ErrorAt(
        input.line_number(),
        ProblemOf(balls.status()) + R"(; a line holds balls, "undo", "claim ID" or "quit")"));
  }
  return true;
}

absl::Status FollowStandardInput(Context& context, Caller& caller) {
  ASSIGN_OR_RETURN(io::TextInput input, context.Open("-"));
  for (std::string line;;) {
    context.out().stream().flush();
    ASSIGN_OR_RETURN(const bool more, input.NextLine(line));
    if (!more) return absl::OkStatus();
    if (WithoutSpaces(line).empty()) continue;
    ASSIGN_OR_RETURN(const bool go_on, Obey(WithoutSpaces(line), input, caller));
    if (!go_on) return absl::OkStatus();
  }
}

absl::Status Run(const RoomRequest& open, const RoomFlags& flags, Context& context) {
  if (open.command_case() != RoomRequest::COMMAND_NOT_SET && !open.has_open()) {
    return InvalidField("--request", "it must be the command that opens the room");
  }
  if (flags.card_path == "-" && !flags.calls) {
    return InvalidField("FILE",
                        "standard input cannot hold both the cards and the calls; give --calls");
  }
  ASSIGN_OR_RETURN(io::TextInput input, context.Open(flags.card_path));
  ASSIGN_OR_RETURN(const io::CardFile cards, ReadCards(input, open.open().format()));

  Caller caller(context);
  RETURN_IF_ERROR(caller.Open(open, cards, flags.view));
  if (flags.calls) {
    RETURN_IF_ERROR(caller.CallAll(*flags.calls));
    caller.ShowCards();
  } else {
    RETURN_IF_ERROR(FollowStandardInput(context, caller));
  }
  for (const std::string& id : flags.claims) RETURN_IF_ERROR(caller.Claim(id));
  return caller.Outcome();
}

void AddViewFlags(Command& command, v1::BingoRoomView& view) {
  command.Option<int>("--leaders", "N", "How many leading cards to show (default 10)",
                      [&](int cards) { view.set_leaders(cards); });
  command
      .Option<std::string>("--watch", "ID", "Show this card wherever it stands",
                           [&](const std::string& id) { view.add_card_ids(id); })
      .Repeatable();
  command.Option<std::vector<int>>("--within", "CALLS",
                                   "Give cards' chances within so many more calls (default 1,5,10)",
                                   [&](const std::vector<int>& calls) {
                                     view.mutable_within_calls()->Add(calls.begin(), calls.end());
                                   });
}

}  // namespace

void AddBingoRoom(Command& bingo) {
  Command& command = bingo.Subcommand(
      "room", "Follow a game on your own cards, ball by ball",
      "oddswright bingo room docs/examples/bingo-room.csv --calls 'B3 I18 G48 B7 O63'");
  auto& open = command.Request<RoomRequest>();
  auto& flags = command.State<RoomFlags>();
  command
      .Option<std::string>("FILE", "FILE", "The cards",
                           [&](const std::string& path) { flags.card_path = path; })
      .Required();
  AddFormatFlags(command, [&]() -> auto& { return *open.mutable_open()->mutable_format(); });
  AddStageFlags(command, [&]() -> auto& { return *open.mutable_open()->mutable_stages(); });
  command.Option<std::string>(
      "--calls", "LIST",
      R"(The balls; without them, lines of balls, "undo" and "claim ID" come from standard input)",
      [&](const std::string& list) -> absl::Status {
        ASSIGN_OR_RETURN(flags.calls, io::ParseCalls(list));
        return absl::OkStatus();
      });
  command
      .File("--call-file", "The balls, from a file",
            [&](io::TextInput& input) -> absl::Status {
              ASSIGN_OR_RETURN(flags.calls, ReadCalls(input));
              return absl::OkStatus();
            })
      .Excludes("--calls");
  AddViewFlags(command, flags.view);
  command
      .Option<std::string>("--claim", "ID", "At the end, say whether this card has won",
                           [&](const std::string& id) { flags.claims.push_back(id); })
      .Repeatable();
  command.Run([&](Context& context) { return Run(open, flags, context); });
}

}  // namespace oddswright::cli
