#include "services/convert/baccarat_bets.h"

#include <span>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/baccarat/cards/card_presets.h"
#include "core/baccarat/presets.h"
#include "services/convert/baccarat_conditions.h"

namespace oddswright::services {
namespace {

using baccarat::Bet;
using baccarat::PayLine;

baccarat::Odds OddsFromProto(const v1::Odds& proto) {
  return {proto.win(), proto.has_stake() ? proto.stake() : 1};
}

absl::StatusOr<PayLine> LineFromProto(const v1::BaccaratBet::Line& proto) {
  RETURN_IF_ERROR(CheckLimit("name", proto.name().size(), kMaxNameBytes, "bytes"));
  PayLine line{.name = proto.name()};
  ASSIGN_OR_RETURN(line.when, Within("when", ConditionFromProto(proto.when())));
  if (proto.has_pays()) {
    line.pays = OddsFromProto(proto.pays());
    RETURN_IF_ERROR(Within("pays", baccarat::CheckWinningOdds(line.pays)));
  } else if (proto.push() || proto.lose()) {
    line.pays = proto.push() ? baccarat::kPush : baccarat::kLose;
  } else {
    return InvalidField("pays", "it is missing; give the line odds, or set push or lose to true");
  }
  return line;
}

std::vector<v1::BaccaratBet> EachToProto(std::span<const Bet> bets) {
  std::vector<v1::BaccaratBet> protos;
  for (const Bet& bet : bets) protos.push_back(ToProto(bet));
  return protos;
}

}  // namespace

absl::StatusOr<Bet> BetFromProto(const v1::BaccaratBet& proto, const Limits& limits) {
  RETURN_IF_ERROR(CheckLimit("name", proto.name().size(), kMaxNameBytes, "bytes"));
  if (proto.lines().empty()) {
    ASSIGN_OR_RETURN(Bet preset, Within("name", baccarat::FindPreset(proto.name())));
    if (!proto.has_pays()) return preset;
    return Within("pays", preset.Paying(OddsFromProto(proto.pays())));
  }
  if (proto.has_pays()) {
    return InvalidField("pays", "only a preset takes it; give each line its own odds");
  }
  RETURN_IF_ERROR(CheckLimit("lines", proto.lines_size(), limits.bet_lines, "lines"));
  std::vector<PayLine> lines;
  for (const v1::BaccaratBet::Line& line : proto.lines()) {
    ASSIGN_OR_RETURN(PayLine parsed, Within(Element("lines", lines.size()), LineFromProto(line)));
    lines.push_back(std::move(parsed));
  }
  return Bet::Create(proto.name(), std::move(lines));
}

absl::StatusOr<std::vector<Bet>> BetsFromProto(
    const google::protobuf::RepeatedPtrField<v1::BaccaratBet>& protos, const Limits& limits) {
  if (protos.empty()) return std::vector(baccarat::MainBets().begin(), baccarat::MainBets().end());
  RETURN_IF_ERROR(CheckLimit("bets", protos.size(), limits.bets, "bets"));
  std::vector<Bet> bets;
  for (const v1::BaccaratBet& proto : protos) {
    ASSIGN_OR_RETURN(Bet bet, Within(Element("bets", bets.size()), BetFromProto(proto, limits)));
    bets.push_back(std::move(bet));
  }
  return bets;
}

v1::BaccaratBet ToProto(const Bet& bet) {
  v1::BaccaratBet proto;
  proto.set_name(bet.name());
  for (const PayLine& line : bet.lines()) {
    v1::BaccaratBet::Line& added = *proto.add_lines();
    added.set_name(line.name);
    *added.mutable_when() = ToProto(line.when);
    if (line.pays == baccarat::kPush) {
      added.set_push(true);
    } else if (line.pays == baccarat::kLose) {
      added.set_lose(true);
    } else {
      added.mutable_pays()->set_win(line.pays.win);
      added.mutable_pays()->set_stake(line.pays.stake);
    }
  }
  return proto;
}

std::vector<v1::BaccaratBet> BaccaratPresetsToProto() { return EachToProto(baccarat::Presets()); }

std::vector<v1::BaccaratBet> BaccaratCardPresetsToProto() {
  return EachToProto(baccarat::CardPresets());
}

}  // namespace oddswright::services
