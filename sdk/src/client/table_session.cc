#include "oddswright/table_session.h"

#include <algorithm>
#include <utility>

namespace oddswright {
namespace {

template <typename Change, typename Road>
void Apply(const Change& change, Road& road) {
  const int kept = std::clamp(change.kept_cells(), 0, road.cells_size());
  road.mutable_cells()->DeleteSubrange(kept, road.cells_size() - kept);
  road.mutable_cells()->MergeFrom(change.cells());
  road.set_columns(change.columns());
}

void Follow(const v1::WatchTableResponse& update, v1::AnalyzeRoadmapResponse& board) {
  if (update.snapshot()) *board.mutable_style() = update.settings().style();
  if (update.has_bead_plate()) Apply(update.bead_plate(), *board.mutable_bead_plate());
  if (update.has_big_road()) Apply(update.big_road(), *board.mutable_big_road());
  if (update.has_big_eye_boy()) Apply(update.big_eye_boy(), *board.mutable_big_eye_boy());
  if (update.has_small_road()) Apply(update.small_road(), *board.mutable_small_road());
  if (update.has_cockroach_pig()) Apply(update.cockroach_pig(), *board.mutable_cockroach_pig());
  *board.mutable_outcomes() = update.outcomes();
  *board.mutable_ask_roads() = update.ask_roads();
  board.set_pending_ties(update.pending_ties());
}

}  // namespace

TableSession::Update TableSession::StartShoe(const v1::WatchTableRequest::StartShoe& shoe) {
  v1::WatchTableRequest command;
  *command.mutable_start_shoe() = shoe;
  return Send(std::move(command));
}

TableSession::Update TableSession::NextShoe(v1::WatchTableRequest::StartShoe shoe) {
  if (shoe.has_watch_returns() && !returns_.empty())
    *shoe.mutable_watch_returns()->mutable_earlier() = returns_;
  return StartShoe(shoe);
}

TableSession::Update TableSession::AddHand(const v1::HandRecord& record) {
  v1::WatchTableRequest command;
  *command.mutable_add_hand() = record;
  return Send(std::move(command));
}

TableSession::Update TableSession::AddHand(v1::Winner winner) {
  v1::HandRecord record;
  record.set_winner(winner);
  return AddHand(record);
}

TableSession::Update TableSession::CorrectHand(int hand, const v1::HandRecord& record) {
  v1::WatchTableRequest command;
  command.mutable_correct_hand()->set_hand(hand);
  *command.mutable_correct_hand()->mutable_record() = record;
  return Send(std::move(command));
}

TableSession::Update TableSession::VoidHand(int hand, bool discard_cards) {
  v1::WatchTableRequest command;
  command.mutable_void_hand()->set_hand(hand);
  command.mutable_void_hand()->set_discard_cards(discard_cards);
  return Send(std::move(command));
}

TableSession::Update TableSession::DiscardCards(const std::vector<v1::PlayingCard>& cards) {
  v1::WatchTableRequest command;
  command.mutable_discard_cards()->mutable_cards()->Add(cards.begin(), cards.end());
  return Send(std::move(command));
}

TableSession::Update TableSession::Send(v1::WatchTableRequest command) {
  const Effect effect = command.has_start_shoe() ? Effect::kStartsClean : Effect::kChangesState;
  Update update = session_.Send(std::move(command), effect);
  if (!update.ok()) return update;
  Follow(*update, board_);
  returns_ = update->running_returns();
  return update;
}

}  // namespace oddswright
