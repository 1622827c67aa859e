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

constexpr size_t kLongestList = 60;
constexpr size_t kShownAtEachEnd = 10;

// "2.013% ± 0.008%".
std::string PlusMinus(const v1::Estimate& estimate, Unit unit = Unit::kNumber) {
  const EstimateText text = TextOf(estimate, unit);
  return text.half_width.empty() ? text.value : text.value + " " + text.half_width;
}

void PrintRanking(const std::string& heading, const Standings& standings,
                  const v1::BingoResult& result, Listing listing, Report& out) {
  const std::vector<const v1::BingoStanding*> ranked = Ranked(standings);
  const bool cut = listing == Listing::kEnds && ranked.size() > kLongestList;
  Table table({"<Card", "<Owner", "Cards", "Win rate", "Alone", "Prize share", "Of fair",
               "Mean winning call"});
  for (size_t rank = 0; rank < ranked.size(); ++rank) {
    if (cut && rank >= kShownAtEachEnd && rank + kShownAtEachEnd < ranked.size()) continue;
    const v1::BingoStanding& row = *ranked[rank];
    table.Add({row.id(), row.owner(), row.id().empty() ? Grouped(row.cards()) : "",
               PlusMinus(row.win_rate(), Unit::kPercent),
               TextOf(row.sole_win_rate(), Unit::kPercent).value,
               PlusMinus(row.prize_share(), Unit::kPercent),
               Fixed(OverFairShare(row.prize_share().value(), row.cards(), result), 3),
               row.has_mean_winning_call() ? PlusMinus(row.mean_winning_call()) : ""});
  }
  out.Heading(cut ? fmt::format("{}: the best and worst {} of {} ({} lists them all)", heading,
                                kShownAtEachEnd, Grouped(ranked.size()), out.controls().whole_list)
                  : heading + ", best first");
  out.Draw([&] { return SharesFigure(standings, result); });
  table.Print(out);
}

