#include "services/convert/bingo_roster.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <string>
#include <vector>

#include "tests/support/matchers.h"

namespace oddswright::services {
namespace {

using test::IsInvalid;
using test::Must;
using ::testing::ElementsAre;

absl::StatusOr<std::vector<std::string>> SelectedIds(const std::vector<std::string>& ids,
                                                     const std::string& list) {
  BingoRoster roster;
  Must(roster.Add(ids, std::vector<std::string>(ids.size())));
  const absl::StatusOr<std::vector<bool>> selected = roster.Select(list);
  if (!selected.ok()) return selected.status();
  std::vector<std::string> found;
  for (size_t card = 0; card < ids.size(); ++card) {
    if ((*selected)[card]) found.push_back(ids[card]);
  }
  return found;
}

TEST(BingoRosterTest, FindsEachIdAndRefusesItAgainInAnyOrder) {
  std::vector<std::string> ids = {"10", "11", "9", "A1"};
  do {
    BingoRoster roster;
    for (size_t card = 0; card < ids.size(); ++card) {
      for (size_t taken = 0; taken <= card; ++taken) {
        EXPECT_THAT(
            roster.Add(std::vector{ids[card], ids[taken]}, {}),
            IsInvalid("ids[1]", "already the id of card number " + std::to_string(taken + 1)));
      }
      EXPECT_THAT(roster.Find("id", ids[card]), IsInvalid("id", "is not the id of a card"));
      Must(roster.Add({&ids[card], 1}, {}));
    }
    for (size_t card = 0; card < ids.size(); ++card)
      EXPECT_EQ(Must(roster.Find("", ids[card])), card);
  } while (std::ranges::next_permutation(ids).found);
}

TEST(BingoRosterTest, RangesGoByNumberNotByPlaceInTheFile) {
  const std::vector<std::string> ids = {"1", "10", "11", "2", "003", "20", "A2", "Ada"};
  EXPECT_THAT(Must(SelectedIds(ids, "2-10")), ElementsAre("10", "2", "003"));
  EXPECT_THAT(Must(SelectedIds(ids, " 11 – 20;Ada,\r\n3,")), ElementsAre("11", "003", "20", "Ada"));
  EXPECT_THAT(Must(SelectedIds(ids, "1-3,2-10,2-2")), ElementsAre("1", "10", "2", "003"));
  EXPECT_EQ(Must(SelectedIds(ids, "")), ids);
}

TEST(BingoRosterTest, IdsMayHaveStemsAndDashes) {
  const std::vector<std::string> ids = {"A01", "A02", "A10", "B02", "3-1", "3-2", "3-14", "4-1"};
  EXPECT_THAT(Must(SelectedIds(ids, "A02-A10")), ElementsAre("A02", "A10"));
  EXPECT_THAT(Must(SelectedIds(ids, "3-14")), ElementsAre("3-14"));
  EXPECT_THAT(Must(SelectedIds(ids, "3-2-3-14")), ElementsAre("3-2", "3-14"));
  EXPECT_THAT(SelectedIds(ids, "A01-B02"),
              IsInvalid("", "the two ends of a range must differ only"));
}

TEST(BingoRosterTest, RefusesAListThatNamesWhatIsNotThere) {
  const std::vector<std::string> ids = {"1", "2", "3"};
  EXPECT_THAT(SelectedIds(ids, "1-4"), IsInvalid("", "\"4\" is not the id of a card"));
  EXPECT_THAT(SelectedIds(ids, "3-1"), IsInvalid("", "runs backwards"));
  EXPECT_THAT(SelectedIds(ids, "1 2"), IsInvalid("", "\"1 2\" is not the id"));
  EXPECT_THAT(SelectedIds(ids, "1-"), IsInvalid("", "is not the id"));
  EXPECT_THAT(SelectedIds(ids, " , "), IsInvalid("", "names no card"));
  EXPECT_THAT(SelectedIds({}, "1"), IsInvalid("", "is not the id"));
}

}  // namespace
}  // namespace oddswright::services
