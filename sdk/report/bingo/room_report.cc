#include "sdk/report/bingo/room_report.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/text.h"
#include "fmt/format.h"
#include "sdk/report/bingo/claim_report.h"
#include "sdk/report/bingo/rules_report.h"
#include "sdk/report/numbers.h"
#include "sdk/report/table.h"

namespace oddswright::report {
namespace {

using PrizeStanding = v1::BingoPrizeStanding;

constexpr int kShownToGoCounts = 3;
constexpr int kShownBalls = 6;
constexpr int kShownIds = 4;
constexpr int kShownNearMisses = 100;

// The shapes that are as near as the nearest.
auto Likeliest(google::protobuf::RepeatedPtrField<v1::BingoCardShape> shapes) {
  while (shapes.size() > 1 &&
         shapes.rbegin()->missing_balls_size() > shapes.begin()->missing_balls_size()) {
    shapes.RemoveLast();
  }
  return shapes;
}

// The least to-go from `least` on that some card has, or the number of counts if none has.
int NearestToGo(const google::protobuf::RepeatedField<int>& counts, int least) {
  while (least < counts.size() && counts[least] == 0) ++least;
  return least;
}

// "17, 23, 40, 52 +3", of so many cards in all.
std::string SomeIds(std::vector<std::string> ids, int cards, int most = kShownIds) {
  ids.resize(std::min<size_t>(ids.size(), most));
  const auto more = cards - std::ssize(ids);
  return fmt::format("{}{}", fmt::join(ids, ", "), more > 0 ? " +" + Grouped(more) : "");
}

std::string WinnersOf(const v1::BingoStageResult& result, int most = kShownIds) {
  std::vector<std::string> ids;
  for (const auto& winner : result.winners()) ids.push_back(Printable(winner.id()));
  return SomeIds(ids, result.winner_count(), most);
}

// "won on call 31 by 17, 23, 5.00 each".
std::string WinText(const v1::BingoStageResult& result) {
  const std::string each = RoomWords::Money(result.amount_each());
  return fmt::format("won on call {} by {}{}", result.call(), WinnersOf(result),
                     each.empty() || result.winner_count() == 1 ? "" : "; " + each + " each");
}

}  // namespace

void RoomReport::PrintTitle(int cards, const State& state) const {
  std::vector<std::string> prizes;
  prizes.reserve(words_.game().stages_size());
  for (int prize = 0; prize < words_.game().stages_size(); ++prize) {
    prizes.push_back(words_.Prize(prize));
  }
  const std::string& name = words_.game().programme().name();
  const bool all_play = state.prizes().empty() || state.cards_in_play() == cards;
  out_.Title(fmt::format("{}, {}, {}{}: {}", name.empty() ? "Bingo room" : Printable(name),
                         FormatText(words_.game().format()),
                         all_play ? "" : Grouped(state.cards_in_play()) + " in play of ",
                         Counted(cards, "card"),
                         fmt::join(prizes, words_.has_only_stages() ? ", then " : ", ")));
  out_.Blank();
}

void RoomReport::PrintCall(const State& before, const State& state) const {
  const bool pays = state.prizes().empty()
                        ? !state.results().empty()
                        : std::ranges::any_of(state.results(), &v1::BingoStageResult::paid);
  out_.Line("Call {:>2}  {:<3}  {}", state.calls_size(), words_.Ball(*state.calls().rbegin()),
            pays ? out_.Styled("Bingo!", Style::kGreen) : Position(state));
  for (const v1::BingoStageResult& result : state.results()) {
    if (result.paid() || state.prizes().empty()) PrintResult(result);
  }
  const bool lapsed = PrintMoves(before, state, /*with_results=*/false);
  if (pays && OpenRaces(state).size() <= 1) {
    PrintWhatIsNext(state);
  } else if ((pays || lapsed) && !state.game_over()) {
    out_.Blank();
  }
}

void RoomReport::PrintTakeBack(const State& before, const State& state) const {
  const bool was_a_call = before.calls_size() > state.calls_size();
  out_.Line("Undone   {:<3}  {}", was_a_call ? words_.Ball(*before.calls().rbegin()) : "the claim",
            Position(state));
}

void RoomReport::PrintChange(const std::string& what, const State& before,
                             const State& state) const {
  out_.Line("{}; {} in play", Printable(what), Counted(state.cards_in_play(), "card"));
  PrintMovedPrizes(before, state);
}

void RoomReport::PrintMovedPrizes(const State& before, const State& state) const {
  if (PrintMoves(before, state, /*with_results=*/true)) PrintWhatIsNext(state);
}

void RoomReport::PrintClaim(const v1::BingoClaim& claim) const {
  report::PrintClaim(claim, words_, out_);
}

void RoomReport::PrintStandings(const State& state) const {
  if (!words_.has_only_stages()) PrintPrizes(state);
  const bool one_race = OpenRaces(state).size() <= 1;
  const int prize = state.stage();
  if (!state.game_over() && one_race) {
    PrintOutlooks("The leaders", prize, state.leaders());
  }
  PrintOutlooks("The watched cards", prize, state.named_cards());
}

// The first open prize of each pattern.
std::vector<int> RoomReport::OpenRaces(const State& state) const {
  std::vector<int> races;
  std::set<std::string> patterns;
  for (int prize = 0; prize < state.prizes_size(); ++prize) {
    if (state.prizes(prize).status() != PrizeStanding::STATUS_OPEN) continue;
    v1::BingoPattern pattern = words_.game().stages(prize);
    pattern.clear_name();
    if (patterns.insert(pattern.SerializeAsString()).second) races.push_back(prize);
  }
  return races;
}

// Of several races, "1 to go: corners; 2 to go: top line, early five".
std::string RoomReport::Position(const State& state) const {
  if (state.game_over()) return "The game is over";
  const std::vector<int> races = OpenRaces(state);
  if (races.size() <= 1) return PositionInOneRace(state);
  std::map<int, std::vector<std::string>> by_to_go;
  for (const int prize : races) {
    const bool awaits_claim = words_.game().play_on() && words_.terms(prize).place() == 1;
    const auto& counts = state.prizes(prize).to_go_counts();
    const int to_go = NearestToGo(counts, awaits_claim ? 0 : 1);
    if (to_go < counts.size()) by_to_go[to_go].push_back(words_.Prize(prize));
  }
  std::vector<std::string> parts;
  for (const auto& [to_go, prizes] : by_to_go) {
    if (parts.size() == 2) break;
    parts.push_back(fmt::format("{}: {}", to_go == 0 ? "complete" : fmt::format("{} to go", to_go),
                                fmt::join(prizes, ", ")));
  }
  return fmt::format("{}", fmt::join(parts, "; "));
}

// "1 to go: 2 cards, 2 to go: 9; ends on B5 O70 (chance 2/61)".
std::string RoomReport::PositionInOneRace(const State& state) const {
  const bool plays_on = words_.game().play_on();
  std::vector<std::string> counts;
  for (int to_go = plays_on ? 0 : 1; to_go < state.to_go_counts_size(); ++to_go) {
    const int cards = state.to_go_counts(to_go);
    if (cards == 0 || std::ssize(counts) == kShownToGoCounts) continue;
    counts.push_back(fmt::format("{}: {}", to_go == 0 ? "complete" : fmt::format("{} to go", to_go),
                                 counts.empty() ? Counted(cards, "card") : Grouped(cards)));
  }
  std::string position = fmt::format("{}", fmt::join(counts, ", "));
  if (state.ending_balls().empty() || (plays_on && state.to_go_counts(0) > 0)) return position;
  google::protobuf::RepeatedField<int> balls;
  for (const auto& ending : state.ending_balls()) balls.Add(ending.ball());
  return fmt::format("{}; ends on {} (chance {})", position,
                     words_.Balls(balls, words_.game().format().balls()),
                     FractionText(state.ending_chance()));
}

// What has become of a prize, or which cards are nearest to it.
std::string RoomReport::Progress(int prize, const State& state) const {
  const PrizeStanding& standing = state.prizes(prize);
  const v1::BingoProgramme::Prize& terms = words_.terms(prize);
  if (standing.status() == PrizeStanding::STATUS_WON) return WinText(standing.result());
  if (standing.status() == PrizeStanding::STATUS_LAPSED) {
    return words_.Lapse(prize, standing.result().call(), state.calls_size());
  }
  if (standing.status() == PrizeStanding::STATUS_WAITING) {
    return terms.place() > 1 ? fmt::format("waits for place {}", terms.place() - 1)
                             : "waits for " + Printable(terms.after());
  }
  if (standing.leaders().empty() || terms.has_to_go()) return "open";
  const int to_go = standing.leaders(0).to_go();
  std::vector<std::string> ids;
  for (const v1::BingoCardOutlook& card : standing.leaders()) {
    if (card.to_go() != to_go) break;
    ids.push_back(Printable(card.id()) +
                  (to_go == 1 ? " (" + words_.Balls(card.wanted_balls(), 2) + ")" : ""));
  }
  if (to_go > 0)
    return fmt::format("{} to go: {}", to_go, SomeIds(ids, standing.to_go_counts(to_go)));
  const int unclaimed =
      terms.place() == 1 ? standing.to_go_counts(0) : static_cast<int>(ids.size());
  return "complete, not claimed: " + SomeIds(ids, unclaimed);
}

void RoomReport::PrintResult(const v1::BingoStageResult& result) const {
  const std::string each = RoomWords::Money(result.amount_each());
  const std::string heading =
      fmt::format("{} won on call {} by {}{}", words_.Prize(result.stage()), result.call(),
                  Counted(result.winner_count(), "card"),
                  each.empty() ? "" : ": " + each + (result.winner_count() > 1 ? " each" : ""));
  if (words_.terms(result.stage()).has_to_go() || result.winners().empty()) {
    out_.Heading(heading);
    return out_.Line("{}", WinnersOf(result, kShownNearMisses));
  }
  Table table(heading, {"<Card", "<Owner", "<Shapes"});
  for (const auto& winner : result.winners()) {
    table.Add({winner.id(), winner.owner(), words_.Shapes(result.stage(), winner.shapes())});
  }
  table.Print(out_);
  if (result.winners_size() == result.winner_count()) return;
  out_.Line("and {} more", Grouped(result.winner_count() - result.winners_size()));
}

// The prizes whose fate has changed; without results, only those that lapsed. False if none has.
bool RoomReport::PrintMoves(const State& before, const State& state, bool with_results) const {
  const auto fate = [&](int prize, const State& then) -> std::string {
    const PrizeStanding::Status status = then.prizes(prize).status();
    if (status == PrizeStanding::STATUS_WON && with_results) return Progress(prize, then);
    return status == PrizeStanding::STATUS_LAPSED ? "lapsed" : "";
  };
  bool any = false;
  for (int prize = 0; prize < std::min(before.prizes_size(), state.prizes_size()); ++prize) {
    if (fate(prize, before) == fate(prize, state)) continue;
    if (!std::exchange(any, true)) out_.Blank();
    out_.Line("{}: {}", words_.Prize(prize),
              fate(prize, state).empty() ? "to be played for again" : Progress(prize, state));
  }
  return any;
}

void RoomReport::PrintWhatIsNext(const State& state) const {
  if (state.game_over() || OpenRaces(state).size() > 1) return;
  out_.Blank();
  out_.Line("Now for {}: {}", words_.Prize(state.stage()), Position(state));
}

void RoomReport::PrintPrizes(const State& state) const {
  Table table("The prizes", {"<Prize", "Amount", "<Stands"});
  for (int prize = 0; prize < state.prizes_size(); ++prize) {
    table.Add({words_.Prize(prize), RoomWords::Money(state.prizes(prize).amount()),
               Progress(prize, state)});
  }
  table.Print(out_);
  if (state.payout().value() == 0) return;
  const std::string sales = RoomWords::Money(state.sales());
  out_.Line("Paid {}{}", RoomWords::Money(state.payout()),
            sales.empty() ? "" : ", on sales of " + sales);
}

void RoomReport::PrintOutlooks(const std::string& whose, int prize, const Outlooks& cards) const {
  if (cards.empty()) return;
  std::vector<std::string> headers = {"<Card", "<Owner", "To go", "<Wants"};
  for (const auto& chance : cards[0].chances()) {
    headers.push_back("In " + Counted(chance.within_calls(), "call"));
  }
  headers.emplace_back("<Likeliest");
  Table table(fmt::format("{}, and each one's chance of completing {}", whose, words_.Prize(prize)),
              headers);
  for (const v1::BingoCardOutlook& card : cards) {
    const std::string_view absence = card.status() == v1::BINGO_CARD_STATUS_VOID     ? " (void)"
                                     : card.status() == v1::BINGO_CARD_STATUS_UNSOLD ? " (unsold)"
                                                                                     : "";
    std::vector<Cell> cells = {card.id() + std::string(absence), card.owner(),
                               std::to_string(card.to_go()),
                               words_.Balls(card.wanted_balls(), kShownBalls)};
    for (const auto& chance : card.chances()) cells.push_back(Chance(chance.chance().value(), 2));
    cells.emplace_back(card.to_go() == 0 ? ""
                                         : words_.Shapes(prize, Likeliest(card.nearest_shapes())));
    table.Add(cells);
  }
  table.Print(out_);
}

}  // namespace oddswright::report
