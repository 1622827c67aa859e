#include "tests/sdk/src/client/naive_room.h"

#include <algorithm>
#include <numeric>
#include <string>

namespace oddswright::test {
namespace {

v1::ExactNumber Exact(int ways, int total) {
  const int common = std::gcd(ways, total);
  v1::ExactNumber number;
  number.set_numerator(std::to_string(ways / common));
  number.set_denominator(std::to_string(total / common));
  number.set_value(1.0 * ways / total);
  return number;
}

// 0 to count - 1 in order of their scores.
template <typename Score>
std::vector<int> Ranked(size_t count, Score score) {
  std::vector<int> order(count);
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return score(a) < score(b); });
  return order;
}

}  // namespace

NaiveRoom::NaiveRoom(const v1::WatchBingoRoomResponse::Opened& game, const v1::BingoCards& cards)
    : game_(game), cards_(cards) {
  const int cells = cards.numbers_size() / cards.ids_size();
  for (const v1::BingoPattern& pattern : game.stages()) {
    auto& by_card = shapes_.emplace_back(cards.ids_size());
    for (const v1::BingoShape& shape : pattern.shapes()) {
      std::string picture = shape.picture();
      std::erase(picture, '/');
      for (int card = 0; card < cards.ids_size(); ++card) {
        Balls& balls = by_card[card].emplace_back();
        for (int cell = 0; cell < cells; ++cell) {
          balls[cards.numbers(card * cells + cell)] = picture[cell] == 'X';
        }
        balls[0] = false;  // The free cell.
      }
    }
  }
}

v1::BingoRoomState NaiveRoom::State(const std::vector<int>& calls,
                                    const v1::BingoRoomView& view) const {
  const Balls called = FirstCalls(calls, calls.size());
  const std::vector<Ending> endings = Endings(calls);
  v1::BingoRoomState state;
  state.mutable_calls()->Add(calls.begin(), calls.end());
  for (int ended = 0; ended < std::ssize(endings); ++ended) {
    if (endings[ended].call < std::ssize(calls)) continue;
    *state.add_results() = Result(ended, endings[ended], called);
  }
  state.set_game_over(std::ssize(endings) == game_.stages_size());
  const int stage = std::min(static_cast<int>(endings.size()), game_.stages_size() - 1);
  state.set_stage(stage);

  const std::vector<int> left = Uncalled(called);
  for (const int ball : state.game_over() ? std::vector<int>() : left) {
    const size_t winners = CardsDone(stage, Balls(called).set(ball)).size();
    if (winners == 0) continue;
    auto& ending = *state.add_ending_balls();
    ending.set_ball(ball);
    ending.set_winners(static_cast<int>(winners));
  }
  *state.mutable_ending_chance() =
      Exact(state.ending_balls_size(), std::max(1, static_cast<int>(left.size())));

  const auto to_go = [&](int card) { return ToGo(stage, card, called); };
  for (const int card : Ranked(cards_.ids_size(), to_go)) {
    state.mutable_to_go_counts()->Resize(to_go(card) + 1, 0);
    ++*state.mutable_to_go_counts()->Mutable(to_go(card));
    if (state.leaders_size() < view.leaders())
      *state.add_leaders() = Outlook(stage, card, called, view);
    if (cards_.ids(card) == view.card_ids(0))
      *state.add_named_cards() = Outlook(stage, card, called, view);
  }
  return state;
}

v1::BingoClaim NaiveRoom::Claim(const std::vector<int>& calls, int card) const {
  const std::vector<Ending> endings = Endings(calls);
  v1::BingoClaim claim;
  claim.set_id(cards_.ids(card));
  claim.set_owner(cards_.owners(card));
  for (int stage = 0; stage < game_.stages_size(); ++stage) {
    v1::BingoClaim::Stage& standing = *claim.add_stages();
    if (stage < std::ssize(endings)) {
      const std::vector<int>& winners = endings[stage].winners;
      standing.set_ended_on_call(endings[stage].call);
      standing.set_won(std::count(winners.begin(), winners.end(), card) > 0);
    }
    for (int call = static_cast<int>(calls.size()); call > 0; --call) {
      if (ToGo(stage, card, FirstCalls(calls, call)) == 0) standing.set_completed_on_call(call);
    }
    standing.set_to_go(ToGo(stage, card, FirstCalls(calls, calls.size())));
    *standing.mutable_shapes() = CompleteShapes(
        stage, card, FirstCalls(calls, standing.won() ? standing.ended_on_call() : calls.size()));
    claim.set_won(claim.won() || standing.won());
  }
  return claim;
}

NaiveRoom::Balls NaiveRoom::FirstCalls(const std::vector<int>& calls, size_t count) {
  Balls called;
  for (size_t call = 0; call < count; ++call) called.set(calls[call]);
  return called;
}

