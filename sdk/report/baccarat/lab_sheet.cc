#include "sdk/report/baccarat/lab_sheet.h"

#include <algorithm>
#include <functional>
#include <string>
#include <string_view>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "fmt/format.h"
#include "sdk/report/baccarat/bet_text.h"
#include "sdk/report/estimate_table.h"

namespace oddswright::report {
namespace {

constexpr size_t kMaxLabShoes = 4;

// A bet on one shoe.
struct LabColumn {
  const v1::BaccaratBetSheet& sheet() const { return odds->sheet(); }
  const v1::BaccaratLabFigures& lab() const { return odds->lab_figures(); }
  int64_t placed() const { return odds->has_offered() ? odds->offered().ways() : deals; }
  const v1::BaccaratBetSheet::Line& line(int i) const {
    return i < sheet().lines_size() ? sheet().lines(i) : sheet().otherwise();
  }

  std::string decks;  // "6 decks".
  int64_t deals;
  const v1::BaccaratShoeOdds::Bet* odds;
  const v1::RunSimulationResponse* run = nullptr;
  const v1::SimulatedDistribution* simulated = nullptr;
};

class LabSheetWriter {
 public:
  LabSheetWriter(const v1::BaccaratBet& bet, const v1::BaccaratBetDescription& words,
                 std::vector<LabColumn> columns)
      : bet_(bet), words_(words), columns_(std::move(columns)) {}

  Ledger Write() const {
    std::vector<std::string> edges;
    edges.reserve(columns_.size());
    for (const LabColumn& shoe : columns_) {
      edges.push_back(Percent(shoe.odds->house_edge().value()) + " on " + shoe.decks);
    }
    Ledger ledger{bet_.name(),
                  "Laboratory sheet: " + bet_.name(),
                  fmt::format("The house edge is {}. Figures are per unit staked on one hand of "
                              "punto banco from a full shoe, and come from counting every deal.",
                              fmt::join(edges, " and ")),
                  {Rules(), Summary(), Ways(), Contributions()}};
    if (std::ranges::any_of(columns_, &LabColumn::simulated))
      ledger.sections.push_back(Simulation());
    ledger.sections.push_back(Bands());
    return ledger;
  }

 private:
  using Cell = Ledger::Cell;
  using Section = Ledger::Section;

  static Cell Share(const v1::ExactNumber& number, int decimals = 6) {
    return Cell::Number(number.value(), decimals, Unit::kPercent);
  }

  static Cell OneInCell(const v1::ExactNumber& chance) {
    return chance.value() > 0 ? Cell::Number(1 / chance.value(), 2) : Cell{"never"};
  }

  // Of the bet's lines, and then of the hands that none settles.
  int lines() const { return bet_.lines_size() + 1; }
  Cell Label(int line) const {
    return {line < bet_.lines_size() ? fmt::format("{}. {}", line + 1, bet_.lines(line).name())
                                     : "otherwise"};
  }
  Cell Pays(int line) const {
    return {line < bet_.lines_size() ? PaysText(bet_.lines(line)) : "lose"};
  }

  // A table with a row for each line.
  Section ByLine(std::string heading) const {
    Section section{std::move(heading), {"<Line"}};
    for (int line = 0; line < lines(); ++line) section.rows.push_back({Label(line)});
    return section;
  }

  // For each shoe, a column of cell(shoe, row).
  void AddColumns(Section& section, std::string_view name,
                  const std::function<Cell(const LabColumn&, int)>& cell) const {
    for (const LabColumn& shoe : columns_) {
      section.headers.push_back(fmt::format("{}, {}", name, shoe.decks));
      for (int row = 0; row < std::ssize(section.rows); ++row) {
        section.rows[row].push_back(cell(shoe, row));
      }
    }
  }

  Section Rules() const {
    Section section = ByLine("Rules");
    section.headers.insert(section.headers.end(), {"<Pays", "<Condition"});
    for (int line = 0; line < lines(); ++line) {
      const bool last = line == bet_.lines_size();
      section.rows[line].insert(
          section.rows[line].end(),
          {Pays(line), {last ? "any other hand" : words_.lines(line).condition()}});
    }
    if (!words_.offered().empty()) {
      section.notes.push_back("The bet is offered only if " + words_.offered() +
                              ". Its figures are per bet placed.");
    }
    section.notes.emplace_back(
        "The first line whose condition holds settles the bet. The conditions are worded from the "
        "rules that were priced; the lines' names are their author's.");
    const auto explain = [&](std::string_view word, std::string_view meaning) {
      if (words_.digested().find(word) != std::string::npos) section.notes.back() += meaning;
    };
    explain("natural", " A natural is a total of 8 or 9 on the first two cards.");
    explain("pair", " A pair is two cards of one rank, and a suited pair of one suit too.");
    explain("include", " Cards include so many of a rank if they have that many or more.");
    explain("straight", " A straight is two or more cards in one run, with the ace high or low.");
    explain("all of one", " One card or none counts as all of one suit and colour.");
    explain("meter ", " The stake is not returned with a share of the meter.");
    section.notes.push_back("SHA-256 of the rules: " + words_.digest());
    return section;
  }

