#include "services/convert/baccarat_conditions.h"

#include <algorithm>
#include <array>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "core/baccarat/bet.h"
#include "services/convert/baccarat.h"

namespace oddswright::services {
namespace {

using baccarat::CardTest;
using baccarat::Condition;
using baccarat::Digits;
using baccarat::SideCondition;
using Numbers = google::protobuf::RepeatedField<int>;
using TestProto = v1::BaccaratCardTest;

constexpr int kMaxConditionDepth = 8;

constexpr std::array<std::string_view, baccarat::kRanks> kRankNames = {
    "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"};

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

absl::StatusOr<Digits> RanksFromProto(const TestProto& proto) {
  Digits ranks;
  for (int i = 0; i < proto.ranks_size(); ++i) {
    const std::string name = absl::AsciiStrToUpper(proto.ranks(i));
    const auto found = std::ranges::find(kRankNames, name == "T" ? "10" : name);
    if (found == kRankNames.end()) {
      return InvalidField(Element("ranks", i),
                          fmt::format("{} is not a rank; those are A, 2 to 10 (or T), J, Q and K",
                                      Quoted(proto.ranks(i))));
    }
    ranks.Add(static_cast<int>(found - kRankNames.begin()) + 1);
  }
  return ranks;
}

absl::StatusOr<std::vector<int>> GroupsFromProto(const Numbers& numbers) {
  int cards = 0;
  for (int i = 0; i < numbers.size(); ++i) {
    RETURN_IF_ERROR(CheckRange(Element("groups", i), numbers[i], 1, baccarat::kMaxHandCards));
    cards += numbers[i];
  }
  RETURN_IF_ERROR(CheckLimit("groups", cards, baccarat::kMaxHandCards, "cards"));
  std::vector<int> groups(numbers.begin(), numbers.end());
  std::ranges::sort(groups, std::greater());
  return groups;
}

absl::StatusOr<CardTest> CardTestFromProto(const TestProto& proto) {
  RETURN_IF_ERROR(CheckRange("side", int{proto.side()}, 0, int{TestProto::Side_MAX}));
  RETURN_IF_ERROR(CheckRange("dealt", int{proto.dealt()}, 0, int{TestProto::Dealt_MAX}));
  CardTest test;
  if (proto.side() == TestProto::SIDE_PLAYER) test.places &= baccarat::kPlayerPlaces;
  if (proto.side() == TestProto::SIDE_BANKER) test.places &= baccarat::kBankerPlaces;
  if (proto.dealt() == TestProto::DEALT_FIRST_TWO) test.places &= baccarat::kOpeningPlaces;
  if (proto.dealt() == TestProto::DEALT_THIRD) test.places &= baccarat::kThirdPlaces;
  ASSIGN_OR_RETURN(test.ranks, RanksFromProto(proto));
  ASSIGN_OR_RETURN(test.suits, DigitsFromProto("suits", proto.suits(), 1, baccarat::kSuits));
  ASSIGN_OR_RETURN(test.count, DigitsFromProto("count", proto.count(), 0, baccarat::kMaxHandCards));
  ASSIGN_OR_RETURN(test.groups, GroupsFromProto(proto.groups()));
  if (proto.has_same_suit()) test.same_suit = proto.same_suit();
  if (proto.has_same_colour()) test.same_colour = proto.same_colour();
  if (proto.has_straight()) test.straight = proto.straight();
  if (test.count.empty() && !test.compares_ranks() && !test.compares_suits()) {
    return InvalidField("",
                        "it picks cards but says nothing of them; give count, sameSuit, "
                        "sameColour, groups or straight");
  }
  return test;
}

absl::StatusOr<Condition> ConditionAt(int depth, const v1::BaccaratCondition& proto) {
  if (depth > kMaxConditionDepth) {
    return InvalidField("", fmt::format("conditions nest more than {} deep", kMaxConditionDepth));
  }
  RETURN_IF_ERROR(CheckLimit("among", proto.among_size(), baccarat::Bet::kMaxInnerParts, "tests"));
  RETURN_IF_ERROR(
      CheckLimit("any_of", proto.any_of_size(), baccarat::Bet::kMaxInnerParts, "conditions"));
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
  for (const TestProto& entry : proto.among()) {
    ASSIGN_OR_RETURN(CardTest test,
                     Within(Element("among", when.among.size()), CardTestFromProto(entry)));
    when.among.push_back(std::move(test));
  }
  for (const v1::BaccaratCondition& entry : proto.any_of()) {
    ASSIGN_OR_RETURN(Condition part,
                     Within(Element("any_of", when.any_of.size()), ConditionAt(depth + 1, entry)));
    when.any_of.push_back(std::move(part));
  }
  if (proto.has_not_()) {
    ASSIGN_OR_RETURN(Condition part, Within("not", ConditionAt(depth + 1, proto.not_())));
    when.none_of.push_back(std::move(part));
  }
  return when;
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

void SetCardTest(const CardTest& test, TestProto& proto) {
  const auto only = [&](baccarat::Places places) { return (test.places & ~places) == 0; };
  if (only(baccarat::kPlayerPlaces)) proto.set_side(TestProto::SIDE_PLAYER);
  if (only(baccarat::kBankerPlaces)) proto.set_side(TestProto::SIDE_BANKER);
  if (only(baccarat::kOpeningPlaces)) proto.set_dealt(TestProto::DEALT_FIRST_TWO);
  if (only(baccarat::kThirdPlaces)) proto.set_dealt(TestProto::DEALT_THIRD);
  for (int rank = 1; rank <= baccarat::kRanks; ++rank) {
    if (test.ranks.Has(rank)) proto.add_ranks(std::string(kRankNames[rank - 1]));
  }
  AddDigits(test.suits, *proto.mutable_suits());
  AddDigits(test.count, *proto.mutable_count());
  proto.mutable_groups()->Assign(test.groups.begin(), test.groups.end());
  if (test.same_suit.has_value()) proto.set_same_suit(*test.same_suit);
  if (test.same_colour.has_value()) proto.set_same_colour(*test.same_colour);
  if (test.straight.has_value()) proto.set_straight(*test.straight);
}

}  // namespace

absl::StatusOr<Condition> ConditionFromProto(const v1::BaccaratCondition& proto) {
  return ConditionAt(1, proto);
}

v1::BaccaratCondition ToProto(const Condition& when) {
  v1::BaccaratCondition proto;
  if (when.winner.has_value()) proto.set_winner(ToProto(*when.winner));
  AddDigits(when.margins, *proto.mutable_margins());
  AddDigits(when.cards, *proto.mutable_cards());
  if (when.player != SideCondition()) SetSide(when.player, *proto.mutable_player());
  if (when.banker != SideCondition()) SetSide(when.banker, *proto.mutable_banker());
  if (when.same_rank_pairs.has_value()) proto.set_same_rank_pairs(*when.same_rank_pairs);
  for (const CardTest& test : when.among) SetCardTest(test, *proto.add_among());
  for (const Condition& part : when.any_of) *proto.add_any_of() = ToProto(part);
  if (!when.none_of.empty()) {
    *proto.mutable_not_() = when.none_of.size() == 1 ? ToProto(when.none_of.front())
                                                     : ToProto(Condition{.any_of = when.none_of});
  }
  return proto;
}

}  // namespace oddswright::services
