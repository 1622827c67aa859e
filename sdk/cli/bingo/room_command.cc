#include <algorithm>
#include <cctype>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "oddswright/io/bingo_calls.h"
#include "oddswright/io/bingo_programme.h"
#include "sdk/cli/bingo/card_input.h"
#include "sdk/cli/bingo/commands.h"
#include "sdk/cli/bingo/room_caller.h"
#include "sdk/cli/bingo/rules_flags.h"
#include "sdk/cli/command/command.h"

namespace oddswright::cli {
namespace {

using RoomRequest = v1::WatchBingoRoomRequest;

constexpr std::string_view kRoomEntries =
    "balls, or one of: claim ID [for PRIZE], check ID, void ID, restore ID, sold LIST, undo, quit";

struct RoomFlags {
  std::string card_path;
  std::optional<std::vector<int>> calls;
  v1::BingoRoomView view;
  std::vector<std::string> claims;
  std::vector<RoomRequest> changes;  // To the cards in play.
  v1::BingoNight night;
  std::string night_file;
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
  const std::string rest(WithoutSpaces(line.substr(word.size())));
  RoomRequest change;
  if (word == "quit" && rest.empty()) return false;
  if (word == "claim") {
    RETURN_IF_ERROR(caller.Claim(rest));
  } else if (word == "check") {
    RETURN_IF_ERROR(caller.Check(rest));
  } else if (word == "undo" && rest.empty()) {
    RETURN_IF_ERROR(caller.TakeBack());
  } else if (word == "void") {
    change.set_void_card(rest);
    RETURN_IF_ERROR(caller.Change(change, fmt::format("Card {} is void", rest)));
  } else if (word == "restore") {
    change.set_restore_card(rest);
    RETURN_IF_ERROR(caller.Change(change, fmt::format("Card {} is no longer void", rest)));
  } else if (word == "sold" && !rest.empty()) {
    change.set_sold(rest);
    RETURN_IF_ERROR(caller.Change(change, "Sold: " + rest));
  } else if (const absl::StatusOr<std::vector<int>> balls = io::ParseCalls(line); balls.ok()) {
    RETURN_IF_ERROR(caller.CallAll(*balls));
  } else {
    caller.Refuse(
        input.ErrorAt(input.line_number(),
                      fmt::format("{}; a line holds {}", ProblemOf(balls.status()), kRoomEntries)));
    return true;
  }
  if (word != "claim" && word != "check") caller.ShowStandings();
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

// What the programme and the flags say of the format, for the cards to complete.
absl::StatusOr<v1::BingoFormat> StatedFormat(const RoomRequest::Open& open) {
  v1::BingoFormat format = open.programme().format();
  format.MergeFrom(open.format());
  v1::BingoFormat other_way = open.format();
  other_way.MergeFrom(open.programme().format());
  if (format.SerializeAsString() == other_way.SerializeAsString()) return format;
  return InvalidField("--programme", "its format is not the one that the other flags give");
}

absl::Status OpenRoom(RoomRequest request, const RoomFlags& flags, Context& context,
                      Caller& caller) {
  RoomRequest::Open& open = *request.mutable_open();
  ASSIGN_OR_RETURN(const v1::BingoFormat stated, StatedFormat(open));
  ASSIGN_OR_RETURN(io::TextInput input, context.Open(flags.card_path));
  ASSIGN_OR_RETURN(const io::CardFile cards, ReadCards(input, stated));
  open.clear_format();
  *(open.has_programme() ? open.mutable_programme()->mutable_format() : open.mutable_format()) =
      cards.format;
  std::vector<RoomRequest> setup = flags.changes;
  *setup.emplace_back().mutable_view() = flags.view;
  absl::Status status = caller.Open(std::move(request), cards, std::move(setup));
  constexpr std::string_view kInProgramme = "open.programme.";
  const std::string field = FieldOf(status);
  if (flags.night_file.empty() || !field.starts_with(kInProgramme)) return status;
  return InvalidField(flags.night_file + ": " + field.substr(kInProgramme.size()),
                      ProblemOf(status));
}

absl::Status Run(const RoomRequest& open, const RoomFlags& flags, Context& context) {
  if (open.command_case() != RoomRequest::COMMAND_NOT_SET && !open.has_open()) {
    return InvalidField("--request", "it must be the command that opens the room");
  }
  if (flags.card_path == "-" && !flags.calls) {
    return InvalidField("FILE",
                        "standard input cannot hold both the cards and the calls; give --calls");
  }
  if (flags.night.games_size() > 1) {
    return InvalidField("--programme", fmt::format("the file has {} games; choose one with --game",
                                                   flags.night.games_size()));
  }
  Caller caller(context);
  RETURN_IF_ERROR(OpenRoom(open, flags, context, caller));
  RETURN_IF_ERROR(flags.calls ? caller.CallAll(*flags.calls)
                              : FollowStandardInput(context, caller));
  if (flags.calls && !open.open().play_on()) caller.ShowStandings();
  for (const std::string& id : flags.claims) RETURN_IF_ERROR(caller.Claim(id));
  if (open.open().play_on()) caller.ShowStandings();
  return caller.Outcome();
}

// Leaves only the game with this name or number.
absl::Status ChooseGame(const std::string& choice, v1::BingoNight& night) {
  if (night.games().empty()) return InvalidField("", "this chooses a game of a --programme");
  int number = 0;
  for (int game = night.games_size(); game > 0; --game) {
    if (night.games(game - 1).name() == choice) number = game;
  }
  if (number == 0 &&
      (!ParseValue(choice, number).ok() || number < 1 || number > night.games_size())) {
    return InvalidField("", fmt::format("{} is not a game's name, or a number from 1 to {}",
                                        Quoted(choice), night.games_size()));
  }
  night.mutable_games()->SwapElements(0, number - 1);
  night.mutable_games()->DeleteSubrange(1, night.games_size() - 1);
  return absl::OkStatus();
}

void AddHallFlags(Command& command, RoomRequest& open, RoomFlags& flags) {
  const auto play_first_game = [&](absl::Status status) {
    if (status.ok()) *open.mutable_open()->mutable_programme() = flags.night.games(0);
    return status;
  };
  command
      .File("--programme", "The prizes, as JSON, in place of --pattern",
            [&, play_first_game](io::TextInput& input) -> absl::Status {
              ASSIGN_OR_RETURN(flags.night, io::ReadBingoProgramme(input));
              flags.night_file = input.name();
              return play_first_game(absl::OkStatus());
            })
      .Excludes("--pattern")
      .Excludes("--pattern-file");
  command.Option<std::string>("--game", "N|NAME", "Which game of a night's programme",
                              [&, play_first_game](const std::string& choice) {
                                return play_first_game(ChooseGame(choice, flags.night));
                              });
  command.Option<std::string>(
      "--sold", "LIST", "The cards that play, such as 1-120,200-260 (default all)",
      [&](const std::string& list) {
        flags.changes.emplace_back().set_sold(list);
        return list.empty() ? InvalidField("", "the list is empty") : absl::OkStatus();
      });
  command
      .Option<std::string>(
          "--void", "ID", "Take this card out of the game",
          [&](const std::string& id) { flags.changes.emplace_back().set_void_card(id); })
      .Repeatable();
  command.Flag("--play-on", "A card wins only when it is claimed, and the game goes on until then",
               [&] { open.mutable_open()->set_play_on(true); });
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
  AddHallFlags(command, open, flags);
  command.Option<std::string>(
      "--calls", "LIST",
      fmt::format("The balls. Without them, each line of standard input holds {}", kRoomEntries),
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
      .Option<std::string>("--claim", "ID", "At the end, claim for this card, and draw it",
                           [&](const std::string& id) { flags.claims.push_back(id); })
      .Repeatable();
  command.Run([&](Context& context) { return Run(open, flags, context); });
}

}  // namespace oddswright::cli
