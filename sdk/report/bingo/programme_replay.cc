#include <algorithm>
#include <string>
#include <vector>

#include "base/text.h"
#include "fmt/format.h"
#include "oddswright/v1/simulation.pb.h"
#include "sdk/report/bingo/programme_report.h"
#include "sdk/report/numbers.h"
#include "sdk/report/table.h"

namespace oddswright::report {
namespace {

using TracedGame = v1::BingoProgrammeTrace::Game;

constexpr int kWinnersNamed = 6;

std::string WinnersText(const v1::BingoProgrammeTrace::Award& award, const v1::BingoCards& cards) {
  std::vector<std::string> names;
  for (int i = 0; i < std::min(award.winners_size(), kWinnersNamed); ++i) {
    const int card = award.winners(i);
    names.push_back(card < cards.ids_size() ? cards.ids(card) : std::to_string(card + 1));
  }
  const auto more = award.winner_count() - std::ssize(names);
  return fmt::format("{}{}", fmt::join(names, ", "),
                     more > 0 ? fmt::format(" and {} more", more) : "");
}

void PrintPlay(const TracedGame& game, int index, const std::string& remark, Report& out) {
  const v1::BingoProgrammeTrace::Play& play = game.plays(index);
  Table table(fmt::format("Play {} of {}{}", index + 1, game.plays_size(), remark),
              {"<Prize", "Call", "Ball", "Paid", "Winners", "<Cards"});
  int last_call = 0;
  for (int prize = 0; prize < play.awards_size(); ++prize) {
    const v1::BingoProgrammeTrace::Award& award = play.awards(prize);
    const int call = award.call();
    last_call = std::max(last_call, call);
    table.Add({game.programme().prizes(prize).name(), call > 0 ? std::to_string(call) : "never",
               call > 0 ? std::to_string(play.balls(call - 1)) : "",
               Grouped(Fixed(award.payout(), 2)), Grouped(award.winner_count()),
               WinnersText(award, game.cards())});
  }
  table.Add({"Payout", "", "", Grouped(Fixed(play.payout(), 2))}, Style::kBold);

  table.Print(out);
  out.Paragraph(fmt::format(
      "Calls: {}", fmt::join(play.balls().begin(), play.balls().begin() + last_call, " ")));
}

}  // namespace

void PrintProgrammeReplay(const v1::ReplayTrialResponse& replay, Report& out) {
  const auto& games = replay.programme().games();
  out.NoteSeed(replay.seed());
  out.Title(games.size() == 1 ? "Bingo programme"
                              : "A bingo night of " + Counted(games.size(), "game"));
  out.Line("Trial {} of seed {}, scheme {}", replay.trial(), replay.seed(),
           Printable(replay.scheme()));
  double paid = 0;
  for (const TracedGame& game : games) paid += game.plays(0).payout();
  out.Answer(fmt::format("The first play of this room pays out {}.", Number(paid, 2).Text()));
  for (int index = 0; index < games.size(); ++index) {
    const TracedGame& game = games[index];
    if (games.size() > 1) out.Heading(GameTitle(game.programme(), index));
    out.Paragraph(RoomText(game.programme(), game.cards().ids_size() > 0));
    PrintPlay(game, 0, "", out);
    const auto dearest =
        std::ranges::max_element(game.plays(), {}, &v1::BingoProgrammeTrace::Play::payout);
    if (dearest == game.plays().begin()) continue;
    PrintPlay(game, static_cast<int>(dearest - game.plays().begin()), ", which pays the most", out);
  }
  out.Paragraph("For the cards and every play, see " + out.controls().raw_answer + ".");
}

}  // namespace oddswright::report
