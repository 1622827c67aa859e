#include "services/convert/bingo_room.h"

#include <algorithm>
#include <iterator>
#include <span>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "core/bingo/calls.h"
#include "core/bingo/live/outlook.h"
#include "services/convert/values.h"

namespace oddswright::services {
namespace {

// These bound the work and the size of one answer.
constexpr int kMaxReportedCards = 100;
constexpr int kMaxNearestShapes = 20;
constexpr int kMaxListedWinners = 50'000;
constexpr int kMaxListedShapes = 100;

using Shapes = google::protobuf::RepeatedPtrField<v1::BingoCardShape>;

v1::BingoCardShape& AddShape(const bingo::Pattern& pattern, int index, Shapes& shapes) {
  v1::BingoCardShape& proto = *shapes.Add();
  proto.set_index(index);
  proto.set_name(ShapeName(pattern.format(), pattern.shapes()[index]));
  return proto;
}

Shapes CompleteShapesToProto(const bingo::LiveRoom& room, int stage, int card, int calls) {
  const bingo::Pattern& pattern = room.stages()[stage].pattern();
  const std::span<const int> balls = std::span(room.calls()).first(calls);
  Shapes shapes;
  for (const int index : CompleteShapes(pattern, room.cards()[card], balls)) {
    if (shapes.size() == kMaxListedShapes) break;
    AddShape(pattern, index, shapes);
  }
  return shapes;
}

v1::BingoStageResult ResultToProto(const bingo::LiveRoom& room, const BingoRoster& roster,
                                   int stage) {
  const bingo::StageResult& result = room.results()[stage];
  v1::BingoStageResult proto;
  proto.set_stage(stage);
  proto.set_call(result.call);
  proto.set_winner_count(static_cast<int>(result.winners.size()));
  for (const int card : result.winners) {
    if (proto.winners_size() == kMaxListedWinners) break;
    v1::BingoStageResult::Winner& winner = *proto.add_winners();
    winner.set_id(roster.id(card));
    winner.set_owner(roster.owner(card));
    *winner.mutable_shapes() = CompleteShapesToProto(room, stage, card, result.call);
  }
  return proto;
}

v1::BingoCardOutlook OutlookToProto(const bingo::LiveRoom& room, const BingoRoster& roster,
                                    const BingoView& view, bingo::CompletionOdds& odds, int card) {
  v1::BingoCardOutlook proto;
  proto.set_id(roster.id(card));
  proto.set_owner(roster.owner(card));
  proto.set_to_go(room.stage().ToGo(room.marks(card)));
  for (const int ball : WantedBalls(room, card)) proto.add_wanted_balls(ball);
  for (const bingo::OpenShape& open : NearestShapes(room, card, view.nearest_shapes)) {
    AddShape(room.stage().pattern(), open.shape, *proto.mutable_nearest_shapes())
        .mutable_missing_balls()
        ->Add(open.missing.begin(), open.missing.end());
  }
  for (const int calls : view.within_calls) {
    v1::BingoCardOutlook::Chance& chance = *proto.add_chances();
    chance.set_within_calls(calls);
    *chance.mutable_chance() = ToProto(odds.Within(card, calls));
  }
  return proto;
}

// "7" for "007" and "7.0". An id that is not a whole number stays as it is.
std::string_view PlainNumber(std::string_view id) {
  const std::string_view digits = id.substr(0, id.size() - (id.ends_with(".0") ? 2 : 0));
  if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) return id;
  return digits.substr(std::min(digits.find_first_not_of('0'), digits.size() - 1));
}

}  // namespace

