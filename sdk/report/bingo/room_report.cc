#include "sdk/report/bingo/room_report.h"

#include <algorithm>
#include <vector>

#include "base/text.h"
#include "fmt/format.h"
#include "sdk/report/bingo/rules_report.h"
#include "sdk/report/numbers.h"
#include "sdk/report/table.h"

namespace oddswright::report {
namespace {

constexpr int kShownToGoCounts = 3;
constexpr int kShownBalls = 6;

std::string ShapeNames(const google::protobuf::RepeatedPtrField<v1::BingoCardShape>& shapes) {
  std::vector<std::string> names;
  for (const v1::BingoCardShape& shape : shapes) names.push_back(shape.name());
  return fmt::format("{}", fmt::join(names, ", "));
}

// The shapes that are as near as the nearest.
std::string Likeliest(google::protobuf::RepeatedPtrField<v1::BingoCardShape> shapes) {
  while (shapes.size() > 1 &&
         shapes.rbegin()->missing_balls_size() > shapes.begin()->missing_balls_size()) {
    shapes.RemoveLast();
  }
  return ShapeNames(shapes);
}

std::string Verdict(const v1::BingoClaim::Stage& stage) {
  if (stage.won()) {
    return fmt::format("won on call {} with {}", stage.ended_on_call(), ShapeNames(stage.shapes()));
  }
  const std::string standing = stage.has_completed_on_call()
                                   ? fmt::format("complete on call {}", stage.completed_on_call())
                                   : fmt::format("{} to go", stage.to_go());
  if (!stage.has_ended_on_call()) return standing + "; not decided yet";
  return fmt::format("{}; another card won on call {}", standing, stage.ended_on_call());
}

}  // namespace

void RoomReport::PrintTitle(int cards) const {
  std::vector<std::string> stages;
  stages.reserve(game_.stages_size());
  for (int stage = 0; stage < game_.stages_size(); ++stage) stages.push_back(StageName(stage));
  out_.Title(fmt::format("Bingo room, {}, {}: {}", FormatText(game_.format()),
                         Counted(cards, "card"), fmt::join(stages, ", then ")));
  out_.Blank();
}

void RoomReport::PrintCall(const v1::BingoRoomState& state) const {
  const std::string call =
      fmt::format("Call {:>2}  {:<3}", state.calls_size(), BallName(*state.calls().rbegin()));
  if (state.results().empty()) return out_.Line("{}  {}", call, Position(state));
  out_.Line("{}  {}", call, out_.Styled("Bingo!", Style::kGreen));
  for (const v1::BingoStageResult& result : state.results()) PrintResult(result);
  if (state.game_over()) return;
  out_.Blank();
  out_.Line("Now for {}: {}", StageName(state.stage()), Position(state));
}

void RoomReport::PrintTakeBack(int ball, const v1::BingoRoomState& state) const {
  out_.Line("Undone   {:<3}  {}", BallName(ball), Position(state));
}

void RoomReport::PrintCards(const v1::BingoRoomState& state) const {
  if (!state.game_over()) PrintOutlooks("<Leader", state.leaders());
  PrintOutlooks("<Watched", state.named_cards());
}

void RoomReport::PrintClaim(const v1::BingoClaim& claim) const {
  const std::string owner = claim.owner().empty() ? "" : " (" + Printable(claim.owner()) + ")";
  out_.Heading(fmt::format("Card {}{} has {}", Printable(claim.id()), owner,
                           claim.won() ? "won" : "not won"));
  Table table({"<", "<"});
  for (int stage = 0; stage < claim.stages_size(); ++stage) {
    table.Add({StageName(stage), Verdict(claim.stages(stage))});
  }
  table.Print(out_);
}

std::string RoomReport::BallName(int ball) const {
  if (game_.format().balls() != 75) return std::to_string(ball);
  return fmt::format("{}{}", "BINGO"[std::clamp((ball - 1) / 15, 0, 4)], ball);
}

std::string RoomReport::BallNames(const google::protobuf::RepeatedField<int>& balls,
                                  int most) const {
  std::string names;
  for (int i = 0; i < std::min(balls.size(), most); ++i) {
    names += (i == 0 ? "" : " ") + BallName(balls[i]);
  }
  return balls.size() > most ? fmt::format("{} +{}", names, balls.size() - most) : names;
}

std::string RoomReport::StageName(int stage) const {
  const v1::BingoPattern& pattern = game_.stages(stage);
  const bool says_its_count = pattern.at_least() == 1 || pattern.name().ends_with("-lines");
  return pattern.name().empty() || !says_its_count ? PatternText(pattern)
                                                   : Printable(pattern.name());
}

// "1 to go: 2 cards, 2 to go: 9; ends on B5 O70 (2/61)".
std::string RoomReport::Position(const v1::BingoRoomState& state) const {
  std::vector<std::string> counts;
  for (int to_go = 0; to_go < state.to_go_counts_size(); ++to_go) {
    const int cards = state.to_go_counts(to_go);
    if (cards == 0 || std::ssize(counts) == kShownToGoCounts) continue;
    counts.push_back(fmt::format("{} to go: {}", to_go,
                                 counts.empty() ? Counted(cards, "card") : Grouped(cards)));
  }
  std::string position = fmt::format("{}", fmt::join(counts, ", "));
  if (state.ending_balls().empty()) return position;
  google::protobuf::RepeatedField<int> balls;
  for (const auto& ending : state.ending_balls()) balls.Add(ending.ball());
  return fmt::format("{}; ends on {} ({})", position, BallNames(balls, game_.format().balls()),
                     FractionText(state.ending_chance()));
}

void RoomReport::PrintResult(const v1::BingoStageResult& result) const {
  out_.Heading(fmt::format("{} won on call {} by {}", StageName(result.stage()), result.call(),
                           Counted(result.winner_count(), "card")));
  Table table({"<Card", "<Owner", "<Shapes"});
  for (const auto& winner : result.winners()) {
    table.Add({winner.id(), winner.owner(), ShapeNames(winner.shapes())});
  }
  table.Print(out_);
  if (result.winners_size() == result.winner_count()) return;
  out_.Line("and {} more", Grouped(result.winner_count() - result.winners_size()));
}

void RoomReport::PrintOutlooks(const std::string& header, const Outlooks& cards) const {
  if (cards.empty()) return;
  std::vector<std::string> headers = {header, "<Owner", "To go", "<Wants"};
  for (const auto& chance : cards[0].chances()) {
    headers.push_back("In " + Counted(chance.within_calls(), "call"));
  }
  headers.emplace_back("<Likeliest");
  Table table(headers);
  for (const v1::BingoCardOutlook& card : cards) {
    std::vector<std::string> cells = {card.id(), card.owner(), std::to_string(card.to_go()),
                                      BallNames(card.wanted_balls(), kShownBalls)};
    for (const auto& chance : card.chances()) cells.push_back(Chance(chance.chance().value()));
    cells.push_back(card.to_go() == 0 ? "" : Likeliest(card.nearest_shapes()));
    table.Add(cells);
  }
  out_.Blank();
  table.Print(out_);
}

}  // namespace oddswright::report
