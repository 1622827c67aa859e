#include <string>

#include <algorithm>
#include <vector>
#include "sdk/report/numbers.h"
#include "sdk/report/roads/reports.h"
#include "sdk/report/roads/road_figures.h"
#include "sdk/report/roads/road_picture.h"
#include "sdk/report/table.h"

namespace oddswright::report {
namespace {

constexpr double kRarestPattern = 1e-250;  // The chance of a rarer one is given as zero.

std::string WinnerName(v1::Winner winner) { return NameIn({"banker", "player", "tie"}, winner); }

std::string PatternName(v1::RoadPattern pattern) {
  return NameIn({"dragon", "single jump", "double jump", "one hall, two rooms"}, pattern);
}

std::string LengthText(const v1::PatternOccurrence& found) {
  return Counted(found.length(), found.pattern() == v1::ROAD_PATTERN_DRAGON ? "win" : "streak");
}

std::string WhatIsRunning(const v1::AnalyzeRoadmapResponse& board) {
  std::vector<std::string> running;
  for (const v1::PatternOccurrence& found : board.patterns()) {
    if (!found.running()) continue;
    running.push_back(fmt::format("{} ({}; {} continues it)", PatternName(found.pattern()),
                                  LengthText(found), WinnerName(found.continuation())));
  }
  return running.empty() ? "No pattern is running." : "Running now: " + Listed(running) + ".";
}

void PrintAskRoads(const v1::AskRoads& ask, Report& out) {
  Table table("Ask roads: the marks that the next hand would add",
              {"<If won by", "<Big eye boy", "<Small road", "<Cockroach pig"});
  const auto add = [&](const std::string& side, const v1::AskRoads::Marks& marks) {
    const auto name = [](v1::RoadColour colour) {
      return NameIn({"-", "red", "blue"}, colour + 1);
    };
    table.Add(
        {side, name(marks.big_eye_boy()), name(marks.small_road()), name(marks.cockroach_pig())});
  };
  add("banker", ask.banker());
  add("player", ask.player());
  table.Print(out, [&] { out.Draw([&] { return AskRoadsFigure(ask); }); });
}

void PrintFrequencies(const v1::AnalyzeRoadmapResponse& board, Report& out) {
  Table table("Frequencies", {"<Result", "Hands", "Share", "By chance", "p-value"});
  for (const auto& row : board.statistics().frequencies()) {
    table.Add({WinnerName(row.winner()), Grouped(row.count()),
               Percent(row.count() / static_cast<double>(board.outcomes().hands()), 1),
               Fixed(row.expected(), 1), PValue(row.p_value())});
  }

  table.Print(out);
}

void PrintStreaks(const v1::ShoeStatistics& statistics, Report& out) {
  Table table("Streaks", {"Length", "Banker", "By chance", "Player", "By chance"});
  for (const auto& row : statistics.streaks()) {
    if (row.banker() + row.player() == 0 && row.expected_banker() < 0.005) continue;
    table.Add({std::to_string(row.length()) + (row.or_longer() ? "+" : ""), Grouped(row.banker()),
               Fixed(row.expected_banker(), 2), Grouped(row.player()),
               Fixed(row.expected_player(), 2)});
  }

  table.Print(out);
}

void PrintPatterns(const v1::AnalyzeRoadmapResponse& board, Report& out) {
  Table table("Patterns", {"<Pattern", "<Starts with", "Hands", "Length", "Chance", "<Now"});
  for (const v1::PatternOccurrence& found : board.patterns()) {
    table.Add(
        {PatternName(found.pattern()), WinnerName(found.side()),
         fmt::format("{}-{}", found.first_hand() + 1, found.last_hand() + 1), LengthText(found),
         Chance(std::max(found.chance(), kRarestPattern), 2),
         found.running() ? "running; " + WinnerName(found.continuation()) + " continues it" : ""});
  }
  for (const auto& row : board.statistics().pattern_counts()) {
    if (row.count() > 0) continue;
    table.Add({PatternName(row.pattern()), "(not found)", "", "", Chance(row.chance(), 2)},
              Style::kFaint);
  }

  table.Print(out);
  out.Paragraph(fmt::format(
      "Chance is that of a fair {}-deck shoe of {} showing the pattern at least as long, with "
      "hands taken as independent. Roads and patterns describe the past, and predict nothing.",
      board.decks(), Counted(board.outcomes().banker() + board.outcomes().player(), "decision")));
}

}  // namespace

void PrintRoads(const v1::AnalyzeRoadmapResponse& board, Report& out) {
  out.Title(OutcomesText(board.outcomes()));
  out.Answer(WhatIsRunning(board));
  DrawRoads(board, out);
  PrintAskRoads(board.ask_roads(), out);
  PrintFrequencies(board, out);
  PrintStreaks(board.statistics(), out);
  PrintPatterns(board, out);
}

}  // namespace oddswright::report
