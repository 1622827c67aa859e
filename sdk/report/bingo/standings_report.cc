// How given cards fared: one by one, as a set, and against other sets.

#include <cmath>
#include <functional>
#include <string>
#include <vector>

#include "base/text.h"
#include "fmt/format.h"
#include "sdk/report/bingo/call_figures.h"
#include "sdk/report/bingo/rules_report.h"
#include "sdk/report/bingo/share_figures.h"
#include "sdk/report/bingo/simulate_report.h"
#include "sdk/report/estimate_table.h"
#include "sdk/report/numbers.h"
#include "sdk/report/table.h"

namespace oddswright::report {
namespace {

constexpr size_t kLongestList = 30;
constexpr size_t kShownAtEachEnd = 10;

void PrintRanking(const std::string& heading, const Standings& standings,
                  const v1::BingoResult& result, Listing listing, Report& out) {
  const std::vector<const v1::BingoStanding*> ranked = Ranked(standings);
  const bool cut = listing == Listing::kEnds && ranked.size() > kLongestList;
  Table table(cut ? fmt::format("{}: the best and worst {} of {} ({} lists them all)", heading,
                                kShownAtEachEnd, Grouped(ranked.size()), out.controls().whole_list)
                  : heading + ", best first",
              {"<Card", "<Owner", "Cards", "Win rate", "Alone", "Prize share", "Of fair",
               "Mean winning call"});
  for (size_t rank = 0; rank < ranked.size(); ++rank) {
    if (cut && rank >= kShownAtEachEnd && rank + kShownAtEachEnd < ranked.size()) continue;
    const v1::BingoStanding& row = *ranked[rank];
    table.Add({row.id(), row.owner(), row.id().empty() ? Grouped(row.cards()) : "",
               CellsOf(row.win_rate(), Unit::kPercent).with_error,
               CellsOf(row.sole_win_rate(), Unit::kPercent).value,
               CellsOf(row.prize_share(), Unit::kPercent).with_error,
               Fixed(OverFairShare(row.prize_share().value(), row.cards(), result), 3),
               row.has_mean_winning_call() ? CellsOf(row.mean_winning_call()).with_error : ""});
  }
  table.Print(out, [&] { out.Draw([&] { return SharesFigure(standings, result); }); });
}

void AddSpread(const std::string& label, const v1::BingoSpread& spread, Unit unit, Table& table) {
  const auto show = [&](double figure) { return Significant(figure, 4, unit); };
  std::vector<Cell> row = {label, show(spread.lowest()), show(spread.highest()),
                           show(std::sqrt(spread.observed_variance()))};
  if (spread.has_p_value()) {  // Otherwise the games are too few to measure their own noise.
    row.insert(row.end(), {show(std::sqrt(spread.noise_variance())),
                           show(spread.real_standard_deviation().value()),
                           Significant(spread.real_variance().value(), 3)});
  }
  table.Add(row);
}

// The real standard deviation of the prize shares, in units of the fair share.
v1::Estimate UnfairnessOf(const v1::BingoResult& result) {
  v1::Estimate estimate = result.fairness().prize_share().real_standard_deviation();
  estimate.set_value(OverFairShare(estimate.value(), 1, result));
  if (estimate.has_low()) estimate.set_low(OverFairShare(estimate.low(), 1, result));
  if (estimate.has_high()) estimate.set_high(OverFairShare(estimate.high(), 1, result));
  return estimate;
}

std::string ShortVerdictOn(const v1::BingoResult& result) {
  switch (result.fairness().verdict()) {
    case v1::BingoFairness::VERDICT_UNEQUAL:
      return "yes";
    case v1::BingoFairness::VERDICT_NO_DIFFERENCE_FOUND:
      return "not detectably";
    default:
      return "too few games";
  }
}

// A column for each run.
class Comparison {
 public:
  using CellOf = std::function<Cell(const v1::BingoResult&)>;

  Comparison(const std::vector<std::string>& headers,
             std::span<const v1::RunSimulationResponse> runs)
      : table_("The sets side by side", headers), runs_(runs) {}

  void Add(const std::string& label, const CellOf& cell) {
    std::vector<Cell> row = {label};
    for (const v1::RunSimulationResponse& run : runs_) row.push_back(cell(run.bingo()));
    table_.Add(row);
  }

  // A set of one card has no such figure.
  void AddSpread(const std::string& label, const CellOf& cell) {
    Add(label, [&](const auto& result) { return result.has_fairness() ? cell(result) : ""; });
  }

  Table& table() { return table_; }

