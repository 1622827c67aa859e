#include <string>

#include <utility>
#include "oddswright/v1/simulation.pb.h"
#include "sdk/report/numbers.h"
#include "sdk/report/pairs/figures.h"
#include "sdk/report/pairs/reports.h"
#include "sdk/report/table.h"

namespace oddswright::report {
namespace {

std::string DrawnText(const v1::PairsStep& step) {
  const std::string cards = step.drawn().empty() ? "-" : PairsCardsText(step.drawn());
  return step.drawn_size() < step.draws() ? cards + " (deck empty)" : cards;
}

}  // namespace

std::string PairsEventText(const v1::PairsStep& step) {
  switch (step.event()) {
    case v1::PairsStep::EVENT_OPENING:
      return "opening";
    case v1::PairsStep::EVENT_PAIR:
      return fmt::format("pair of {}", step.number());
    case v1::PairsStep::EVENT_WISH_PAIR:
      return fmt::format("wish pair of {}", step.number());
    case v1::PairsStep::EVENT_LUCK:
      return "luck card";
    case v1::PairsStep::EVENT_BONUS:
      return "** BONUS **";
    default:
      return "?";
  }
}

void PrintPairsTrace(std::string heading, const v1::PairsTrace& trace, Report& out) {
  Table table(std::move(heading),
              {"Step", "<Event", "Draws", "<Cards drawn", "Score", "Used", "<Tray"});
  int number = 0;
  for (const v1::PairsStep& step : trace.steps()) {
    table.Add({Grouped(++number), PairsEventText(step), Grouped(step.draws()), DrawnText(step),
               Grouped(step.score()), Grouped(step.cards_used()),
               step.tray().empty() ? "-" : PairsCardsText(step.tray())},
              step.event() == v1::PairsStep::EVENT_BONUS ? Style::kYellow : Style::kPlain);
  }
  table.Print(out, [&] {
    out.Draw([&] { return PairsCardsFigure(trace); });
    out.Draw([&] { return PairsProgressFigure(trace); });
  });
}

void PrintPairsReplay(const v1::ReplayTrialResponse& replay, Report& out) {
  out.Title(replay.has_seed()
                ? fmt::format("Pairs: trial {} of seed {}", replay.trial(), replay.seed())
                : "Pairs: the given deck");
  out.Answer(fmt::format("With {} as the wish number, the game scores {} and draws {}: {}",
                         replay.pairs().rules().wish(), replay.pairs().score(),
                         Counted(replay.pairs().drawn_size(), "card"),
                         PairsCardsText(replay.pairs().drawn())));
  PrintPairsTrace("The game, step by step", replay.pairs(), out);
  PrintPairsRules(replay.pairs().rules(), nullptr, out);
}

}  // namespace oddswright::report
