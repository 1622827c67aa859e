#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <system_error>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "sdk/cli/roads/commands.h"
#include "sdk/cli/roads/history_flags.h"
#include "sdk/report/roads/reports.h"

namespace oddswright::cli {
namespace {

struct Source {
  std::optional<std::string> results;
  std::optional<std::string> path;
  std::optional<int64_t> shoe;  // From 1.
  io::HistoryOptions options;
};

// The shoe that was asked for, or else the last.
absl::StatusOr<io::HistoryShoe> ReadShoe(const Source& source, io::TextInput& input) {
  ASSIGN_OR_RETURN(io::HistoryReader reader, io::HistoryReader::Create(input, source.options));
  io::HistoryShoe chosen;
  int64_t shoes = 0;
  while (true) {
    ASSIGN_OR_RETURN(std::optional<io::HistoryShoe> shoe, reader.NextShoe());
    if (!shoe) break;
    ++shoes;
    if (source.shoe.value_or(shoes) == shoes) chosen = *std::move(shoe);
  }
  RETURN_IF_ERROR(CheckRange("--shoe-number", source.shoe.value_or(1), 1, shoes));
  if (source.path || source.results == "-" || !reader.Notes().empty()) {
    SayWhatWasRead(input, reader.Summary(), reader.Notes());
  }
  if (shoes > 1 && !source.shoe) {
    Warn(fmt::format(
        "this is the last of {} shoes; --shoe-number N draws another, and --one-shoe joins "
        "them all",
        shoes));
  }
  return chosen;
}

absl::Status Run(const Source& source, v1::AnalyzeRoadmapRequest& request, Context& context) {
  request.set_include_patterns(true);
  request.set_include_statistics(true);
  const auto answer = [&] {
    return context.AnswerWithPage(context.client().AnalyzeRoadmap(request, context.call()),
                                  report::PrintRoads);
  };
  if (!source.results && !source.path) {
    if (!request.results().empty() || !request.hands().empty()) return answer();
    return InvalidField("", "give the shoe's results, such as BBPTP, or --file FILE");
  }
  ASSIGN_OR_RETURN(io::TextInput input,
                   source.path || source.results == "-"
                       ? context.Open(source.path.value_or("-"))
                       : io::TextInput::FromBytes(*source.results, "RESULTS", "UTF-8"));
  const absl::StatusOr<io::HistoryShoe> shoe = ReadShoe(source, input);
  if (std::error_code error;
      !shoe.ok() && std::filesystem::exists(source.results.value_or(""), error)) {
    return InvalidField("",
                        fmt::format("{} is a file; give it with --file", Quoted(*source.results)));
  }
  RETURN_IF_ERROR(shoe.status());
  request.clear_results();
  request.mutable_hands()->Assign(shoe->hands.begin(), shoe->hands.end());
  return Relocate(answer(), "hands", [&](size_t i) {
    return fmt::format("{}: hand {}", PlaceInFile(input.name(), shoe->lines.at(i)), i + 1);
  });
}

void AddStyleFlags(Command& command, v1::AnalyzeRoadmapRequest& request) {
  command.Option<int>("--rows", "N", "The rows of each road (default 6)",
                      [&request](int rows) { request.mutable_style()->set_rows(rows); });
  command.Option<int>("--last-columns", "N", "Show only the last N columns of each road",
                      [&request](int columns) { request.set_last_columns(columns); });
  command.Flag("--tails-keep-right", "A streak that has turned right never drops again",
               [&request] { request.mutable_style()->set_tails_keep_right(true); });
  command.Flag("--leading-ties-column", "Ties before the first decision take their own column",
               [&request] { request.mutable_style()->set_leading_ties_column(true); });
}

}  // namespace

void AddBaccaratRoads(Command& baccarat) {
  Command& command =
      baccarat.Subcommand("roads", "Draw a shoe's five roads, and its patterns with their odds",
                          "oddswright baccarat roads BBPTPBPBBBBBBBPPBPTPB");
  auto& request = command.Request<v1::AnalyzeRoadmapRequest>();
  auto& source = command.State<Source>();
  command
      .Option<std::string>("RESULTS", "RESULTS",
                           "The hands, oldest first: BBPT, b,b,p,t or 庄庄闲和",
                           [&source](const std::string& text) {
                             source.results = source.results ? *source.results + " " + text : text;
                           })
      .Repeatable();
  command
      .Option<std::string>("--file", "FILE", "Read the hands from a history",
                           [&source](std::string path) { source.path = std::move(path); })
      .Excludes("RESULTS");
  command.Option<int64_t>("--shoe-number", "N",
                          "The file's Nth shoe, whatever its label (default the last)",
                          [&source](int64_t shoe) { source.shoe = shoe; });
  AddHistoryFlags(command, source.options);
  AddStyleFlags(command, request);
  AddPatternFlags(command, [&request] { return request.mutable_pattern_minimums(); });
  command.Option<int>("--decks", "N", "The decks of the fair shoe to compare with (default 8)",
                      [&request](int decks) { request.set_decks(decks); });
  command.OfferPage();
  command.Run([&](Context& context) { return Run(source, request, context); });
}

}  // namespace oddswright::cli
