// What AuditHistory finds in the cards themselves.

#include <gmock/gmock.h>

#include <algorithm>
#include <functional>
#include <stop_token>
#include <string>
#include <vector>

#include "oddswright/v1/history.pb.h"
#include "services/handler/handlers.h"
#include "tests/services/roadmap/logs.h"
#include "tests/support/matchers.h"
#include "tests/support/protos.h"

namespace oddswright::services {
namespace {

using test::Must;
using test::Proto;
using testing::ElementsAre;
using ShoeOrder = std::vector<baccarat::Card>;
using Evidence = v1::AuditHistoryResponse;

Evidence Examine(const v1::HistoryChunk& chunk, const std::string& settings = "") {
  auto request = Proto<v1::AuditHistoryRequest>("settings {" + settings + "}");
  *request.mutable_chunk() = chunk;
  const auto audit = AuditHistory({});
  Must(audit->Add(request));
  return Must(audit->Finish());
}

// `rig` may change each shuffled shoe before it is dealt.
v1::HistoryChunk LogOfShoes(uint64_t seed, int shoes,
                            const std::function<void(int shoe, ShoeOrder&)>& rig = {}) {
  v1::HistoryChunk chunk;
  for (int shoe = 0; shoe < shoes; ++shoe) {
    ShoeOrder cards = test::Shuffled(seed, shoe);
    if (rig) rig(shoe, cards);
    test::LogShoe(cards, chunk);
  }
  return chunk;
}

v1::HistoryChunk WithoutSuits(v1::HistoryChunk chunk) {
  for (int& code : *chunk.mutable_cards()) code %= 100;
  return chunk;
}

v1::HistoryChunk ByValue(v1::HistoryChunk chunk) {
  for (int& code : *chunk.mutable_cards()) code = code % 100 < 10 ? code % 100 : 0;
  return chunk;
}

// Takes so many of the cards that fit out of each shoe, from all over it.
auto Removing(int count, const std::function<bool(baccarat::Card)>& fits) {
  return [=](int shoe, ShoeOrder& cards) {
    for (int i = 0; i < count; ++i) {
      std::vector<ptrdiff_t> places;
      for (ptrdiff_t place = 0; place < std::ssize(cards); ++place) {
        if (fits(cards[place])) places.push_back(place);
      }
      cards.erase(cards.begin() + places[(37 * shoe + 43 * i) % std::ssize(places)]);
    }
  };
}

bool IsNine(baccarat::Card card) { return card.rank == 9; }

std::vector<std::string> CountsInAlarm(const Evidence& evidence) {
  std::vector<std::string> names;
  for (const v1::CardFrequencyTest& test : evidence.frequency_tests()) {
    for (const v1::CardFrequencyTest::Count& count : test.counts()) {
      if (count.alarm()) names.push_back(count.name());
    }
  }
  return names;
}

TEST(AuditOfCards, NamesARankThatEveryShoeIsShortOf) {
  const v1::HistoryChunk log = LogOfShoes(1, 100, Removing(2, IsNine));
  for (const v1::HistoryChunk& chunk : {log, WithoutSuits(log), ByValue(log)}) {
    const Evidence evidence = Examine(chunk);
    EXPECT_EQ(evidence.verdict(), Evidence::VERDICT_UNLIKELY_BY_CHANCE);
    EXPECT_THAT(CountsInAlarm(evidence), ElementsAre("nines"));
  }
  for (const int shoes : {1, 300}) {
    EXPECT_THAT(CountsInAlarm(Examine(LogOfShoes(1, shoes, Removing(32, IsNine)))),
                ElementsAre("nines"));
  }
}

TEST(AuditOfCards, NamesASuitThatEveryShoeIsShortOf) {
  const auto is_heart = [](baccarat::Card card) { return card.suit == baccarat::Suit::kHearts; };
  EXPECT_THAT(CountsInAlarm(Examine(LogOfShoes(2, 60, Removing(3, is_heart)))),
              ElementsAre("hearts"));
}

TEST(AuditOfCards, CountsRanksEvenIfShoesAreNotMarked) {
  v1::HistoryChunk log = LogOfShoes(3, 30, Removing(8, IsNine));
  log.clear_shoe_starts();
  const Evidence evidence = Examine(log);
  EXPECT_THAT(CountsInAlarm(evidence), ElementsAre("nines"));
  EXPECT_TRUE(evidence.faults().empty());
}

TEST(AuditOfCards, FindsTheShortageThatItCallsDetectableFourTimesInFive) {
  constexpr int kShoes = 17;
  const auto nines = [](const v1::HistoryChunk& log) {
    return Examine(log).frequency_tests(0).counts(8);
  };
  EXPECT_NEAR(nines(LogOfShoes(0, kShoes)).detectable_cards(), 3, 0.1);
  int found = 0;
  for (int seed = 0; seed < 100; ++seed) {
    found += int{nines(LogOfShoes(seed, kShoes, Removing(3, IsNine))).alarm()};
  }
  EXPECT_NEAR(found, 80, 12);
}

TEST(AuditOfCards, NamesBothPlacesOfAShoeDealtTwice) {
  v1::HistoryChunk log = LogOfShoes(4, 50, [](int shoe, ShoeOrder& cards) {
    if (shoe == 41) cards = test::Shuffled(4, 7);
  });
  for (int hand = 0; hand < log.winners_size(); ++hand) log.add_lines(hand + 2);
  const int hands = log.shoe_starts(8) - log.shoe_starts(7);
  for (const v1::HistoryChunk& chunk : {log, WithoutSuits(log), ByValue(log)}) {
    const Evidence evidence = Examine(chunk);
    EXPECT_EQ(evidence.verdict(), Evidence::VERDICT_UNLIKELY_BY_CHANCE);
    for (const v1::RunSearch& search : {evidence.run_searches(0), evidence.run_searches(1)}) {
      ASSERT_EQ(search.alarms(), 1);
      const v1::RunSearch::Run& run = search.runs(0);
      EXPECT_THAT((std::vector{run.earlier().shoe(), run.earlier().hand(), run.earlier().line()}),
                  ElementsAre(7, 0, log.shoe_starts(7) + 2));
      EXPECT_THAT((std::vector{run.place().shoe(), run.place().hand(), run.place().line()}),
                  ElementsAre(41, 0, log.shoe_starts(41) + 2));
    }
    EXPECT_GE(evidence.run_searches(0).runs(0).length(), 416 - 60);
    EXPECT_EQ(evidence.run_searches(1).runs(0).length(), hands);
  }
}

TEST(AuditOfCards, NamesTheLinesOfARepeatHoweverTheyAreSpaced) {
  v1::HistoryChunk log = LogOfShoes(4, 12, [](int shoe, ShoeOrder& cards) {
    if (shoe == 10) cards = test::Shuffled(4, 7);
  });
  for (const int64_t step : {0LL, -1LL, 127LL, 128LL, -127LL, -128LL, 1LL << 40}) {
    log.clear_lines();
    for (int hand = 0; hand < log.winners_size(); ++hand) {
      log.add_lines(1'000'000 + hand / 2 * step);
    }
    const v1::RunSearch::Run run = Examine(log).run_searches(1).runs(0);
    EXPECT_EQ(run.earlier().line(), log.lines(log.shoe_starts(7))) << step;
    EXPECT_EQ(run.place().line(), log.lines(log.shoe_starts(10))) << step;
  }
}

TEST(AuditOfCards, FindsRepeatedResultsInALogWithoutCards) {
  v1::HistoryChunk log = test::FairLog(/*seed=*/5, 110);
  const int length = Examine(log).run_searches(0).detectable_length();
  EXPECT_EQ(length, 28);  // The least for which 8,080^2 / 2 * 0.4185^length is below 0.01 / 6.
  const int start = log.shoe_starts(60);
  for (int i = 0; i < length; ++i) log.set_winners(start + 35 + i, log.winners(start + 3 + i));
  log.add_bad_rows()->set_index(start);
  const v1::RunSearch search = Examine(log).run_searches(0);
  ASSERT_EQ(search.alarms(), 1);
  EXPECT_EQ(search.runs(0).place().shoe(), 60);
  EXPECT_EQ(search.runs(0).place().hand() - search.runs(0).earlier().hand(), 32);
  EXPECT_NEAR(search.runs(0).earlier().hand(), 2, 1);
}

// Puts these cards in the shoe from `at` on, by swapping them with their like.
void Stack(const ShoeOrder& run, size_t at, ShoeOrder& cards) {
  for (size_t i = 0; i < run.size(); ++i) {
    const auto place = cards.begin() + static_cast<ptrdiff_t>(at + i);
    const auto later = std::find(place, cards.end(), run[i]);
    std::iter_swap(place, later != cards.end() ? later : std::ranges::find(cards, run[i]));
  }
}

TEST(AuditOfCards, FindsARunThatTheShuffleLeftAloneWhereverItFalls) {
  const ShoeOrder before = test::Shuffled(6, 19);
  for (size_t at = 100; at < 106; ++at) {
    const Evidence evidence = Examine(LogOfShoes(6, 30, [&](int shoe, ShoeOrder& cards) {
      if (shoe == 20) Stack({before.begin() + 200, before.begin() + 208}, at, cards);
    }));
    ASSERT_EQ(evidence.run_searches(0).alarms(), 1) << at;
    EXPECT_EQ(evidence.run_searches(0).runs(0).earlier().shoe(), 19);
    EXPECT_NEAR(evidence.run_searches(0).runs(0).place().hand(), 20, 3);
  }
}

TEST(AuditOfCards, FindsCardsInTheOrderOfANewDeck) {
  ShoeOrder spades;
  for (int rank = 1; rank <= 13; ++rank) spades.push_back({rank, baccarat::Suit::kSpades});
  for (int direction = 0; direction < 2; ++direction) {
    const v1::HistoryChunk log = LogOfShoes(7, 30, [&](int shoe, ShoeOrder& cards) {
      if (shoe == 12) Stack(spades, 50, cards);
    });
    for (const v1::HistoryChunk& chunk : {log, WithoutSuits(log), ByValue(log)}) {
      const v1::RunSearch search = Examine(chunk).run_searches(2);
      ASSERT_EQ(search.alarms(), 1);
      EXPECT_EQ(search.runs(0).place().shoe(), 12);
      EXPECT_NEAR(search.runs(0).length(), 14, 1);
    }
    std::ranges::reverse(spades);
  }
}

TEST(AuditOfCards, RaisesAnAlarmOnAtMostOneFairLogInAHundred) {
  int alarms = 0;
  for (int seed = 0; seed < 1000; ++seed) {
    const int decks = seed % 4 == 0 ? 1 : 8;
    v1::HistoryChunk log;
    for (int shoe = 0; shoe <= seed % 37; ++shoe) {
      test::LogShoe(test::Shuffled(seed, shoe, decks), log, seed % 5 == 0 || decks == 1 ? 6 : 60);
    }
    if (seed % 3 > 0) log = seed % 3 == 1 ? WithoutSuits(log) : ByValue(log);
    const Evidence evidence = Examine(log, "decks: " + std::to_string(decks));
    ASSERT_TRUE(evidence.faults().empty());
    alarms += int{evidence.verdict() == Evidence::VERDICT_UNLIKELY_BY_CHANCE};
  }
  EXPECT_LE(alarms, 10);
}

std::vector<std::string> FaultsOf(const Evidence& evidence) {
  std::vector<std::string> descriptions;
  for (const v1::HandFault& fault : evidence.faults()) descriptions.push_back(fault.description());
  return descriptions;
}

TEST(AuditOfCards, ChecksTheMarksThatAreRecorded) {
  const Evidence evidence = Examine(Proto<v1::HistoryChunk>(R"(
    winners: [0, 0, 0, 0, 0]
    cards: [ 4, 4, -1,  10, 11, -1,   3, 3, -1,  7, 13, -1,   0, 0, -1,  9, 0, -1,
             4, 4, -1,  1, 1, -1,     -1, -1, -1,  -1, -1, -1 ]
    totals: [ -1, -1,  -1, -1,  -1, -1,  -1, -1,  7, 2 ]
    marks: [ 0, 1, 0,  1, 0, 1,  1, 0, 1,  -1, -1, -1,  1, 1, 1 ])"));
  EXPECT_THAT(FaultsOf(evidence),
              ElementsAre("player has a pair, but it is not marked (player 4 4, banker T J)",
                          "a pair is marked, but banker has none (player 4 4, banker T J)",
                          testing::StartsWith("there is a natural, but it is not marked"),
                          testing::StartsWith("a natural is marked, but neither side"),
                          "a natural is marked, but neither side has 8 or 9 on two cards"));
  EXPECT_THAT(AuditHistory({})->Add(
                  Proto<v1::AuditHistoryRequest>("chunk { winners: 1 marks: [0, 2, 0] }")),
              test::IsInvalid("chunk.marks[1]", "2"));
}

TEST(AuditOfCards, FindsAShoeWithMoreHandsThanItsCardsAllow) {
  v1::HistoryChunk log = test::FairLog(/*seed=*/8, 4);
  log.clear_shoe_starts();
  log.add_shoe_starts(104);
  log.add_shoe_starts(104 + 110);
  const Evidence evidence = Examine(log);
  ASSERT_THAT(FaultsOf(evidence),
              ElementsAre("the shoe's hands so far need at least 420 cards, and it held 416"));
  EXPECT_EQ(evidence.faults(0).shoe(), 1);
  EXPECT_EQ(evidence.faults(0).hand(), 104);
}

TEST(AuditOfCards, TellsTheServerWhatItHolds) {
  v1::AuditHistoryRequest request;
  *request.mutable_chunk() = LogOfShoes(9, 20);
  const auto audit = AuditHistory({});
  Must(audit->Add(request));
  EXPECT_NEAR(static_cast<double>(audit->HeldBytes()) / request.chunk().winners_size(), 8, 0.1);
}

TEST(AuditOfCards, GivesNoVerdictIfItIsStopped) {
  std::stop_source source;
  const auto audit = AuditHistory({.stop = source.get_token()});
  Must(audit->Add(Proto<v1::AuditHistoryRequest>("chunk { winners: 1 }")));
  source.request_stop();
  EXPECT_THAT(audit->Finish(), test::HasCode(absl::StatusCode::kCancelled));
}

}  // namespace
}  // namespace oddswright::services
