// What pages say, read back as a person would: from where the marks lie against the ticks. How they
// look in a browser is for tests/reports.

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <map>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "tests/support/files.h"
#include "tests/support/process.h"

namespace oddswright::cli {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using Texts = std::vector<std::string>;

struct Answer {
  json response;
  std::string page;
};

Answer Ask(const std::string& line, const std::string& input = "") {
  const std::string path = test::ScratchPath("page.html");
  json response =
      json::parse(test::OutputOf(test::WordsOf(line + " --json --html " + path), input));
  return {std::move(response), test::ReadFile(path)};
}

// What follows each `start`, up to `end` or the end of the text.
Texts Pieces(const std::string& text, const std::string& start, const std::string& end) {
  Texts pieces;
  for (size_t at = text.find(start); at != std::string::npos; at = text.find(start, at)) {
    at += start.size();
    pieces.push_back(text.substr(at, text.find(end, at) - at));
  }
  return pieces;
}

double Attribute(const std::string& element, const std::string& name) {
  return std::stod(Pieces(" " + element, " " + name + "=\"", "\"").at(0));
}

std::string FigureNamed(const std::string& page, const std::string& title) {
  return Pieces(page, "<figcaption>" + title + "<", "</figure>").at(0);
}

// An upright chart, whose axes are linear through their first and last ticks.
class Chart {
 public:
  Chart(const std::string& page, const std::string& title)
      : plot_(Pieces(FigureNamed(page, title), "class=\"plot\"", "</div>").at(0)) {
    for (std::string tick : Pieces(plot_, "<text class=\"tick\"", "</text>")) {
      std::erase(tick, ',');
      const bool down = tick.find("\"end\"") != std::string::npos;
      const double number = std::strtod(&tick[tick.find('>') + 1], nullptr);
      (down ? y_ : x_)[Attribute(tick, down ? "y" : "x")] = number / (tick.back() == '%' ? 100 : 1);
    }
  }

  // The values of the nth series that is drawn, by the nearest whole x.
  std::map<int, double> Values(int nth) const {
    const std::string series = Pieces(plot_, "class=\"series\"", "class=\"series\"").at(nth);
    std::map<int, double> values;
    const auto add = [&](double left, double top) {
      values[static_cast<int>(std::lround(Read(x_, left)))] = Read(y_, top);
    };
    for (const std::string& bar : Pieces(series, "<rect", ">")) {
      add(Attribute(bar, "x") + Attribute(bar, "width") / 2, Attribute(bar, "y"));
    }
    for (const std::string& dot : Pieces(series, "<svg x", ">")) {
      add(Attribute("x" + dot, "x"), Attribute(dot, "y"));
    }
    for (const std::string& line : Pieces(series, "points=\"", "\"")) {
      for (const std::string& place : test::WordsOf(line)) {
        add(std::stod(place), std::stod(place.substr(place.find(',') + 1)));
      }
    }
    return values;
  }

  // Each value that is large enough to see must be drawn, to a thousandth of the chart's height.
  void Expect(int nth, const json& points, const std::string& x, const std::string& y) const {
    const double tolerance = (Read(y_, 0) - Read(y_, 100)) / 1000;
    const std::map<int, double> drawn = Values(nth);
    EXPECT_GT(drawn.size(), 5);
    for (const json& point : points) {
      const double expected = point.value(json::json_pointer(y), 0.0);
      const auto found = drawn.find(point.value(x, 0));
      if (found != drawn.end()) {
        EXPECT_NEAR(found->second, expected, tolerance) << y << " at " << found->first;
      } else {
        EXPECT_LT(std::min(expected, 1 - expected), tolerance) << y << " in " << point;
      }
    }
  }

 private:
  static double Read(const std::map<double, double>& ticks, double place) {
    const auto [first, low] = *ticks.begin();
    const auto [last, high] = *ticks.rbegin();
    return low + (high - low) * (place - first) / (last - first);
  }

