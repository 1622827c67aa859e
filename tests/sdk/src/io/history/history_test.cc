#include "oddswright/io/history.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <string>
#include <utility>
#include <vector>

#include "tests/support/matchers.h"
#include "tests/support/protos.h"

namespace oddswright::io {
namespace {

using test::EqualsProto;
using test::Must;
using test::Proto;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

// The results with a slash between shoes, a question mark for a hand that has only cards; or the
// error.
std::string HistoryIn(const std::string& bytes, const HistoryOptions& options = {},
                      const std::vector<std::string>& columns = {}) {
  TextInput input = TextInput::FromBytes(bytes, "log");
  input.Choose({.columns = columns});
  absl::StatusOr<HistoryReader> reader = HistoryReader::Create(input, options);
  if (!reader.ok()) return std::string(reader.status().message());
  std::string results;
  while (true) {
    const absl::StatusOr<std::optional<HistoryShoe>> shoe = reader->NextShoe();
    if (!shoe.ok()) return std::string(shoe.status().message());
    if (!shoe->has_value()) return results;
    if (!results.empty()) results += '/';
    for (const v1::HandRecord& hand : (*shoe)->hands) results += "?BPT"[hand.winner()];
  }
}

v1::HistoryChunk FirstChunk(const std::string& bytes) {
  TextInput input = TextInput::FromBytes(bytes);
  return Must(Must(HistoryReader::Create(input)).NextChunk()).value();
}

std::vector<std::string> NotesOn(const std::string& bytes) {
  TextInput input = TextInput::FromBytes(bytes);
  HistoryReader reader = Must(HistoryReader::Create(input));
  Must(reader.NextChunk());
  return reader.Notes();
}

TEST(HistoryReader, ReadsOneShoeInEveryShape) {
  for (const char* text : {
           "BBPT",
           "b,b,p,t\r\n",
           " B | B | P | T ",
           "ＢＢＰＴ",
           "庄庄闲和",
           "莊、莊、閒、合",
           "Banker, Banker wins, PLAYER WIN, Tie",
           "B\nB\n\nP\nT\n",
           "Baccarat results\n\nB B P T",
           "Results,Table 5\nB,B,P,T",
           "result\nbanker\nbanker\nplayer\ntie",
           "result\nB\nB\nresult\nP\nT",
           "| hand | result |\n|---|---|\n| 1 | B |\n| 2 | B |\n| 3 | P |\n| 4 | T |",
           "Shoe 7: B-B-P-T",
           "1,B\n2,B\n3,P\n4,T",
           "time,side\n20:01,Banker\n20:02,Banker\n20:03,Player\n20:04,Tie",
           "Table 4 export\n\nHand No;Winner;Dealer\n1;banker win;Al\n2;B;Al\n;;\n3;P;Bo\n4;tie;Bo",
           "hand\tresult\n1\tB\n2\tB\nhand\tresult\n3\tP\n4\tT",
           "hand result\n1 B\n2 B\n3 P\n4 T",
           "局,结果\n1,庄赢\n2,庄\n3,闲家\n4,和局",
           "player total,banker total\n1,9\n0,4\n7,6\n5,5",
           R"(["B", "B", "P", "T"])",
           R"({"table": 3, "results": [{"winner": "B"}, {"winner": "B"}, {"winner": "P"},
               {"winner": "T"}]})",
           "{\"result\":\"B\"}\n{\"result\":\"B\"}\n{\"result\":\"P\"}\n{\"result\":\"T\"}\n",
           // GBK: 局,结果 over 庄庄闲和.
           "\xBE\xD6,\xBD\xE1\xB9\xFB\n1,\xD7\xAF\n2,\xD7\xAF\n3,\xCF\xD0\n4,\xBA\xCD\n",
           // Big5: 莊莊閒和.
           "\xB2\xF8\xB2\xF8\xB6\xA2\xA9\x4D",
       }) {
    EXPECT_EQ(HistoryIn(text), "BBPT") << text;
  }
  EXPECT_EQ(HistoryIn(std::string("\xFF\xFE\x84\x5E\x84\x5E\xF2\x95\x8C\x54")), "BBPT");  // UTF-16.
}

