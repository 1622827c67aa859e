// TLS, client certificates and tokens, through the command line.

#include <gmock/gmock.h>
#include <sys/stat.h>

#include <csignal>
#include <cstdlib>
#include <deque>
#include <fstream>
#include <string>
#include <thread>
#include <vector>

#include "fmt/core.h"
#include "oddswright/oddswright.h"
#include "tests/e2e/plain_grpc.h"
#include "tests/support/files.h"
#include "tests/support/matchers.h"
#include "tests/support/server.h"
#include "tests/support/simulations.h"

namespace oddswright {
namespace {

using test::ScratchPath;
using test::Server;
using testing::HasSubstr;
using Words = std::vector<std::string>;

// A self-signed certificate for 127.0.0.1, and so its own authority.
struct Identity {
  explicit Identity(const std::string& name, int days = 2)
      : certificate(ScratchPath(name + ".pem")), key(ScratchPath(name + ".key")) {
    const std::string command = fmt::format(
        "exec 2>/dev/null; openssl req -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj "
        "/CN={0} "
        "-addext subjectAltName=IP:127.0.0.1 -out '{1}.csr' -keyout '{2}' && "
        "openssl x509 -req -in '{1}.csr' -key '{2}' -copy_extensions copy -days {3} -out '{1}'",
        name, certificate, key, days);
    // NOLINTNEXTLINE(bugprone-command-processor,concurrency-mt-unsafe)
    EXPECT_EQ(std::system(command.c_str()), 0);
  }

