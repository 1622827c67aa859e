// What the services parse within a request: money, shares, the names of pay lines and tray pieces.

#include <string>
#include <vector>

#include "oddswright/io/tray.h"
#include "services/convert/baccarat_bets.h"
#include "services/convert/bingo_programme.h"
#include "services/convert/tray.h"
#include "services/convert/tray_trace.h"
#include "services/convert/values.h"
#include "tests/fuzz/harness.h"

namespace oddswright::fuzz {
namespace {

void FuzzPrize(const std::string& text) {
  v1::BingoProgramme game;
  game.set_price("1");
  game.add_prizes()->set_amount(text);
  const absl::StatusOr<bingo::Programme> programme = services::FromProto(game, {});
  if (!Accepted(programme)) return;
  Require(services::FromProto(services::ToProto(*programme), {}).ok(), "a prize is read back");
}

void FuzzBet(const std::string& text) {
  v1::BaccaratBet changed;
  changed.set_name("dragon-bonus-player");
  changed.add_changes()->set_line(text);
  changed.mutable_changes(0)->mutable_pays()->set_win(2);
  Accepted(services::BetFromProto(changed, {}));

  v1::BaccaratBet shares;
  shares.set_meter("1000");
  shares.add_lines()->set_lose_share(text);
  Accepted(services::BetFromProto(shares, {}));
  shares.mutable_lines(0)->set_meter_share(text);
  Accepted(services::BetFromProto(shares, {}));
}

void FuzzTray(const std::string& text) {
  const std::vector<std::string> names = io::ParseTrayPieces(text);
  v1::TrayRules odd;
  odd.set_hidden_chance(text);
  Accepted(services::Resolve(odd));
  odd.Clear();
  odd.mutable_weights()->Assign(names.begin(), names.end());
  Accepted(services::Resolve(odd));

  v1::TrayRules usual;
  usual.set_hidden_chance("1/50");
  const tray::Rules rules = services::Resolve(usual).value();
  v1::TrayPieces pieces;
  pieces.mutable_opened()->Assign(names.begin(), names.end());
  if (text.size() % 2 == 1 && !names.empty()) pieces.set_wish_colour(names.back());
  const absl::StatusOr<services::NamedPieces> named = services::FromProto(pieces, rules);
  if (!Accepted(named)) return;
  Require(named->pieces.size() == names.size(), "no piece is lost");
  services::TraceToProto(*named, rules);
}

}  // namespace

void Fuzz(const std::string& bytes) {
  if (const auto share = services::ShareFromProto("share", bytes); Accepted(share)) {
    Require(share->get_den() > 0, "a share is a number");
  }
  FuzzPrize(bytes);
  FuzzBet(bytes);
  FuzzTray(bytes);
}

}  // namespace oddswright::fuzz
