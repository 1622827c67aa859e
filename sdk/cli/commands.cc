#include "sdk/cli/commands.h"

#include "sdk/cli/baccarat/commands.h"
#include "sdk/cli/bingo/commands.h"
#include "sdk/cli/command/command.h"
#include "sdk/cli/pairs/commands.h"
#include "sdk/cli/roads/commands.h"
#include "sdk/cli/tray/commands.h"

namespace oddswright::cli {

void AddCommands(Command& root) {
  Command& bingo = root.Subcommand("bingo", "Patterns, rooms and card sets",
                                   "oddswright bingo odds --cards 10000");
  for (const auto add :
       {AddBingoOdds, AddBingoSimulate, AddBingoCards, AddBingoAudit, AddBingoRoom}) {
    add(bingo);
  }
  Command& baccarat = root.Subcommand("baccarat", "Bets, counts, staking systems, roads and logs",
                                      "oddswright baccarat odds --decks 6");
  for (const auto add : {AddBaccaratOdds, AddBaccaratRemoval, AddBaccaratDesign, AddBaccaratCount,
                         AddBaccaratRisk, AddBaccaratSimulate, AddBaccaratSession, AddBaccaratRoads,
                         AddBaccaratAudit, AddBaccaratSignals}) {
    add(baccarat);
  }
  Command& pairs =
      root.Subcommand("pairs", "The pair-matching game 对对碰", "oddswright pairs odds");
  for (const auto add : {AddPairsOdds, AddPairsSimulate, AddPairsReplay}) add(pairs);
  Command& tray = root.Subcommand("tray", "对对碰 as live-stream sellers play it, with blind bags",
                                  "oddswright tray odds --line 0");
  for (const auto add : {AddTrayOdds, AddTraySimulate, AddTrayReplay}) add(tray);
  AddMerge(root);
  AddPresets(root);
  AddRead(root);
}

}  // namespace oddswright::cli