 private:
  Table table_;
  std::span<const v1::RunSimulationResponse> runs_;
};

void CompareFairness(Comparison& sets) {
  sets.AddSpread("Lowest share, of fair", [](const v1::BingoResult& result) {
    return Number(OverFairShare(result.fairness().prize_share().lowest(), 1, result), 3);
  });
  sets.AddSpread("Highest share, of fair", [](const v1::BingoResult& result) {
    return Number(OverFairShare(result.fairness().prize_share().highest(), 1, result), 3);
  });
  sets.AddSpread("Real deviation, of fair", [](const v1::BingoResult& result) {
    const EstimateCells cells = CellsOf(UnfairnessOf(result), Unit::kPercent);
    return cells.half_width.empty() ? "unknown" : cells.value + " (" + cells.interval + ")";
  });
  sets.AddSpread("Cards differ", ShortVerdictOn);
}

std::string AnswerOnSets(std::span<const std::string> names,
                         std::span<const v1::RunSimulationResponse> runs) {
  std::string text;
  for (size_t i = 0; i < runs.size(); ++i) {
    const v1::BingoResult& result = runs[i].bingo();
    text += fmt::format("{}{}: {}", i == 0 ? "" : " ", Printable(names[i]),
                        result.has_fairness() ? FairnessVerdict(result) : "It has one card.");
  }
  return text;
}

std::vector<Series> CallsOfEach(std::span<const std::string> names,
                                std::span<const v1::RunSimulationResponse> runs) {
  std::vector<Series> calls;
  calls.reserve(runs.size());
  for (size_t i = 0; i < runs.size(); ++i) {
    calls.push_back({names[i], Series::kLine, ChancesOf(runs[i].bingo().winning_call())});
  }
  return calls;
}

}  // namespace

void PrintBingoStandings(const v1::BingoResult& result, Listing listing, Report& out) {
  if (result.card_standings_size() > 1) {
    PrintRanking("Cards", result.card_standings(), result, listing, out);
  }
  if (!result.owner_standings().empty()) {
    PrintRanking("Owners", result.owner_standings(), result, listing, out);
  }
}

std::string FairnessVerdict(const v1::BingoResult& result) {
  const v1::Estimate unfairness = UnfairnessOf(result);
  const EstimateCells cells = CellsOf(unfairness, Unit::kPercent);
  switch (result.fairness().verdict()) {
    case v1::BingoFairness::VERDICT_UNEQUAL:
      return fmt::format(
          "The cards are not equal{}. Apart from noise, their prize shares have a standard "
          "deviation of {} of the fair share{}.",
          result.calls().empty() ? "" : " after these calls", cells.value.Text(),
          cells.half_width.empty() ? "" : " (95% interval " + cells.interval.Text() + ")");
    case v1::BingoFairness::VERDICT_NO_DIFFERENCE_FOUND:
      return fmt::format("The cards' prize shares differ no more than noise explains{}.",
                         unfairness.has_high()
                             ? ": any real standard deviation is below about " +
                                   Percent(unfairness.high(), 2) + " of the fair share"
                             : "");
    default:
      return "The games are too few to tell whether the cards are equal; play more.";
  }
}

void PrintBingoFairness(const v1::BingoResult& result, Report& out) {
  const v1::BingoFairness& fairness = result.fairness();

  Table table("Across the cards",
              {"<", "Lowest", "Highest", "Deviation seen", "Of noise", "Real", "Real variance"});
  AddSpread("Win rate", fairness.win_rate(), Unit::kPercent, table);
  AddSpread("Prize share", fairness.prize_share(), Unit::kPercent, table);
  if (fairness.has_mean_winning_call()) {
    AddSpread("Mean winning call", fairness.mean_winning_call(), Unit::kNumber, table);
  }
  table.Print(out);
}

void PrintBingoComparison(std::span<const std::string> names,
                          std::span<const v1::RunSimulationResponse> runs, Report& out) {
  const v1::BingoResult& first = runs.front().bingo();
  out.Title(BingoTitle(first.pattern(), first.format()));
  std::vector<std::string> headers = {"<"};
  std::vector<Cell> games = {"Games"};
  for (size_t i = 0; i < runs.size(); ++i) {
    headers.push_back(">" + names[i]);
    games.push_back(Grouped(runs[i].completed_trials()));
  }
  Comparison sets(headers, runs);
  sets.table().Add(games);
  sets.Add("Cards", [](const auto& result) { return Grouped(result.cards()); });
  sets.Add("Mean winning call",
           [](const auto& result) { return CellsOf(result.winning_call().mean()).with_error; });
  sets.Add("Mean winners",
           [](const auto& result) { return CellsOf(result.winners().mean()).with_error; });
  sets.Add("Chance of a shared prize", [](const auto& result) {
    return CellsOf(result.shared_prize_chance(), Unit::kPercent).with_error;
  });
  if (first.has_payout()) {
    sets.Add("Expected payout", [](const auto& result) {
      return CellsOf(result.payout().expected_payout()).with_error;
    });
  }
  if (first.payout().has_return_to_player()) {
    sets.Add("Return to player", [](const auto& result) {
      return CellsOf(result.payout().return_to_player(), Unit::kPercent).with_error;
    });
  }
  CompareFairness(sets);
  out.Answer(AnswerOnSets(names, runs));
  sets.table().Print(out);
  out.Draw([&] { return ComparedSharesFigure(names, runs); });
  DrawCalls([&] { return CallsOfEach(names, runs); }, out);
  out.Paragraph(fmt::format("Every set heard the same calls: seed {}, scheme {}.",
                            runs.front().seed(), Printable(runs.front().scheme())));
}

}  // namespace oddswright::report
