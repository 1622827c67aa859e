#include "sdk/report/bingo/claim_report.h"

#include <string>
#include <vector>

#include "base/text.h"
#include "sdk/report/bingo/marked_card.h"
#include "sdk/report/numbers.h"
#include "sdk/report/table.h"

namespace oddswright::report {
namespace {

std::string VerdictOnCard(const v1::BingoClaim& claim) {
  if (claim.status() == v1::BINGO_CARD_STATUS_VOID) return "has not won: it is void";
  if (claim.status() == v1::BINGO_CARD_STATUS_UNSOLD) return "has not won: it was not sold";
  if (claim.acceptable()) return "has a good claim, not yet accepted";
  if (!claim.won()) return "has not won";
  const std::string money = RoomWords::Money(claim.amount());
  return money.empty() ? "has won" : "has won " + money;
}

std::string VerdictOnPrize(const v1::BingoClaim& claim, int prize, const RoomWords& words) {
  const v1::BingoClaim::Stage& stage = claim.stages(prize);
  const v1::BingoProgramme::Prize& terms = words.terms(prize);
  const int ended = stage.ended_on_call();
  const int completed = stage.completed_on_call();
  if (stage.won() && terms.has_to_go())
    return fmt::format("{} to go on call {}", terms.to_go(), ended);
  if (stage.won()) {
    return fmt::format("won on call {} with {}{}", ended, words.Shapes(prize, stage.shapes()),
                       completed < ended ? fmt::format("; complete since call {}", completed) : "");
  }
  if (stage.claimable()) {
    const int late = claim.call_count() - completed;
    return fmt::format("can claim: complete on call {}{} with {}", completed,
                       late > 0 ? fmt::format(", {} ago,", Counted(late, "call")) : "",
                       words.Shapes(prize, stage.shapes()));
  }
  if (stage.status() == v1::BingoPrizeStanding::STATUS_LAPSED) {
    return words.Lapse(prize, ended, claim.call_count());
  }
  if (terms.has_to_go() && ended > 0)
    return fmt::format("not {} to go on call {}", terms.to_go(), ended);
  const std::string standing = completed > 0 ? fmt::format("complete on call {}", completed)
                                             : fmt::format("{} to go", stage.to_go());
  if (ended == 0) return standing + "; not decided yet";
  return fmt::format("{}; another card won on call {}", standing, ended);
}

void DrawClaimedCard(const v1::BingoClaim& claim, const RoomWords& words, Terminal& out) {
  if (words.game().format().balls() == 75) out.Line("  B    I    N    G    O");
  for (const v1::BingoClaim::Row& row : claim.rows()) {
    std::vector<MarkedCell> cells;
    for (const v1::BingoClaim::Cell& cell : row.cells()) {
      const bool is_marked = cell.free() || cell.has_marked_on_call();
      cells.push_back({cell.number() > 0 ? std::to_string(cell.number())
                       : cell.free()     ? "*"
                                         : ".",
                       cell.winning() ? Marked::kInShape
                       : is_marked    ? Marked::kYes
                                      : Marked::kNo});
    }
    DrawMarkedRow(cells, out);
  }
}

}  // namespace

void PrintClaim(const v1::BingoClaim& claim, const RoomWords& words, Terminal& out) {
  const std::string owner = claim.owner().empty() ? "" : " (" + Printable(claim.owner()) + ")";
  Table table(fmt::format("Card {}{} {}", Printable(claim.id()), owner, VerdictOnCard(claim)),
              {"<", "<", ">"});
  for (int prize = 0; prize < claim.stages_size(); ++prize) {
    table.Add({words.Prize(prize), VerdictOnPrize(claim, prize, words),
               RoomWords::Money(claim.stages(prize).amount())});
  }
  table.Print(out);
  if (claim.rows().empty()) return;
  out.Blank();
  DrawClaimedCard(claim, words, out);
  out.Line("After {}. [ ] is a winning mark, and ( ) any other.",
           Counted(claim.call_count(), "call"));
}

}  // namespace oddswright::report
