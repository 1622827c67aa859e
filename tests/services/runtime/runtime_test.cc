#include <gmock/gmock.h>

#include <optional>
#include <stop_token>
#include <vector>

#include "services/runtime/permits.h"
#include "services/runtime/settings.h"
#include "services/runtime/tokens.h"
#include "tests/support/matchers.h"

namespace oddswright::runtime {
namespace {

using test::IsInvalid;
using test::Must;

absl::StatusOr<std::optional<Settings>> SettingsOf(std::vector<const char*> flags) {
  flags.insert(flags.begin(), "server");
  return ParseSettings({.name = "server", .default_port = 7}, static_cast<int>(flags.size()),
                       flags.data());
}

TEST(Settings, ListenOnLoopbackAndSizeThePoolsByTheCores) {
  const Settings settings = Must(SettingsOf({"--cores", "3", "--limit-decks", "8"})).value();
  EXPECT_EQ(settings.listen, "127.0.0.1:7");
  EXPECT_EQ(settings.capacity.workers, 6);
  EXPECT_EQ(settings.limits.decks, 8);
}

TEST(Settings, NameTheFlagAtFault) {
  EXPECT_THAT(SettingsOf({"--limit-decks", "25"}), IsInvalid("", "--limit-decks"));
  EXPECT_THAT(SettingsOf({"--grace-seconds", "nan"}), IsInvalid("", "not a number"));
  EXPECT_THAT(SettingsOf({"--core", "1"}), IsInvalid("", "--core"));
}

TEST(Tokens, AcceptOnlyAWholeListedToken) {
  EXPECT_TRUE(Tokens().Accept(""));
  const Tokens tokens({"one", "two"});
  for (const char* header : {"Bearer one", "bearer two"}) EXPECT_TRUE(tokens.Accept(header));
  for (const char* header : {"", "one", "Bearer ", "Bearer on", "Bearer one ", "Basic one"}) {
    EXPECT_FALSE(tokens.Accept(header)) << header;
  }
}

TEST(Permits, AreLentAgainOnceReturned) {
  std::stop_source impatient;
  impatient.request_stop();
  Permits permits(1);
  Permits::Permit held = permits.Take(impatient.get_token());
  EXPECT_NE(held, nullptr);
  EXPECT_EQ(permits.Take(impatient.get_token()), nullptr);
  held.reset();
  EXPECT_NE(permits.Take(impatient.get_token()), nullptr);
}

}  // namespace
}  // namespace oddswright::runtime
