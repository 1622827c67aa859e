// The file readers, for programs in other languages: each prints messages of the API, one to a
// line.

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/status_macros.h"
#include "oddswright/io/baccarat_bets.h"
#include "oddswright/io/bingo_pattern.h"
#include "oddswright/v1/baccarat_odds.pb.h"
#include "oddswright/v1/bingo_cards.pb.h"
#include "sdk/cli/bingo/card_input.h"
#include "sdk/cli/bingo/rules_flags.h"
#include "sdk/cli/command/command.h"
#include "sdk/cli/commands.h"
#include "sdk/cli/roads/history_flags.h"

namespace oddswright::cli {
namespace {

void PrintLine(const google::protobuf::Message& message, Context& context) {
  io::WriteJson(message, context.out().stream(), io::JsonStyle::kOneLine);
}

// For a file that is one message, which `read` fills from the input.
void PrintFileAs(const google::protobuf::Message& message, Command& command, std::string help,
                 std::function<absl::Status(io::TextInput&)> read) {
  command.File("FILE", std::move(help), std::move(read)).Required();
  command.Run([&message](Context& context) {
    PrintLine(message, context);
    return absl::OkStatus();
  });
}

void AddReadCards(Command& read) {
  Command& command = read.Subcommand("cards", "Bingo cards, as an AuditBingoCardsRequest",
                                     "oddswright read cards docs/examples/hall-cards.txt");
  auto& set = command.State<v1::AuditBingoCardsRequest>();
  AddFormatFlags(command, [&]() -> auto& { return *set.mutable_format(); });
  PrintFileAs(set, command, "Cards as CSV, grids or JSON; the format is told from them",
              [&](io::TextInput& input) -> absl::Status {
                ASSIGN_OR_RETURN(const io::CardFile file, ReadCards(input, set.format()));
                *set.mutable_format() = file.format;
                *set.mutable_cards() = file.Cards();
                return absl::OkStatus();
              });
}

void AddReadPattern(Command& read) {
  Command& command = read.Subcommand("pattern", "A bingo pattern, as a BingoPattern",
                                     "oddswright read pattern docs/examples/line-or-corners.txt");
  auto& pattern = command.State<v1::BingoPattern>();
  PrintFileAs(pattern, command, "Pictures, or JSON", [&](io::TextInput& input) -> absl::Status {
    ASSIGN_OR_RETURN(pattern, io::ReadBingoPattern(input));
    return absl::OkStatus();
  });
}

void AddReadBets(Command& read) {
  Command& command = read.Subcommand("bets", "Baccarat bets, as a CalculateBaccaratOddsRequest",
                                     "oddswright read bets docs/examples/tiger-pair.json");
  auto& request = command.State<v1::CalculateBaccaratOddsRequest>();
  PrintFileAs(request, command, "One bet or several", [&](io::TextInput& input) -> absl::Status {
    ASSIGN_OR_RETURN(const std::vector<v1::BaccaratBet> bets, io::ReadBets(input));
    request.mutable_bets()->Assign(bets.begin(), bets.end());
    return absl::OkStatus();
  });
}

absl::Status PrintChunks(io::HistoryReader& reader, Context& context) {
  while (true) {
    ASSIGN_OR_RETURN(const std::optional<v1::HistoryChunk> chunk, reader.NextChunk());
    if (!chunk) return absl::OkStatus();
    PrintLine(*chunk, context);
  }
}

absl::Status PrintShoes(io::HistoryReader& reader, Context& context) {
  while (true) {
    ASSIGN_OR_RETURN(const std::optional<io::HistoryShoe> shoe, reader.NextShoe());
    if (!shoe) return absl::OkStatus();
    v1::AnalyzeRoadmapRequest request;
    request.mutable_hands()->Assign(shoe->hands.begin(), shoe->hands.end());
    PrintLine(request, context);
  }
}

void AddReadLog(Command& command, absl::Status (*print)(io::HistoryReader&, Context&)) {
  auto& log = command.State<LogFile>();
  AddLogFlags(command, log);
  if (print == PrintChunks) {
    command.Flag("--keep-bad-rows", "For an audit: go on past a row that cannot be read",
                 [&log] { log.options.keep_bad_rows = true; });
  }
  command.Run([&log, print](Context& context) -> absl::Status {
    ASSIGN_OR_RETURN(io::TextInput input, context.Open(log.path));
    ASSIGN_OR_RETURN(io::HistoryReader reader, io::HistoryReader::Create(input, log.options));
    RETURN_IF_ERROR(print(reader, context));
    SayWhatWasRead(input, reader.Summary(), reader.Notes());
    return absl::OkStatus();
  });
}

}  // namespace

void AddRead(Command& root) {
  Command& read = root.Subcommand("read", "Print what a file holds as the API's JSON",
                                  "oddswright read cards docs/examples/hall-cards.txt");
  AddReadCards(read);
  AddReadPattern(read);
  AddReadBets(read);
  AddReadLog(read.Subcommand("history", "A baccarat log, as a HistoryChunk on each line",
                             "oddswright read history docs/examples/baccarat-hands.csv"),
             PrintChunks);
  AddReadLog(read.Subcommand("shoes", "A baccarat log, as an AnalyzeRoadmapRequest for each shoe",
                             "oddswright read shoes docs/examples/baccarat-hands.csv"),
             PrintShoes);
}

}  // namespace oddswright::cli
