#include <string>

#include "oddswright/v1/presets.pb.h"
#include "sdk/cli/baccarat/presets.h"
#include "sdk/cli/bingo/presets.h"
#include "sdk/cli/command/command.h"
#include "sdk/cli/commands.h"

namespace oddswright::cli {
namespace {

void PrintList(const v1::ListPresetsResponse& presets, Terminal& out) {
  PrintPresets(presets.bingo_patterns(), out);
  out.Blank();
  PrintPresets(presets.baccarat_bets(), out);
  out.Paragraph(
      "oddswright presets NAME draws a pattern, or writes a bet as a file to start from.");
}

void PrintEach(const v1::ListPresetsResponse& presets, Terminal& out) {
  for (int i = 0; i < presets.bingo_patterns_size(); ++i) {
    if (i > 0) out.Blank();
    PrintPreset(presets.bingo_patterns(i), out);
  }
  for (const v1::BaccaratBet& bet : presets.baccarat_bets()) PrintPreset(bet, out);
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
