// TLS, client certificates and tokens, through the command line.

#include <gmock/gmock.h>

#include <cstdlib>
#include <string>
#include <vector>

#include "fmt/core.h"
#include "tests/e2e/plain_grpc.h"
#include "tests/support/files.h"
#include "tests/support/matchers.h"
#include "tests/support/server.h"

namespace oddswright {
namespace {

using test::ScratchPath;
using test::Server;
using testing::HasSubstr;
using Words = std::vector<std::string>;

// A self-signed certificate for 127.0.0.1, and so its own authority.
struct Identity {
  explicit Identity(const std::string& name)
      : certificate(ScratchPath(name + ".pem")), key(ScratchPath(name + ".key")) {
    const std::string command = fmt::format(
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN={} "
        "-addext subjectAltName=IP:127.0.0.1 -out '{}' -keyout '{}' 2>/dev/null",
        name, certificate, key);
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

}  // namespace
}  // namespace oddswright
