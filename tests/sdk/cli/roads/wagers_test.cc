#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <string>

#include "tests/support/files.h"
#include "tests/support/process.h"

namespace oddswright {
namespace {

using testing::HasSubstr;

std::vector<std::string> AuditOfWagers(const std::string& log, const std::string& flags) {
  std::vector<std::string> words = test::WordsOf("baccarat audit " + flags);
  words.push_back(test::WriteScratchFile("wagers.txt", log));
  return words;
}

TEST(BaccaratAudit, ReadsTheSameMoneyHoweverALogKeepsIt) {
  for (
      const auto& [log, flags] : std::vector<std::pair<std::string, std::string>>{
          {"winner,banker stake,banker payout\nB,1000,1950\nP,20,0\nT,5,5\nB,0,0\n", ""},
          {"Stake;Paid;Result\n$1,000.00;$1,950.00;B\n20;;P\n5;5;T\n;;B\n", ""},
          {"stake;payout;result\n1.000,00 €;1 950,0;B\n20,00;0;P\n5;5;T\n", ""},
          {"stake;payout;result\n1.000;1.950;B\n20,00;0;P\n5,000;5,0;T\n", ""},
          {"stake\tnet\tresult\n1,000\t950.00\tB\n20\t−20\tP\n5.000\t0\tT\n", ""},
          {"bet,stake,payout,result\n1,1000,1950,1\n1,20,0,2\n1,5,5,3\n2,9,0,1\n",
           "--codes 1=B,2=P,3=T"},
          {"winner,stake,x,net\nB,0,1000,950\nP,0,20,(20)\nT,0,5,\nB,0,-,-\n",
           "--column banker-stake=x"},
          {"result,bet,win/loss\nB,1000,+950\nP,20,-20\nT,5,0\nB,0,0\n", "--newest-first"},
          {"bet,amount,payout,result\nBanker,1000,1950,B\nB,20,0,P\n庄,5,5,T\ntie,9,0,B\n",
           "--bet tie"},
          {R"([{"winner":"P","bankerStake":20},{"winner":"B","bankerStake":1000,"bankerPayout":1950},
                {"winner":"T","bankerStake":5,"bankerPayout":5},{"winner":"B"}])",
           ""}}) {
    SCOPED_TRACE(log);
    const auto audit =
        nlohmann::json::parse(test::OutputOf(AuditOfWagers(log, "--json --bet banker " + flags)));
    const nlohmann::json& banker = audit["runningReturns"][0];
    EXPECT_EQ(banker["staked"], 1025);
    EXPECT_EQ(banker["whole"]["net"], 930);
    EXPECT_EQ(banker["paidHands"], "3");
    EXPECT_TRUE(audit["faults"].empty());
  }
}

TEST(BaccaratAudit, SaysWhatIsWrongWithMoneyThatItCannotRead) {
  const auto refusal = [](const std::string& log, const std::string& flags = "--bet tie") {
    return test::RefusalOf(AuditOfWagers(log, flags));
  };
  for (const char* log : {"result;stake\nB;2.500\n", "result;stake\nB;2,500\n",
                          "result,stake,payout\nB,2.500,1.5\nB,2.500,\"1,5\"\n"}) {
    EXPECT_THAT(refusal(log),
                testing::ContainsRegex(R"(line 2: under "stake", "2.500" may have thousands)"));
  }
  for (const std::string amount : {"12,5.0", "1.5.3", "1.03.2026"}) {
    EXPECT_THAT(refusal("result;stake\nB;" + amount), HasSubstr("is not an amount")) << amount;
  }
  EXPECT_THAT(refusal("result,stake,amount\nB,5,0\n"), HasSubstr(R"("stake" and "amount" mean)"));
  EXPECT_THAT(refusal("result,bet,stake\nB,,5\n"), HasSubstr("no one bet"));
  EXPECT_THAT(refusal("result,stake,payout\nB,5,-5\n"), HasSubstr("--column net=HEADING"));
  EXPECT_THAT(refusal("result,stake,net\nB,5,-6\n"), HasSubstr("more is lost than was staked"));
  EXPECT_THAT(refusal("result,payout\nB,5\n"), HasSubstr("has 0 stakes"));
  EXPECT_THAT(refusal("result,stake\nB,5\n", "--bet tie --bet big"), HasSubstr("no one bet"));
}

// Beside cards, -1 stands for none.
TEST(BaccaratAudit, TakesMinusOneForALostUnitAndSaysWhatMoneyItLeavesOut) {
  const test::Finished audit = test::Oddswright(AuditOfWagers(
      "result,bet,stake,net\nB,player,1,-1\nB,P,1,-1.0\nB,Plyer,1,-1\n", "--json --bet player"));
  EXPECT_EQ(nlohmann::json::parse(audit.out)["runningReturns"][0]["whole"]["net"], -2);
  EXPECT_THAT(audit.err, HasSubstr(R"(the money on "plyer" is not followed)"));
}

TEST(BaccaratAudit, NamesTheLineOfAnOverpayment) {
  const std::string report =
      test::OutputOf({"baccarat", "audit", "--bet", "banker",
                      test::TestFilePath("../docs/examples/baccarat-payouts.csv")});
  EXPECT_THAT(report, testing::ContainsRegex("6 +1 +5 +a stake of 1200 .* 2400, but was due 2340"));
  EXPECT_THAT(report, HasSubstr("overpaid by 60.00"));
}

}  // namespace
}  // namespace oddswright
