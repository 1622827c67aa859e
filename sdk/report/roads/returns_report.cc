#include <cmath>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"
#include "fmt/format.h"
#include "sdk/report/numbers.h"
#include "sdk/report/roads/reports.h"
#include "sdk/report/table.h"

namespace oddswright::report {
namespace {

void AddTrack(const v1::RunningReturn& bet, bool capped, Table& table) {
  const v1::RunningReturn::Track& track = capped ? bet.capped() : bet.whole();
  const std::string name =
      capped ? fmt::format("  with wins capped at {:g}:1", bet.cap()) : bet.bet();
  if (!track.has_actual()) {
    return table.Add({name, "0", "", "", "", Percent(track.exact(), 2), "", "not followed"},
                     Style::kFaint);
  }
  const bool alarm = bet.has_alarm() && bet.alarm().capped() == capped;
  table.Add({name, Grouped(bet.hands()), Grouped(Fixed(bet.staked(), 2)),
             Grouped(Fixed(track.net(), 2)), Percent(track.actual(), 2), Percent(track.exact(), 2),
             Percent(track.low(), 2) + " to " + Percent(track.high(), 2), alarm ? "ALARM" : ""},
            alarm ? Style::kRed : Style::kPlain);
}

// Sentences, each with a space before it.
std::string RemarksOn(const v1::RunningReturn& bet) {
  std::string text;
  if (const v1::RunningReturn::Alarm& alarm = bet.alarm(); bet.has_alarm()) {
    text += fmt::format(" The bettors had won too {} after {}{}.",
                        alarm.too_high() ? "much" : "little", Counted(alarm.hands(), "hand"),
                        alarm.line() == 0 ? "" : fmt::format(", on line {}", alarm.line()));
  }
  if (bet.mispaid_hands() > 0) {
    text += fmt::format(
        " {} of {} {} wrong, and in all the bettors were {} by {}.", Grouped(bet.mispaid_hands()),
        Counted(bet.paid_hands(), "payout"), bet.mispaid_hands() == 1 ? "was" : "were",
        bet.overpaid() < 0 ? "underpaid" : "overpaid", Grouped(Fixed(std::abs(bet.overpaid()), 2)));
  } else if (bet.paid_hands() > 0) {
    text +=
        fmt::format(" {} the pay table.", Counted(bet.paid_hands(), "payout fits", "payouts fit"));
  }
  if (bet.unsettled_hands() > 0) {
    text += fmt::format(" {} left out, for want of sound cards or a payout.",
                        Counted(bet.unsettled_hands(), "hand is", "hands are"));
  }
  return text;
}

}  // namespace

void PrintRunningReturns(const google::protobuf::RepeatedPtrField<v1::RunningReturn>& returns,
                         Report& out) {
  Table table("Running returns, with bands that a fair table stays in at every hand",
              {"<Bet", "Hands", "Staked", "Net", "Return", "Exact", "Band", "<"});
  for (const v1::RunningReturn& bet : returns) {
    AddTrack(bet, /*capped=*/false, table);
    if (bet.has_capped()) AddTrack(bet, /*capped=*/true, table);
  }

  table.Print(out);
  for (const v1::RunningReturn& bet : returns) {
    const std::string remarks = RemarksOn(bet);
    if (!remarks.empty()) out.Paragraph(Printable(bet.bet()) + ":" + remarks);
  }
  const auto remark_on = [&](std::string_view what, const auto& applies) {
    std::vector<std::string> names;
    for (const v1::RunningReturn& bet : returns) {
      if (bet.hands() > 0 && applies(bet)) names.push_back(Printable(bet.bet()));
    }
    if (!names.empty()) out.Paragraph(fmt::format("{}: {}.", what, fmt::join(names, ", ")));
  };
  remark_on("Taken at a unit a hand, since the log has no stakes",
            [](const v1::RunningReturn& bet) { return !bet.real_stakes(); });
  remark_on("Taken as paid correctly, since the log has no payouts",
            [](const v1::RunningReturn& bet) { return bet.paid_hands() == 0; });
}

}  // namespace oddswright::report
