#include "services/convert/bingo_room.h"

#include <algorithm>
#include <bit>
#include <map>
#include <span>
#include <string>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/bingo/live/outlook.h"
#include "services/convert/bingo.h"
#include "services/convert/bingo_programme.h"
#include "services/convert/values.h"

namespace oddswright::services {
namespace {

// These bound the work and the size of one answer.
constexpr int kMaxReportedCards = 100;
constexpr int kMaxNearestShapes = 20;
constexpr int kMaxListedWinners = 50'000;
constexpr int kMaxWinnersOfACall = 8 * kMaxListedWinners;
constexpr int kMaxListedShapes = 100;

using Shapes = google::protobuf::RepeatedPtrField<v1::BingoCardShape>;

v1::BingoCardStatus StatusToProto(bingo::CardStatus status) {
  if (status == bingo::CardStatus::kInPlay) return v1::BINGO_CARD_STATUS_IN_PLAY;
  return status == bingo::CardStatus::kVoid ? v1::BINGO_CARD_STATUS_VOID
                                            : v1::BINGO_CARD_STATUS_UNSOLD;
}

v1::BingoPrizeStanding::Status StatusToProto(bingo::PrizeStatus status) {
  switch (status) {
    case bingo::PrizeStatus::kWaiting:
      return v1::BingoPrizeStanding::STATUS_WAITING;
    case bingo::PrizeStatus::kOpen:
      return v1::BingoPrizeStanding::STATUS_OPEN;
    case bingo::PrizeStatus::kPaid:
      return v1::BingoPrizeStanding::STATUS_WON;
    case bingo::PrizeStatus::kLapsed:
      break;
  }
  return v1::BingoPrizeStanding::STATUS_LAPSED;
}

bool IsPaidTo(const bingo::Award& award, int card) {
  return award.paid && std::ranges::binary_search(award.winners, card);
}

v1::BingoCardShape& AddShape(const bingo::LiveRoom& room, int prize, int card, int index,
                             Shapes& shapes) {
  const bingo::Shape& shape = room.programme().prizes()[prize].pattern.shapes()[index];
  v1::BingoCardShape& proto = *shapes.Add();
  proto.set_index(index);
  proto.set_name(room.format().is_ticket() && std::has_single_bit(shape.needed)
                     ? std::to_string(room.cards().number(card, std::countr_zero(shape.needed)))
                     : ShapeName(room.format(), shape));
  return proto;
}

// Those that the card had complete after so many calls. Returns their cells.
bingo::CellMask AddCompleteShapes(const bingo::LiveRoom& room, int prize, int card, int calls,
                                  Shapes& listed) {
  const bingo::CellMask marked = room.cards().layout().Unpack(room.cards().MarksAfter(card, calls));
  const std::vector<bingo::Shape>& shapes = room.programme().prizes()[prize].pattern.shapes();
  bingo::CellMask cells = 0;
  for (int index = 0; index < std::ssize(shapes); ++index) {
    if (!shapes[index].IsComplete(marked)) continue;
    cells |= shapes[index].cells;
    if (listed.size() < kMaxListedShapes) AddShape(room, prize, card, index, listed);
  }
  return cells;
}

// The card as it is printed, and how it is marked.
void AddRowsOfCard(const bingo::LiveRoom& room, int card, bingo::CellMask winning,
                   v1::BingoClaim& claim) {
  const bingo::Format& format = room.format();
  const bingo::MarkedCards& cards = room.cards();
  for (int row = 0; row < format.rows(); ++row) {
    v1::BingoClaim::Row& blank = *claim.add_rows();
    while (blank.cells_size() < format.columns()) blank.add_cells();
  }
  std::vector<int> filled(format.columns());
  for (int cell = 0; cell < format.cells(); ++cell) {
    const int number = cards.number(card, cell);
    const int column = format.is_ticket() ? format.ColumnOf(number) : cell % format.width();
    const int row = cards.rows_known(card) ? cell / format.width() : filled[column]++;
    v1::BingoClaim::Cell& square = *claim.mutable_rows(row)->mutable_cells(column);
    square.set_number(number);
    square.set_free(format.IsFree(cell));
    if (cards.CallOf(number) > 0) square.set_marked_on_call(cards.CallOf(number));
    square.set_winning((winning & bingo::CellBit(cell)) != 0);
  }
}

class RoomStateWriter {
 public:
  RoomStateWriter(const bingo::LiveRoom& room, const BingoRoster& roster, const BingoView& view)
      : room_(room), roster_(roster), view_(view) {}

  v1::BingoRoomState Write() {
    v1::BingoRoomState state;
    state.mutable_calls()->Add(room_.cards().calls().begin(), room_.cards().calls().end());
    state.set_game_over(room_.is_over());
    state.set_cards_in_play(room_.cards_in_play());
    for (const int card : room_.void_cards()) state.add_void_cards(roster_.id(card));
    AddLatestResults(state);
    AddCurrentPrize(state);
    Fraction paid = 0;
    for (int prize = 0; prize < std::ssize(room_.awards()); ++prize) {
      const bingo::Award& award = room_.awards()[prize];
      paid += room_.PaidToEach(prize, award) * static_cast<int>(award.winners.size());
      *state.add_prizes() = Standing(prize);
    }
    *state.mutable_payout() = ToProto(paid);
    if (room_.programme().price()) {
      *state.mutable_sales() = ToProto(room_.programme().Sales(room_.cards_in_play()));
    }
    return state;
  }

