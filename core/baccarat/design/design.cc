#include "core/baccarat/design/design.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "core/baccarat/bet_names.h"
#include "core/baccarat/design/round_odds.h"
#include "core/baccarat/design/rung_search.h"
#include "core/baccarat/odds/removal.h"

namespace oddswright::baccarat {
namespace {

// What a change costs besides its distance: by the Roundness of the new odds, as much as a change
// of about 7%, 20% or 40%; and as much as one of 40% again if they bring in small change.
constexpr std::array kCostOfChange = {0.005, 0.03, 0.12};
constexpr double kCostOfFraction = 0.12;

// A table on target is not listed if its distance is so much greater than the best's: as if one
// more line's odds were doubled.
constexpr double kFarBeyondBest = 0.5;

double SquaredLogRatio(Odds now, Odds before) {
  return std::pow(std::log(NearestDouble(now.net() / before.net())), 2);
}

// The lines whose odds may change, as indices in Bet::given_lines(), by what they pay.
using FreeLines = std::map<Fraction, std::vector<int>>;

struct LineRoles {
  FreeLines free;
  std::vector<Fraction> fixed;  // What the other winning lines pay.
};

absl::Status CheckBrief(const DesignBrief& brief) {
  if (abs(brief.edge) >= 1) {
    return InvalidField("house_edge",
                        fmt::format("{:g}% is out of range; it must be between -100% and "
                                    "100%, and a percentage needs its sign",
                                    100 * NearestDouble(brief.edge)));
  }
  if (NearestDouble(brief.tolerance) <= 0 || brief.tolerance >= 1) {
    return InvalidField("tolerance",
                        fmt::format("{:g}% is out of range; it must be between 0 and 100%",
                                    100 * NearestDouble(brief.tolerance)));
  }
  return CheckRange("tables", brief.tables, 1, kMaxPayTables);
}

absl::StatusOr<LineRoles> RolesOf(const std::vector<PayLine>& lines, const DesignBrief& brief) {
  std::vector<bool> fixed(lines.size());
  for (size_t i = 0; i < brief.fixed_lines.size(); ++i) {
    ASSIGN_OR_RETURN(const int line,
                     Within(Element("fixed_lines", i), FindLine(lines, brief.fixed_lines[i])));
    fixed[line] = true;
  }
  LineRoles roles;
  for (int i = 0; i < std::ssize(lines); ++i) {
    if (!lines[i].wins_fixed_odds()) continue;
    const Fraction pays = lines[i].pays.net();
    if (!fixed[i]) {
      roles.free[pays].push_back(i);
    } else if (brief.max_award && pays > brief.max_award->net()) {
      return InvalidField(
          "max_award",
          fmt::format("{} is less than the {} at which line {} is fixed",
                      PayoutWords(*brief.max_award), PayoutWords(lines[i].pays), i + 1));
    } else {
      roles.fixed.push_back(pays);
    }
  }
  if (!roles.free.empty()) return roles;
  return InvalidField(roles.fixed.empty() ? "bet" : "fixed_lines",
                      "no line is left whose odds could change; at least one must win at odds");
}

// What lines that pay `before` may pay instead. On a felt that writes "25 for 1", the 25 is round.
std::vector<Rung> RungsFor(Odds before, const LineRoles& roles, const DesignBrief& brief) {
  const Fraction old_pays = before.net();
  std::vector<Rung> rungs;
  const auto add = [&](Odds odds, double cost) {
    const Fraction pays = odds.net();
    const auto stays_in_order = [&](const Fraction& fixed) {
      return fixed == old_pays || (fixed < old_pays ? fixed < pays : fixed > pays);
    };
    if (brief.max_award && pays > brief.max_award->net()) return;
    if (!std::ranges::all_of(roles.fixed, stays_in_order)) return;
    rungs.push_back({odds, NearestDouble(pays), cost + SquaredLogRatio(odds, before)});
  };
  add(before, 0);
  for (auto [odds, roundness] : OddsLadder()) {
    if (before.quoted_for) odds = {odds.win - odds.stake, odds.stake, true};
    if (odds.win <= 0 || odds.net() == old_pays) continue;
    add(odds,
        kCostOfChange[roundness] + (odds.stake > 1 && before.stake == 1 ? kCostOfFraction : 0));
  }
  std::ranges::sort(rungs, {}, &Rung::pays);
  return rungs;
}

class Designer {
 public:
  Designer(const Bet& bet, LineRoles roles, RemovalEffects removal, int cards)
      : bet_(bet), roles_(std::move(roles)), removal_(std::move(removal)), cards_(cards) {}

