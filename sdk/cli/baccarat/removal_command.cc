#include <vector>

#include "base/status_macros.h"
#include "oddswright/v1/baccarat_odds.pb.h"
#include "sdk/cli/baccarat/bet_flags.h"
#include "sdk/cli/baccarat/commands.h"
#include "sdk/report/baccarat/removal_report.h"

namespace oddswright::cli {

void AddBaccaratRemoval(Command& baccarat) {
  Command& command =
      baccarat.Subcommand("removal", "Effects of removal, and the count that follows from them",
                          "oddswright baccarat removal --bet dragon-7");
  auto& request = command.Request<v1::CalculateRemovalEffectsRequest>();
  command.Option<int>("--decks", "N", "Decks in the shoe (default 8)",
                      [&request](int decks) { request.set_decks(decks); });
  const BetFlags& bets =
      BetFlags::AddTo(command, [&request]() -> BetList& { return *request.mutable_bets(); });
  command.Option<int>("--level", "N", "The largest size of a derived tag, 1 to 10 (default 2)",
                      [&request](int level) { request.set_level(level); });
  command.Option<std::vector<int>>("--tags", "TAGS", "Your own ten tags, ace to ten, to compare",
                                   [&request](const std::vector<int>& tags) {
                                     request.mutable_tags()->Assign(tags.begin(), tags.end());
                                   });
  command.OfferPage();
  command.Run([&](Context& context) -> absl::Status {
    const auto response = context.client().CalculateRemovalEffects(request, context.call());
    RETURN_IF_ERROR(bets.NamingTheFile(response.status()));
    return context.AnswerWithPage(response, report::PrintRemovalEffects);
  });
}

}  // namespace oddswright::cli