TEST(HistoryReader, FindsWhereShoesEnd) {
  for (const char* text : {
           "BBP\nPT",
           "1,BBP\n2,PT",
           "1. B,B,P\n2. P,T",
           "Shoe 1\nB,B,P\nShoe 2\nP,T",
           "Shoe 1\n1 B\n2 B\n3 P\nShoe 2\n1 P\n2 T",
           "shoe,results\n1,BBP\n2,PT",
           "Shoe 1\nBB\nP\nShoe 2\nPT",
           "第1靴：庄庄闲\n第2靴：闲和",
           "shoe,result\nA7,B\nA7,B\n,P\nA8,P\nA8,T",
           "shoe,result\n1,B\n１,B\n1.0,P\n2,P\n2,T",
           "hand,result\n1,B\n2,B\n3,P\n1,P\n2,T",
           "4,1,B\n4,2,B\n4,3,P\n5,1,P\n5,2,T",
           R"([["B", "B", "P"], ["P", "T"]])",
           R"(["BBP", "PT"])",
           "[\"B\", \"B\", \"P\"]\n[\"P\", \"T\"]",
           R"([{"id": 1, "hands": ["B", "B", "P"]}, {"id": 2, "hands": ["P", "T"]}])",
       }) {
    EXPECT_EQ(HistoryIn(text), "BBP/PT") << text;
  }
  EXPECT_EQ(HistoryIn("BBP\nPT", {.one_shoe = true}), "BBPPT");
}

TEST(HistoryReader, NeedsToBeToldWhatCodesMean) {
  for (const char* text :
       {"1123", "1,1,2,3", "1\n1\n2\n3", "[1, 1, 2, 3]", "hand,result\n1,1\n2,1.0\n3,2\n4,3"}) {
    EXPECT_THAT(HistoryIn(text), HasSubstr("--codes 1=B,2=P,3=T")) << text;
    EXPECT_EQ(HistoryIn(text, {.codes = "1=B, 2=player, 3=T"}), "BBPT") << text;
  }
  for (const char* text : {"RRBG", "R\nR\nB\nG", "hand,result\n1,R\n2,R\n3,B\n4,G"}) {
    EXPECT_THAT(HistoryIn(text), HasSubstr("--codes R=B,B=P,G=T")) << text;
    EXPECT_EQ(HistoryIn(text, {.codes = "R=B,B=P,G=T"}), "BBPT") << text;
  }
  EXPECT_THAT(HistoryIn("blue,red,red"), HasSubstr("--codes"));
  EXPECT_THAT(HistoryIn("1241", {.codes = "1=B,2=P"}), HasSubstr("\"4\" is not one of the codes"));
  EXPECT_THAT(HistoryIn("1", {.codes = "1=X"}), HasSubstr("\"1=x\" is not a code and its meaning"));
  EXPECT_THAT(HistoryIn("1", {.codes = "1=B,1=P"}), HasSubstr("given twice"));
}

TEST(HistoryReader, NeedsToBeToldThatTheNewestIsFirst) {
  const std::string feed = "shoe,hand,result\n2,2,T\n2,1,P\n1,3,P\n1,2,B\n1,1,B";
  EXPECT_THAT(HistoryIn(feed), AllOf(HasSubstr("line 5"), HasSubstr("--newest-first")));
  EXPECT_EQ(HistoryIn(feed, {.newest_first = true}), "BBP/PT");
  EXPECT_EQ(HistoryIn("TP\nPBB", {.newest_first = true}), "BBP/PT");
}

