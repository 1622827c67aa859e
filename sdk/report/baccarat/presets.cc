#include "sdk/report/baccarat/presets.h"

#include "oddswright/io/baccarat_bets.h"
#include "sdk/report/baccarat/bet_text.h"
#include "sdk/report/table.h"

namespace oddswright::report {

void PrintPresets(const std::string& heading,
                  const google::protobuf::RepeatedPtrField<v1::BaccaratBet>& bets, Terminal& out) {
  Table table(heading, {"<Bet", "<Line", "Pays"});
  for (const v1::BaccaratBet& bet : bets) {
    for (int line = 0; line < bet.lines_size(); ++line) {
      table.Add({line == 0 ? bet.name() : "", LineLabel(bet, line), PaysText(bet.lines(line))});
    }
  }
  table.Print(out);
}

void PrintPreset(const v1::BaccaratBet& bet, Terminal& out) {
  out.stream() << io::BetFileText(bet);
}

}  // namespace oddswright::report