  Section Summary() const {
    Section section{"Summary", {"<Figure"}};
    for (const LabColumn& shoe : columns_) section.headers.push_back(shoe.decks);
    const auto add = [&](std::string name, const std::function<Cell(const LabColumn&)>& cell) {
      std::vector<Cell>& row = section.rows.emplace_back(1, Cell{std::move(name)});
      for (const LabColumn& shoe : columns_) row.push_back(cell(shoe));
    };
    add("House edge, with pushes", [](auto& shoe) { return Share(shoe.odds->house_edge()); });
    add("The same, exactly", [](auto& shoe) {
      return Cell{shoe.odds->house_edge().numerator() + " / " +
                  shoe.odds->house_edge().denominator()};
    });
    add("House edge, without pushes", [](auto& shoe) {
      const v1::BaccaratLabFigures& lab = shoe.lab();
      return lab.has_house_edge_without_pushes() ? Share(lab.house_edge_without_pushes()) : Cell{};
    });
    add("Return to player", [](auto& shoe) { return Share(shoe.sheet().return_to_player()); });
    add("Hit rate", [](auto& shoe) { return Share(shoe.sheet().hit_rate()); });
    add("Push rate", [](auto& shoe) { return Share(shoe.sheet().push_rate()); });
    add("Variance", [](auto& shoe) { return Cell::Number(shoe.sheet().variance().value(), 6); });
    add("Standard deviation",
        [](auto& shoe) { return Cell::Number(shoe.sheet().standard_deviation(), 6); });
    add("Top award, net, in stakes",
        [](auto& shoe) { return Cell::Number(shoe.lab().top_award().value(), 2); });
    add("Top award comes 1 in",
        [](auto& shoe) { return OneInCell(shoe.lab().top_award_chance()); });
    if (bet_.has_offered()) {
      add("Hands that offer the bet",
          [](auto& shoe) { return Share(shoe.odds->offered().chance()); });
    }
    if (bet_.meter().empty()) return section;
    add("Meter, in stakes", [&](auto&) { return Cell{bet_.meter()}; });
    add("Meter that breaks even", [](auto& shoe) {
      const v1::BaccaratShoeOdds::Bet& odds = *shoe.odds;
      return odds.has_break_even_meter() ? Cell::Number(odds.break_even_meter().value(), 2)
                                         : Cell{};
    });
    return section;
  }

  Section Ways() const {
    Section section = ByLine("Ways and chances");
    section.rows.push_back({{"total"}});
    AddColumns(section, "Ways", [&](const LabColumn& shoe, int row) {
      return Cell::Exact(row < lines() ? shoe.line(row).ways() : shoe.placed());
    });
    AddColumns(section, "Chance", [&](const LabColumn& shoe, int row) {
      return Cell::Number(row < lines() ? shoe.line(row).chance().value() : 1, 12);
    });
    section.notes = {"Ways are ordered deals of six cards, whether or not the hand uses them all."};
    return section;
  }

  Section Contributions() const {
    Section section = ByLine("Frequencies and contributions");
    section.headers.emplace_back("Pays");
    for (int line = 0; line < lines(); ++line) section.rows[line].push_back(Pays(line));
    section.rows.push_back({{"total"}, {}});
    AddColumns(section, "1 in N", [&](const LabColumn& shoe, int row) {
      return row < lines() ? OneInCell(shoe.line(row).chance()) : Cell{};
    });
    AddColumns(section, "Contribution", [&](const LabColumn& shoe, int row) {
      return Cell::Number(
          row < lines() ? shoe.line(row).contribution().value() : -shoe.odds->house_edge().value(),
          8);
    });
    section.notes = {
        "A contribution is a line's chance times its net result. They sum to minus the house "
        "edge."};
    return section;
  }

  Section Simulation() const {
    Section section = ByLine("Simulation");
    for (const LabColumn& shoe : columns_) {
      if (shoe.simulated == nullptr) continue;
      double bets = 0;
      for (const auto& point : shoe.simulated->points()) bets += static_cast<double>(point.count());
      section.headers.insert(section.headers.end(),
                             {"Expected, " + shoe.decks, "Seen, " + shoe.decks, "z"});
      for (int line = 0; line < lines(); ++line) {
        const auto& points = shoe.simulated->points();
        const auto found =
            std::ranges::find(points, line, &v1::SimulatedDistribution::Point::value);
        const auto point = found == points.end() ? v1::SimulatedDistribution::Point() : *found;
        section.rows[line].insert(
            section.rows[line].end(),
            {Cell::Number(bets * shoe.line(line).chance().value(), 1),
             Cell::Number(static_cast<double>(point.count()), 0),
             point.chance().has_z_score() ? Cell::Number(point.chance().z_score(), 2) : Cell{}});
      }
      section.notes.push_back(fmt::format(
          "On {}: the first hands of {}, seed {}, scheme {}{}.", shoe.decks,
          Counted(shoe.run->completed_trials(), "shoe"), shoe.run->seed(), shoe.run->scheme(),
          shoe.simulated->has_fit() ? "; " + TextOf(shoe.simulated->fit()) : ""));
    }
    return section;
  }