TEST(HistoryReader, NeverDropsAHandSilently) {
  EXPECT_THAT(HistoryIn("BBPXB\nBPB"),
              AllOf(HasSubstr("line 1"), HasSubstr("\"x\" is not a result")));
  EXPECT_THAT(HistoryIn("BBP\nno more"), HasSubstr("line 2"));
  EXPECT_THAT(HistoryIn("X\nB\nP"), HasSubstr("line 1"));
  EXPECT_THAT(HistoryIn("hand,result\n1,B\n2,\n3,P"), HasSubstr("line 3: the hand has no result"));
  EXPECT_THAT(HistoryIn("hand,result\n1,B\n2,BP"), HasSubstr("more than one result"));
  EXPECT_THAT(HistoryIn("hand,result\n1,B\n2,B,P"), HasSubstr("beyond the last column"));
  EXPECT_THAT(HistoryIn("1,void\n2,B\n3,P"), HasSubstr("line 1"));
  EXPECT_THAT(HistoryIn("winner,result\nB,B\nB,P"), HasSubstr("disagrees"));
  EXPECT_THAT(HistoryIn("p1,p2,b1,b2,player card 1\n1,2,3,4,5"), HasSubstr("disagrees"));
  EXPECT_THAT(HistoryIn("{\"result\": \"B\"}\n{\"result\": \"B\", \"result\": \"P\"}"),
              HasSubstr("line 2: the key \"result\" appears twice"));
  EXPECT_THAT(NotesOn("10,B\n10,P\n20,P\n20,B"), ElementsAre(HasSubstr("taken for the shoe")));
  EXPECT_THAT(HistoryIn(R"([{"outcome": "B"}, {"note": "void"}])"), HasSubstr("at hand 2"));
  EXPECT_THAT(HistoryIn("p1,p2,b1,b2\n1,2,3,Z"), AllOf(HasSubstr("line 2"), HasSubstr("\"b2\"")));
  EXPECT_THAT(HistoryIn("Banker,Player\nBanker,Plyer"), HasSubstr("line 2"));
  EXPECT_THAT(NotesOn("shoe,result\n1,B\n#N/A,B\n1,P"), ElementsAre(HasSubstr("after one hand")));
  EXPECT_THAT(HistoryIn("\n\n"), HasSubstr("no hands"));
  EXPECT_THAT(NotesOn("Friday\nhand,result,stake\n1,B,5\n3,P,5\n3,P,5"),
              ElementsAre(HasSubstr("stake"), HasSubstr("skipped: line 1"),
                          HasSubstr("skip once, from line 4"), HasSubstr("repeated")));
}

TEST(HistoryReader, RefusesTwoReadingsUntilOneIsChosen) {
  for (const char* text :
       {"guess,actual\nP,B\nP,B\nB,P", "n,guess,actual\n1,P,B\n2,P,B\n3,B,P",
        R"([{"guess": "P", "actual": "B"}, {"actual": "B"}, {"guess": "B", "actual": "P"}])",
        R"({"guess": ["P", "P", "B"], "actual": ["B", "B", "P"]})"}) {
    EXPECT_THAT(HistoryIn(text), AllOf(HasSubstr(R"("guess" and "actual" each hold)"),
                                       HasSubstr("--column result=")))
        << text;
    EXPECT_EQ(HistoryIn(text, {}, {"result=Actual"}), "BBP") << text;
  }
  using enum HistoryOptions::Shoes;
  const std::string tall = "B,P\nB,T\nP,P\nB,B\nP,B\nB,P\nT,";
  EXPECT_THAT(HistoryIn(tall), HasSubstr("--shoes across or --shoes down"));
  EXPECT_EQ(HistoryIn(tall, {.shoes = kDown}), "BBPBPBT/PTPBBP");
  EXPECT_EQ(HistoryIn(tall, {.shoes = kAcross}), "BP/BT/PP/BB/PB/BP/T");
  EXPECT_EQ(HistoryIn(tall, {}, {"result=1"}), "BBPBPBT");
  EXPECT_EQ(HistoryIn("hand,Shoe 1,Shoe 2\n1,B,P\n2,B,T\n3,P,"), "BBP/PT");
  EXPECT_THAT(HistoryIn("B P B\nB . B\nB . ."), HasSubstr("drawn road"));
  EXPECT_THAT(HistoryIn("B,P\nB,\nB,B", {.shoes = kDown}), HasSubstr("line 3: cell 2 has a gap"));
  EXPECT_THAT(HistoryIn(tall, {}, {"result=side"}), HasSubstr("no such column"));
  EXPECT_THAT(HistoryIn(tall, {}, {"id=1"}), HasSubstr("is no role"));
}

