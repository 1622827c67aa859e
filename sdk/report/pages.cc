#include "sdk/report/pages.h"

#include <functional>
#include <set>
#include <utility>
#include <vector>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "fmt/format.h"
#include "oddswright/v1/probability_service.pb.h"
#include "oddswright/v1/roadmap_service.pb.h"
#include "oddswright/v1/simulation_service.pb.h"
#include "sdk/report/baccarat/design_report.h"
#include "sdk/report/baccarat/lab_sheet.h"
#include "sdk/report/baccarat/odds_report.h"
#include "sdk/report/baccarat/removal_report.h"
#include "sdk/report/baccarat/risk_report.h"
#include "sdk/report/bingo/audit_report.h"
#include "sdk/report/bingo/card_sheets.h"
#include "sdk/report/bingo/odds_report.h"
#include "sdk/report/bingo/programme_report.h"
#include "sdk/report/page/page.h"
#include "sdk/report/pairs/reports.h"
#include "sdk/report/roads/reports.h"
#include "sdk/report/simulation.h"
#include "sdk/report/tray/reports.h"

namespace oddswright::report {
namespace {

using Html = absl::StatusOr<std::string>;

struct PageMaker {
  const google::protobuf::Descriptor* type;
  std::string kind;
  std::function<Html(const google::protobuf::Message&, PageChoices&)> make;
};

template <typename Response>
PageMaker MadeBy(Html (*make)(const Response&, PageChoices&), std::string kind = "") {
  return {Response::descriptor(), std::move(kind),
          [make](const google::protobuf::Message& response, PageChoices& choices) {
            return make(static_cast<const Response&>(response), choices);
          }};
}

template <typename Response>
PageMaker PrintedBy(void (*print)(const Response&, Report&), std::string kind = "") {
  return {Response::descriptor(), std::move(kind),
          [print](const google::protobuf::Message& response, PageChoices& /*choices*/) {
            Page page("");
            print(static_cast<const Response&>(response), page);
            return page.Finish();
          }};
}

Html LabSheetPage(const v1::CalculateBaccaratOddsResponse& odds, PageChoices& /*choices*/) {
  ASSIGN_OR_RETURN(const std::vector<Ledger> sheets, LabSheets(odds));
  Page page("");
  PrintLedgers(sheets, page);
  return page.Finish();
}

std::vector<PageMaker> PageMakers() {
  return {
      PrintedBy(+[](const v1::CalculateBingoOddsResponse& odds, Report& out) {
        PrintBingoOdds(odds, {.draw_shapes = true}, out);
      }),
      PrintedBy(+[](const v1::AuditBingoCardsResponse& audit, Report& out) {
        PrintBingoAudit(audit, nullptr, out);
      }),
      PrintedBy(+[](const v1::PriceBingoProgrammeResponse& priced, Report& out) {
        PrintExactPricing(priced.result(), Listing::kAll, out);
      }),
      MadeBy(CardSheets),
      PrintedBy(PrintBaccaratOdds),
      MadeBy(LabSheetPage, "lab-sheet"),
      PrintedBy(PrintRemovalEffects),
      PrintedBy(PrintBetDesign),
      PrintedBy(PrintBaccaratRisk),
      PrintedBy(PrintRoads),
      PrintedBy(PrintHistoryAudit),
      PrintedBy(PrintSignals),
      PrintedBy(+[](const v1::CalculatePairsOddsResponse& odds, Report& out) {
        PrintPairsOdds(odds, /*fractions=*/false, out);
      }),
      PrintedBy(PrintTrayOdds),
      PrintedBy(+[](const v1::RunSimulationResponse& run, Report& out) {
        PrintRun(run, {.game = GameOf(run)}, out);
      }),
      PrintedBy(+[](const v1::MergeSimulationsResponse& merged, Report& out) {
        PrintRun(merged.simulation(), {.game = GameOf(merged.simulation())}, out);
      }),
      PrintedBy(PrintReplay),
  };
}

}  // namespace

absl::StatusOr<const google::protobuf::Descriptor*> TypeWithPage(std::string_view name) {
  std::set<std::string> names;
  for (const PageMaker& maker : PageMakers()) {
    if (maker.type->name() == name) return maker.type;
    names.emplace(maker.type->name());
  }
  return absl::NotFoundError(
      fmt::format("{} has no page; these do: {}", Quoted(name), fmt::join(names, ", ")));
}

Html PageOf(const google::protobuf::Message& response, PageChoices choices) {
  const std::string kind = TakePageChoice(choices, "kind");
  std::string others;
  for (const PageMaker& maker : PageMakers()) {
    if (maker.type != response.GetDescriptor()) continue;
    if (maker.kind != kind) {
      if (!maker.kind.empty()) others += ", or give " + maker.kind;
      continue;
    }
    ASSIGN_OR_RETURN(std::string html, maker.make(response, choices));
    if (choices.empty()) return html;
    return InvalidField(Printable(choices.begin()->first), "this page has no such choice");
  }
  return InvalidField("kind", fmt::format("there is no {}; leave it out{}", Quoted(kind), others));
}

}  // namespace oddswright::report
