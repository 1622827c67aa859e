#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <sstream>
#include <string>
#include <tuple>
#include <vector>

#include "absl/strings/str_cat.h"
#include "oddswright/io/bingo_calls.h"
#include "oddswright/io/bingo_card_writer.h"
#include "oddswright/io/bingo_cards.h"
#include "tests/support/matchers.h"
#include "tests/support/protos.h"

namespace oddswright::io {
namespace {

using test::IsInvalid;
using test::Must;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

using Numbers = std::vector<int16_t>;

const Numbers kCard = {1,  16, 31, 46, 61, 2,  17, 32, 47, 62, 3,  18, 0,
                       48, 63, 4,  19, 34, 49, 64, 5,  20, 35, 50, 65};
const Numbers kTicket = {4, 21, 40, 63, 80, 9, 19, 41, 59, 84, 27, 35, 49, 70, 90};

const std::string kHeader =
    "B1,B2,B3,B4,B5,I1,I2,I3,I4,I5,N1,N2,N3,N4,N5,G1,G2,G3,G4,G5,O1,O2,O3,O4,O5\n";
const std::string kGrid =
    "1 16 31 46 61\n2 17 32 47 62\n3 18 FREE 48 63\n4 19 34 49 64\n5 20 35 50 65\n";

// kCard column by column, with this text for the centre and its comma.
std::string Columns(const std::string& centre = "FREE,") {
  return "1,2,3,4,5,16,17,18,19,20,31,32," + centre + "34,35,46,47,48,49,50,61,62,63,64,65\n";
}

std::string Replaced(std::string text, const std::string& from, const std::string& to) {
  for (size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

absl::StatusOr<CardFile> CardsIn(const std::string& text, const std::string& format = "",
                                 const std::vector<std::string>& columns = {}) {
  TextInput input = TextInput::FromBytes(text, "cards");
  input.Choose({.columns = columns});
  return ReadCardFile(input, test::Proto<v1::BingoFormat>(format));
}

TEST(CardFileTest, ReadsA75BallCardInEveryShape) {
  for (
      const std::string& text : std::vector<std::string>{
          kHeader + Columns(),
          kHeader + Columns("0,"),
          kHeader + Columns(","),
          kHeader + Columns(""),
          Replaced(kHeader, "N3,", "") + Columns(""),
          Columns("free space,"),
          Columns(""),
          "7," + Columns(""),
          "7: " + Columns(),
          "Friday night\nPrinted 2024-03-01\n\n" + Replaced(kHeader + Columns(), ",", ";"),
          "\xEF\xBB\xBF" + Replaced(Replaced(kHeader + Columns(), ",", "\t"), "\n", "\r\n"),
          Replaced(kGrid, "\n", " "),
          kGrid,
          "[Friday]\n" + kGrid,
          Replaced(kGrid, " ", "，"),
          "| " + Replaced(kGrid, "\n", " |\n| "),
          "B I N G O\n" + Replaced(kGrid, "FREE", ""),
          Replaced(kGrid, "\n", "\n\n"),
          "b,i,n,g,o\n" + Replaced(Replaced(kGrid, "FREE", ""), " ", ","),
          "┌──┬──┐\n│B│I│N│G│O│\n│" +
              Replaced(Replaced(Replaced(kGrid, "FREE", "★"), " ", " │ "), "\n", "│\n├──┼──┤\n│"),
          "B: 1 2 3 4 5\nI: 16 17 18 19 20\nN: 31 32 * 34 35\nG: 46 47 48 49 50\nO: 61 62 63 64 65",
          "[[" + Replaced(Columns("null,"), "\n", "]]"),
          R"([[1,16,31,46,61],[2,17,32,47,62],[3,18,"FREE",48,63],[4,19,34,49,64],[5,20,35,50,65]])",
          R"({"O":[61,62,63,64,65],"B":[1,2,3,4,5],"I":[16,17,18,19,20],"N":[31,32,34,35],
               "G":[46,47,48,49,50]})"}) {
    SCOPED_TRACE(text);
    const CardFile file = Must(CardsIn(text));
    EXPECT_EQ(file.numbers, kCard);
    EXPECT_EQ(file.format.balls(), 75);
    EXPECT_TRUE(file.format.free_cell());
  }
}

TEST(CardFileTest, ReadsATicketInEveryShape) {
  for (const std::string text : {
           "4,,21,,40,,63,,80,9,19,,,41,59,,,84,,,27,35,49,,,70,90",
           "4,21,40,63,80,9,19,41,59,84,27,35,49,70,90",
           "4 21 40 63 80\n9 19 41 59 84\n27 35 49 70 90",
           "4,,21,,40,,63,,80\n9,19,,,41,59,,,84\n,,27,35,49,,,70,90",
           "|4| |21| |40| |63| |80|\n|9|19| | |41|59| | |84|\n| | |27|35|49| | |70|90|",
           "4 0 21 0 40 0 63 0 80\n9 19 0 0 41 59 0 0 84\n0 0 27 35 49 0 0 70 90",
           "[[4,9,0],[0,19,0],[21,0,27],[0,0,35],[40,41,49],[0,59,0],[63,0,0],[0,0,70],[80,84,90]]",
           "[[4,21,40,63,80],[9,19,41,59,84],[27,35,49,70,90]]",
           "[[4,0,21,0,40,0,63,0,80],[9,19,0,0,41,59,0,0,84],[0,0,27,35,49,0,0,70,90]]",
           ("[[4,null,21,null,40,null,63,null,80,9,19,null,null,41,59,null,null,84,null,null,27,35,"
            "49,null,null,70,90]]"),
       }) {
    SCOPED_TRACE(text);
    const CardFile file = Must(CardsIn(text));
    EXPECT_EQ(file.numbers, kTicket);
    EXPECT_EQ(file.format.balls(), 90);
    EXPECT_FALSE(file.rows_unknown);
  }
}

TEST(CardFileTest, ABareListOfFifteenHasNoRows) {
  const CardFile file =
      Must(CardsIn("NAME;NUMBERS\n"
                   "ANA;2;5;11;17;23;26;28;34;42;47;55;62;68;74;81\n"
                   "LUIS;7;1;19;20;24;27;30;38;45;60;66;71;79;83;87\n"));
  EXPECT_TRUE(file.rows_unknown);
  EXPECT_EQ(file.format.ticket_columns(), v1::BingoFormat::TICKET_COLUMNS_UNSPECIFIED);
  EXPECT_THAT(file.ids, ElementsAre("ANA", "LUIS"));
  EXPECT_THAT(file.notes, ElementsAre(HasSubstr("only a full house")));
}

TEST(CardFileTest, TellsTheFormatFromTheNumbersAndSaysWhenItIsUnusual) {
  EXPECT_EQ(Must(CardsIn("1 21 41 61\n2 22 42 62\n3 23 43 63\n4 24 44 80")).format.balls(), 80);
  EXPECT_EQ(Must(CardsIn("9,1,2,3,11,12,13,21,22,23")).format.balls(), 30);

  const CardFile full = Must(CardsIn(kHeader + Columns("33,")));
  EXPECT_FALSE(full.format.free_cell());
  EXPECT_THAT(full.notes, ElementsAre(HasSubstr("no free cell")));

  const CardFile tens = Must(CardsIn("10,,21,,41,,63,,81,9,20,,,42,60,,,84,,,27,40,49,,,80,90"));
  EXPECT_EQ(tens.format.ticket_columns(), v1::BingoFormat::TICKET_COLUMNS_TENS_LAST);
  EXPECT_THAT(tens.notes, ElementsAre(HasSubstr("1-10")));
}

TEST(CardFileTest, KeepsIdsAndOwners) {
  const auto expect = [](const std::string& text, const std::vector<std::string>& ids,
                         const std::vector<std::string>& owners) {
    const CardFile file = Must(CardsIn(text));
    EXPECT_EQ(file.ids, ids) << text;
    EXPECT_EQ(file.owners, owners) << text;
  };
  const std::string row = Columns();
  const std::string list = "[" + Replaced(Columns("0,"), "\n", "]");
  expect("Player,Card No.," + kHeader + "\"Lee, A\",'=7," + row, {"=7"}, {"Lee, A"});
  expect("sheet,card," + kHeader + "1,2," + row, {"1-2"}, {});
  expect("name," + kHeader + "Ann," + row + "Ann," + row, {}, {"Ann", "Ann"});
  expect("name," + kHeader + "A Lee," + row + "A\u00A0Lee," + row, {}, {"A Lee", "A Lee"});
  expect("A7,王," + row, {"A7"}, {"王"});
  expect("Bingo night\nCard #12\n" + kGrid + "\nCard 13\n" + kGrid, {"12", "13"}, {});
  expect("Cartón 7,,,,,sold\n" + kGrid + "CARTO\u0301N 8\n" + kGrid, {"7", "8"}, {});
  expect(absl::StrCat("Cartón 7\n", kGrid, "Cartxn\n", kGrid, "Cartón 9\n", kGrid), {"7", "", "9"},
         {});
  expect("id," + kHeader + "\"8,0\"," + row + "9.0," + row, {"8", "9"}, {});
  expect("Ann\n" + kGrid + "\n" + kGrid + "Bob\n" + kGrid, {}, {"Ann", "Ann", "Bob"});
  expect("card,B,I,N,G,O\n9," + Replaced(Replaced(kGrid, " ", ","), "\n", "\n,"), {"9"}, {});
  expect(R"({"Zoe": [)" + list + "," + list + R"(], "Al": [)" + list + "]}", {},
         {"Zoe", "Zoe", "Al"});
  expect(R"({"A1": )" + list + R"(, "A2": )" + list + "}", {"A1", "A2"}, {});
  expect(R"({"request": {}, "cards": {"ids": ["5"], "owners": ["Zoe"], "numbers": )" + list + "}}",
         {"5"}, {"Zoe"});
  expect(R"({"cards": [{"numbers": )" + list + R"(, "id": 5, "owner": "Zoe"}]})", {"5"}, {"Zoe"});
}

TEST(CardFileTest, TakesRolesFromTheUserThenFromHeadingsThenFromCells) {
  const std::string rows = "5,71,Ann," + Columns() + "6,70,Ann," + Columns();
  const auto ids = [&](const std::string& header, const std::vector<std::string>& columns = {}) {
    return Must(CardsIn(header + kHeader + rows, "", columns)).ids;
  };
  EXPECT_THAT(ids("id,folio,quien,", {"id=Folio"}), ElementsAre("71", "70"));
  EXPECT_THAT(ids("id,folio,quien,", {"id=2"}), ElementsAre("71", "70"));
  EXPECT_THAT(ids("id,folio,quien,"), ElementsAre("5", "6"));
  EXPECT_THAT(ids("precio,folio,quien,", {"id="}), IsEmpty());
  EXPECT_THAT(Must(CardsIn("id,folio,quien," + kHeader + rows, "", {"owner=quien"})).owners,
              ElementsAre("Ann", "Ann"));
  const std::string unknown = "precio,folio,quien," + kHeader + rows;
  EXPECT_THAT(
      CardsIn(unknown),
      IsInvalid(
          "", R"("precio" and "folio" could each be the cards' id; say which with --column id=)"));
  EXPECT_THAT(CardsIn(unknown, "", {"id=serie"}),
              IsInvalid("", "\"serie\", but there is no such column"));
  EXPECT_THAT(CardsIn(unknown, "", {"result=folio"}), IsInvalid("--column", "is no role"));
  EXPECT_THAT(CardsIn(unknown, "", {"folio"}), IsInvalid("--column", "is not ROLE=HEADING"));

  const std::string list = "[" + Replaced(Columns("0,"), "\n", "]");
  const std::string two =
      R"([{"numbers": )" + Replaced(list, "[1,", "[9,") + R"(, "grid": )" + list + "}]";
  EXPECT_THAT(CardsIn(two), IsInvalid("", R"("numbers" and "grid" could each be the card)"));
  EXPECT_EQ(Must(CardsIn(two, "", {"cells=grid"})).numbers, kCard);
}

TEST(CardFileTest, AnAuditKeepsABadCardInItsPlaceAndGoesOn) {
  const std::string list = "[" + Replaced(Columns("0,"), "\n", "]\n");
  const std::string short_grid = Replaced(kGrid, "4 19 34 49 64\n", "");
  for (const auto& [text, line, problem] : std::vector<std::tuple<std::string, int, std::string>>{
           {kHeader + Columns() + Replaced(Columns(), "47", "4l") + Columns(), 3,
            "not a bingo number"},
           {Columns() + "\"" + Columns() + Columns(), 2, "quotation mark"},
           {absl::StrCat(kGrid, "\n", short_grid, "\n", kGrid), 7, "has 4 of its 5 rows"},
           {absl::StrCat("[", list, ",null\n,", list, "]"), 2, "not written like them"},
           {absl::StrCat(list, "[1, 2,\n", list), 2, "not JSON"}}) {
    SCOPED_TRACE(text);
    TextInput input = TextInput::FromBytes(text);
    const CardFile file = Must(ReadCardFileToAudit(input));
    ASSERT_EQ(file.size(), 3);
    EXPECT_THAT(file.bad_cards, ElementsAre(testing::Pair(1, HasSubstr(problem))));
    EXPECT_EQ(file.LineOf(1), line);
    EXPECT_EQ(Numbers(file.numbers.begin() + 50, file.numbers.end()), kCard);
    EXPECT_THAT(CardsIn(text), IsInvalid("", "line " + std::to_string(line)));
  }
}

TEST(CardFileTest, SaysWhatItPassesOver) {
  const CardFile file = Must(CardsIn("id,price," + kHeader + "1,2," + Columns() + "id,price," +
                                     kHeader + "Total,2,9,9,9\n"));
  EXPECT_EQ(file.size(), 1);
  EXPECT_THAT(file.notes, ElementsAre("not used: \"price\"", HasSubstr("line 4")));
}

TEST(CardFileTest, RefusesAWrongFileWithTheLineAndTheCause) {
  const std::string good = kHeader + Columns();
  const std::string ticket = "4,,21,,40,,63,,80,9,19,,,41,59,,,84,,,27,35,49,,,70,90\n";
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"", "there are no cards"},
      {kHeader, "there are no cards"},
      {"// Friday\n[[1,2,3,11,12,13,21,22,23]]", "line 1: this is not JSON: it has a comment"},
      {good + Replaced(Columns(), "47", "4l"), "line 3: \"4l\" is not a bingo number"},
      {good + Replaced(Columns(), ",65", ""), "line 3: the row ends after 24 columns"},
      {good + Replaced(Columns(), ",65", ",65,66"), "line 3: \"66\" is one cell too many"},
      {good + "1,2,3,4\n", "line 3: the row ends after 4 columns"},
      {Replaced(good, "G4", "G5"), "line 1: two columns are headed \"G5\""},
      {"1,2,3,4,5,6,7,80,90,90,90\n", "line 1: "},
      {kGrid + "\n" + Replaced(kGrid, "4 19 34 49 64\n", "") + "\n" + kGrid,
       "line 7: the card that starts here has 4 of its 5 rows"},
      {kGrid + "\n" + Replaced(kGrid, "19 ", ""), "line 10: this row has 4 numbers"},
      {kGrid + "\n" + Replaced(kGrid, "19", "I9"), "line 10: \"I9\" is not a bingo number"},
      {ticket + Replaced(ticket, "21,,", ",21,"), "line 2: row 1 of ticket 2 has 21 in column 4"},
      {ticket + Replaced(ticket, "21", ""), "line 2: row 1 of ticket 2 has 4 numbers"},
      {"[[[4,21,40,63,80],[9,19,41,59,84],[27,35,49,70,90]],\n[[4,21,40,63,80],[9,19,41,59],[1,27,"
       "35,49,70,90]]]",
       "line 2: list 2 of this card has 4 cells"},
      {"[[1,2,3,11,12,13,21,22,23],\n{\"id\": 2}]",
       "line 2: \"2\" is listed among the cards, but is not"},
      {"[[1,2,3,11,12,13,21,22,23],\n[1,2,3,11,12,13,21,22,23,24]]",
       "line 2: \"24\" is one cell too many"},
      {"[[1,2,\n3,]]", "line 2: this is not JSON"}};
  for (const auto& [text, words] : cases) EXPECT_THAT(CardsIn(text), IsInvalid("", words)) << text;
  EXPECT_THAT(CardsIn(good, "balls: 90"), IsInvalid("", "a card for 75 balls, not for 90"));
}

TEST(CardFileTest, LeavesInvalidCardsToTheServicesAndLocatesTheirErrors) {
  const CardFile file = Must(CardsIn(kGrid + "\n" + Replaced(kGrid, "19", "17")));
  EXPECT_EQ(file.numbers[25 + 16], 17);
  EXPECT_EQ(file.Cards(1).numbers(16), 17);
  EXPECT_EQ(file.Locate(InvalidField("bingo.cards.numbers[41]", "no")).message(),
            "cards, line 10: no");
  EXPECT_EQ(file.Locate(InvalidField("cards.ids[0]", "no"), 1).message(), "cards, line 7: no");
  EXPECT_THAT(file.Locate(InvalidField("trials", "no")), IsInvalid("trials", "no"));
}

TEST(CardFileTest, DamageNeverLosesACardUnannounced) {
  const std::string list = "[" + Replaced(Columns("0,"), "\n", "]");
  const std::vector<std::string> files = {kHeader + Columns() + Columns() + Columns(),
                                          kGrid + "\n" + kGrid + "\n" + kGrid,
                                          "[" + list + ",\n" + list + ",\n" + list + "]"};
  EXPECT_TRUE(rc::check([&] {
    for (std::string text : files) {
      for (int edits = 0; edits < 3; ++edits) {
        const size_t at = *rc::gen::resize(100, rc::gen::inRange<size_t>(0, text.size()));
        text[at] = *rc::gen::elementOf(std::string("019x ,;|\"[]{\n"));
      }
      const absl::StatusOr<CardFile> file = CardsIn(text);
      if (!file.ok()) RC_ASSERT(absl::IsInvalidArgument(file.status()));
      if (file.ok() && file->notes.empty()) RC_ASSERT(file->size() == 3);
    }
  }));
}

TEST(CardWriterTest, RefusesCardsThatItCannotPrint) {
  std::ostringstream out;
  EXPECT_THAT(CardWriter::Start(CardFileKind::kCsv, {}, out),
              IsInvalid("request.format.balls", ""));
  auto set = test::Proto<v1::GenerateBingoCardsResponse>(
      "request { format { balls: 30 } } cards { ids: '1' numbers: [1, 11, 21, 2, 12, 22, 3, 13] }");
  const auto writer = Must(CardWriter::Start(CardFileKind::kCsv, set, out));
  EXPECT_THAT(writer->Write(set.cards()), IsInvalid("numbers", "8 numbers do not make 1 cards"));
  set.mutable_cards()->add_numbers(123);
  EXPECT_THAT(writer->Write(set.cards()), IsInvalid("numbers", "123 is out of range"));
}

TEST(CallsTest, ReadsListsAsPeopleTypeThem) {
  for (const std::string text : {"5, 17, 33", "B5 I17 N33", "b-5;i 17\tN33", "０５，17、33"}) {
    EXPECT_THAT(Must(ParseCalls(text)), ElementsAre(5, 17, 33)) << text;
  }
  EXPECT_THAT(Must(ParseCalls(" ")), IsEmpty());
  EXPECT_THAT(ParseCalls("5 B17"), IsInvalid("", "\"B17\" is not a call"));
  EXPECT_THAT(ParseCalls("5 0"), IsInvalid("", "\"0\" is not a call"));
}

TEST(CallsTest, ReadsFilesWithTitlesAndTables) {
  const auto read = [](const std::string& text, const std::string& column = "ball=") {
    TextInput input = TextInput::FromBytes(text, "calls");
    input.Choose({.columns = {column}});
    return ReadCallFile(input);
  };
  const CallFile list = Must(read("Game 3\n\nB5 I17\n33\n"));
  EXPECT_THAT(list.balls, ElementsAre(5, 17, 33));
  EXPECT_THAT(list.lines, ElementsAre(3, 3, 4));
  EXPECT_THAT(list.notes, ElementsAre(HasSubstr("skipped: line 1")));
  EXPECT_THAT(Must(read("")).notes, ElementsAre(HasSubstr("no calls")));
  // The calls' own numbers are not balls.
  for (const char* text : {"Call,Ball\n1,B5\n2,I17\n", "Number,Call\n1,5\n2,17", "1,5\n2,17",
                           "Order Ball\n1 B5\n2 I17", "1. B 5\n2. I 17"}) {
    EXPECT_THAT(Must(read(text)).balls, ElementsAre(5, 17)) << text;
  }
  EXPECT_THAT(Must(read("Drawn,Order\n5,1\n17,2\n33,3")).balls, ElementsAre(5, 17, 33));
  EXPECT_THAT(Must(read("5,1\n17,2\n33,4")).balls, ElementsAre(5, 1, 17, 2, 33, 4));
  EXPECT_THAT(read(R"([{"i": 1, "a": 5, "b": 9}, {"i": 2, "a": 17, "b": 30}])"),
              IsInvalid("", "could each be the ball"));
  for (const char* json : {"[5, 17]", R"({"game": 3, "calls": ["B5", "I17"]})",
                           R"([{"at": "9:00", "ball": 5}, {"ball": 17}])"}) {
    EXPECT_THAT(Must(read(json)).balls, ElementsAre(5, 17)) << json;
  }
  EXPECT_THAT(read(R"({"first": [5], "second": [17]})"), IsInvalid("", "--column ball=KEY"));
  const std::string unnamed = R"([{"a": 5, "b": 9}, {"a": 17, "b": 30}])";
  EXPECT_THAT(read(unnamed), IsInvalid("", R"("a" and "b" could each be the ball)"));
  EXPECT_THAT(Must(read(unnamed, "ball=b")).balls, ElementsAre(9, 30));
  EXPECT_THAT(read(unnamed, "ball=c"), IsInvalid("", "no such column"));
  EXPECT_THAT(read("call,ball\n2,17\n1,5"), IsInvalid("", "line 2: this should be call 1"));
  EXPECT_THAT(read("3,33\n2,17\n1,5"), IsInvalid("", "line 1: this should be call 1"));
  EXPECT_THAT(read("1,30\n2,18\n4,20\n5,44"), IsInvalid("", "line 3: this should be call 3"));
  EXPECT_THAT(read("game,ball\n1,5\n1,17\n2,33"), IsInvalid("", "line 4: another game"));
  EXPECT_THAT(Must(read("time,ball\n9:00,5")).notes, ElementsAre(HasSubstr("not used: \"time\"")));
  EXPECT_THAT(Must(read("7,30\n8,18\n40,20")).balls, ElementsAre(7, 30, 8, 18, 40, 20));
  EXPECT_THAT(read("5\nseventeen\n"), IsInvalid("", "calls, line 2: \"seventeen\" is not a call"));
}

}  // namespace
}  // namespace oddswright::io
