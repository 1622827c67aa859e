#include "sdk/cli/simulate/simulate_command.h"

#include "base/status_macros.h"
#include "sdk/cli/tray/commands.h"
#include "sdk/cli/tray/flags.h"
#include "sdk/report/tray/reports.h"

namespace oddswright::cli {
namespace {

absl::Status SimulateBundles(SimulateCommand& simulate, const TrayBundles& bundles,
                             Context& context) {
  RETURN_IF_ERROR(simulate.CheckSeveralRuns("several bundles"));
  v1::TrayExperiment& experiment = *simulate.request().mutable_experiment()->mutable_tray();
  const auto sell = [&](size_t i) {
    experiment.mutable_rules()->set_bags(bundles.bags[i]);
    if (!bundles.prices.empty()) experiment.mutable_pricing()->set_price(bundles.prices[i]);
  };
  return simulate.RunSeveral(bundles.bags.size(), sell, report::PrintTrayBundles, context);
}

}  // namespace

void AddTraySimulate(Command& tray) {
  Command& command =
      tray.Subcommand("simulate", "Play many orders under any rules, weights and a box included",
                      "oddswright tray simulate --box 12 --price 29 --bag-cost 1.20 --seed 1");
  SimulateCommand& simulate = SimulateCommand::AddTo(command, v1::Experiment::kTray);
  const auto game = [&] { return simulate.request().mutable_experiment()->mutable_tray(); };
  const TrayBundles& bundles =
      AddTraySaleFlags(command, {.rules = [game] { return game()->mutable_rules(); },
                                 .pricing = [game] { return game()->mutable_pricing(); },
                                 .stream = [game] { return game()->mutable_stream(); }});
  command.Flag("--no-exact", "Leave out the exact odds, which with lines take a second or two",
               [game] { game()->set_skip_exact_odds(true); });
  command.Run([&](Context& context) {
    return bundles.bags.empty() ? simulate.RunAndShow(context)
                                : SimulateBundles(simulate, bundles, context);
  });
}

}  // namespace oddswright::cli
