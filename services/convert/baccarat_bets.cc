#include "services/convert/baccarat_bets.h"

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/baccarat/presets.h"
#include "services/convert/baccarat.h"

namespace oddswright::services {
namespace {

using baccarat::Bet;
using baccarat::Condition;
using baccarat::Digits;
using baccarat::PayLine;
using baccarat::SideCondition;
using Numbers = google::protobuf::RepeatedField<int>;

absl::StatusOr<Digits> DigitsFromProto(std::string_view field, const Numbers& numbers, int min = 0,
                                       int max = 9) {
  Digits digits;
  for (int i = 0; i < numbers.size(); ++i) {
    if (numbers[i] < min || numbers[i] > max) {
      return CheckRange(Element(field, i), numbers[i], min, max);
    }
    digits.Add(numbers[i]);
  }
  return digits;
}

absl::StatusOr<SideCondition> SideFromProto(const v1::BaccaratCondition::Side& proto) {
  SideCondition side;
  ASSIGN_OR_RETURN(side.totals, DigitsFromProto("totals", proto.totals()));
  ASSIGN_OR_RETURN(side.two_card_totals,
                   DigitsFromProto("two_card_totals", proto.two_card_totals()));
  ASSIGN_OR_RETURN(side.third_cards, DigitsFromProto("third_cards", proto.third_cards()));
  if (proto.has_cards()) {
    RETURN_IF_ERROR(CheckRange("cards", proto.cards(), 2, 3));
    side.cards = proto.cards();
  }
  if (proto.has_natural()) side.natural = proto.natural();
  if (proto.has_pair()) side.pair = proto.pair();
  if (proto.has_suited_pair()) side.suited_pair = proto.suited_pair();
  return side;
}

absl::StatusOr<Condition> ConditionFromProto(const v1::BaccaratCondition& proto) {
  Condition when;
  if (proto.winner() != v1::WINNER_UNSPECIFIED) {
    ASSIGN_OR_RETURN(when.winner, Within("winner", WinnerFromProto(proto.winner())));
  }
  ASSIGN_OR_RETURN(when.margins, DigitsFromProto("margins", proto.margins()));
  ASSIGN_OR_RETURN(when.cards, DigitsFromProto("cards", proto.cards(), baccarat::kOpeningCards,
                                               baccarat::kMaxHandCards));
  ASSIGN_OR_RETURN(when.player, Within("player", SideFromProto(proto.player())));
  ASSIGN_OR_RETURN(when.banker, Within("banker", SideFromProto(proto.banker())));
  if (proto.has_same_rank_pairs()) when.same_rank_pairs = proto.same_rank_pairs();
  return when;
}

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

void AddDigits(Digits digits, Numbers& numbers) {
  for (int digit = 0; digit < baccarat::kValues; ++digit) {
    if (digits.Has(digit)) numbers.Add(digit);
  }
}

void SetSide(const SideCondition& side, v1::BaccaratCondition::Side& proto) {
  AddDigits(side.totals, *proto.mutable_totals());
  AddDigits(side.two_card_totals, *proto.mutable_two_card_totals());
  AddDigits(side.third_cards, *proto.mutable_third_cards());
  if (side.cards.has_value()) proto.set_cards(*side.cards);
  if (side.natural.has_value()) proto.set_natural(*side.natural);
  if (side.pair.has_value()) proto.set_pair(*side.pair);
  if (side.suited_pair.has_value()) proto.set_suited_pair(*side.suited_pair);
}

void SetCondition(const Condition& when, v1::BaccaratCondition& proto) {
  if (when.winner.has_value()) proto.set_winner(ToProto(*when.winner));
  AddDigits(when.margins, *proto.mutable_margins());
  AddDigits(when.cards, *proto.mutable_cards());
  if (when.player != SideCondition()) SetSide(when.player, *proto.mutable_player());
  if (when.banker != SideCondition()) SetSide(when.banker, *proto.mutable_banker());
  if (when.same_rank_pairs.has_value()) proto.set_same_rank_pairs(*when.same_rank_pairs);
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
    SetCondition(line.when, *added.mutable_when());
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

std::vector<v1::BaccaratBet> BaccaratPresetsToProto() {
  std::vector<v1::BaccaratBet> protos;
  for (const Bet& bet : baccarat::Presets()) protos.push_back(ToProto(bet));
  return protos;
}

}  // namespace oddswright::services
