#include "services/convert/bingo_odds.h"

#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/bingo/odds/to_go.h"
#include "core/bingo/programme/call_prizes.h"
#include "services/convert/values.h"

namespace oddswright::services {
namespace {

absl::Status CheckNoRoomFields(const v1::CalculateBingoOddsRequest& request) {
  const auto refusal = [](std::string_view field) {
    return InvalidField(
        field, "this is about a room; give the number of cards in it too, or 1 for a single card");
  };
  if (request.include_winner_counts()) return refusal("include_winner_counts");
  if (request.has_my_cards()) return refusal("my_cards");
  if (!request.prizes().empty()) return refusal("prizes");
  if (!request.card_price().empty()) return refusal("card_price");
  if (request.single_tickets()) return refusal("single_tickets");
  if (request.include_one_to_go()) return refusal("include_one_to_go");
  return absl::OkStatus();
}

absl::StatusOr<bingo::PrizeTerms> PrizeFromProto(const v1::BingoPrize& proto,
                                                 const bingo::Pattern& pattern) {
  ASSIGN_OR_RETURN(const Fraction amount, AmountFromProto("amount", proto.amount()));
  const int balls = pattern.format().balls();
  const int first = proto.has_first_call() ? proto.first_call() : 1;
  const int last = proto.has_last_call() ? proto.last_call() : balls;
  RETURN_IF_ERROR(CheckRange("first_call", first, 1, balls));
  RETURN_IF_ERROR(CheckRange("last_call", last, first, balls));
  return bingo::PrizeTerms{
      .pattern = pattern, .amount = {amount}, .within = last, .first_call = first};
}

void AddCalls(const bingo::RoomOdds& odds, const Distribution& one_card, int cards,
              v1::BingoRoomOdds& proto) {
  const std::vector<double> approximate = bingo::IndependenceApproximation(one_card, cards);
  for (int call = one_card.Min(); call <= odds.last_call; ++call) {
    v1::BingoRoomOdds::Call& point = *proto.add_calls();
    point.set_call(call);
    point.set_chance(odds.ends_on[call]);
    point.set_at_most(odds.won_by[call]);
    point.set_approximate_at_most(approximate[call]);
  }
  double approximate_mean = 0;
  for (const double won : approximate) approximate_mean += 1 - won;
  proto.set_approximate_mean_calls(approximate_mean);
}

v1::BingoRoomOdds::Player PlayerToProto(const bingo::PlayerOdds& odds, int my_cards, int cards) {
  v1::BingoRoomOdds::Player proto;
  proto.set_cards(my_cards);
  proto.set_win_chance(odds.wins);
  proto.set_sole_win_chance(odds.wins_alone);
  *proto.mutable_expected_share() = ToProto(Ratio(my_cards, cards));
  return proto;
}

v1::BingoRoomOdds::Payout PayoutToProto(const bingo::RoomOdds& odds,
                                        const bingo::Programme& programme, int cards) {
  const bingo::Paytable paytable(programme, cards);
  v1::BingoRoomOdds::Payout proto;
  std::vector<double> chances;
  for (const bingo::Prize& prize : programme.prizes()) {
    const int index = proto.prizes_size();
    v1::BingoRoomOdds::PrizeOdds& priced = *proto.add_prizes();
    *priced.mutable_prize() = ToProto(prize);
    priced.set_chance(chances.emplace_back(PrizeChance(prize, odds)));
    priced.set_expected_payout(paytable.Cost(index, priced.chance()));
  }
  proto.set_expected_payout(paytable.Payout(chances));
  if (programme.price()) {
    proto.set_card_price(programme.price()->get_str());
    proto.set_return_to_player(bingo::ReturnToPlayer(proto.expected_payout(), paytable.sales()));
  }
  return proto;
}

}  // namespace

absl::StatusOr<std::optional<bingo::Programme>> PrizesFromProto(
    const google::protobuf::RepeatedPtrField<v1::BingoPrize>& prizes, std::string_view card_price,
    const bingo::Pattern& pattern) {
  if (prizes.empty()) {
    if (card_price.empty()) return std::optional<bingo::Programme>();
    return InvalidField("card_price", "a return needs prizes; give at least one");
  }
  RETURN_IF_ERROR(CheckLimit("prizes", prizes.size(), bingo::kMaxPrizes, "prizes"));
  std::vector<bingo::PrizeTerms> terms;
  for (int i = 0; i < prizes.size(); ++i) {
    ASSIGN_OR_RETURN(bingo::PrizeTerms prize,
                     Within(Element("prizes", i), PrizeFromProto(prizes[i], pattern)));
    terms.push_back(std::move(prize));
  }
  std::optional<Fraction> price;
  if (!card_price.empty()) {
    ASSIGN_OR_RETURN(price, AmountFromProto("card_price", card_price));
    RETURN_IF_ERROR(bingo::CheckCardPrice("card_price", *price));
  }
  ASSIGN_OR_RETURN(bingo::Programme programme, bingo::Programme::Create(std::move(terms), price));
  return std::optional(std::move(programme));
}

v1::BingoPrize ToProto(const bingo::Prize& prize) {
  v1::BingoPrize proto;
  proto.set_amount(prize.amount.value.get_str());
  proto.set_first_call(prize.FirstPaidCall());
  proto.set_last_call(prize.LastPaidCall());
  return proto;
}

absl::StatusOr<std::optional<BingoRoomQuestion>> RoomQuestionFromProto(
    const v1::CalculateBingoOddsRequest& request, const bingo::Pattern& pattern,
    const Limits& limits) {
  if (!request.has_cards()) {
    RETURN_IF_ERROR(CheckNoRoomFields(request));
    return std::optional<BingoRoomQuestion>();
  }
  const bingo::Format& format = pattern.format();
  BingoRoomQuestion question{.cards = request.cards(),
                             .options = {.winner_counts = request.include_winner_counts(),
                                         .single_tickets = request.single_tickets()},
                             .one_to_go = request.include_one_to_go()};
  if (request.has_my_cards()) question.options.my_cards = request.my_cards();
  RETURN_IF_ERROR(CheckRange("cards", question.cards, 1, limits.exact_room_cards));
  RETURN_IF_ERROR(CheckRoom(pattern, question.cards, question.options));
  if (question.one_to_go) RETURN_IF_ERROR(Within("include_one_to_go", CheckToGoIsExact(format)));
  ASSIGN_OR_RETURN(question.prizes,
                   PrizesFromProto(request.prizes(), request.card_price(), pattern));
  return std::optional(std::move(question));
}

v1::BingoRoomOdds ToProto(const bingo::RoomOdds& odds, const BingoRoomQuestion& question,
                          const Distribution& one_card, std::span<const double> quantile_levels) {
  v1::BingoRoomOdds proto;
  proto.set_cards(question.cards);
  if (question.options.single_tickets) proto.set_single_tickets(true);
  AddCalls(odds, one_card, question.cards, proto);
  proto.set_mean_calls(odds.mean_calls);
  proto.set_standard_deviation(odds.calls_deviation);
  proto.set_median(RoomQuantile(odds, one_card, 0.5));
  for (const double level : quantile_levels) {
    v1::Quantile& quantile = *proto.add_quantiles();
    quantile.set_level(level);
    quantile.set_value(RoomQuantile(odds, one_card, level));
  }
  proto.set_mean_winners(odds.mean_winners);
  proto.set_shared_prize_chance(odds.shared);
  if (question.options.winner_counts) {
    proto.mutable_winner_counts()->mutable_chances()->Add(odds.winner_counts.begin() + 1,
                                                          odds.winner_counts.end());
    proto.mutable_winner_counts()->set_more(odds.more_winners);
  }
  if (odds.player) {
    *proto.mutable_player() =
        PlayerToProto(*odds.player, *question.options.my_cards, question.cards);
  }
  if (question.prizes) {
    *proto.mutable_payout() = PayoutToProto(odds, *question.prizes, question.cards);
  }
  proto.set_error_bound(bingo::kRoomErrorBound);
  return proto;
}

v1::BingoSubsetClass ToProto(const bingo::SubsetClass& subset_class, const bingo::Format& format) {
  v1::BingoSubsetClass proto;
  proto.set_shapes(subset_class.shapes);
  proto.set_cells(subset_class.cells);
  proto.set_subsets(subset_class.subsets);
  proto.set_weight(subset_class.weight);
  *proto.mutable_mean_term() = ToProto(subset_class.MeanTerm(format.balls()));
  return proto;
}

}  // namespace oddswright::services