 private:
  void AddLatestResults(v1::BingoRoomState& state) const {
    int room_left = kMaxWinnersOfACall;
    for (const int prize : room_.programme().order()) {
      const bingo::Award& award = room_.awards()[prize];
      if (!award.decided() || award.call != state.calls_size()) continue;
      v1::BingoStageResult& result = *state.add_results();
      result = Result(prize, std::min(kMaxListedWinners, room_left));
      room_left -= result.winners_size();
      for (int i = 0; i < result.winners_size(); ++i) {
        AddCompleteShapes(room_, prize, award.winners[i], award.call,
                          *result.mutable_winners(i)->mutable_shapes());
      }
    }
  }

  void AddCurrentPrize(v1::BingoRoomState& state) {
    const int prize = room_.CurrentPrize();
    const v1::BingoPrizeStanding& race = RaceOf(prize);
    state.set_stage(prize);
    *state.mutable_to_go_counts() = race.to_go_counts();
    *state.mutable_ending_balls() = race.ending_balls();
    *state.mutable_ending_chance() = race.ending_chance();
    bingo::Outlook outlook(room_, prize);
    for (const int card : outlook.LeadingCards(view_.leaders)) {
      *state.add_leaders() = CardInFull(outlook, prize, card);
    }
    for (const int card : view_.named_cards) {
      *state.add_named_cards() = CardInFull(outlook, prize, card);
    }
  }

  v1::BingoPrizeStanding Standing(int prize) {
    const bingo::PrizeStatus status = room_.StatusOfPrize(prize);
    v1::BingoPrizeStanding standing;
    if (status == bingo::PrizeStatus::kOpen) standing = RaceOf(prize);
    standing.set_name(room_.programme().prizes()[prize].name);
    standing.set_status(StatusToProto(status));
    *standing.mutable_amount() = ToProto(room_.Purse(prize));
    if (room_.awards()[prize].decided())
      *standing.mutable_result() = Result(prize, kMaxReportedCards);
    return standing;
  }

  // The part of a standing that prizes with the same pattern share.
  const v1::BingoPrizeStanding& RaceOf(int prize) {
    const auto [entry, is_new] = races_.try_emplace(&room_.RaceFor(prize));
    v1::BingoPrizeStanding& race = entry->second;
    if (!is_new) return race;
    const bingo::Outlook outlook(room_, prize);
    const std::span<const int> counts = outlook.race().to_go_counts();
    const auto last = std::find_if(counts.rbegin(), counts.rend(), [](int n) { return n > 0; });
    race.mutable_to_go_counts()->Add(counts.begin(), last.base());
    for (const auto& [ball, winners] : outlook.EndingBalls()) {
      v1::BingoRoomState::EndingBall& ending = *race.add_ending_balls();
      ending.set_ball(ball);
      ending.set_winners(winners);
    }
    *race.mutable_ending_chance() =
        ToProto(Ratio(race.ending_balls_size(), std::max(1, room_.cards().balls_left())));
    for (const int card : outlook.LeadingCards(view_.leaders)) {
      *race.add_leaders() = CardInBrief(outlook, card);
    }
    return race;
  }

  v1::BingoStageResult Result(int prize, int most_winners) const {
    const bingo::Award& award = room_.awards()[prize];
    v1::BingoStageResult result;
    result.set_stage(prize);
    result.set_call(award.call);
    result.set_winner_count(static_cast<int>(award.winners.size()));
    result.set_paid(award.paid);
    *result.mutable_amount_each() = ToProto(room_.PaidToEach(prize, award));
    for (const int card : award.winners) {
      if (result.winners_size() == most_winners) break;
      v1::BingoStageResult::Winner& winner = *result.add_winners();
      winner.set_id(roster_.id(card));
      winner.set_owner(roster_.owner(card));
    }
    return result;
  }

  v1::BingoCardOutlook CardInBrief(const bingo::Outlook& outlook, int card) const {
    v1::BingoCardOutlook proto;
    proto.set_id(roster_.id(card));
    proto.set_owner(roster_.owner(card));
    proto.set_status(StatusToProto(room_.StatusOfCard(card)));
    proto.set_to_go(outlook.ToGo(card));
    for (const int ball : outlook.WantedBalls(card)) proto.add_wanted_balls(ball);
    return proto;
  }

