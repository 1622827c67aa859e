#include "services/convert/baccarat_bets.h"

#include <span>
#include <string>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "core/baccarat/bet_names.h"
#include "core/baccarat/cards/card_presets.h"
#include "core/baccarat/presets.h"
#include "core/betting/plan.h"
#include "services/convert/baccarat_conditions.h"
#include "services/convert/values.h"

namespace oddswright::services {
namespace {

using baccarat::Bet;
using baccarat::PayLine;

absl::StatusOr<baccarat::Odds> PartialLoss(std::string_view text) {
  ASSIGN_OR_RETURN(const Fraction share, ShareFromProto("lose_share", text));
  if (sgn(share) <= 0 || share >= 1 || share.get_den() > baccarat::kMaxOdds) {
    return InvalidField("lose_share", fmt::format("{} is out of range; it must be more than 0 and "
                                                  "less than 1, in parts no finer than 1/{}",
                                                  Quoted(text), baccarat::kMaxOdds));
  }
  return baccarat::Odds{-static_cast<int>(share.get_num().get_si()),
                        static_cast<int>(share.get_den().get_si())};
}

absl::StatusOr<PayLine> LineFromProto(const v1::BaccaratBet::Line& proto) {
  RETURN_IF_ERROR(CheckLimit("name", proto.name().size(), kMaxNameBytes, "bytes"));
  PayLine line{.name = proto.name()};
  ASSIGN_OR_RETURN(line.when, Within("when", ConditionFromProto(proto.when())));
  if (proto.has_pays()) {
    ASSIGN_OR_RETURN(line.pays, Within("pays", OddsFromProto(proto.pays())));
  } else if (proto.has_lose_share()) {
    ASSIGN_OR_RETURN(line.pays, PartialLoss(proto.lose_share()));
  } else if (proto.has_meter_share()) {
    ASSIGN_OR_RETURN(line.meter_share, ShareFromProto("meter_share", proto.meter_share()));
  } else if (proto.push() || proto.lose()) {
    line.pays = proto.push() ? baccarat::kPush : baccarat::kLose;
  } else {
    return InvalidField("pays", "it is missing; give the line odds, or set push or lose to true");
  }
  return line;
}

absl::StatusOr<Bet> PresetFromProto(const v1::BaccaratBet& proto) {
  ASSIGN_OR_RETURN(Bet preset, Within("name", baccarat::FindPreset(proto.name())));
  if (!proto.has_pays()) return preset;
  ASSIGN_OR_RETURN(const baccarat::Odds odds, Within("pays", OddsFromProto(proto.pays())));
  return Within("pays", preset.Paying(odds));
}

absl::StatusOr<baccarat::BetTerms> TermsFromProto(const v1::BaccaratBet& proto) {
  baccarat::BetTerms terms;
  if (proto.has_offered()) {
    ASSIGN_OR_RETURN(terms.offered, Within("offered", ConditionFromProto(proto.offered())));
  }
  if (!proto.meter().empty()) {
    ASSIGN_OR_RETURN(terms.meter, AmountFromProto("meter", proto.meter()));
  }
  return terms;
}

absl::Status MakeChange(const v1::BaccaratBet::Change& change, std::vector<PayLine>& lines) {
  ASSIGN_OR_RETURN(const int line, Within("line", baccarat::FindLine(lines, change.line())));
  ASSIGN_OR_RETURN(lines[line].pays, Within("pays", OddsFromProto(change.pays())));
  lines[line].meter_share.reset();
  return absl::OkStatus();
}

// "10%", or "1/3" where a percentage would not be exact.
std::string ShareText(const Fraction& share) {
  const std::string percent = betting::AmountText(share * 100);
  return percent.find('/') == std::string::npos ? percent + "%" : share.get_str();
}

void SetPayout(const PayLine& line, v1::BaccaratBet::Line& proto) {
  if (line.meter_share) {
    proto.set_meter_share(ShareText(*line.meter_share));
  } else if (line.pays == baccarat::kPush) {
    proto.set_push(true);
  } else if (line.pays == baccarat::kLose) {
    proto.set_lose(true);
  } else if (line.pays.win < 0) {
    proto.set_lose_share(Fraction(-line.pays.net()).get_str());
  } else {
    proto.mutable_pays()->set_win(line.pays.win);
    proto.mutable_pays()->set_stake(line.pays.stake);
    proto.mutable_pays()->set_quoted_for(line.pays.quoted_for);
  }
}

std::vector<v1::BaccaratBet> EachToProto(std::span<const Bet> bets) {
  std::vector<v1::BaccaratBet> protos;
  for (const Bet& bet : bets) protos.push_back(ToProto(bet));
  return protos;
}

}  // namespace

absl::StatusOr<baccarat::Odds> OddsFromProto(const v1::Odds& proto) {
  const baccarat::Odds odds{proto.win(), proto.has_stake() ? proto.stake() : 1, proto.quoted_for()};
  RETURN_IF_ERROR(baccarat::CheckWinningOdds(odds));
  return odds;
}

absl::StatusOr<Bet> BetFromProto(const v1::BaccaratBet& proto, const Limits& limits) {
  RETURN_IF_ERROR(CheckLimit("name", proto.name().size(), kMaxNameBytes, "bytes"));
  RETURN_IF_ERROR(CheckLimit("lines", proto.lines_size(), limits.bet_lines, "lines"));
  RETURN_IF_ERROR(CheckLimit("changes", proto.changes_size(), limits.bet_lines, "changes"));
  std::string name = proto.name();
  std::vector<PayLine> lines;
  if (proto.lines().empty()) {
    ASSIGN_OR_RETURN(Bet preset, PresetFromProto(proto));
    if (!proto.has_offered() && proto.meter().empty() && proto.changes().empty()) return preset;
    name = preset.name();
    lines = preset.given_lines();
  } else if (proto.has_pays()) {
    return InvalidField("pays", "only a preset takes it; give each line its own odds");
  }
  for (const v1::BaccaratBet::Line& line : proto.lines()) {
    ASSIGN_OR_RETURN(PayLine parsed, Within(Element("lines", lines.size()), LineFromProto(line)));
    lines.push_back(std::move(parsed));
  }
  for (int i = 0; i < proto.changes_size(); ++i) {
    RETURN_IF_ERROR(Within(Element("changes", i), MakeChange(proto.changes(i), lines)));
  }
  ASSIGN_OR_RETURN(baccarat::BetTerms terms, TermsFromProto(proto));
  return Bet::Create(std::move(name), std::move(lines), std::move(terms));
}

absl::StatusOr<std::vector<Bet>> BetsAsNamed(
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

absl::StatusOr<std::vector<Bet>> BetsFromProto(
    const google::protobuf::RepeatedPtrField<v1::BaccaratBet>& protos, const Limits& limits) {
  ASSIGN_OR_RETURN(std::vector<Bet> bets, BetsAsNamed(protos, limits));
  TellApart(bets);
  return bets;
}

v1::BaccaratBet ToProto(const Bet& bet) {
  v1::BaccaratBet proto;
  proto.set_name(bet.name());
  for (const PayLine& line : std::span(bet.lines()).subspan(bet.first_line())) {
    v1::BaccaratBet::Line& added = *proto.add_lines();
    added.set_name(line.name);
    *added.mutable_when() = ToProto(line.when);
    SetPayout(line, added);
  }
  if (bet.terms().offered) *proto.mutable_offered() = ToProto(*bet.terms().offered);
  if (bet.terms().meter) proto.set_meter(betting::AmountText(*bet.terms().meter));
  return proto;
}

std::vector<v1::BaccaratBet> BaccaratPresetsToProto() { return EachToProto(baccarat::Presets()); }

std::vector<v1::BaccaratBet> BaccaratCardPresetsToProto() {
  return EachToProto(baccarat::CardPresets());
}

}  // namespace oddswright::services