  std::string plot_;
  std::map<double, double> x_;
  std::map<double, double> y_;
};

TEST(Pages, DrawBingosExactApproximateAndSimulatedCalls) {
  const Answer odds = Ask("bingo odds --cards 500");
  const json& calls = odds.response["room"]["calls"];
  Chart(odds.page, "The winning call").Expect(0, calls, "call", "/chance");
  Chart(odds.page, "A win by each call").Expect(0, calls, "call", "/atMost");

  const Answer run = Ask("bingo simulate --cards 500 --trials 300 --seed 1");
  const Chart chart(run.page, "The winning call");
  chart.Expect(0, calls, "call", "/chance");
  chart.Expect(2, run.response["bingo"]["winningCall"]["points"], "value", "/chance/value");
  for (const std::string& page : {odds.page, run.page}) {
    Chart(page, "A win by each call").Expect(1, calls, "call", "/approximateAtMost");
  }
}

TEST(Pages, DrawThePairsHistogramWithTheExactOddsAndTheNormalCurve) {
  const Answer run = Ask("pairs simulate --trials 500 --seed 3");
  json points = run.response["pairs"]["score"]["points"];
  for (size_t i = 0; i < points.size(); ++i) {
    points[i]["normal"] = run.response["pairs"]["normalFit"]["chances"][i];
  }
  const Chart chart(run.page, "Scores of the games");
  chart.Expect(0, points, "value", "/chance/value");
  chart.Expect(1, points, "value", "/normal");
  chart.Expect(2, points, "value", "/chance/exact");

  Texts cards;
  for (const json& card : run.response["pairs"]["bestGame"]["drawn"]) {
    cards.push_back(card == 0 ? "L" : card.dump());
  }
  Texts faces;
  for (const std::string& cell :
       Pieces(FigureNamed(run.page, "The cards that each step drew"), "translate", "</text>")) {
    faces.push_back(cell.substr(cell.rfind('>') + 1));
  }
  EXPECT_EQ(faces, cards);
}

TEST(Pages, DrawEachRangeOfProfits) {
  const Answer run = Ask("baccarat session --trials 1000 --seed 1");
  json bars = run.response["betting"]["profit"]["bars"];
  for (json& bar : bars) {
    bar["share"] = std::stod(bar.value("count", "0")) / 1000;
  }
  const std::map<int, double> drawn = Chart(run.page, "How the sessions ended").Values(0);
  ASSERT_EQ(drawn.size(), bars.size());
  auto bar = bars.begin();
  for (const auto& [middle, share] : drawn) {
    EXPECT_NEAR(middle, (bar->value("low", 0.0) + bar->value("high", 0.0)) / 2, 0.51);
    EXPECT_NEAR(share, (*bar++)["share"].get<double>(), 1e-4);
  }
}

// The edges are the published ones of eight decks.
TEST(Pages, GiveBetsTheirFigures) {
  EXPECT_THAT(
      Pieces(FigureNamed(Ask("baccarat odds").page, "House edge of each bet"), "<title>", "<"),
      ElementsAre("Favours the house, banker: 1.058%", "Favours the house, player: 1.235%",
                  "Favours the house, tie: 14.36%"));
  const Answer removal = Ask("baccarat removal --bet dragon-7");
  const json& effects = removal.response["results"][0]["effects"];
  const Texts tips =
      Pieces(FigureNamed(removal.page, "dragon-7: effects of removal"), "<title>", "<");
  ASSERT_EQ(tips.size(), 10);
  for (const std::string& tip : tips) {
    const size_t colon = tip.find(':');
    const double effect = effects[std::string("A23456789T").find(tip[colon - 1])]["value"];
    EXPECT_NEAR(std::stod(tip.substr(colon + 1)) / 100, effect, std::abs(effect) / 1000) << tip;
    EXPECT_EQ(tip.starts_with("Helps the bettor"), effect > 0) << tip;
  }
}

TEST(Pages, PutEveryMarkOfTheRoadsInItsCell) {
  const Answer board = Ask("baccarat roads BBPTTPBPBBBBBBBBPPBPTPBPBPPPBBPBPPBBBPBPBPPPPBPB");
  for (const auto& [title, name, across] : {std::tuple{"Bead plate", "beadPlate", 12},
                                            {"Big road", "bigRoad", 12},
                                            {"Big eye boy", "bigEyeBoy", 20},
                                            {"Small road", "smallRoad", 20},
                                            {"Cockroach pig", "cockroachPig", 20}}) {
    using Cells = std::map<std::pair<int, int>, bool>;  // Whether each is red.
    Cells expected;
    for (const json& cell : board.response[name]["cells"]) {
      expected[{cell.value("column", 0), cell.value("row", 0)}] =
          cell.value("winner", "") == "WINNER_BANKER" ||
          cell.value("colour", "") == "ROAD_COLOUR_RED";
    }
    Cells drawn;
    int left = 0;
    for (const std::string& tile : Pieces(FigureNamed(board.page, title), "<span>", "</div>")) {
      for (const std::string& cell : Pieces(tile, "translate(", "</g>")) {
        drawn[{left + std::stoi(cell) / 24, std::stoi(cell.substr(cell.find(' '))) / 24}] =
            cell.find("#c8202f") != std::string::npos;
      }
      left += across;
    }
    EXPECT_GT(drawn.size(), 30);
    EXPECT_EQ(drawn, expected) << title;
  }
}

TEST(Pages, HoldTheInputsAndLeaveStandardOutputAlone) {
  const std::string path = test::ScratchPath("alone.html");
  for (const std::string line : {"baccarat odds --csv", "baccarat roads BBP", "pairs odds",
                                 "baccarat session --compare --trials 10 --seed 1"}) {
    EXPECT_EQ(test::OutputOf(test::WordsOf(line + " --html=" += path)),
              test::OutputOf(test::WordsOf(line)));
    EXPECT_THAT(test::ReadFile(path), HasSubstr("<figure"));
  }
  const Answer run = Ask("pairs simulate --wish 7");
  EXPECT_THAT(run.page,
              AllOf(HasSubstr("<code>oddswright pairs simulate --wish 7</code>"),
                    HasSubstr("Seed</dt><dd>" + run.response["seed"].get<std::string>()),
                    HasSubstr("Oddswright " + test::WordsOf(test::OutputOf({"--version"})).at(1))));
}

TEST(Pages, OfMergedShardsAreThoseOfTheWholeRun) {
  const std::string line = "pairs simulate --seed 5 --trials 1000";
  std::string merge = "merge";
  for (const std::string shard : {"0", "1"}) {
    const std::string path = test::ScratchPath(shard + ".json");
    Texts words = test::WordsOf(line);
    words.insert(words.end(), {"--shard", shard + "/2", "--output", path});
    test::OutputOf(words);
    merge += " " + path;
  }
  EXPECT_EQ(Pieces(Ask(merge).page, "<main>", "</main>").at(0),
            Pieces(Ask(line).page, "<main>", "</main>").at(0));
}

TEST(Pages, KeepUsersTextAsText) {
  const std::string cards =
      "id,owner,1,2,3,4,5,6,7,8,9\n"
      "<script>,\"a\"\"&'\",1,2,3,11,12,13,21,22,23\n"
      "中文,</svg>,4,5,6,14,15,16,24,25,26\n";
  const std::string page = Ask("bingo simulate --balls 30 --trials 100 --card-file -", cards).page;
  EXPECT_THAT(page, Not(HasSubstr("<script")));
  EXPECT_THAT(FigureNamed(page, "Prize shares by card"),
              AllOf(HasSubstr(">&#60;script&#62;<"), HasSubstr(">中文<")));
  EXPECT_THAT(FigureNamed(page, "Prize shares by owner"),
              AllOf(HasSubstr(">a&#34;&#38;&#39;<"), HasSubstr(">&#60;/svg&#62;<")));
  EXPECT_THAT(page, HasSubstr(">&#60;script&#62;</td>"));
}

TEST(Pages, SayWhatTheyLeaveOut) {
  std::string hands;
  for (int i = 0; i < 5000; ++i) hands += "BP";
  EXPECT_THAT(Ask("baccarat roads " + hands).page, HasSubstr("the last 360 of 10,000 columns"));

  const json request = {{"shoes", std::vector<json>(5000, {{"decks", 1}})}};
  EXPECT_THAT(Ask("baccarat odds --request -", request.dump()).page,
              HasSubstr("the first 2,500 of 5,000 rows"));
}

// The run would take days.
TEST(Pages, RefuseABadPathBeforeAnyWork) {
  const auto refusal = [](const std::string& path) {
    return test::RefusalOf({"pairs", "simulate", "--trials", "1e13", "--html=" + path});
  };
  const std::string saved = test::WriteScratchFile("saved.json", "kept");
  EXPECT_THAT(refusal(test::ScratchPath("absent/page.html")),
              AllOf(HasSubstr("--html: "), HasSubstr("No such file or directory")));
  EXPECT_THAT(refusal(saved + "/page.html"), HasSubstr("Not a directory"));
  EXPECT_THAT(refusal(std::filesystem::path(saved).parent_path()), HasSubstr("Is a directory"));
  EXPECT_THAT(refusal("-"), HasSubstr("no name for a web page"));
  EXPECT_THAT(refusal(saved), HasSubstr("no name for a web page"));
  EXPECT_EQ(test::ReadFile(saved), "kept");
}

TEST(Pages, StayAsTheyWereIfTheQuestionIsRefused) {
  const std::string path = test::WriteScratchFile("old.html", "kept");
  test::RefusalOf({"pairs", "odds", "--copies", "0", "--html", path});
  EXPECT_EQ(test::ReadFile(path), "kept");
}

}  // namespace
}  // namespace oddswright::cli