  v1::BingoCardOutlook CardInFull(bingo::Outlook& outlook, int prize, int card) const {
    v1::BingoCardOutlook proto = CardInBrief(outlook, card);
    for (const bingo::OpenShape& open : outlook.NearestShapes(card, view_.nearest_shapes)) {
      AddShape(room_, prize, card, open.shape, *proto.mutable_nearest_shapes())
          .mutable_missing_balls()
          ->Add(open.missing.begin(), open.missing.end());
    }
    for (const int calls : view_.within_calls) {
      v1::BingoCardOutlook::Chance& chance = *proto.add_chances();
      chance.set_within_calls(calls);
      *chance.mutable_chance() = ToProto(outlook.ChanceWithin(card, calls));
    }
    return proto;
  }

  const bingo::LiveRoom& room_;
  const BingoRoster& roster_;
  const BingoView& view_;
  std::map<const bingo::Race*, v1::BingoPrizeStanding> races_;
};

}  // namespace

absl::StatusOr<BingoView> FromProto(const v1::BingoRoomView& proto, const bingo::Format& format,
                                    const BingoRoster& roster) {
  BingoView view;
  if (proto.has_leaders()) view.leaders = proto.leaders();
  if (proto.has_nearest_shapes()) view.nearest_shapes = proto.nearest_shapes();
  RETURN_IF_ERROR(CheckRange("leaders", view.leaders, 0, kMaxReportedCards));
  RETURN_IF_ERROR(CheckRange("nearest_shapes", view.nearest_shapes, 0, kMaxNearestShapes));

  RETURN_IF_ERROR(CheckLimit("card_ids", proto.card_ids_size(), kMaxReportedCards, "cards"));
  for (int i = 0; i < proto.card_ids_size(); ++i) {
    ASSIGN_OR_RETURN(const int card, roster.Find(Element("card_ids", i), proto.card_ids(i)));
    view.named_cards.push_back(card);
  }
  RETURN_IF_ERROR(CheckLimit("within_calls", proto.within_calls_size(), format.balls(), "numbers"));
  if (!proto.within_calls().empty()) view.within_calls.clear();
  for (int i = 0; i < proto.within_calls_size(); ++i) {
    RETURN_IF_ERROR(
        CheckRange(Element("within_calls", i), proto.within_calls(i), 1, format.balls()));
    view.within_calls.push_back(proto.within_calls(i));
  }
  return view;
}

v1::WatchBingoRoomResponse::Opened OpenedToProto(const bingo::LiveRoom& room) {
  v1::WatchBingoRoomResponse::Opened opened;
  *opened.mutable_format() = ToProto(room.format());
  *opened.mutable_programme() = ToProto(room.programme());
  for (const auto& prize : opened.programme().prizes()) *opened.add_stages() = prize.pattern();
  opened.set_play_on(room.winning() == bingo::Winning::kOnClaim);
  for (int index = 0; index < room.format().columns(); ++index) {
    v1::WatchBingoRoomResponse::Opened::Column& column = *opened.add_columns();
    column.set_name(room.format().ColumnName(index));
    column.set_first(room.format().ColumnRange(index).first);
    column.set_last(room.format().ColumnRange(index).last);
  }
  return opened;
}

v1::BingoRoomState StateToProto(const bingo::LiveRoom& room, const BingoRoster& roster,
                                const BingoView& view) {
  return RoomStateWriter(room, roster, view).Write();
}

v1::BingoClaim ClaimToProto(const bingo::LiveRoom& room, const BingoRoster& roster, int card) {
  const bingo::Ruling ruling = room.Consider(card);
  v1::BingoClaim claim;
  claim.set_id(roster.id(card));
  claim.set_owner(roster.owner(card));
  claim.set_status(StatusToProto(room.StatusOfCard(card)));
  claim.set_acceptable(!ruling.patterns.empty());
  claim.set_call_count(room.cards().call_count());
  Fraction winnings = 0;
  bingo::CellMask winning_cells = 0;
  for (int prize = 0; prize < std::ssize(room.awards()); ++prize) {
    const bingo::Award& award = room.awards()[prize];
    const bingo::Race& race = room.RaceFor(prize);
    v1::BingoClaim::Stage& standing = *claim.add_stages();
    standing.set_status(StatusToProto(room.StatusOfPrize(prize)));
    if (award.decided()) standing.set_ended_on_call(award.call);
    if (const auto call = race.CompletingCall(room.cards(), card)) {
      standing.set_completed_on_call(*call);
    }
    standing.set_to_go(race.table().ToGo(room.cards().marks(card)));
    standing.set_won(IsPaidTo(award, card));
    standing.set_claimable(!standing.won() && IsPaidTo(ruling.awards[prize], card));
    const bingo::CellMask cells =
        AddCompleteShapes(room, prize, card, standing.won() ? award.call : claim.call_count(),
                          *standing.mutable_shapes());
    if (!standing.won() && !standing.claimable()) continue;

    const Fraction amount = room.PaidToEach(prize, standing.won() ? award : ruling.awards[prize]);
    *standing.mutable_amount() = ToProto(amount);
    winning_cells |= cells;
    if (!standing.won()) continue;
    claim.set_won(true);
    winnings += amount;
  }
  *claim.mutable_amount() = ToProto(winnings);
  AddRowsOfCard(room, card, winning_cells, claim);
  return claim;
}

}  // namespace oddswright::services
