// One server, under load and shut down.

#include <gmock/gmock.h>

#include <bit>
#include <csignal>
#include <deque>

#include "oddswright/oddswright.h"
#include "tests/e2e/plain_grpc.h"
#include "tests/support/matchers.h"
#include "tests/support/server.h"
#include "tests/support/simulations.h"

namespace oddswright {
namespace {

using absl::StatusCode;
using test::EqualsProto;
using test::HasCode;
using test::Health;
using test::IsInvalid;
using test::Must;
using test::PlainCall;
using test::Proto;
using test::Server;
using test::WaitUntil;
using testing::HasSubstr;

constexpr char kRunSimulation[] = "/oddswright.v1.SimulationService/RunSimulation";
constexpr char kPairsOdds[] = "/oddswright.v1.ProbabilityService/CalculatePairsOdds";

Client ClientOf(const Server& server, RetryPolicy policy = {.max_attempts = 1}) {
  return Client(Must(ConnectRemote({.target = server.address()})), policy);
}

absl::StatusOr<v1::WatchTableResponse> AddHand(auto& table) {
  return table.Send(Proto<v1::WatchTableRequest>("add_hand { winner: WINNER_BANKER }"));
}

TEST(Server, KnowsOnlyItsOwnServicesHealth) {
  const Server server({"--health-listen", "127.0.0.1:0"}, "oddswright-roadmap");
  const std::string probes = server.Announced("health_listen");
  for (const std::string& address : {server.address(), probes}) {
    EXPECT_EQ(Must(Health(address)), "SERVING");
    EXPECT_EQ(Must(Health(address, "oddswright.v1.RoadmapService")), "SERVING");
    EXPECT_THAT(Health(address, "oddswright.v1.SimulationService"), HasCode(StatusCode::kNotFound));
  }
  const absl::Status refusal =
      PlainCall(probes, "/oddswright.v1.RoadmapService/AnalyzeRoadmap", "").Finish();
  EXPECT_THAT(refusal, HasCode(StatusCode::kUnimplemented));
  EXPECT_THAT(std::string(refusal.message()), testing::HasSubstr("hosts another service"));
}

TEST(Server, RefusesUnknownFieldsAndGarbageFromAnyClient) {
  const Server server({}, "oddswright-server", {"ODDSWRIGHT_LIMIT_MESSAGE_BYTES=2000"});
  EXPECT_THAT(PlainCall(server.address(), kPairsOdds, "\x0a\x02\x78\x01").Finish(),
              IsInvalid("rules", "field number 15"));
  EXPECT_FALSE(PlainCall(server.address(), kPairsOdds, "\xff\xff\xff").Finish().ok());
  v1::AnalyzeRoadmapRequest large;
  large.set_results(std::string(2000, 'B'));
  EXPECT_THAT(ClientOf(server).AnalyzeRoadmap(large), IsInvalid("", "the limit is 2000"));
  EXPECT_TRUE(ClientOf(server).CalculatePairsOdds({}).ok());
}

TEST(Server, DoesNotTakeGarbageForTheEndOfAStream) {
  const Server server({}, "oddswright-server");
  for (const std::string method :
       {"ProbabilityService/AuditBingoCards", "ProbabilityService/WatchBingoRoom",
        "SimulationService/MergeSimulations", "RoadmapService/WatchTable",
        "RoadmapService/AuditHistory", "RoadmapService/EvaluateRoadSignals"}) {
    EXPECT_THAT(PlainCall(server.address(), "/oddswright.v1." + method, "\xff\xff\xff").Finish(),
                IsInvalid("", "a message is not a valid"))
        << method;
  }
}

TEST(Server, SaysWhyItCannotStart) {
  const Server first;
  const auto failure = [](const std::vector<std::string>& flags) {
    return test::Process("oddswright-server", flags).Wait();
  };
  const test::Finished taken = failure({"--listen", first.address(), "--metrics-listen", "none"});
  EXPECT_EQ(taken.exit_code, 1);
  EXPECT_THAT(taken.err, HasSubstr("cannot listen on " + first.address() + ": the port is taken"));
  EXPECT_THAT(
      failure({"--listen", "127.0.0.1:0", "--metrics-listen", first.Announced("metrics_listen")})
          .err,
      HasSubstr("cannot serve metrics on " + first.Announced("metrics_listen")));
  const test::Finished exposed = failure({"--listen", "0.0.0.0:0"});
  EXPECT_EQ(exposed.exit_code, 2);
  EXPECT_THAT(exposed.err, HasSubstr("--allow-plaintext"));
}

TEST(Server, HoldsUnderClientsThatNeverRead) {
  const Server server({"--cores", "1", "--workers", "1", "--max-simulations", "16"},
                      "oddswright-simulation");
  {
    std::deque<PlainCall> stuck;
    for (int i = 0; i < 200; ++i)
      stuck.emplace_back(server.address(), kRunSimulation, test::EndlessRun().SerializeAsString());
    WaitUntil([&] { return server.Metric("oddswright_refusals_total", {"simulations"}) == 184; });
    EXPECT_EQ(server.Metric("oddswright_simulations"), 16);
    EXPECT_EQ(Must(Health(server.address())), "SERVING");
    EXPECT_THAT(ClientOf(server).RunSimulation(test::PairsRun("")),
                HasCode(StatusCode::kUnavailable));
    EXPECT_LT(server.Metric("process_threads"), 16 + 64);

    stuck.pop_front();
    WaitUntil([&] { return server.Metric("oddswright_simulations") < 16; });
    EXPECT_EQ(Must(ClientOf(server).RunSimulation(test::PairsRun(""))).completed_trials(), 10'000);
  }
  WaitUntil([&] {
    return server.Metric("oddswright_streams") + server.Metric("oddswright_simulations") == 0;
  });
  EXPECT_EQ(server.Metric("oddswright_held_bytes"), 0);
}

TEST(Server, RefusesCallsPastItsQueueAndStopsCancelledOnes) {
  const Server server({"--workers", "1", "--max-queue", "1"}, "oddswright-probability");
  const std::string slow = Proto<v1::CalculatePairsOddsRequest>(
                               "rules { numbers: 13 copies: 6 opening: 14 bonus_repeats: true } "
                               "include_rule_worth: true")
                               .SerializeAsString();
  {
    const PlainCall running(server.address(), kPairsOdds, slow);
    const PlainCall waiting(server.address(), kPairsOdds, slow);
    WaitUntil([&] { return server.Metric("oddswright_queue_depth") == 1; });
    EXPECT_THAT(ClientOf(server).CalculatePairsOdds({}), HasCode(StatusCode::kUnavailable));
    EXPECT_TRUE(ClientOf(server).CalculateBaccaratOdds({}).ok()) << "it needs no worker";
  }
  WaitUntil([&] { return server.Metric("oddswright_calls_in_flight") == 0; });
  EXPECT_EQ(server.Metric("oddswright_calls_total", {"CANCELLED"}), 2);
}

TEST(Server, CapsStreamsAndTheirMemory) {
  const Server server({"--max-streams", "2", "--max-memory-bytes", "300000"});
  const Client client = ClientOf(server);
  const auto ignore = [](const v1::GenerateBingoCardsResponse&) { return absl::OkStatus(); };
  EXPECT_THAT(
      client.GenerateBingoCards(Proto<v1::GenerateBingoCardsRequest>("count: 100000"), ignore),
      HasCode(StatusCode::kResourceExhausted));
  EXPECT_EQ(server.Metric("oddswright_refusals_total", {"memory"}), 1);
  WaitUntil([&] { return server.Metric("oddswright_streams") == 0; });

  std::array tables = {client.WatchTable(), client.WatchTable(), client.WatchTable()};
  Must(AddHand(tables[0]));
  Must(AddHand(tables[1]));
  EXPECT_THAT(AddHand(tables[2]), HasCode(StatusCode::kUnavailable));
  EXPECT_EQ(server.Metric("oddswright_open_tables"), 2);
}

TEST(Server, EndsIdleStreamsAndSessionsGoOn) {
  const Server server({"--idle-seconds", "0.2"});
  auto table = ClientOf(server, {}).WatchTable();
  Must(AddHand(table));
  const PlainCall never_reads(server.address(), kRunSimulation,
                              test::EndlessRun().SerializeAsString());
  WaitUntil([&] {
    return server.Metric("oddswright_calls_total", {"UNAVAILABLE"}) +
               server.Metric("oddswright_calls_total", {"CANCELLED"}) ==
           2;
  });
  EXPECT_EQ(Must(AddHand(table)).outcomes().hands(), 2);
}

TEST(Server, LetsGoOfALargeAnswerThatIsNeverRead) {
  const Server server({"--idle-seconds", "0.2"});
  auto request = Proto<v1::CalculateBaccaratOddsRequest>("include_totals: true");
  for (int i = 0; i < 100; ++i) request.add_shoes();
  const PlainCall never_reads(server.address(),
                              "/oddswright.v1.ProbabilityService/CalculateBaccaratOdds",
                              request.SerializeAsString());
  WaitUntil([&] { return server.Metric("oddswright_calls_total") == 1; });
  WaitUntil([&] { return server.Metric("oddswright_held_bytes") == 0; });
  EXPECT_EQ(Must(ClientOf(server).CalculateBaccaratOdds(request)).shoes_size(), 100);
}

TEST(Server, RenewsOldConnectionsWithoutEndingTheirStreams) {
  const Server server({"--max-connection-seconds", "0.1", "--log-level", "debug"});
  const Client client = ClientOf(server, {});
  auto table = client.WatchTable();
  Must(AddHand(table));
  const auto latest_peer = [&] {
    Must(client.ListPresets({}));
    const std::string log = server.Err();
    return log.substr(log.rfind("\"peer\""),
                      std::string_view(R"("peer":"ipv4:127.0.0.1:12345)").size());
  };
  const std::string first_peer = latest_peer();
  WaitUntil([&] { return latest_peer() != first_peer; });
  EXPECT_EQ(Must(AddHand(table)).outcomes().hands(), 2);
  EXPECT_EQ(server.Metric("oddswright_calls_total", {"WatchTable"}), 0);
}

TEST(Server, ServesEverythingWhileItsLoadBalancersNotice) {
  const Server server({"--drain-delay-seconds", "3600"});
  auto table = ClientOf(server).WatchTable();
  Must(AddHand(table));
  server.Signal(SIGTERM);
  WaitUntil([&] { return Must(Health(server.address())) == "NOT_SERVING"; });
  EXPECT_EQ(Must(AddHand(table)).outcomes().hands(), 2);
  EXPECT_TRUE(ClientOf(server).RunSimulation(test::PairsRun("")).ok());
}

TEST(Server, DrainsWithACheckpointForEachSimulation) {
  const Server server;
  PlainCall simulation(server.address(), kRunSimulation, test::EndlessRun().SerializeAsString());
  WaitUntil([&] { return server.Metric("oddswright_trials_total", {"pairs"}) > 0; });
  server.Signal(SIGTERM);

  std::string bytes;
  EXPECT_THAT(simulation.Finish(&bytes), HasCode(StatusCode::kUnavailable));
  v1::RunSimulationResponse last;
  ASSERT_TRUE(last.ParseFromString(bytes));
  EXPECT_EQ(last.stop_reason(), v1::STOP_REASON_INCOMPLETE);
  EXPECT_GT(last.completed_trials(), 0);
  EXPECT_EQ(
      Must(Client(ConnectEmbedded()).MergeSimulations({last.checkpoint()})).completed_trials(),
      last.completed_trials());
}

TEST(Server, StopsAVastBingoGameHalfWay) {
  const Server server({"--cores", "1"});
  v1::RunSimulationRequest request;
  v1::BingoExperiment& vast = *request.mutable_experiment()->mutable_bingo();
  vast.set_cards(25'000);
  for (uint32_t cells = 0; vast.pattern().shapes_size() < 10'000; ++cells) {
    if (std::popcount(cells) != 8 || (cells >> 12 & 1) != 0) continue;
    std::string& picture = *vast.mutable_pattern()->add_shapes()->mutable_picture();
    for (int cell = 0; cell < 25; ++cell) {
      if (cell > 0 && cell % 5 == 0) picture += '/';
      picture += (cells >> cell & 1) != 0 ? 'X' : '.';
    }
  }
  {
    const PlainCall running(server.address(), kRunSimulation, request.SerializeAsString());
    WaitUntil([&] {
      return server.Metric("oddswright_held_bytes") >
             16 * static_cast<double>(request.ByteSizeLong());
    });
    EXPECT_TRUE(ClientOf(server).RunSimulation(test::PairsRun("")).ok());
  }
  WaitUntil([&] { return server.Metric("oddswright_simulations") == 0; });
  EXPECT_EQ(server.Metric("oddswright_calls_total", {"CANCELLED"}), 1);
  EXPECT_EQ(server.Metric("oddswright_trials_total", {"bingo"}), 0);
}

TEST(Server, CarriesACallsIdsIntoItsLogAndItsAnswer) {
  const Server server({"--log-level", "debug"});
  const std::string parent = "00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01";
  Must(ClientOf(server).ListPresets({}, {.request_id = "order-7", .traceparent = parent}));
  EXPECT_THAT(server.Err(), HasSubstr(R"("request_id":"order-7","traceparent":")" + parent));
  EXPECT_THAT(ClientOf(server).ListPresets({}, {.request_id = "a\nb"}),
              IsInvalid("", "x-request-id"));

  PlainCall traced(server.address(), kPairsOdds, "\x0a\x02\x78\x01", {{"traceparent", parent}});
  EXPECT_FALSE(traced.Finish().ok());
  EXPECT_EQ(traced.Header("traceparent"), parent);
  EXPECT_THAT(server.Err(), HasSubstr(R"("request_id":")" + traced.Header("x-request-id") + '"'));
}

TEST(Server, ExitsDespiteAClientThatNeverReads) {
  Server server({"--grace-seconds", "0.2"});
  const PlainCall stuck(server.address(), "/oddswright.v1.SimulationService/GenerateBingoCards",
                        Proto<v1::GenerateBingoCardsRequest>("count: 100000").SerializeAsString());
  WaitUntil([&] { return server.Metric("oddswright_streams") == 1; });
  server.Signal(SIGTERM);
  EXPECT_EQ(server.Wait().exit_code, 0) << server.Err();
}

}  // namespace
}  // namespace oddswright
