// AuditHistory and EvaluateRoadSignals.

#include <gmock/gmock.h>

#include <cmath>
#include <functional>
#include <map>
#include <stop_token>
#include <string>
#include <vector>

#include "oddswright/v1/history.pb.h"
#include "oddswright/v1/roadmap.pb.h"
#include "services/convert/history.h"
#include "services/handler/handlers.h"
#include "tests/services/roadmap/logs.h"
#include "tests/support/matchers.h"
#include "tests/support/protos.h"

namespace oddswright::services {
namespace {

using baccarat::Winner;
using test::CardHand;
using test::IsInvalid;
using test::Must;
using test::Proto;
using Report = v1::AuditHistoryResponse;

constexpr double kFairShare = 0.506825;

absl::StatusOr<Report> Audit(const v1::HistoryChunk& chunk, const std::string& settings = "") {
  auto request = Proto<v1::AuditHistoryRequest>("settings {" + settings + "}");
  *request.mutable_chunk() = chunk;
  const auto audit = AuditHistory({});
  if (absl::Status added = audit->Add(request); !added.ok()) return added;
  return audit->Finish();
}

absl::StatusOr<Report> Audit(const std::string& chunk, const std::string& settings = "") {
  return Audit(Proto<v1::HistoryChunk>(chunk), settings);
}

v1::EvaluateRoadSignalsResponse Signals(const v1::HistoryChunk& chunk,
                                        const std::string& settings = "") {
  auto request = Proto<v1::EvaluateRoadSignalsRequest>("settings {" + settings + "}");
  *request.mutable_chunk() = chunk;
  const auto evaluation = EvaluateRoadSignals({});
  Must(evaluation->Add(request));
  return Must(evaluation->Finish());
}

int Total(const std::vector<baccarat::Card>& cards, size_t first = 3) {
  int total = 0;
  for (size_t i = 0; i < std::min(first, cards.size()); ++i) total += cards[i].value();
  return total % 10;
}

void Settle(CardHand& hand) {
  const int lead = Total(hand.banker) - Total(hand.player);
  hand.winner = lead == 0 ? Winner::kTie : lead > 0 ? Winner::kBanker : Winner::kPlayer;
}

// Audits dealt shoes in which `spoil` may change each hand, and says whether it did. Exactly those
// hands must be found, with this kind of fault.
void ExpectCaught(v1::HandFault::Kind kind, const std::function<bool(CardHand&)>& spoil) {
  v1::HistoryChunk chunk;
  std::vector<int64_t> spoiled;
  for (int trial = 0; trial < 10; ++trial) {
    chunk.add_shoe_starts(chunk.winners_size());
    for (CardHand hand : test::DealShoe(/*seed=*/11, trial)) {
      chunk.add_lines(chunk.winners_size() + 2);
      if (spoil(hand)) spoiled.push_back(chunk.winners_size() + 2);
      test::Log(hand, chunk);
    }
  }
  ASSERT_FALSE(spoiled.empty());
  const Report report = Must(Audit(chunk));
  std::vector<int64_t> found;
  for (const v1::HandFault& fault : report.faults()) {
    EXPECT_EQ(fault.kind(), kind) << fault.description();
    found.push_back(fault.line());
  }
  EXPECT_EQ(found, spoiled);
  EXPECT_EQ(report.verdict(), Report::VERDICT_FAULTS_FOUND);
}

TEST(HistoryBadRows, AreFaultsOfAnAuditAndNoHands) {
  const std::string hands = "winners: [1, 0, 2] lines: [2, 3, 4] ";
  const Report report = Must(Audit(hands + "bad_rows { index: 1 problem: 'torn\\033' }"));
  EXPECT_EQ(report.outcomes().hands(), 2);
  EXPECT_THAT(report.faults(),
              testing::ElementsAre(test::EqualsProto(Proto<v1::HandFault>(
                  R"(kind: KIND_BAD_ROW hand: 1 line: 3 description: 'torn\\x1b')"))));
  EXPECT_THAT(Audit("winners: 1 bad_rows { index: 1 }"), IsInvalid("chunk.bad_rows[0]", "place"));
  EXPECT_THAT(EvaluateRoadSignals({})->Add(
                  Proto<v1::EvaluateRoadSignalsRequest>("chunk { winners: 0 bad_rows {} }")),
              IsInvalid("chunk.bad_rows", "only an audit"));
}

TEST(AuditHistory, CatchesBankerDrawingOnFourAgainstAFaceCard) {
  ExpectCaught(v1::HandFault::KIND_BANKER_DRAW, [](CardHand& hand) {
    if (Total(hand.banker, 2) != 4 || hand.player.size() < 3 || hand.player[2].rank < 11) {
      return false;
    }
    hand.banker.push_back({baccarat::kAnyTen});
    return true;
  });
}

TEST(AuditHistory, CatchesBankersSixDecidedByPlayersTotal) {
  ExpectCaught(v1::HandFault::KIND_BANKER_DRAW, [](CardHand& hand) {
    if (Total(hand.banker, 2) != 6 || hand.player.size() < 3) return false;
    const size_t cards = Total(hand.player) == 6 || Total(hand.player) == 7 ? 3 : 2;
    if (cards == hand.banker.size()) return false;
    hand.banker.resize(cards);
    Settle(hand);
    return true;
  });
}

TEST(AuditHistory, CatchesSwappedWinners) {
  ExpectCaught(v1::HandFault::KIND_WINNER, [](CardHand& hand) {
    if (hand.winner == Winner::kTie) return false;
    hand.winner = hand.winner == Winner::kBanker ? Winner::kPlayer : Winner::kBanker;
    return true;
  });
}

TEST(AuditHistory, DescribesEachKindOfFault) {
  const Report report = Must(Audit(R"(
    winners: [ WINNER_PLAYER, WINNER_PLAYER, WINNER_BANKER, WINNER_TIE, WINNER_UNSPECIFIED ]
    cards: [ 313, 5, -1,  1, 2, 11,   9, 313, -1,  1, 1, -1,   1, -1, -1,  2, 2, -1,
             -1, -1, -1,  -1, -1, -1,   313, 8, -1,  9, 0, -1 ]
    totals: [ -1, -1,  8, 2,  -1, -1,  3, 4,  -1, -1 ])",
                                   "decks: 1"));
  std::vector<std::string> descriptions;
  for (const v1::HandFault& fault : report.faults()) descriptions.push_back(fault.description());
  EXPECT_THAT(
      descriptions,
      testing::ElementsAre("player stood on 5 (player Kh 5, banker A 2 J)",
                           "player's total is recorded as 8, but is 9 (player 9 Kh, banker A A)",
                           testing::StartsWith("Kh is one too many"),
                           "one of the first four cards is missing (player A ?, banker 2 2)",
                           "tie is recorded, but player has 3 and banker 4"));
  EXPECT_EQ(report.replayed_hands(), 4);
  EXPECT_EQ(report.outcomes().banker(), 2);
}

TEST(AuditHistory, ListsAThousandFaultsAndCountsTheRest) {
  v1::HistoryChunk chunk;
  for (int i = 0; i < 1500; ++i) {
    chunk.MergeFrom(Proto<v1::HistoryChunk>("winners: 3 totals: [1, 2]"));
  }
  const Report report = Must(Audit(chunk));
  EXPECT_EQ(report.faults_size(), 1000);
  EXPECT_EQ(report.fault_counts(0).count(), 1500);
}

TEST(AuditHistory, DoesNotBlameTheCardsWhenShoesAreNotMarked) {
  v1::HistoryChunk chunk;
  for (int trial = 0; trial < 3; ++trial) {
    for (const CardHand& hand : test::DealShoe(/*seed=*/2, trial)) test::Log(hand, chunk);
  }
  const Report report = Must(Audit(chunk));
  EXPECT_TRUE(report.shoes_unmarked());
  EXPECT_EQ(report.verdict(), Report::VERDICT_TOO_LITTLE_DATA);
}

TEST(AuditHistory, CatchesATwoPointTilt) {
  const Report report =
      Must(Audit(test::RiggedLog(/*seed=*/1, 200'000, [](auto&) { return kFairShare + 0.02; })));
  EXPECT_EQ(report.verdict(), Report::VERDICT_UNLIKELY_BY_CHANCE);
  EXPECT_LT(report.tests(0).p_value(), 1e-30);
  EXPECT_FALSE(report.returns(0).flat_return().within_band());
  // (3.144 + 0.842) * 0.5 / sqrt(181,000)
  EXPECT_NEAR(report.detectable_banker_shift(), 0.00468, 0.00002);
}

TEST(AuditHistory, CatchesDependenceThatLeavesTheFrequenciesAlone) {
  const auto echo = [](size_t lag) {
    return Must(Audit(test::RiggedLog(/*seed=*/2, 50'000, [lag](const std::vector<bool>& earlier) {
      if (earlier.size() < lag) return kFairShare;
      return kFairShare + (earlier[earlier.size() - lag] ? 0.03 : -0.03);
    })));
  };
  const auto alarms = [](const Report& report) {
    std::string letters;
    for (const v1::RandomnessTest& test : report.tests()) letters += test.alarm() ? '!' : '.';
    return letters;
  };
  EXPECT_EQ(alarms(echo(1)), "..!!!");
  EXPECT_EQ(alarms(echo(7)), "....!");
}

TEST(AuditHistory, GivesTheReturnsAndTheirBands) {
  const Report report = Must(Audit("winners: [1, 1, 2, 3]"));
  const v1::FlatReturn& banker = report.returns(0).flat_return();
  EXPECT_DOUBLE_EQ(banker.net(), 0.9);
  EXPECT_NEAR(banker.exact(), -0.010579, 1e-6);
  EXPECT_NEAR(banker.band(), 1.96 * 0.92737 / 2, 1e-5);
  EXPECT_DOUBLE_EQ(report.returns(2).flat_return().actual(), 1.25);
  EXPECT_FALSE(report.tests(2).has_p_value());
  EXPECT_EQ(report.verdict(), Report::VERDICT_TOO_LITTLE_DATA);
}

TEST(AuditHistory, GivesOneReportHoweverTheLogIsCut) {
  const v1::HistoryChunk whole = test::FairLog(/*seed=*/4, 40);
  const auto audit = AuditHistory({});
  auto next_start = whole.shoe_starts().begin();
  for (int i = 0; i < whole.winners_size(); ++i) {
    v1::AuditHistoryRequest request;
    request.mutable_chunk()->add_winners(whole.winners(i));
    if (next_start != whole.shoe_starts().end() && *next_start == i) {
      request.mutable_chunk()->add_shoe_starts(0);
      ++next_start;
    }
    Must(audit->Add(request));
  }
  const Report report = Must(audit->Finish());
  EXPECT_THAT(report, test::EqualsProto(Must(Audit(whole))));
  EXPECT_EQ(report.shoes(), 40);
  EXPECT_EQ(report.verdict(), Report::VERDICT_NOTHING_FOUND);
}

TEST(AuditHistory, NamesWhatIsWrong) {
  EXPECT_THAT(Audit("", "significance: nan"), IsInvalid("settings.significance", "nan"));
  EXPECT_THAT(Audit("", "decks: 0"), IsInvalid("settings.decks", "1 to 24"));
  EXPECT_THAT(Audit("winners: 7"), IsInvalid("chunk.winners[0]", "7"));
  EXPECT_THAT(Audit("winners: 0 lines: 9"), IsInvalid("chunk.winners[0]", "line 9"));
  EXPECT_THAT(Audit("winners: 1 cards: 1"), IsInvalid("chunk.cards", "6 a hand"));
  EXPECT_THAT(Audit("winners: 1 cards: [1, 14, -1, 1, 1, -1]"), IsInvalid("chunk.cards[1]", "14"));
  EXPECT_THAT(Audit("winners: 1 totals: [0, 10]"), IsInvalid("chunk.totals[1]", "10"));
  EXPECT_THAT(Audit("winners: 1 shoe_starts: 1"), IsInvalid("chunk.shoe_starts[0]", "rising"));

  const auto audit = AuditHistory({.limits = {.history_hands = 3}});
  const auto two_hands = Proto<v1::AuditHistoryRequest>("chunk { winners: [1, 2] }");
  Must(audit->Add(two_hands));
  EXPECT_THAT(audit->Add(Proto<v1::AuditHistoryRequest>("settings {}")),
              IsInvalid("settings", "first message"));
  EXPECT_THAT(audit->Add(two_hands), IsInvalid("chunk.winners", "the limit is 3"));
  EXPECT_EQ(Must(AuditHistory({})->Finish()).verdict(), Report::VERDICT_TOO_LITTLE_DATA);
}

TEST(HistoryDecoder, StopsPartWayThroughALongChunk) {
  v1::HistoryChunk chunk;
  chunk.mutable_winners()->Resize(100'000, v1::WINNER_TIE);
  std::stop_source source;
  const auto stop = [&](const roadmap::LoggedHand&) {
    source.request_stop();
    return absl::OkStatus();
  };
  EXPECT_THAT(HistoryDecoder(Limits()).Decode(chunk, stop, source.get_token()),
              test::HasCode(absl::StatusCode::kCancelled));
}

TEST(FairLogs, RaiseAlarmsNoMoreOftenThanTheStatedLevel) {
  constexpr int kLogs = 1000;
  int alarms = 0;
  int departures = 0;
  for (int seed = 0; seed < kLogs; ++seed) {
    const v1::HistoryChunk log = test::FairLog(seed, 1 + seed % 40);
    alarms += Must(Audit(log, "significance: 0.1")).verdict() == Report::VERDICT_UNLIKELY_BY_CHANCE;
    departures += Signals(log, "significance: 0.1").finding() == v1::SIGNAL_FINDING_DEPARTS;
  }
  EXPECT_THAT(alarms, testing::AllOf(testing::Gt(kLogs / 50), testing::Le(kLogs / 10)));
  EXPECT_THAT(departures, testing::AllOf(testing::Gt(kLogs / 100), testing::Le(kLogs / 10)));
}

TEST(RoadSignals, FindNothingInFairShoesOrMerelyTiltedOnes) {
  EXPECT_EQ(Signals(test::FairLog(/*seed=*/1, 3000)).finding(), v1::SIGNAL_FINDING_NOTHING_FOUND);
  EXPECT_EQ(Signals(test::RiggedLog(/*seed=*/1, 200'000, [](auto&) { return 0.6; })).finding(),
            v1::SIGNAL_FINDING_NOTHING_FOUND);
  EXPECT_EQ(Signals(test::FairLog(/*seed=*/1, 1)).finding(), v1::SIGNAL_FINDING_TOO_LITTLE_DATA);
}

TEST(RoadSignals, FindPlantedStreakiness) {
  const auto report =
      Signals(test::RiggedLog(/*seed=*/1, 100'000, [](const std::vector<bool>& earlier) {
        return earlier.empty() ? 0.5 : earlier.back() ? 0.55 : 0.45;
      }));
  const v1::SignalEvaluation& dragon = report.signals(0);
  EXPECT_EQ(dragon.finding(), v1::SIGNAL_FINDING_DEPARTS);
  EXPECT_NEAR(dragon.hit_rate().value(), 0.55, 0.015);
  EXPECT_GT(dragon.flat_return().actual(), 0.04);
  EXPECT_LT(report.signals(1).hit_rate().high(), 0.5);  // Single jumps break early.
}

// The signals that the one-shot board shows, and the side that each names.
std::map<int, v1::Winner> SignalsOnBoard(const std::string& results) {
  const auto board = Must(AnalyzeRoadmap(
      Proto<v1::AnalyzeRoadmapRequest>("include_patterns: true results: '" + results + "'"), {}));
  std::map<int, v1::Winner> named;
  for (const v1::PatternOccurrence& found : board.patterns()) {
    if (found.running()) named[found.pattern()] = found.continuation();
  }
  const v1::AskRoads::Marks& ask = board.ask_roads().banker();
  const std::array marks = {ask.big_eye_boy(), ask.small_road(), ask.cockroach_pig()};
  const std::array roads = {board.big_eye_boy(), board.small_road(), board.cockroach_pig()};
  for (int i = 0; i < 3; ++i) {
    const auto side_for = [&](v1::RoadColour colour) {
      return marks[i] == colour ? v1::WINNER_BANKER : v1::WINNER_PLAYER;
    };
    if (marks[i] == v1::ROAD_COLOUR_UNSPECIFIED) continue;
    named[v1::ROAD_SIGNAL_BIG_EYE_BOY_RED + i] = side_for(v1::ROAD_COLOUR_RED);
    if (roads[i].cells().empty()) continue;
    named[v1::ROAD_SIGNAL_BIG_EYE_BOY_REPEAT + i] = side_for(roads[i].cells().rbegin()->colour());
  }
  return named;
}

TEST(RoadSignals, AreWhatTheBoardShowedBeforeEachHand) {
  std::map<int, std::array<int64_t, 3>> expected;  // Hits, misses and ties.
  for (int trial = 0; trial < 20; ++trial) {
    std::string results;
    for (const CardHand& hand : test::DealShoe(/*seed=*/6, trial)) {
      const int winner = static_cast<int>(hand.winner);
      for (const auto& [signal, side] : SignalsOnBoard(results)) {
        ++expected[signal][hand.winner == Winner::kTie ? 2 : side == winner + 1 ? 0 : 1];
      }
      results += "BPT"[winner];
    }
  }
  const auto report = Signals(test::FairLog(/*seed=*/6, 20));
  ASSERT_EQ(expected.size(), 10);
  for (const v1::SignalEvaluation& signal : report.signals()) {
    EXPECT_EQ((std::array{signal.hits(), signal.misses(), signal.ties()}),
              expected[signal.signal()]);
  }
}

}  // namespace
}  // namespace oddswright::services
