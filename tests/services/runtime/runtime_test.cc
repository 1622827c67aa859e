#include <gmock/gmock.h>

#include <array>
#include <deque>
#include <optional>
#include <stop_token>
#include <vector>

#include "services/runtime/allowance.h"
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
  EXPECT_TRUE(SettingsOf({"--limit-tray-steps", "1000000000000"}).ok());
  EXPECT_THAT(SettingsOf({"--limit-tray-steps", "1000000000001"}),
              IsInvalid("", "--limit-tray-steps"));
  EXPECT_THAT(SettingsOf({"--grace-seconds", "nan"}), IsInvalid("", "not a number"));
  EXPECT_THAT(SettingsOf({"--core", "1"}), IsInvalid("", "--core"));
}

TEST(Tokens, NameTheHolderOfAWholeListedToken) {
  EXPECT_EQ(Tokens().CallerOf("").value().name, "anonymous");
  const Tokens tokens({{"ann", "one"}, {"bo", "two"}, {"ann", "three"}});
  EXPECT_EQ(tokens.CallerOf("bearer two").value().name, "bo");
  EXPECT_EQ(tokens.CallerOf("Bearer one").value().id, tokens.CallerOf("Bearer three").value().id);
  EXPECT_FALSE(tokens.CallerOf("Bearer one").value().alone);
  EXPECT_TRUE(Tokens({{"ann", "old"}, {"ann", "new"}}).CallerOf("Bearer old").value().alone);
  for (const char* header : {"", "one", "Bearer ", "Bearer on", "Bearer one ", "Basic one"}) {
    EXPECT_FALSE(tokens.CallerOf(header)) << header;
  }
}

TEST(Allowance, LeavesRoomForOthersAndEvensOutBetweenTheGreedy) {
  Allowance allowance(64);
  std::array<std::deque<Allowance::Portion>, 2> held;
  const auto take_all = [&](size_t id) {
    while (held[id].emplace_back(allowance, Caller{.id = id, .alone = false}).Resize(1) ==
           Allowance::Verdict::kGranted) {
    }
    held[id].pop_back();
  };
  take_all(0);
  take_all(1);
  EXPECT_EQ(held[0].size(), 43);  // Two thirds,
  EXPECT_EQ(held[1].size(), 14);  // and two thirds of the rest.
  for (size_t turn = 0; turn < 100; ++turn) {
    held[turn % 2].pop_front();
    take_all(turn % 2);
  }
  for (const auto& portions : held) EXPECT_NEAR(portions.size(), 64 * 2 / 5.0, 1.5);

  Allowance::Portion alone(allowance, Caller{.id = 2});
  EXPECT_EQ(alone.Resize(64 - allowance.InUse()), Allowance::Verdict::kGranted);
  EXPECT_EQ(alone.Resize(alone.size() + 1), Allowance::Verdict::kFull);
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
