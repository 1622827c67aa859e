#include "sdk/cli/roads/commands.h"
#include "sdk/cli/roads/history_flags.h"
#include "sdk/report/roads/reports.h"

namespace oddswright::cli {

void AddBaccaratSignals(Command& baccarat) {
  Command& command =
      baccarat.Subcommand("signals", "Measure what followed each pattern and ask road in a log",
                          "oddswright baccarat signals docs/examples/baccarat-shoes.txt");
  auto& request = command.Request<v1::EvaluateRoadSignalsRequest>();
  auto& log = command.State<LogFile>();
  AddLogFlags(command, log);
  AddPatternFlags(command,
                  [&request] { return request.mutable_settings()->mutable_pattern_minimums(); });
  command.Option<int>("--decks", "N", "Decks in a shoe (default 8)",
                      [&request](int decks) { request.mutable_settings()->set_decks(decks); });
  command.Option<double>(
      "--significance", "X", "The most often that a fair log may show a signal (default 0.01)",
      [&request](double level) { request.mutable_settings()->set_significance(level); });
  command.Run([&](Context& context) {
    return context.Answer(Upload(log, request, context, &Client::EvaluateRoadSignals),
                          report::PrintSignals);
  });
}

}  // namespace oddswright::cli
