// Retrying, resuming and replaying, against connections that fail on cue.

#include "oddswright/client.h"

#include <gmock/gmock.h>

#include <chrono>
#include <functional>
#include <vector>

#include "oddswright/messages.h"
#include "oddswright/remote.h"
#include "sdk/src/client/target.h"
#include "tests/support/files.h"
#include "tests/support/matchers.h"
#include "tests/support/protos.h"

namespace oddswright {
namespace {

using absl::StatusCode;
using test::HasCode;
using test::IsInvalid;
using test::Must;
using test::Proto;
using testing::ElementsAre;

// Each attempt ends with the next of `failures`, and succeeds once they have run out.
class FlakyConnection final : public Connection {
 public:
  std::vector<absl::Status> failures;
  std::vector<std::string> received;
  int attempts = 0;

  absl::StatusOr<v1::AnalyzeRoadmapResponse> AnalyzeRoadmap(
      const v1::AnalyzeRoadmapRequest& /*request*/, const CallOptions& /*options*/) override {
    return Outcome(v1::AnalyzeRoadmapResponse());
  }

  // A failing attempt takes only the first two requests.
  absl::StatusOr<v1::AuditHistoryResponse> AuditHistory(
      const Producer<v1::AuditHistoryRequest>& requests, const CallOptions& /*options*/) override {
    std::string& taken = received.emplace_back();
    while (attempts >= std::ssize(failures) || taken.size() < 2) {
      const auto request = Must(requests());
      if (!request) break;
      taken += std::to_string(request->settings().decks());
    }
    return Outcome(v1::AuditHistoryResponse());
  }

  // Each attempt plays one more trial, and its checkpoint is that many x's.
  absl::Status RunSimulation(const v1::RunSimulationRequest& request,
                             const Consumer<v1::RunSimulationResponse>& responses,
                             const CallOptions& /*options*/) override {
    received.push_back(request.checkpoint());
    v1::RunSimulationResponse snapshot;
    snapshot.set_checkpoint(request.checkpoint() + "x");
    snapshot.set_completed_trials(snapshot.checkpoint().size());
    absl::Status status = Outcome(0).status();
    if (status.ok()) snapshot.mutable_pairs();
    Must(responses(snapshot));
    return status;
  }

  absl::StatusOr<std::unique_ptr<Dialogue<v1::WatchTableRequest, v1::WatchTableResponse>>>
  WatchTable(const CallOptions& /*options*/) override {
    received.emplace_back();
    return std::make_unique<Table>(*this);
  }

 private:
  struct Table final : Dialogue<v1::WatchTableRequest, v1::WatchTableResponse> {
    explicit Table(FlakyConnection& its) : connection(its) {}

    absl::StatusOr<v1::WatchTableResponse> Exchange(const v1::WatchTableRequest& request) override {
      connection.received.back() += std::to_string(request.sequence());
      v1::WatchTableResponse response;
      if (request.has_void_hand())
        response.mutable_receipt()->mutable_rejection()->set_field("hand");
      return connection.Outcome(response);
    }

    FlakyConnection& connection;
  };

