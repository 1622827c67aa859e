// Servers that come late, restart, freeze and are killed.

#include <gmock/gmock.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <future>
#include <optional>
#include <stop_token>

#include "oddswright/oddswright.h"
#include "tests/support/matchers.h"
#include "tests/support/server.h"
#include "tests/support/simulations.h"

namespace oddswright {
namespace {

using absl::StatusCode;
using test::EqualsProto;
using test::HasCode;
using test::IsInvalid;
using test::Must;
using test::Server;
using test::WaitUntil;

v1::RunSimulationResponse Undisturbed(const v1::RunSimulationRequest& request) {
  return test::Untimed(Must(Client(ConnectEmbedded()).RunSimulation(request)));
}

TEST(Outage, ACallFindsAServerThatHasComeUpSinceItFailed) {
  const std::string address = Server().address();
  const auto connection = Must(ConnectRemote({.target = address}));
  EXPECT_THAT(connection->ListPresets({}, {}), HasCode(StatusCode::kUnavailable));
  const Server server({"--listen", address});
  EXPECT_TRUE(Client(connection).ListPresets({}).ok());
}

TEST(Outage, WorkInProgressWaitsForItsOnlyServer) {
  std::optional<Server> server(std::in_place, std::vector<std::string>{"--cores", "1"});
  const std::string address = server->address();
  const Client client(Must(ConnectRemote({.target = address})),
                      {.first_wait = std::chrono::milliseconds(1)});
  const CallOptions options{.on_wait = [&](const absl::Status&) {
    server.emplace(std::vector<std::string>{"--listen", address});
  }};

  TableSession table(client, options);
  Must(table.AddHand(v1::WINNER_BANKER));
  server.reset();
  EXPECT_EQ(Must(table.AddHand(v1::WINNER_TIE)).outcomes().hands(), 2);

  const v1::RunSimulationRequest request = test::PairsRun("trials: 30000000");
  bool killed = false;
  const auto kill_once = [&](const v1::RunSimulationResponse&) {
    if (!std::exchange(killed, true)) server.reset();
  };
  EXPECT_THAT(test::Untimed(Must(client.RunSimulation(request, kill_once, options))),
              EqualsProto(Undisturbed(request)));
}

TEST(Outage, ASessionClosesThoughItsServerIsFrozen) {
  const Server server;
  {
    TableSession table(Client(Must(ConnectRemote({.target = server.address()}))));
    Must(table.AddHand(v1::WINNER_BANKER));
    server.Freeze();
  }
  server.Signal(SIGCONT);
  WaitUntil([&] { return server.Metric("oddswright_calls_total", {"WatchTable"}) == 1; });
  EXPECT_EQ(server.Metric("oddswright_open_tables"), 0);
}

TEST(Cluster, LosesTwoOfThreeServersAndNoTrial) {
  const std::vector<std::string> flags = {"--cores", "1"};
  Server killed(flags, "oddswright-simulation");
  Server drained(flags, "oddswright-simulation");
  const Server kept(flags, "oddswright-simulation");
  const Client client(
      Must(ConnectRemote({.target = fmt::format("ipv4:{},{},{}", killed.address(),
                                                drained.address(), kept.address())})),
      {.max_attempts = 10});
  const v1::RunSimulationRequest request = test::PairsRun("trials: 200000000 threads: 1");

  std::vector<uint64_t> completed;
  auto spread = std::async(std::launch::async, [&] {
    return client.RunSimulation(request, [&](const v1::RunSimulationResponse& snapshot) {
      completed.push_back(snapshot.completed_trials());
    });
  });
  for (const auto& [server, signal] : {std::pair(&killed, SIGKILL), std::pair(&drained, SIGTERM)}) {
    const Server& victim = *server;
    WaitUntil([&] {
      return victim.Metric("oddswright_simulations") > 0 &&
             victim.Metric("oddswright_trials_total") > 0;
    });
    victim.Signal(signal);
  }
  EXPECT_THAT(test::Untimed(Must(spread.get())), EqualsProto(Undisturbed(request)));
  EXPECT_TRUE(std::ranges::is_sorted(completed));
  EXPECT_EQ(drained.Wait().exit_code, 0);
  EXPECT_LT(kept.Metric("oddswright_trials_total"), 200'000'000);
}

Client ClientOfBoth(const Server& one, const Server& other) {
  return Client(
      Must(ConnectRemote({.target = fmt::format("ipv4:{},{}", one.address(), other.address())})),
      {.max_attempts = 2});
}

TEST(Cluster, KeepsItsWorkWhenEveryServerIsLost) {
  Server one({"--cores", "1"}, "oddswright-simulation");
  Server other({"--cores", "1"}, "oddswright-simulation");
  const v1::RunSimulationRequest request = test::PairsRun("trials: 1000000000000");
  bool signalled = false;
  const auto lost = ClientOfBoth(one, other).RunSimulation(request, [&](const auto& snapshot) {
    if (snapshot.completed_trials() == 0 || std::exchange(signalled, true)) return;
    for (Server* server : {&one, &other}) server->Signal(SIGTERM);
    for (Server* server : {&one, &other}) server->Wait();
  });
  EXPECT_THAT(lost, HasCode(StatusCode::kUnavailable));
  const v1::RunSimulationResponse partial = PartialResult(lost.status()).value();
  EXPECT_GT(partial.completed_trials(), 0);

  const Client client(ConnectEmbedded());
  EXPECT_EQ(Must(client.MergeSimulations({partial.checkpoint()})).completed_trials(),
            partial.completed_trials());
  v1::RunSimulationRequest resumed;
  resumed.set_checkpoint(partial.checkpoint());
  resumed.set_validate_only(true);
  EXPECT_EQ(Must(client.RunSimulation(resumed)).completed_trials(), partial.completed_trials());
  resumed.mutable_checkpoint()->pop_back();
  EXPECT_THAT(client.RunSimulation(resumed), IsInvalid("checkpoint", ""));
}

TEST(Cluster, GoesOnWithFewerStreamsWhenServersAreFull) {
  const std::vector<std::string> flags = {"--cores", "1", "--max-simulations", "1"};
  const Server one(flags, "oddswright-simulation");
  const Server other(flags, "oddswright-simulation");
  const v1::RunSimulationRequest request = test::PairsRun("trials: 100000000");
  EXPECT_EQ(Must(ClientOfBoth(one, other).RunSimulation(request)).completed_trials(), 100'000'000);
}

TEST(Cluster, LeavesAFrozenServerBehind) {
  const Server frozen({"--cores", "1"}, "oddswright-simulation");
  const Server other({"--cores", "1"}, "oddswright-simulation");
  const v1::RunSimulationRequest request = test::PairsRun("trials: 100000000");
  const Client client(Must(
      ConnectRemote({.target = fmt::format("ipv4:{},{}", frozen.address(), other.address())})));
  // The usual keepalive would not have given the server up by this deadline.
  const CallOptions options{.deadline =
                                std::chrono::system_clock::now() + std::chrono::seconds(45)};
  auto spread =
      std::async(std::launch::async, [&] { return client.RunSimulation(request, {}, options); });
  WaitUntil([&] { return frozen.Metric("oddswright_trials_total") > 0; });
  frozen.Freeze();
  EXPECT_THAT(test::Untimed(Must(spread.get())), EqualsProto(Undisturbed(request)));
}

TEST(Cluster, SpreadsARunWithAPrecisionAndOneThatIsResumed) {
  const std::vector<std::string> flags = {"--cores", "1"};
  const Server one(flags, "oddswright-simulation");
  const Server other(flags, "oddswright-simulation");
  const auto played = [](const Server& server) { return server.Metric("oddswright_trials_total"); };

  v1::RunSimulationRequest longer = test::PairsRun("trials: 3000000");
  longer.set_checkpoint(Undisturbed(test::PairsRun("trials: 1000")).checkpoint());
  const Client client = ClientOfBoth(one, other);
  WaitUntil([&] {  // Until both are connected, one may get every part.
    EXPECT_THAT(test::Untimed(Must(client.RunSimulation(longer))),
                EqualsProto(Undisturbed(test::PairsRun("trials: 3000000"))));
    return played(one) > 0 && played(other) > 0;
  });

  // It goes on until a round has been merged, whose checkpoint must lie on the single run's path.
  std::stop_source stop;
  const auto merges = [&] {
    return one.Metric("oddswright_calls_total", {"Merge"}) +
           other.Metric("oddswright_calls_total", {"Merge"});
  };
  const double merges_before = merges();
  const auto stopped = client.RunSimulation(test::PairsRun("precision { half_width: 1e-9 }"),
                                            [&](const auto&) {
                                              if (merges() > merges_before) stop.request_stop();
                                            },
                                            {.stop = stop.get_token()});
  const v1::RunSimulationResponse partial = PartialResult(stopped.status()).value();
  const uint64_t check = partial.next_trials().rbegin()->end();
  v1::RunSimulationRequest rest;
  rest.set_checkpoint(partial.checkpoint());
  std::vector<std::string> checkpoints = {partial.checkpoint()};
  for (const v1::TrialRange& next : partial.next_trials()) {
    *rest.mutable_part() = next;
    checkpoints.push_back(Must(client.RunSimulation(rest)).checkpoint());
  }
  EXPECT_THAT(Must(client.MergeSimulations(checkpoints)).pairs(),
              EqualsProto(Undisturbed(test::PairsRun(fmt::format("trials: {}", check))).pairs()));
}

}  // namespace
}  // namespace oddswright
