#include <gmock/gmock.h>
#include <google/protobuf/unknown_field_set.h>

#include <string>

#include "oddswright/v1/baccarat_odds.pb.h"
#include "services/wire/address.h"
#include "services/wire/checkpoint_bundle.h"
#include "services/wire/errors.h"
#include "services/wire/secrets.h"
#include "services/wire/tracing.h"
#include "services/wire/well_formed.h"
#include "tests/support/files.h"
#include "tests/support/matchers.h"
#include "tests/support/protos.h"

namespace oddswright::wire {
namespace {

using test::IsInvalid;
using test::Must;
using ::testing::ElementsAre;

TEST(Address, IsAHostAndAPort) {
  EXPECT_EQ(ParseHostPort("[::1]:0").value().host, "[::1]");
  EXPECT_EQ(ParseHostPort("localhost:65535").value().port, 65535);
  for (const char* bad : {"", "host", ":80", "host:", "host:65536", "host:8o", "::1:80", "a/b:1"}) {
    EXPECT_FALSE(ParseHostPort(bad)) << bad;
  }
}

TEST(Address, IsLoopbackOnlyIfNoLookUpIsNeededToTell) {
  for (const char* host : {"localhost", "127.0.0.1", "127.255.0.9", "[::1]"}) {
    EXPECT_TRUE(IsLoopback(host)) << host;
  }
  for (const char* host : {"0.0.0.0", "128.0.0.1", "127.0.0.1.example", "[::]", ""}) {
    EXPECT_FALSE(IsLoopback(host)) << host;
  }
}

TEST(WireErrors, KeepTheirCodeAndField) {
  for (const absl::Status& status :
       {InvalidField("bets[1].name", "庄 is unknown"), InvalidField("", "no field"),
        absl::UnavailableError("busy")}) {
    EXPECT_EQ(Decode(Encode(status)), status);
  }
}

TEST(WireErrors, AreCutToWhatGrpcCarries) {
  const Error error = Encode(InvalidField("name", std::string(100'000, '\xff')));
  EXPECT_LT(error.message.size() + error.details.size(), 4096);
  EXPECT_THAT(Decode(error), IsInvalid("name", R"(\xff\xff)"));
}

TEST(WellFormed, NamesThePathOfWhatThisVersionCannotRead) {
  const auto good = test::Proto<v1::CalculateBaccaratOddsRequest>("bets {} bets { name: 'tie' }");
  EXPECT_TRUE(CheckWellFormed(good, good.ByteSizeLong()).ok());
  EXPECT_THAT(CheckWellFormed(good, good.ByteSizeLong() - 1), IsInvalid("", "too many"));

  auto request = good;
  request.mutable_bets(1)->set_name("\xff");
  EXPECT_THAT(CheckWellFormed(request, 1000), IsInvalid("bets[1].name", "not UTF-8"));

  request = good;
  v1::BaccaratBet::GetReflection()->MutableUnknownFields(request.mutable_bets(0))->AddVarint(99, 1);
  EXPECT_THAT(CheckWellFormed(request, 1000), IsInvalid("bets[0]", "field number 99"));
}

TEST(Bundle, GivesBackItsCheckpointsAndLeavesAnythingElseWhole) {
  const std::string bundle = BundleCheckpoints({"3:a", std::string("\0", 1)});
  EXPECT_THAT(CheckpointsIn(bundle), ElementsAre("3:a", std::string("\0", 1)));
  for (const std::string& other : {bundle + "9", bundle.substr(1), bundle.substr(0, 24)}) {
    EXPECT_THAT(CheckpointsIn(other), ElementsAre(other));
  }
}

// The example of W3C Trace Context.
TEST(Tracing, TakesOnlyWhatIsSafeToEcho) {
  const std::string parent = "00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01";
  EXPECT_TRUE(IsTraceparent(parent));
  for (const std::string& bad :
       {parent.substr(1), parent.substr(0, 54), parent + "\n", "00-X" + parent.substr(4)}) {
    EXPECT_FALSE(IsTraceparent(bad)) << bad;
  }
  EXPECT_TRUE(IsRequestId(std::string(128, 'x')));
  for (const std::string& bad : {std::string(129, 'x'), std::string("a b"), std::string("庄")})
    EXPECT_FALSE(IsRequestId(bad));
}

TEST(Secrets, AreReadAsEditorsSaveThemAndNeverShown) {
  const auto tokens = [](const std::string& text) {
    return ReadTokens(test::WriteScratchFile("tokens", text));
  };
  EXPECT_THAT(Must(tokens("\xEF\xBB\xBF one\r\n\r\npit:\ttwo")),
              ElementsAre(Token{"token-1", "one"}, Token{"pit", "two"}));
  EXPECT_THAT(tokens("Bearer s3cret"), IsInvalid("", "NAME: TOKEN"));
  EXPECT_THAT(tokens("pit:"), IsInvalid("", "no token after"));
  EXPECT_THAT(tokens("\n"), IsInvalid("", "no token"));
  EXPECT_THAT(tokens("s3cret\xff"), IsInvalid("", "printable ASCII"));
  EXPECT_THAT(tokens("s3cret\xff"), testing::Not(IsInvalid("", "s3cret")));
  EXPECT_THAT(ReadPem(test::WriteScratchFile("key", "s3cret")), IsInvalid("", "not a PEM file"));
  EXPECT_THAT(ReadPem(test::ScratchPath("missing")), IsInvalid("", "No such file"));
}

}  // namespace
}  // namespace oddswright::wire