  Section Bands() const {
    Section section{"Return to player, by bets placed", {"<Bets"}};
    for (const auto& band : columns_.front().lab().bands()) {
      section.rows.push_back({Cell::Number(static_cast<double>(band.bets()), 0)});
    }
    bool widened = false;
    for (const LabColumn& shoe : columns_) {
      section.headers.insert(section.headers.end(), {"From, " + shoe.decks, "To, " + shoe.decks});
      auto row = section.rows.begin();
      for (const auto& band : shoe.lab().bands()) {
        row->insert(row->end(), {Cell::Number(band.low(), 2, Unit::kPercent),
                                 Cell::Number(band.high(), 2, Unit::kPercent)});
        widened |= band.approximate();
        ++row;
      }
    }
    section.notes = {fmt::format(
        "The return falls below a band with a chance of at most 2.5%, and likewise above it. Hands "
        "are taken as independent. The ends come from the distribution of the total, not from a "
        "normal curve{}.",
        widened ? "; some are bounds, a little wider than the true ends" : "")};
    return section;
  }

  const v1::BaccaratBet& bet_;
  const v1::BaccaratBetDescription& words_;
  std::vector<LabColumn> columns_;
};

void FindSimulation(const v1::BaccaratBet& bet, int decks,
                    std::span<const v1::RunSimulationResponse> runs, LabColumn& column) {
  for (const v1::RunSimulationResponse& run : runs) {
    const v1::BaccaratExperiment& rules = run.baccarat().experiment();
    for (int i = 0; i < std::min(rules.bets_size(), run.baccarat().bets_size()); ++i) {
      const v1::BaccaratBetResult& result = run.baccarat().bets(i);
      if (rules.decks() != decks || !result.has_first_hand_lines() ||
          rules.bets(i).SerializeAsString() != bet.SerializeAsString()) {
        continue;
      }
      column.run = &run;
      column.simulated = &result.first_hand_lines();
    }
  }
}

absl::StatusOr<std::vector<LabColumn>> LabColumnsOf(
    const v1::CalculateBaccaratOddsResponse& odds, int index,
    std::span<const v1::RunSimulationResponse> runs) {
  const v1::BaccaratBet& bet = odds.bets(index);
  std::vector<LabColumn> columns;
  for (const v1::BaccaratShoeOdds& shoe : odds.shoes()) {
    if (!shoe.shoe().has_decks() || odds.has_table() || shoe.bets_size() != odds.bets_size()) {
      return InvalidField("shoes", "a laboratory's sheet is of a whole hand from full decks");
    }
    LabColumn& column = columns.emplace_back(
        LabColumn{Counted(shoe.shoe().decks(), "deck"), shoe.deals(), &shoe.bets(index)});
    if (column.placed() == 0) {
      return InvalidField("bets", fmt::format("{} is never offered on {}, so it has no sheet",
                                              Quoted(bet.name()), column.decks));
    }
    if (!column.odds->has_lab_figures() || column.sheet().lines_size() != bet.lines_size() ||
        column.lab().bands_size() != columns.front().lab().bands_size() ||
        odds.descriptions_size() != odds.bets_size() ||
        odds.descriptions(index).lines_size() != bet.lines_size()) {
      return InvalidField("", "a laboratory's sheet needs sheets, descriptions and lab figures");
    }
    FindSimulation(bet, shoe.shoe().decks(), runs, column);
  }
  return columns;
}

}  // namespace

absl::StatusOr<std::vector<Ledger>> LabSheets(const v1::CalculateBaccaratOddsResponse& odds,
                                              std::span<const v1::RunSimulationResponse> runs) {
  RETURN_IF_ERROR(CheckRange("shoes", odds.shoes_size(), 1, kMaxLabShoes));
  std::vector<Ledger> sheets;
  for (int i = 0; i < odds.bets_size(); ++i) {
    ASSIGN_OR_RETURN(std::vector<LabColumn> columns, LabColumnsOf(odds, i, runs));
    sheets.push_back(
        LabSheetWriter(odds.bets(i), odds.descriptions(i), std::move(columns)).Write());
  }
  return sheets;
}

}  // namespace oddswright::report