  template <typename Response>
  absl::StatusOr<Response> Outcome(Response response) {
    const int attempt = attempts++;
    if (attempt < std::ssize(failures) && !failures[attempt].ok()) return failures[attempt];
    return response;
  }
};

class ClientTest : public testing::Test {
 protected:
  const absl::Status lost = absl::UnavailableError("lost");
  std::shared_ptr<FlakyConnection> connection = std::make_shared<FlakyConnection>();
  Client client{connection, {.max_attempts = 3, .first_wait = std::chrono::milliseconds(1)}};
};

TEST_F(ClientTest, RetriesOnlyUnavailableAndOnlySoOften) {
  connection->failures = {lost, lost, lost, absl::InternalError("bug"), lost};
  EXPECT_EQ(client.AnalyzeRoadmap({}).status(), lost);
  EXPECT_EQ(connection->attempts, 3);
  EXPECT_THAT(client.AnalyzeRoadmap({}), HasCode(StatusCode::kInternal));
  EXPECT_TRUE(client.AnalyzeRoadmap({}).ok());
  EXPECT_THAT(client.CalculateBingoOdds({}), HasCode(StatusCode::kUnimplemented));
}

TEST_F(ClientTest, DoesNotWaitPastAStopOrADeadline) {
  const Client patient(
      connection, {.first_wait = std::chrono::hours(1), .longest_wait = std::chrono::hours(1)});
  connection->failures = {lost, lost};
  std::stop_source stop;
  stop.request_stop();
  EXPECT_THAT(patient.AnalyzeRoadmap({}, {.stop = stop.get_token()}),
              HasCode(StatusCode::kCancelled));
  EXPECT_THAT(patient.AnalyzeRoadmap({}, {.deadline = std::chrono::system_clock::now()}),
              HasCode(StatusCode::kDeadlineExceeded));
}

TEST_F(ClientTest, SendsAnUploadAgainFromItsStart) {
  connection->failures = {lost, lost};
  int produced = 0;
  Must(client.AuditHistory([&]() -> std::optional<v1::AuditHistoryRequest> {
    if (++produced > 4) return std::nullopt;
    return Proto<v1::AuditHistoryRequest>(fmt::format("settings {{ decks: {} }}", produced));
  }));
  EXPECT_THAT(connection->received, ElementsAre("12", "12", "1234"));
}

TEST_F(ClientTest, ResumesASimulationForAsLongAsItMakesHeadway) {
  connection->failures = {lost, lost, lost, lost};
  EXPECT_EQ(Must(client.RunSimulation({})).completed_trials(), 5);
  EXPECT_THAT(connection->received, ElementsAre("", "x", "xx", "xxx", "xxxx"));
}

TEST_F(ClientTest, WaitsLongerOnlyForWorkInProgress) {
  const Client patient(connection, {.max_attempts = 2,
                                    .first_wait = std::chrono::milliseconds(1),
                                    .patience = std::chrono::hours(1)});
  int told = 0;
  auto table = patient.WatchTable(
      {.on_wait = [&](const absl::Status& reason) { told += reason == lost ? 1 : 0; }});
  connection->failures = {lost, lost, absl::OkStatus(), lost, lost, lost, lost};
  EXPECT_EQ(table.Send({}).status(), lost);
  EXPECT_TRUE(table.Send({}).ok());
  EXPECT_EQ(told, 0);
  EXPECT_TRUE(table.Send({}).ok());
  EXPECT_EQ(told, 1);
  EXPECT_EQ(connection->received.back(), "12");
}

TEST_F(ClientTest, KeepsTheCheckpointOfAFailedSimulation) {
  connection->failures = {lost, absl::InternalError("bug")};
  EXPECT_EQ(PartialResult(client.RunSimulation({}).status()).value().checkpoint(), "xx");
  EXPECT_FALSE(PartialResult(lost));
}

TEST_F(ClientTest, ReplaysOnlyTheCommandsThatStillMatter) {
  connection->failures.resize(5);
  connection->failures.push_back(lost);
  auto table = client.WatchTable();
  Must(table.Send({}));
  Must(table.Send({}, Effect::kStartsClean));
  Must(table.Send({}, Effect::kNone));
  EXPECT_THAT(table.Send(Proto<v1::WatchTableRequest>("void_hand {}")), IsInvalid("hand", ""));
  Must(table.Send({}));
  Must(table.Send({}));
  EXPECT_THAT(connection->received, ElementsAre("123456", "256"));
}

TEST(Targets, AreToldApartByTheirText) {
  for (const char* local :
       {"localhost:1", "127.9.0.1:1", "[::1]:1", "ipv4:127.0.0.1:1,127.0.0.2:2"}) {
    EXPECT_TRUE(IsLocalTarget(local)) << local;
  }
  for (const char* other :
       {"127.0.0.1.example:1", "ipv4:127.0.0.1:1,192.0.2.1:1", "dns://127.0.0.1:53/a.example:1"}) {
    EXPECT_FALSE(IsLocalTarget(other)) << other;
  }
  EXPECT_EQ(CountServers("ipv4:127.0.0.1:1,127.0.0.1:2,127.0.0.1:3"), 3);
  EXPECT_EQ(CountServers("localhost:1"), 1);
}

// No channel is made for any of these.
TEST(ConnectRemote, RefusesOptionsThatCannotWork) {
  const std::string token = test::WriteScratchFile("token", "secret\n");
  EXPECT_THAT(ConnectRemote({.target = "server.invalid:1", .token_file = token}),
              IsInvalid("", "without TLS"));
  EXPECT_THAT(ConnectRemote({.target = "localhost:1,localhost:2"}), IsInvalid("", "ipv4:"));
  EXPECT_THAT(ConnectRemote({.ca_file = token}), IsInvalid("", "not a PEM file"));
  EXPECT_THAT(ConnectRemote({.key_file = token}), IsInvalid("", "together"));
}

}  // namespace
}  // namespace oddswright