absl::Status BingoRoster::Add(std::vector<std::string> ids, std::vector<std::string> owners) {
  const size_t before = ids_.size();
  for (size_t i = 0; i < ids.size(); ++i) {
    const auto [entry, is_new] = cards_.try_emplace(ids[i], static_cast<int>(before + i));
    if (is_new) {
      ids_.push_back(&entry->first);
      continue;
    }
    const int holder = entry->second + 1;
    for (size_t added = 0; added < i; ++added) cards_.erase(ids[added]);
    ids_.resize(before);
    return InvalidField(Element("ids", i),
                        fmt::format("{} is already the id of card number {}; ids must differ",
                                    Quoted(ids[i]), holder));
  }
  constexpr size_t kOverheadBytes = 112;  // Of a map entry, a pointer and a string.
  for (size_t i = 0; i < ids.size(); ++i) {
    held_bytes_ += kOverheadBytes + ids[i].size() + owners[i].size();
  }
  std::move(owners.begin(), owners.end(), std::back_inserter(owners_));
  return absl::OkStatus();
}

absl::StatusOr<int> BingoRoster::Find(std::string_view field, const std::string& id) const {
  if (const auto entry = cards_.find(id); entry != cards_.end()) return entry->second;
  const std::string_view number = PlainNumber(id);
  const auto is_alike = [&](const std::string* other) { return PlainNumber(*other) == number; };
  if (std::ranges::count_if(ids_, is_alike) == 1) {
    return static_cast<int>(std::ranges::find_if(ids_, is_alike) - ids_.begin());
  }
  return InvalidField(field, fmt::format("{} is not the id of a card in this room", Quoted(id)));
}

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

v1::BingoRoomState StateToProto(const bingo::LiveRoom& room, const BingoRoster& roster,
                                const BingoView& view) {
  v1::BingoRoomState proto;
  proto.mutable_calls()->Add(room.calls().begin(), room.calls().end());
  for (int stage = 0; stage < std::ssize(room.results()); ++stage) {
    if (room.results()[stage].call != proto.calls_size()) continue;
    *proto.add_results() = ResultToProto(room, roster, stage);
  }
  proto.set_game_over(room.is_over());
  proto.set_stage(room.stage_index());

  const auto& counts = room.to_go_counts();
  const auto last = std::find_if(counts.rbegin(), counts.rend(), [](int n) { return n > 0; });
  proto.mutable_to_go_counts()->Add(counts.begin(), last.base());
  for (const auto& [ball, winners] : EndingBalls(room)) {
    v1::BingoRoomState::EndingBall& ending = *proto.add_ending_balls();
    ending.set_ball(ball);
    ending.set_winners(winners);
  }
  *proto.mutable_ending_chance() =
      ToProto(Ratio(proto.ending_balls_size(), std::max(1, room.balls_left())));

  bingo::CompletionOdds odds(room);
  for (const int card : LeadingCards(room, view.leaders)) {
    *proto.add_leaders() = OutlookToProto(room, roster, view, odds, card);
  }
  for (const int card : view.named_cards) {
    *proto.add_named_cards() = OutlookToProto(room, roster, view, odds, card);
  }
  return proto;
}

v1::BingoClaim ClaimToProto(const bingo::LiveRoom& room, const BingoRoster& roster, int card) {
  v1::BingoClaim proto;
  proto.set_id(roster.id(card));
  proto.set_owner(roster.owner(card));
  for (int stage = 0; stage < std::ssize(room.stages()); ++stage) {
    v1::BingoClaim::Stage& standing = *proto.add_stages();
    if (stage < std::ssize(room.results())) {
      const bingo::StageResult& result = room.results()[stage];
      standing.set_ended_on_call(result.call);
      standing.set_won(std::binary_search(result.winners.begin(), result.winners.end(), card));
    }
    const bingo::Pattern& pattern = room.stages()[stage].pattern();
    if (const auto call = FinishingCall(pattern, room.cards()[card], room.calls())) {
      standing.set_completed_on_call(*call);
    }
    standing.set_to_go(room.stages()[stage].ToGo(room.marks(card)));
    const int calls =
        standing.won() ? standing.ended_on_call() : static_cast<int>(room.calls().size());
    *standing.mutable_shapes() = CompleteShapesToProto(room, stage, card, calls);
    if (standing.won()) proto.set_won(true);
  }
  return proto;
}

}  // namespace oddswright::services
