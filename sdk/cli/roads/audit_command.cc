#include "sdk/cli/baccarat/bet_flags.h"
#include "sdk/cli/roads/commands.h"
#include "sdk/cli/roads/history_flags.h"
#include "sdk/report/roads/reports.h"

namespace oddswright::cli {

void AddBaccaratAudit(Command& baccarat) {
  Command& command = baccarat.Subcommand(
      "audit", "Replay a log's hands, test its results, and follow any --bet's return",
      "oddswright baccarat audit docs/examples/baccarat-hands.csv");
  auto& request = command.Request<v1::AuditHistoryRequest>();
  auto& log = command.State<LogFile>();
  log.options.keep_bad_rows = true;
  AddLogFlags(command, log);
  command.Option<int>("--decks", "N", "Decks in a shoe (default 8)",
                      [&request](int decks) { request.mutable_settings()->set_decks(decks); });
  command.Option<double>(
      "--significance", "X", "The most often that a fair log may raise an alarm (default 0.01)",
      [&request](double level) { request.mutable_settings()->set_significance(level); });
  command.Option<double>("--band-z", "Z", "The z of the bands about the returns (default 1.96)",
                         [&request](double z) { request.mutable_settings()->set_band_z(z); });
  const BetFlags& bets = BetFlags::AddTo(
      command, [&request]() -> BetList& { return *request.mutable_settings()->mutable_bets(); },
      "none");
  command.Run([&](Context& context) -> absl::Status {
    for (const v1::BaccaratBet& bet : request.settings().bets())
      log.options.bets.push_back(bet.name());
    const auto response = Upload(log, request, context, &Client::AuditHistory);
    RETURN_IF_ERROR(bets.NamingTheFile(response.status()));
    return context.Answer(response, report::PrintHistoryAudit);
  });
}

}  // namespace oddswright::cli
