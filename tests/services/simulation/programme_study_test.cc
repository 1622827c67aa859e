#include "services/simulation/programme_study.h"

#include <gtest/gtest.h>

#include <cmath>
#include <stop_token>
#include <string>
#include <vector>

#include "services/convert/bingo.h"
#include "services/convert/bingo_programme.h"
#include "services/handler/handlers.h"
#include "services/simulation/bingo_study.h"
#include "tests/core/bingo/programme/brute_force.h"
#include "tests/support/experiment_battery.h"
#include "tests/support/matchers.h"
#include "tests/support/protos.h"

namespace oddswright::services {
namespace {

using test::IsInvalid;
using test::Must;
using test::Proto;

auto PreparedProgramme(const std::string& text) {
  auto experiment = Proto<v1::BingoProgrammeExperiment>(text);
  return Prepare(experiment, {});
}

// A replay names the winners. Its payouts add up to what the kernel tallies for the same trial.
TEST(ProgrammeStudy, ReplaysRandomProgrammesAsBruteForceDoesWinnerByWinner) {
  for (uint64_t seed = 0; seed < 25; ++seed) {
    SCOPED_TRACE(seed);
    bingo::brute_force::Generator any(seed);
    const bingo::Format format = any.AnyFormat();
    const bingo::Programme programme = any.AnyProgramme(format);
    v1::BingoProgrammeExperiment experiment;
    *experiment.add_games() = ToProto(programme);
    experiment.mutable_games(0)->set_cards(any.From(1, 14));
    experiment.set_skip_exact_odds(true);
    const auto study = Must(Prepare(experiment, {}));
    const v1::BingoProgrammeTrace::Game game = study->Replay(seed, 0).games(0);
    const std::vector<bingo::Card> cards = Must(FromProto(game.cards(), format, 100)).cards;
    double payouts = 0;
    for (int index = 0; index < game.plays_size(); ++index) {
      const v1::BingoProgrammeTrace::Play& play = game.plays(index);
      payouts += play.payout();
      if (index % 64 != 0) continue;
      const std::vector<int> balls(play.balls().begin(), play.balls().end());
      int prize = 0;
      for (const bingo::Award& award : bingo::brute_force::Play(programme, cards, balls)) {
        EXPECT_EQ(play.awards(prize).call(), award.call);
        EXPECT_THAT(play.awards(prize++).winners(), testing::ElementsAreArray(award.winners));
      }
    }
    const Tally tally = test::PlayTrials(study->experiment(), seed, 1);
    EXPECT_NEAR(study->Headlines(tally).back().estimate.value, payouts / 256, 1e-9);
  }
}

TEST(ProgrammeStudy, SetsTheExactAnswerBesideItsOwn) {
  const std::string games = R"(room_sizes: [5, 40] games {
    format { balls: 30 } cards: 20 price: "0.5"
    prizes { pattern { name: "line" } amount: "30%" }
    prizes { amount: "20" within: 20 progressive { contribution: "2%" rise_every: 4 } }
    prizes { amount: "0.25" to_go: 1 } })";
  const v1::BingoProgrammeResult exact =
      Must(PriceBingoProgramme(Proto<v1::PriceBingoProgrammeRequest>(games), {})).result();
  const auto study = Must(PreparedProgramme(games));
  const Tally tally = test::PlayTrials(study->experiment(), 3, 300);
  const v1::BingoProgrammeResult simulated = study->Report(tally, 3);
  EXPECT_EQ(study->Headlines(tally).front().name, "return-to-player");
  EXPECT_EQ(simulated.plays(), 300 * 256);
  EXPECT_THAT(simulated.games(0), test::EqualsProto(exact.games(0)));
  EXPECT_THAT(simulated.break_even(), test::EqualsProto(exact.break_even()));
  for (const auto& [own, truth] : {std::pair(simulated.night(), exact.night()),
                                   {simulated.by_room_size(1), exact.by_room_size(1)}}) {
    const v1::Estimate& returned = own.payout().return_to_player();
    EXPECT_NEAR(returned.exact(), truth.payout().return_to_player().value(), 1e-12);
    EXPECT_NEAR(returned.value(), returned.exact(), 4 * returned.standard_error());
    EXPECT_TRUE(own.payout().return_with_exact_costs().certain());
    EXPECT_FALSE(truth.payout().has_loss_chance());
    EXPECT_TRUE(own.payout().loss_chance().has_low());
  }
}

TEST(ProgrammeStudy, RefusesByField) {
  const std::string game = "games { cards: 6 prizes {} }";
  EXPECT_THAT(PreparedProgramme(""), IsInvalid("games", "at least one"));
  EXPECT_THAT(PreparedProgramme("games { prizes {} }"), IsInvalid("games[0].cards", "how many"));
  EXPECT_THAT(PreparedProgramme(game + "games { cards: 1 prizes { amount: '5%' } }"),
              IsInvalid("games[1].prizes[0].amount", "needs the price"));
  EXPECT_THAT(PreparedProgramme("games { cards: 1 prizes { amount: 'ten' } }"),
              IsInvalid("games[0].prizes[0].amount", "not an amount"));
  EXPECT_THAT(PreparedProgramme("games { cards: 6 single_tickets: true prizes {} }"),
              IsInvalid("games[0].single_tickets", "90 balls"));
  EXPECT_THAT(PreparedProgramme(game + "room_sizes: [5, 0]"),
              IsInvalid("room_sizes[1]", "1 to 100000"));
  EXPECT_THAT(PreparedProgramme(game + "given_cards {}"), IsInvalid("given_cards", "no cards"));
  EXPECT_THAT(PreparedProgramme(game + "games { format { balls: 30 } prizes {} } given_cards {}"),
              IsInvalid("given_cards", "one format"));
  EXPECT_THAT(PreparedProgramme("games { cards: 6 prizes { to_go: 1 pattern { name: 'six-pack' "
                                "at_least: 4 } } }"),
              IsInvalid("games[0].prizes[0].to_go", "over 10000 ways"));
}

TEST(BingoStudy, GivesUpOnTheExactHouseOnceItsCallIsStopped) {
  auto experiment =
      Proto<v1::BingoExperiment>("format { balls: 90 } pattern { name: 'coverall' } cards: 2000");
  std::stop_source stop;
  const auto study = Must(Prepare(experiment, {.stop = stop.get_token()}));
  Tally long_run(study->experiment().layout());
  long_run.CountTrials(1000);
  stop.request_stop();
  EXPECT_FALSE(study->Headlines(long_run).front().estimate.exact);
  EXPECT_TRUE(Must(Prepare(experiment, {}))->Headlines(long_run).front().estimate.exact);
}

}  // namespace
}  // namespace oddswright::services
