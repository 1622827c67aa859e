#include "sdk/report/table.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <sstream>

#include "sdk/report/distribution.h"
#include "sdk/report/terminal.h"

namespace oddswright::report {
namespace {

std::string OnTerminal(const Table& table) {
  std::ostringstream text;
  Terminal terminal(text, /*colour=*/false, /*width=*/100);
  table.Print(terminal);
  return text.str();
}

std::vector<std::string> LabelsOf(const std::vector<Bin>& bins) {
  std::vector<std::string> labels(bins.size());
  std::ranges::transform(bins, labels.begin(), &Bin::label);
  return labels;
}

TEST(Table, WritesEachColumnInOneStyleUnderItsHeading) {
  Table table("Prizes", {"<Prize", "Chance", "Unused", "Net"});
  table.Add({"line", Chance(0.216), "", SignedAmount(1200)});
  table.Add({"jackpot", Chance(9.7e-6), "", SignedAmount(-0.95) + " ± " + Number(1, 1)});
  table.Add({"none", Chance(1e-17)});
  EXPECT_EQ(OnTerminal(table),
            "Prizes\n"
            "Prize        Chance           Net\n"
            "line     21.600000%     +1,200.00\n"
            "jackpot   0.000970%  -0.95 ± 1.00\n"
            "none     <0.000001%\n");
  EXPECT_EQ(OnTerminal(Table("Nothing", {"Chance"})), "");
}

// The heads of 20 coins: 211 of the 2^20 ways have two or fewer, and 1,351 have three or fewer.
TEST(Bins, FoldEachRareEndIntoOneRow) {
  std::vector<Point> heads = {{0, std::pow(0.5, 20)}};
  for (int k = 1; k <= 20; ++k) heads.emplace_back(k, heads.back().y * (21 - k) / k);
  const std::vector<Bin> bins = Binned(heads, Steps::kEven);
  ASSERT_EQ(bins.size(), 17);
  EXPECT_EQ(bins.front().label, "0 to 2");
  EXPECT_EQ(bins.back().label, "18 or more");
  EXPECT_DOUBLE_EQ(bins.back().chance, 211 / std::pow(2, 20));
  EXPECT_DOUBLE_EQ(bins[1].at_most, 1351 / std::pow(2, 20));
  EXPECT_DOUBLE_EQ(bins[15].at_least, 1351 / std::pow(2, 20));
  EXPECT_EQ(Binned(heads, Steps::kSingle).size(), 21);
}

TEST(Bins, TakeAWideRangeInSteps) {
  std::vector<Point> even;
  for (int value = 1; value <= 120; ++value) even.emplace_back(value, 1.0 / 120);
  EXPECT_EQ(Binned(even, Steps::kEven).size(), 30);
  EXPECT_THAT(LabelsOf(Binned(even, Steps::kWidening)),
              testing::ElementsAre("1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11 to 20",
                                   "21 to 50", "51 to 100", "101 or more"));
}

}  // namespace
}  // namespace oddswright::report