TEST(HistoryReader, TakesNoRowOfResultsForAHeaderOrATitle) {
  EXPECT_EQ(HistoryIn("2024-03-01,P,B,T\n2024-03-02,B,P,P"), "PBT/BPP");
  EXPECT_EQ(HistoryIn("1,P,B\n2,B,B"), "PB/BB");
  EXPECT_THAT(HistoryIn("PBBPB at the third table of the night\nBBP"), HasSubstr("line 1"));
  EXPECT_THAT(HistoryIn("20:01,Bnaker\n20:02,Banker\n20:03,Tie"), HasSubstr("line 1"));
}

TEST(HistoryReader, KeepsBadRowsForAnAuditUnlessMostAreBad) {
  for (const auto& [text, line] : std::vector<std::pair<std::string, int>>{
           {"hand,result\n1,B\n2,?\n3,P", 3},
           {"hand,result\n1,B\n\"2,B\n3,P", 3},
           {"B\nvoid\nP", 2},
           {"B,?,P", 1},
           {"p1,p2,b1,b2,winner\n,,,,B\n9,,,,\n,,,,P", 3},
           {R"(["B", null, "P"])", 1},
           {"{\"result\": \"B\"}\n{\"result\n{\"result\": \"P\"}", 2}}) {
    SCOPED_TRACE(text);
    TextInput input = TextInput::FromBytes(text);
    const v1::HistoryChunk chunk =
        Must(Must(HistoryReader::Create(input, {.keep_bad_rows = true})).NextChunk()).value();
    EXPECT_THAT(chunk.winners(), ElementsAre(v1::WINNER_BANKER, testing::_, v1::WINNER_PLAYER));
    ASSERT_EQ(chunk.bad_rows_size(), 1);
    EXPECT_EQ(chunk.bad_rows(0).index(), 1);
    EXPECT_EQ(chunk.lines(1), line);
    EXPECT_THAT(HistoryIn(text), HasSubstr("line " + std::to_string(line)));
  }
  TextInput coded = TextInput::FromBytes("hand,result\n1,1\n2,B\n3,2");
  EXPECT_THAT(HistoryReader::Create(coded, {.keep_bad_rows = true}), test::IsInvalid("", "line 2"));
}

TEST(HistoryReader, AnAuditGoesOnUnlessMostOfTheFirst200RowsAreBad) {
  const auto opens = [](int good, int bad) {
    std::string text = "shoe,result\n";
    for (int row = 0; row < good + bad; ++row) text += row < good ? "1,B\n" : "1,?\n";
    TextInput input = TextInput::FromBytes(text);
    return HistoryReader::Create(input, {.keep_bad_rows = true}).ok();
  };
  EXPECT_TRUE(opens(100, 500));
  EXPECT_FALSE(opens(99, 500));
}

TEST(HistoryReader, GivesALongRowWholeBeforeTheNext) {
  std::string shoe;
  for (int i = 0; i < 1001; ++i) shoe += "BPT";
  EXPECT_EQ(HistoryIn(shoe + "\nPP\n" + shoe), shoe + "/PP/" + shoe);
  EXPECT_EQ(HistoryIn(shoe + "\nPP", {.newest_first = true}),
            "PP/" + std::string(shoe.rbegin(), shoe.rend()));
}

TEST(HistoryReader, DoesNotGoOnAfterAnError) {
  TextInput input = TextInput::FromBytes("hand,result\n1,B\n2,?\n3,P");
  HistoryReader reader = Must(HistoryReader::Create(input));
  EXPECT_THAT(reader.NextShoe(), test::IsInvalid("", "line 3"));
  EXPECT_THAT(reader.NextChunk(), test::IsInvalid("", "line 3"));
}

