#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "oddswright/io/json.h"
#include "oddswright/v1/bingo_cards.pb.h"
#include "tests/support/files.h"
#include "tests/support/matchers.h"
#include "tests/support/process.h"
#include "tests/support/protos.h"

namespace oddswright {
namespace {

using test::OutputOf;
using test::RefusalOf;
using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

using Arguments = std::vector<std::string>;

std::string Cards(Arguments flags, const Arguments& more = {}) {
  flags.insert(flags.begin(), {"bingo", "cards", "--seed", "1"});
  flags.insert(flags.end(), more.begin(), more.end());
  return OutputOf(flags);
}

template <typename Message>
Message Parsed(const std::string& json) {
  io::TextInput input = io::TextInput::FromBytes(json);
  Message message;
  test::Must(io::ReadJson(input, message));
  return message;
}

v1::AuditBingoCardsResponse AuditOf(const std::string& file) {
  return Parsed<v1::AuditBingoCardsResponse>(OutputOf({"bingo", "audit", "-", "--json"}, file));
}

TEST(BingoCardsCommandTest, Writes75BallCsvColumnByColumn) {
  const std::string csv = Cards({"--count", "1"});
  const auto set = Parsed<v1::GenerateBingoCardsResponse>(Cards({"--count", "1", "--json"}));
  std::string expected =
      "id,B1,B2,B3,B4,B5,I1,I2,I3,I4,I5,N1,N2,N3,N4,N5,G1,G2,G3,G4,G5,O1,O2,O3,O4,O5\n1";
  for (int i = 0; i < 25; ++i) {
    expected += i == 12 ? ",FREE" : "," + std::to_string(set.cards().numbers(i % 5 * 5 + i / 5));
  }
  EXPECT_EQ(csv, expected + "\n");
}

TEST(BingoCardsCommandTest, EveryKindOfFileReadsBackAsTheSameCards) {
  for (const Arguments& set :
       std::vector<Arguments>{{"--count", "12"},
                              {"--no-free-cell"},
                              {"--balls", "80"},
                              {"--balls", "30"},
                              {"--balls", "30", "--free-cell"},
                              {"--strips", "2"},
                              {"--strips", "2", "--ticket-columns", "1-10"}}) {
    SCOPED_TRACE(set.back());
    const v1::AuditBingoCardsResponse audit = AuditOf(Cards(set, {"--json"}));
    EXPECT_EQ(audit.valid_cards(), audit.cards());
    for (const std::string kind : {"csv", "json", "text"}) {
      EXPECT_THAT(AuditOf(Cards(set, {"--format", kind})), test::EqualsProto(audit)) << kind;
    }
  }
}

TEST(BingoCardsCommandTest, TheFilesNameChoosesItsKindAndAFailureLeavesItAlone) {
  const std::string path = test::ScratchPath("cards.HTML");
  EXPECT_EQ(Cards({"--count", "5", "--output", path}), "");
  const std::string page = test::ReadFile(path);
  EXPECT_THAT(page, AllOf(StartsWith("<!DOCTYPE html>"), HasSubstr("Card 5<"), HasSubstr("FREE"),
                          Not(HasSubstr("http"))));
  EXPECT_THAT(RefusalOf({"bingo", "cards", "--count", "0", "--output", path}), HasSubstr("count"));
  EXPECT_EQ(test::ReadFile(path), page);
}

TEST(BingoCardsCommandTest, AFirstIdChangesOnlyTheIds) {
  const auto set = [](const Arguments& more) {
    return Parsed<v1::GenerateBingoCardsResponse>(Cards({"--count", "2", "--json"}, more)).cards();
  };
  const v1::BingoCards numbered = set({"--first-id", "4999999999"});
  EXPECT_THAT(numbered.ids(), testing::ElementsAre("4999999999", "5000000000"));
  EXPECT_THAT(numbered.numbers(), testing::ElementsAreArray(set({}).numbers()));
  EXPECT_THAT(RefusalOf({"bingo", "cards", "--first-id=-1"}), HasSubstr("first_id"));
}

TEST(BingoCardsCommandTest, EveryPrintedCardBearsItsTitleDateAndSeries) {
  const std::string page =
      Cards({"--count", "7", "--format", "html", "--per-sheet", "3", "--first-id", "501"},
            {"--title", "Tom & <Jerry>", "--date", "14 March", "--series", "K7"});
  const auto count = [&](const std::string& text) {
    int found = 0;
    for (size_t at = page.find(text); at != std::string::npos; at = page.find(text, at + 1))
      ++found;
    return found;
  };
  EXPECT_EQ(count("<section>"), 3);
  EXPECT_EQ(count("Tom &#38; &#60;Jerry&#62;"), 8);
  EXPECT_EQ(count("Series K7 · Card 50"), 7);
  EXPECT_EQ(count("Card 507 · 14 March"), 1);
  EXPECT_THAT(RefusalOf({"bingo", "cards", "--per-sheet", "25"}), HasSubstr("--per-sheet"));
  EXPECT_THAT(test::Oddswright({"bingo", "cards", "--title", "x"}).err, HasSubstr("only a .html"));
}

TEST(BingoCardsCommandTest, TellsADrawnSeed) {
  const test::Finished run = test::Oddswright({"bingo", "cards"});
  const size_t seed = run.err.find("--seed ") + 7;
  EXPECT_EQ(
      OutputOf({"bingo", "cards", "--seed", run.err.substr(seed, run.err.find(' ', seed) - seed)}),
      run.out);
}

TEST(BingoCardsCommandTest, RefusesBadFlags) {
  EXPECT_THAT(RefusalOf({"bingo", "cards", "--design", "best"}), HasSubstr("balanced or fair"));
  EXPECT_THAT(RefusalOf({"bingo", "cards", "--balls", "75", "--strips", "1"}),
              HasSubstr("90-ball"));
  EXPECT_THAT(RefusalOf({"bingo", "cards", "--output", "cards.pdf"}), HasSubstr(".html"));
  EXPECT_THAT(RefusalOf({"bingo", "audit"}), HasSubstr("name a file"));
}

TEST(BingoAuditCommandTest, ShowsTheOverlapOfFifteenBalancedCards) {
  EXPECT_THAT(OutputOf({"bingo", "audit", "-"}, Cards({"--count", "15", "--design", "balanced"})),
              AllOf(HasSubstr("6.5714  = 46/7"), HasSubstr("7.7333  = 116/15"),
                    HasSubstr("more even than chance")));
}

TEST(BingoAuditCommandTest, ALargeRandomSetApproachesChanceAndIsSampled) {
  const v1::AuditBingoCardsResponse audit = AuditOf(Cards({"--count", "25000"}));
  EXPECT_EQ(audit.valid_cards(), 25'000);
  EXPECT_NEAR(audit.mean_overlap().observed().value(), 116.0 / 15, 0.001);
  EXPECT_TRUE(audit.similarity().sampled());
}

TEST(BingoAuditCommandTest, GivesAFaultsCardLineAndCell) {
  const std::string grid =
      "Card \x1b[2JA7\n1 16 31 46 61\n2 17 32 47 62\n3 18 * 48 63\n4 17 34 49 64\n5 20 35 50 65\n";
  EXPECT_THAT(OutputOf({"bingo", "audit", "-"}, grid),
              AllOf(ContainsRegex("A7 +5 +I4 is 17, but so is I2"), Not(HasSubstr("\x1b"))));
}

TEST(BingoAuditCommandTest, NamesTheLineOfAnOverlongIdInAnyChunk) {
  std::string cards = Cards({"--count", "2700"});
  size_t line_2601 = 0;
  for (int line = 1; line < 2601; ++line) line_2601 = cards.find('\n', line_2601) + 1;
  cards.insert(line_2601, std::string(300, 'x'));
  EXPECT_THAT(RefusalOf({"bingo", "audit", "-"}, cards), HasSubstr("line 2601: 304 bytes"));
}

TEST(BingoAuditCommandTest, WarnsOfAnEmptyColumnOnATicketWithoutRows) {
  const v1::AuditBingoCardsResponse audit = AuditOf(
      "NAME;NUMBERS\nANA;2;5;11;17;23;26;28;34;42;47;55;62;68;74;81\n"
      "LUIS;7;1;19;20;24;27;30;38;45;60;66;71;79;83;87\n");
  EXPECT_EQ(audit.valid_cards(), 2);
  ASSERT_EQ(audit.warnings().count(), 1);
  EXPECT_EQ(audit.warnings().findings(0).card().id(), "LUIS");
  EXPECT_THAT(audit.columns_by_length(), ::testing::ElementsAre(1, 6, 9, 2));
  EXPECT_FALSE(audit.has_row_variance());
}

}  // namespace
}  // namespace oddswright