int NaiveRoom::ToGo(int stage, int card, const Balls& called) const {
  const std::vector<Balls>& shapes = shapes_[stage][card];
  const bool needs_two = game_.stages(stage).at_least() == 2;
  size_t least = called.size();
  for (size_t a = 0; a < shapes.size(); ++a) {
    if (!needs_two) least = std::min(least, (shapes[a] & ~called).count());
    for (size_t b = 0; needs_two && b < a; ++b) {
      least = std::min(least, ((shapes[a] | shapes[b]) & ~called).count());
    }
  }
  return static_cast<int>(least);
}

std::vector<int> NaiveRoom::Uncalled(const Balls& called) const {
  std::vector<int> balls;
  for (int ball = 1; ball <= game_.format().balls(); ++ball) {
    if (!called[ball]) balls.push_back(ball);
  }
  return balls;
}

std::vector<int> NaiveRoom::CardsDone(int stage, const Balls& called) const {
  std::vector<int> done;
  for (int card = 0; card < cards_.ids_size(); ++card) {
    if (ToGo(stage, card, called) == 0) done.push_back(card);
  }
  return done;
}

std::vector<NaiveRoom::Ending> NaiveRoom::Endings(const std::vector<int>& calls) const {
  std::vector<Ending> endings;
  for (int call = 1; call <= std::ssize(calls) && std::ssize(endings) < game_.stages_size();) {
    const std::vector<int> done =
        CardsDone(static_cast<int>(endings.size()), FirstCalls(calls, call));
    if (done.empty()) {
      ++call;
    } else {
      endings.push_back({call, done});
    }
  }
  return endings;
}

google::protobuf::RepeatedPtrField<v1::BingoCardShape> NaiveRoom::CompleteShapes(
    int stage, int card, const Balls& called) const {
  google::protobuf::RepeatedPtrField<v1::BingoCardShape> complete;
  for (int shape = 0; shape < std::ssize(shapes_[stage][card]); ++shape) {
    if ((shapes_[stage][card][shape] & ~called).none()) complete.Add()->set_index(shape);
  }
  return complete;
}

v1::BingoStageResult NaiveRoom::Result(int stage, const Ending& ending, const Balls& called) const {
  v1::BingoStageResult result;
  result.set_stage(stage);
  result.set_call(ending.call);
  result.set_winner_count(static_cast<int>(ending.winners.size()));
  for (const int card : ending.winners) {
    v1::BingoStageResult::Winner& winner = *result.add_winners();
    winner.set_id(cards_.ids(card));
    winner.set_owner(cards_.owners(card));
    *winner.mutable_shapes() = CompleteShapes(stage, card, called);
  }
  return result;
}

v1::ExactNumber NaiveRoom::ChanceWithin(int calls, int stage, int card, const Balls& called) const {
  const std::vector<int> left = Uncalled(called);
  if (std::ssize(left) <= calls) return Exact(1, 1);
  if (ToGo(stage, card, called) > calls) return Exact(0, 1);
  int ways = 0;
  int total = 0;
  for (const int first : left) {
    for (const int second : left) {
      if (calls == 1 ? second != first : second <= first) continue;
      ++total;
      ways += ToGo(stage, card, Balls(called).set(first).set(second)) == 0 ? 1 : 0;
    }
  }
  return Exact(ways, total);
}

v1::BingoCardOutlook NaiveRoom::Outlook(int stage, int card, const Balls& called,
                                        const v1::BingoRoomView& view) const {
  v1::BingoCardOutlook outlook;
  outlook.set_id(cards_.ids(card));
  outlook.set_owner(cards_.owners(card));
  outlook.set_to_go(ToGo(stage, card, called));
  for (const int ball : Uncalled(called)) {
    if (ToGo(stage, card, Balls(called).set(ball)) < outlook.to_go())
      outlook.add_wanted_balls(ball);
  }
  const std::vector<Balls>& shapes = shapes_[stage][card];
  const auto lacking = [&](int shape) { return (shapes[shape] & ~called).count(); };
  for (const int shape : Ranked(shapes.size(), lacking)) {
    if (lacking(shape) == 0 || outlook.nearest_shapes_size() == view.nearest_shapes()) continue;
    v1::BingoCardShape& nearest = *outlook.add_nearest_shapes();
    nearest.set_index(shape);
    for (const int ball : Uncalled(called | ~shapes[shape])) nearest.add_missing_balls(ball);
  }
  for (const int calls : view.within_calls()) {
    v1::BingoCardOutlook::Chance& chance = *outlook.add_chances();
    chance.set_within_calls(calls);
    *chance.mutable_chance() = ChanceWithin(calls, stage, card, called);
  }
  return outlook;
}

}  // namespace oddswright::test