TEST(HistoryReader, ReadsCardsAsRanksSuitedCardsOrValues) {
  const std::string header = "pcard1,pcard2,pcard3,bcard1,bcard2,bcard3\n";
  EXPECT_THAT(FirstChunk(header + "K,5,A,10,7,").cards(), ElementsAre(13, 5, 1, 10, 7, -1));
  EXPECT_THAT(FirstChunk(header + "0,5,1,0,7,-").cards(), ElementsAre(0, 5, 1, 0, 7, -1));
  const auto suited = ElementsAre(313, 105, 401, 210, 107, -1);
  EXPECT_THAT(FirstChunk(header + "Kh,5c,As,Td,7C").cards(), suited);
  EXPECT_THAT(FirstChunk("Player,Banker\nKh 5c As,Td 7c").cards(), suited);
  EXPECT_THAT(FirstChunk(R"([{"player": ["Kh", "5c", "As"], "banker": ["Td", "7c"]}])").cards(),
              suited);
  EXPECT_THAT(
      FirstChunk("Banker Card 1,Banker Card 2,Player Card 1,Player Card 2,Banker Total,Winner\n"
                 "4,5,2,3,9,Banker"),
      EqualsProto(Proto<v1::HistoryChunk>(
          "winners: WINNER_BANKER cards: [2, 3, -1, 4, 5, -1] totals: [-1, 9] lines: 2")));
}

TEST(HistoryReader, TakesAnEmptyMarkForNoOnceThatMarkHasBeenUsed) {
  EXPECT_THAT(
      FirstChunk("result,player pair,banker pair,natural\nB,,no,\nP,x,,\nT,,yes,\n").marks(),
      ElementsAre(-1, 0, -1, 1, 0, -1, 0, 1, -1));
  EXPECT_TRUE(FirstChunk("result,pair\nB,\nP,-\n").marks().empty());
}

TEST(HistoryReader, KeepsPairAndNaturalMarks) {
  TextInput input = TextInput::FromBytes(R"([
    {"outcome": "player", "natural": "player8", "pair": "none"},
    {"outcome": "tie", "natural": "none", "pair": "both"},
    {"outcome": "banker", "banker_pair": true, "player_pair": false}])");
  EXPECT_THAT(FirstChunk("winner,pair,banker natural\nB,player,no\nB,,yes\nB,,no").marks(),
              ElementsAre(1, 0, -1, 0, 0, 1, 0, 0, -1));
  const HistoryShoe shoe = Must(Must(HistoryReader::Create(input)).NextShoe()).value();
  const auto is = [](const char* text) { return EqualsProto(Proto<v1::HandRecord>(text)); };
  EXPECT_THAT(shoe.hands, ElementsAre(is("winner: WINNER_PLAYER natural: true"),
                                      is("winner: WINNER_TIE player_pair: true banker_pair: true"),
                                      is("winner: WINNER_BANKER banker_pair: true")));
}

TEST(HistoryReader, CutsALongLogIntoChunks) {
  TextInput input = TextInput::FromBytes(std::string(20'000, 'B') + "\nPT");
  HistoryReader reader = Must(HistoryReader::Create(input));
  EXPECT_EQ(Must(reader.NextChunk())->winners_size(), 20'000);
  EXPECT_THAT(*Must(reader.NextChunk()),
              EqualsProto(Proto<v1::HistoryChunk>("winners: [2, 3] shoe_starts: 0 lines: [2, 2]")));
  EXPECT_FALSE(Must(reader.NextChunk()).has_value());
}

RC_GTEST_PROP(HistoryReader, AnswersAnyJumbleWithHandsOrAnError, ()) {
  const std::vector<std::string> pieces = {"B", "p",      "tie",  "庄",   ",",  ";",  "\n", "\n",
                                           " ", "\"",     "1",    "20",   "[",  "]",  "{",  "}",
                                           ":", "result", "hand", "shoe", "p1", "b3", "Kh", "\xFF"};
  std::string text;
  for (const auto& piece :
       *rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(pieces))) {
    text += piece;
  }
  const std::string answer = HistoryIn(text);
  RC_ASSERT(!answer.empty());
  RC_ASSERT(answer.starts_with("log") || answer.find_first_not_of("BPT?/") == std::string::npos);
}

}  // namespace
}  // namespace oddswright::io