void AddSpread(const std::string& label, const v1::BingoSpread& spread, Unit unit, Table& table) {
  const auto show = [&](double figure) {
    return unit == Unit::kPercent ? fmt::format("{:.4g}%", 100 * figure)
                                  : fmt::format("{:.4g}", figure);
  };
  std::vector<std::string> row = {label, show(spread.lowest()), show(spread.highest()),
                                  show(std::sqrt(spread.observed_variance()))};
  if (spread.has_p_value()) {  // Otherwise the games are too few to measure their own noise.
    row.insert(row.end(), {show(std::sqrt(spread.noise_variance())),
                           show(spread.real_standard_deviation().value()),
                           fmt::format("{:.3g}", spread.real_variance().value())});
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

std::string VerdictOn(const v1::BingoResult& result) {
  const v1::Estimate unfairness = UnfairnessOf(result);
  const EstimateText text = TextOf(unfairness, Unit::kPercent);
  switch (result.fairness().verdict()) {
    case v1::BingoFairness::VERDICT_UNEQUAL:
      return fmt::format(
          "The cards are not equal{}. Apart from noise, their prize shares have a standard "
          "deviation of {} of the fair share{}.",
          result.calls().empty() ? "" : " after these calls", text.value,
          text.interval.empty() ? "" : " (95% interval " + text.interval + ")");
    case v1::BingoFairness::VERDICT_NO_DIFFERENCE_FOUND:
      return fmt::format("The prize shares differ no more than noise explains{}.",
                         unfairness.has_high()
                             ? ": any real standard deviation is below about " +
                                   Percent(unfairness.high(), 2) + " of the fair share"
                             : "");
    default:
      return "The games are too few to tell real differences from noise; play more.";
  }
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
  using Cell = std::function<std::string(const v1::BingoResult&)>;

  Comparison(const std::vector<std::string>& headers,
             std::span<const v1::RunSimulationResponse> runs)
      : table_(headers), runs_(runs) {}

  void Add(const std::string& label, const Cell& cell) {
    std::vector<std::string> row = {label};
    for (const v1::RunSimulationResponse& run : runs_) row.push_back(cell(run.bingo()));
    table_.Add(row);
  }

  // A set of one card has no such figure.
  void AddSpread(const std::string& label, const Cell& cell) {
    Add(label, [&](const auto& result) { return result.has_fairness() ? cell(result) : ""; });
  }

  Table& table() { return table_; }

 private:
  Table table_;
  std::span<const v1::RunSimulationResponse> runs_;
};

void CompareFairness(Comparison& sets) {
  sets.AddSpread("Lowest share, of fair", [](const v1::BingoResult& result) {
    return Fixed(OverFairShare(result.fairness().prize_share().lowest(), 1, result), 3);
  });
  sets.AddSpread("Highest share, of fair", [](const v1::BingoResult& result) {
    return Fixed(OverFairShare(result.fairness().prize_share().highest(), 1, result), 3);
  });
  sets.AddSpread("Real deviation, of fair", [](const v1::BingoResult& result) {
    const EstimateText text = TextOf(UnfairnessOf(result), Unit::kPercent);
    return text.interval.empty() ? "unknown" : text.value + " (" + text.interval + ")";
  });
  sets.AddSpread("Cards differ", ShortVerdictOn);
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

void PrintBingoFairness(const v1::BingoResult& result, Report& out) {
  const v1::BingoFairness& fairness = result.fairness();
  out.Heading("Across the cards");
  Table table({"<", "Lowest", "Highest", "Deviation seen", "Of noise", "Real", "Real variance"});
  AddSpread("Win rate", fairness.win_rate(), Unit::kPercent, table);
  AddSpread("Prize share", fairness.prize_share(), Unit::kPercent, table);
  if (fairness.has_mean_winning_call()) {
    AddSpread("Mean winning call", fairness.mean_winning_call(), Unit::kNumber, table);
  }
  table.Print(out);
  out.Paragraph(VerdictOn(result));
}

void PrintBingoComparison(std::span<const std::string> names,
                          std::span<const v1::RunSimulationResponse> runs, Report& out) {
  const v1::BingoResult& first = runs.front().bingo();
  out.Title(fmt::format("Bingo, {}: {}", FormatText(first.format()), PatternText(first.pattern())));
  std::vector<std::string> headers = {"<"};
  std::vector<std::string> games = {"Games"};
  for (size_t i = 0; i < runs.size(); ++i) {
    headers.push_back(">" + names[i]);
    games.push_back(Grouped(runs[i].completed_trials()));
  }
  Comparison sets(headers, runs);
  sets.table().Add(games);
  sets.Add("Cards", [](const auto& result) { return Grouped(result.cards()); });
  sets.Add("Mean winning call",
           [](const auto& result) { return PlusMinus(result.winning_call().mean()); });
  sets.Add("Mean winners", [](const auto& result) { return PlusMinus(result.winners().mean()); });
  sets.Add("Shared prize", [](const auto& result) {
    return PlusMinus(result.shared_prize_chance(), Unit::kPercent);
  });
  if (first.has_payout()) {
    sets.Add("Expected payout",
             [](const auto& result) { return PlusMinus(result.payout().expected_payout()); });
  }
  if (first.payout().has_return_to_player()) {
    sets.Add("Return to player", [](const auto& result) {
      return PlusMinus(result.payout().return_to_player(), Unit::kPercent);
    });
  }
  CompareFairness(sets);
  out.Blank();
  sets.table().Print(out);
  out.Draw([&] { return ComparedSharesFigure(names, runs); });
  DrawCalls([&] { return CallsOfEach(names, runs); }, out);
  out.Paragraph(fmt::format("Every set heard the same calls: seed {}, scheme {}.",
                            runs.front().seed(), Printable(runs.front().scheme())));
}

}  // namespace oddswright::report
