#include "sdk/cli/baccarat/dealing_flags.h"

#include "base/errors.h"
#include "base/text.h"

namespace oddswright::cli {
namespace {

absl::Status ParseCut(const std::string& text, v1::BaccaratProcedure& procedure) {
  const size_t dash = text.find('-', 1);
  int32_t least = 0;
  int32_t most = 0;
  if (!ParseValue(text.substr(0, dash), least).ok() ||
      !ParseValue(dash == std::string::npos ? text : text.substr(dash + 1), most).ok()) {
    return InvalidField("", fmt::format("{} is not a cut; write a number of cards such as 14, or a "
                                        "range such as 50-70",
                                        Quoted(text)));
  }
  procedure.set_min_cut(least);
  procedure.set_max_cut(most);
  return absl::OkStatus();
}

}  // namespace

void AddDealingFlags(Command& command, const std::function<void(int)>& set_decks,
                     const std::function<v1::BaccaratProcedure&()>& procedure) {
  command.Option<int>("--decks", "N", "Decks in a shoe (default 8)", set_decks);
  command.Option<std::string>(
      "--procedure", "NAME", "default (cut 50-70), or casino (burn, cut 14, extra hand)",
      [procedure](const std::string& name) { procedure().set_name(Printable(name)); });
  command.Option<std::string>(
      "--cut", "N|N-M", "Cards behind the cut card, or a range to draw that from",
      [procedure](const std::string& text) { return ParseCut(text, procedure()); });
  command.Flag("--burn", "Turn a card, and discard as many more as it counts",
               [procedure] { procedure().set_burn(true); });
  command.Flag("--no-burn", "Burn no cards", [procedure] { procedure().set_burn(false); })
      .Excludes("--burn");
  command.Flag("--extra-hand", "Deal one more hand after the cut",
               [procedure] { procedure().set_extra_hand(true); });
  command
      .Flag("--no-extra-hand", "Stop at the cut",
            [procedure] { procedure().set_extra_hand(false); })
      .Excludes("--extra-hand");
}

}  // namespace oddswright::cli
