// What a Client must do, whichever connection it has.

#include <gmock/gmock.h>
#include <google/protobuf/text_format.h>
#include <google/protobuf/unknown_field_set.h>

#include <chrono>
#include <memory>
#include <stop_token>
#include <vector>

#include "oddswright/oddswright.h"
#include "tests/support/matchers.h"
#include "tests/support/server.h"
#include "tests/support/simulations.h"

namespace oddswright {
namespace {

using absl::StatusCode;
using test::EqualsProto;
using test::FractionText;
using test::HasCode;
using test::IsInvalid;
using test::Must;
using test::Proto;

std::shared_ptr<Connection> ThreeServers() {
  static const test::Server probability({}, "oddswright-probability");
  static const test::Server simulation({}, "oddswright-simulation");
  static const test::Server roadmap({}, "oddswright-roadmap");
  return Must(ConnectRemote({.probability_target = probability.address(),
                             .simulation_target = simulation.address(),
                             .roadmap_target = roadmap.address()}));
}

template <typename Request>
Producer<Request> Each(std::vector<std::string> texts) {
  return [texts = std::move(texts), next = size_t{0}]() mutable -> std::optional<Request> {
    if (next == texts.size()) return std::nullopt;
    return Proto<Request>(texts[next++]);
  };
}

class Conformance : public testing::TestWithParam<std::shared_ptr<Connection> (*)()> {
 protected:
  std::shared_ptr<Connection> connection = GetParam()();
  Client client{connection};
};

TEST_P(Conformance, EmptyRequestsGiveEachGamesDefaults) {
  EXPECT_EQ(FractionText(Must(client.CalculateBingoOdds({})).one_card().mean()), "8491934/205275");
  EXPECT_EQ(Must(client.CalculateBaccaratOdds({})).shoes(0).banker().ways(), 2292252566437888);
  EXPECT_NEAR(Must(client.CalculatePairsOdds({})).score().mean().value(), 6.221883386, 1e-9);
  EXPECT_NEAR(Must(client.CalculateRemovalEffects({})).results(0).effects(0).value(), 4.40375e-5,
              1e-10);
  EXPECT_NEAR(Must(client.CalculateBaccaratRisk({})).play().chance_behind().low(), 0.1269293, 1e-7);
  EXPECT_EQ(Must(client.AnalyzeRoadmap({})).style().rows(), 6);
}

TEST_P(Conformance, DesignsAPayTable) {
  v1::DesignBaccaratBetRequest request;
  request.mutable_bet()->set_name("lucky-6");
  EXPECT_THAT(client.DesignBaccaratBet(request), test::IsInvalid("house_edge", "missing"));
  request.set_house_edge("10%");
  EXPECT_EQ(Must(client.DesignBaccaratBet(request)).tables(0).bet().lines(1).pays().win(), 24);
}

TEST_P(Conformance, ListsPresetsByNameOrAlias) {
  const auto list = [&](const char* text) {
    return client.ListPresets(Proto<v1::ListPresetsRequest>(text));
  };
  EXPECT_EQ(Must(list("")).baccarat_bets(0).name(), "banker");
  EXPECT_EQ(Must(list("name: 'blackout'")).bingo_patterns(0).pattern().name(), "coverall");
  EXPECT_THAT(list("name: 'zigzag'"), IsInvalid("name", "\"zigzag\" is not a preset"));
}

TEST_P(Conformance, PricesAProgramme) {
  auto request = Proto<v1::PriceBingoProgrammeRequest>(
      "games { cards: 40 price: '0.50' prizes { amount: '10' } prizes { amount: '25%' } }");
  const v1::BingoProgrammeResult pricing = Must(client.PriceBingoProgramme(request)).result();
  EXPECT_EQ(pricing.night().payout().return_to_player().value(), 0.75);
  EXPECT_EQ(pricing.break_even().cards().value(), 27);
  request.mutable_games(0)->clear_price();
  EXPECT_THAT(client.PriceBingoProgramme(request), IsInvalid("games[0].prizes[1].amount", "price"));
}

TEST_P(Conformance, ErrorsNameTheFieldTheValueAndWhatIsAllowed) {
  const auto odds =
      client.CalculateBaccaratOdds(Proto<v1::CalculateBaccaratOddsRequest>("shoes { decks: 0 }"));
  EXPECT_THAT(odds, IsInvalid("shoes[0].decks", "0 is out of range; it must be 1 to 24"));
  EXPECT_EQ(FieldAtFault(odds.status()), "shoes[0].decks");
  EXPECT_THAT(client.AnalyzeRoadmap(Proto<v1::AnalyzeRoadmapRequest>("results: 'BPX'")),
              IsInvalid("results", "\"X\""));
  EXPECT_THAT(client.RunSimulation(test::PairsRun("experiment { pairs { rules { copies: 0 } } }")),
              IsInvalid("experiment.pairs.rules.copies", "0"));

  v1::CalculateBingoOddsRequest long_name;
  long_name.mutable_pattern()->set_name(std::string(100'000, 'x'));
  EXPECT_THAT(client.CalculateBingoOdds(long_name), IsInvalid("pattern.name", ""));
}

TEST_P(Conformance, RefusesWhatItDoesNotUnderstand) {
  v1::CalculatePairsOddsRequest unknown_field;
  v1::PairsRules::GetReflection()
      ->MutableUnknownFields(unknown_field.mutable_rules())
      ->AddVarint(99, 1);
  EXPECT_THAT(client.CalculatePairsOdds(unknown_field), IsInvalid("rules", "field number 99"));

  v1::AnalyzeRoadmapRequest request =
      Proto<v1::AnalyzeRoadmapRequest>("hands { winner: 1 } hands { winner: 9 }");
  EXPECT_THAT(client.AnalyzeRoadmap(request), IsInvalid("hands[1].winner", "9 is not a value"));
  request.set_results("B\xff");
  EXPECT_THAT(client.AnalyzeRoadmap(request), IsInvalid("results", "not UTF-8"));
  request.set_results(std::string((64 << 20) + 1, 'B'));
  EXPECT_THAT(client.AnalyzeRoadmap(request), IsInvalid("", "bytes in one message"));
}

TEST_P(Conformance, SimulatesAndReplaysTheBestGame) {
  const v1::RunSimulationRequest request = test::PairsRun("trials: 100000");
  std::vector<uint64_t> completed;
  const v1::RunSimulationResponse result =
      Must(client.RunSimulation(request, [&](const v1::RunSimulationResponse& snapshot) {
        completed.push_back(snapshot.completed_trials());
      }));
  EXPECT_TRUE(std::is_sorted(completed.begin(), completed.end()));
  EXPECT_EQ(completed.back(), 100'000);
  EXPECT_LT(std::abs(result.pairs().score().mean().z_score()), 4);
  EXPECT_THAT(test::Untimed(result),
              EqualsProto(test::Untimed(Must(Client(ConnectEmbedded()).RunSimulation(request)))));

  auto replay = Proto<v1::ReplayTrialRequest>("experiment { pairs {} } seed: 1");
  replay.set_trial(result.pairs().best_trial());
  EXPECT_THAT(Must(client.ReplayTrial(replay)).pairs(), EqualsProto(result.pairs().best_game()));
}

TEST_P(Conformance, AStoppedSimulationLeavesAPartialResult) {
  std::stop_source stop;
  const auto stop_at_a_checkpoint = [&](const v1::RunSimulationResponse& snapshot) {
    if (snapshot.completed_trials() > 0 && !snapshot.checkpoint().empty()) stop.request_stop();
  };
  const auto result =
      client.RunSimulation(test::EndlessRun(), stop_at_a_checkpoint, {.stop = stop.get_token()});
  ASSERT_THAT(result, HasCode(StatusCode::kCancelled));
  const v1::RunSimulationResponse partial = PartialResult(result.status()).value();
  EXPECT_EQ(partial.stop_reason(), v1::STOP_REASON_INCOMPLETE);
  EXPECT_GT(partial.completed_trials(), 0);
  EXPECT_NEAR(partial.pairs().score().mean().value(), 6.2219, 0.1);
}

TEST_P(Conformance, DeadlinesEndSimulatedAndExactWork) {
  const auto soon = [] {
    return CallOptions{.deadline =
                           std::chrono::system_clock::now() + std::chrono::milliseconds(50)};
  };
  EXPECT_THAT(client.RunSimulation(test::EndlessRun(), nullptr, soon()),
              HasCode(StatusCode::kDeadlineExceeded));
  const auto slow = Proto<v1::CalculatePairsOddsRequest>(
      "rules { numbers: 13 copies: 6 opening: 14 bonus_repeats: true } include_rule_worth: true");
  EXPECT_THAT(client.CalculatePairsOdds(slow, soon()), HasCode(StatusCode::kDeadlineExceeded));
}

TEST_P(Conformance, StreamsCardsOutAndBackIn) {
  std::vector<std::string> chunks;
  Must(client.GenerateBingoCards(
      Proto<v1::GenerateBingoCardsRequest>("count: 15 design: 2 seed: 1"),
      [&](const v1::GenerateBingoCardsResponse& chunk) {
        std::string cards;
        EXPECT_TRUE(google::protobuf::TextFormat::PrintToString(chunk.cards(), &cards));
        chunks.push_back("cards {" + cards + "}");
        return absl::OkStatus();
      }));
  const auto audit = Must(client.AuditBingoCards(Each<v1::AuditBingoCardsRequest>(chunks)));
  EXPECT_EQ(FractionText(audit.mean_overlap().observed()), "46/7");
}

TEST_P(Conformance, AStreamEndsWithItsProducersOrConsumersError) {
  const absl::Status full = absl::DataLossError("the disk is full");
  EXPECT_EQ(client.GenerateBingoCards(
                Proto<v1::GenerateBingoCardsRequest>("count: 100000"),
                [&](const v1::GenerateBingoCardsResponse&) { return absl::Status(full); }),
            full);
  EXPECT_EQ(client.AuditHistory([&] { return absl::Status(full); }).status(), full);
}

TEST_P(Conformance, TakesLogsInChunks) {
  const std::vector<std::string> log = {"chunk { winners: [1, 1, 2] }",
                                        "chunk { winners: [3, 1] }"};
  EXPECT_EQ(Must(client.AuditHistory(Each<v1::AuditHistoryRequest>(log))).outcomes().banker(), 3);
  EXPECT_EQ(Must(client.EvaluateRoadSignals(Each<v1::EvaluateRoadSignalsRequest>(log)))
                .outcomes()
                .hands(),
            5);
  EXPECT_THAT(client.AuditHistory(Each<v1::AuditHistoryRequest>({"settings { decks: 0 }", log[0]})),
              IsInvalid("settings.decks", "0"));
}

TEST_P(Conformance, ALiveCommandCountsOnce) {
  const auto table = Must(connection->WatchTable({}));
  const auto send = [&](const char* text) {
    return Must(table->Exchange(Proto<v1::WatchTableRequest>(text)));
  };
  EXPECT_EQ(send("sequence: 1 add_hand { winner: 1 }").outcomes().hands(), 1);
  const v1::WatchTableResponse again = send("sequence: 1 add_hand { winner: 1 }");
  EXPECT_TRUE(again.receipt().repeated());
  EXPECT_EQ(again.outcomes().hands(), 1);
  EXPECT_EQ(send("sequence: 1 add_hand { winner: 2 }").receipt().rejection().field(), "sequence");
  EXPECT_EQ(send("add_hand { winner: 2 }").receipt().rejection().field(), "sequence");
  EXPECT_TRUE(send("sequence: 2 void_hand { hand: 5 }").receipt().has_rejection());
  EXPECT_TRUE(send("sequence: 1 add_hand { winner: 1 }").receipt().repeated());
  EXPECT_EQ(send("sequence: 7 add_hand { winner: 2 }").outcomes().hands(), 2);
}

TEST_P(Conformance, ARefusedCommandLeavesTheSessionUsable) {
  auto room = client.WatchBingoRoom();
  const auto send = [&](const char* text) {
    return room.Send(Proto<v1::WatchBingoRoomRequest>(text));
  };
  Must(send("open { format { balls: 30 } }"));
  Must(send("add_cards { numbers: [1, 11, 21, 2, 12, 22, 3, 13, 23] }"));
  EXPECT_THAT(send("call: 31"), IsInvalid("call", "31"));
  EXPECT_EQ(Must(send("call: 12")).state().leaders(0).to_go(), 8);
}

INSTANTIATE_TEST_SUITE_P(Embedded, Conformance, testing::Values(ConnectEmbedded));
INSTANTIATE_TEST_SUITE_P(Remote, Conformance, testing::Values(ThreeServers));

}  // namespace
}  // namespace oddswright