  absl::StatusOr<BetDesign> Design(const DesignBrief& brief, const std::stop_token& stop) const {
    std::vector<PayTier> tiers;
    Fraction returned = removal_.before->HouseEdge() - brief.edge;
    for (const auto& [pays, lines] : roles_.free) {
      const Fraction chance = ChanceOf(lines);
      returned += chance * pays;
      tiers.push_back({NearestDouble(chance), RungsFor(OddsOf(lines), roles_, brief)});
    }
    if (!KeepRungsInOrder(tiers)) {
      return InvalidField("max_award", "it leaves too few round odds to keep the lines in order");
    }

    RungGoal goal{NearestDouble(returned), NearestDouble(brief.tolerance),
                  static_cast<size_t>(brief.tables)};
    RungChoices choices = ChooseRungs(tiers, goal, stop);
    BetDesign design{.original = Describe(bet_, 0), .cut_short = choices.cut_short};
    if (choices.best.empty()) {
      goal.tolerance = 0;
      choices = ChooseRungs(tiers, goal, stop);
      design.cut_short |= choices.cut_short;
    }
    RETURN_IF_ERROR(CheckNotStopped(stop));
    for (const std::vector<Odds>& odds : choices.best) {
      ASSIGN_OR_RETURN(DesignedTable table, Within("bet", TablePaying(odds)));
      design.tables.push_back(std::move(table));
    }
    const auto misses = [&](const DesignedTable& table) {
      return abs(table.sheet.HouseEdge() - brief.edge) > brief.tolerance;
    };
    if (std::ranges::all_of(design.tables, misses)) {
      design.obstacle = Obstacle(tiers, goal.returned, brief, design.cut_short);
    } else {
      std::erase_if(design.tables, misses);
      const double too_far = design.tables.front().distance + kFarBeyondBest;
      std::erase_if(design.tables,
                    [&](const DesignedTable& table) { return table.distance > too_far; });
    }
    return design;
  }

 private:
  Odds OddsOf(const std::vector<int>& lines) const {
    return bet_.lines()[bet_.first_line() + lines.front()].pays;
  }

  Fraction ChanceOf(const std::vector<int>& lines) const {
    Ways ways = 0;
    for (const int line : lines) ways += removal_.before->line_ways()[bet_.first_line() + line];
    return Ratio(ways, removal_.before->deals());
  }

  DesignedTable Describe(const Bet& bet, double distance) const {
    return {bet, BetSheet(bet, removal_.before->line_ways()),
            ExposureToCounting(bet, removal_, cards_), distance};
  }

  absl::StatusOr<DesignedTable> TablePaying(const std::vector<Odds>& by_tier) const {
    std::vector<PayLine> lines = bet_.given_lines();
    double distance = 0;
    auto odds = by_tier.begin();
    for (const auto& [pays, tier] : roles_.free) {
      for (const int line : tier) {
        if (odds->net() != pays) lines[line].pays = *odds;
      }
      distance += SquaredLogRatio(*odds++, OddsOf(tier));
    }
    ASSIGN_OR_RETURN(const Bet bet, Bet::Create(bet_.name(), std::move(lines), bet_.terms()));
    return Describe(bet, distance);
  }

  std::string Obstacle(const std::vector<PayTier>& tiers, double returned, const DesignBrief& brief,
                       bool cut_short) const {
    double least = 0;
    double most = 0;
    double rarest = 1;
    for (const PayTier& tier : tiers) {
      least += tier.chance * tier.rungs.front().pays;
      most += tier.chance * tier.rungs.back().pays;
      if (tier.chance > 0) rarest = std::min(rarest, tier.chance);
    }
    if (most == 0) return "No hand wins on the lines whose odds may change.";
    if (returned < least || returned > most) {
      const bool too_low = returned > most;
      const bool capped = too_low && brief.max_award;
      const char* limits = roles_.fixed.empty() ? (capped ? " that the cap allows" : "")
                           : capped             ? " that the cap and the fixed lines allow"
                                                : " that the fixed lines allow";
      return fmt::format("Even with the {} round odds{}, the house edge is {:.4f}%.",
                         too_low ? "highest" : "lowest", limits,
                         100 * (NearestDouble(brief.edge) + returned - (too_low ? most : least)));
    }
    if (cut_short)
      return "The search ended before it found one. Widen the tolerance, or fix more lines.";
    return fmt::format(
        "Round odds are too coarse: paying one unit more on the rarest line that may change moves "
        "the edge by {:.3g} points.",
        100 * rarest);
  }

  const Bet& bet_;
  LineRoles roles_;
  RemovalEffects removal_;
  int cards_;
};

}  // namespace

absl::StatusOr<BetDesign> DesignBet(const Bet& bet, const Shoe& decks, const DesignBrief& brief,
                                    const std::stop_token& stop) {
  RETURN_IF_ERROR(CheckBrief(brief));
  ASSIGN_OR_RETURN(LineRoles roles, RolesOf(bet.given_lines(), brief));
  absl::StatusOr<std::vector<RemovalEffects>> removal = FindRemovalEffects({bet}, decks, stop);
  if (FieldOf(removal.status()).starts_with("bets")) {
    return InvalidField("bet", ProblemOf(removal.status()));
  }
  RETURN_IF_ERROR(removal.status());
  return Designer(bet, std::move(roles), std::move(removal->front()), decks.size())
      .Design(brief, stop);
}

}  // namespace oddswright::baccarat