  std::string certificate;
  std::string key;
};

test::Finished Ask(const Server& server, Words flags) {
  flags.insert(flags.begin(), {"baccarat", "odds", "--server", server.address()});
  return test::Oddswright(flags);
}

TEST(Access, NeedsATrustedServerAndAKnownClient) {
  const Identity house("house");
  const Identity guest("guest");
  const Identity stranger("stranger");
  const Server server({"--cert-file", house.certificate, "--key-file", house.key,
                       "--client-ca-file", guest.certificate, "--health-listen", "127.0.0.1:0"});
  const auto as = [](const Identity& client, const Identity& trusted) {
    return Words{"--cert-file", client.certificate, "--key-file",
                 client.key,    "--ca-file",        trusted.certificate};
  };
  EXPECT_THAT(Ask(server, as(guest, house)).out, HasSubstr("1.0579%"));

  // Each is retried for some seconds, so they run side by side.
  std::vector<std::unique_ptr<test::Process>> refused;
  for (Words flags :
       {as(stranger, house), as(guest, stranger), Words{"--ca-file", house.certificate}, Words{}}) {
    flags.insert(flags.begin(), {"baccarat", "odds", "--server", server.address()});
    refused.push_back(std::make_unique<test::Process>("oddswright", flags));
  }
  for (const auto& process : refused) EXPECT_EQ(process->Wait().exit_code, 1) << process->Err();
  EXPECT_EQ(server.Metric("oddswright_calls_total"), 1);
  EXPECT_EQ(test::Must(test::Health(server.Announced("health_listen"))), "SERVING");
}

TEST(Access, NeedsOneOfTheTokensAndNeverLogsThem) {
  const Server server({"--token-file",
                       test::WriteScratchFile("tokens", "old-secret\r\n\r\nnew-secret\r\n"),
                       "--log-level", "debug"});
  const auto with = [&](const std::string& token) {
    return Ask(server, {"--token-file", test::WriteScratchFile("token", token)});
  };
  EXPECT_EQ(with("old-secret").exit_code, 0);
  EXPECT_EQ(with("new-secret\n").exit_code, 0);
  EXPECT_THAT(with("new-secre").err, HasSubstr("valid bearer token"));
  EXPECT_EQ(Ask(server, {}).exit_code, 1);
  EXPECT_EQ(server.Metric("oddswright_refusals_total", {"unauthenticated"}), 2);
  EXPECT_THAT(server.Err(), HasSubstr("UNAUTHENTICATED"));
  EXPECT_THAT(server.Err(), testing::Not(HasSubstr("secre")));
}

TEST(Access, FollowsItsFilesWithoutARestartOrADroppedStream) {
  const Identity old("old");
  const Identity fresh("fresh", 30);
  const auto serve = [](const Identity& certified, const Identity& keyed) {
    return Words{"--cert-file",
                 test::WriteScratchFile("served.pem", test::ReadFile(certified.certificate)),
                 "--key-file", test::WriteScratchFile("served.key", test::ReadFile(keyed.key))};
  };
  Words flags = serve(old, old);
  flags.insert(flags.end(), {"--token-file", test::WriteScratchFile("served", "ann: a\nbo: b\n")});
  const Server server(flags);
  const auto as = [&](const std::string& token, const Identity& trusted) {
    return Client(test::Must(ConnectRemote({.target = server.address(),
                                            .ca_file = trusted.certificate,
                                            .token_file = test::WriteScratchFile("mine", token)})),
                  {.max_attempts = 1});
  };
  const auto reloads = [&](const char* outcome) {
    return server.Metric("oddswright_reloads_total", {outcome});
  };
  const auto expiry = [&] {
    return server.Metric("oddswright_certificate_expiry_timestamp_seconds");
  };
  TableSession table(as("a", old));
  test::Must(table.AddHand(v1::WINNER_BANKER));
  const double old_expiry = expiry();

  serve(fresh, old);
  test::WriteScratchFile("served", "");
  server.Signal(SIGHUP);
  test::WaitUntil([&] { return reloads("refused") >= 2; });
  EXPECT_THAT(server.Err(), HasSubstr("the key does not fit"));
  EXPECT_TRUE(as("b", old).ListPresets({}).ok());

  serve(fresh, fresh);
  test::WriteScratchFile("served", "ann: a\n");
  test::WaitUntil([&] { return reloads("taken") == 2; });
  EXPECT_NEAR(expiry() - old_expiry, 28 * 86'400, 600);
  EXPECT_TRUE(as("a", fresh).ListPresets({}).ok());
  EXPECT_THAT(as("b", fresh).ListPresets({}), test::HasCode(absl::StatusCode::kUnauthenticated));
  EXPECT_THAT(as("a", old).ListPresets({}), test::HasCode(absl::StatusCode::kUnavailable));
  EXPECT_EQ(test::Must(table.AddHand(v1::WINNER_TIE)).outcomes().hands(), 2);
  EXPECT_EQ(server.Metric("oddswright_calls_total", {"WatchTable"}), 0);
  EXPECT_EQ(server.Metric("oddswright_caller_calls_total", {"\"bo\""}), 1);
}

TEST(Access, AClientTakesUpItsNewTokenOnceTheOldIsRefused) {
  const Server server({"--token-file", test::WriteScratchFile("rotated", "old")});
  const Client client(test::Must(ConnectRemote(
      {.target = server.address(), .token_file = test::WriteScratchFile("kept", "old")})));
  test::WriteScratchFile("kept", "");
  EXPECT_TRUE(client.ListPresets({}).ok());

  test::WriteScratchFile("rotated", "new");
  server.Signal(SIGHUP);
  test::WaitUntil([&] { return server.Metric("oddswright_reloads_total", {"taken"}) > 0; });
  EXPECT_THAT(client.ListPresets({}), test::HasCode(absl::StatusCode::kUnauthenticated));
  test::WriteScratchFile("kept", "new");
  EXPECT_TRUE(client.ListPresets({}).ok());
  EXPECT_TRUE(TableSession(client).AddHand(v1::WINNER_TIE).ok());
}

TEST(Access, ReadsAPipeOnlyOnce) {
  const std::string pipe = ScratchPath("token-pipe");
  ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
  const std::jthread writer([&] { std::ofstream(pipe) << "piped\n"; });
  Server server({"--token-file", pipe});
  server.Signal(SIGHUP);
  EXPECT_EQ(Ask(server, {"--token-file", test::WriteScratchFile("token", "piped")}).exit_code, 0);
  server.Signal(SIGTERM);
  EXPECT_EQ(server.Wait().exit_code, 0);
}

TEST(Access, WarnsOfAnExpiredCertificate) {
  const Identity expired("expired", -1);
  EXPECT_THAT(Server({"--cert-file", expired.certificate, "--key-file", expired.key}).Err(),
              HasSubstr("the certificate has expired"));
}

TEST(Access, OneTokenCannotTakeEverySimulation) {
  const Server server({"--token-file", test::WriteScratchFile("team", "greedy: g\nother: o\n"),
                       "--max-simulations", "6", "--cores", "1"});
  std::deque<test::PlainCall> greedy;
  for (int i = 0; i < 6; ++i) {
    greedy.emplace_back(server.address(), "/oddswright.v1.SimulationService/RunSimulation",
                        test::EndlessRun().SerializeAsString(),
                        test::PlainCall::Headers{{"authorization", "Bearer g"}});
  }
  test::WaitUntil([&] { return server.Metric("oddswright_refusals_total", {"share"}) == 2; });
  EXPECT_EQ(test::Oddswright({"pairs", "simulate", "--server", server.address(), "--token-file",
                              test::WriteScratchFile("other", "o")})
                .exit_code,
            0);
}

}  // namespace
}  // namespace oddswright
