#include <string>

#include "oddswright/v1/presets.pb.h"
#include "sdk/cli/command/command.h"
#include "sdk/cli/commands.h"
#include "sdk/report/baccarat/presets.h"
#include "sdk/report/bingo/presets.h"

namespace oddswright::cli {
namespace {

void PrintList(const v1::ListPresetsResponse& presets, report::Terminal& out) {
  report::PrintPresets(presets.bingo_patterns(), out);
  report::PrintPresets("Baccarat bets", presets.baccarat_bets(), out);
  report::PrintPresets("Baccarat bets on ranks and suits", presets.baccarat_card_bets(), out);
  out.Paragraph(
      "oddswright presets NAME draws a pattern, or writes a bet as a file to start from.");
}

void PrintEach(const v1::ListPresetsResponse& presets, report::Terminal& out) {
  for (const v1::BingoPreset& preset : presets.bingo_patterns()) {
    out.Blank();
    report::PrintPreset(preset, out);
  }
  for (const v1::BaccaratBet& bet : presets.baccarat_bets()) report::PrintPreset(bet, out);
  for (const v1::BaccaratBet& bet : presets.baccarat_card_bets()) report::PrintPreset(bet, out);
}

}  // namespace

void AddPresets(Command& root) {
  Command& command =
      root.Subcommand("presets", "List the named bingo patterns and baccarat bets, or show one",
                      "oddswright presets kite");
  auto& request = command.Request<v1::ListPresetsRequest>();
  command.Option<std::string>("NAME", "NAME", "A pattern to draw, or a bet to write as a file",
                              [&](const std::string& name) { request.set_name(name); });
  command.Run([&](Context& context) {
    return context.Answer(context.client().ListPresets(request, context.call()),
                          request.name().empty() ? PrintList : PrintEach);
  });
}

}  // namespace oddswright::cli
