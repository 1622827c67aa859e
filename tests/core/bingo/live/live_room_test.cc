// The live room against a programme played ball by ball, winner by winner.

#include "core/bingo/live/live_room.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <stop_token>
#include <vector>

#include "core/bingo/calls.h"
#include "tests/core/bingo/programme/brute_force.h"
#include "tests/support/matchers.h"

namespace oddswright::bingo {
namespace {

using test::Must;

// A random game, and what the twin makes of it.
class TwinnedGame {
 public:
  TwinnedGame(uint64_t seed, Winning winning)
      : random_(seed),
        // The tables for 75 balls are slow to make.
        format_(Must(Format::Create(seed % 25 == 0 ? 75 : std::array{30, 80, 90}[seed % 3]))),
        room_(Must(LiveRoom::Open(random_.AnyProgramme(format_), winning))),
        cards_(random_.AnyCards(format_, random_.From(1, 12))),
        sold_(cards_.size(), true),
        voided_(cards_.size()) {
    Must(room_.AddCards(std::span(cards_).first(cards_.size() / 2)));
    Must(room_.AddCards(std::span(cards_).subspan(cards_.size() / 2)));
  }

  LiveRoom& room() { return room_; }
  int size() const { return static_cast<int>(cards_.size()); }
  bool OneIn(int odds) { return random_.OneIn(odds); }
  bool CanGoOn() const { return !room_.is_over() && std::ssize(calls_) < format_.balls(); }

  void CallAny() {
    calls_.push_back(UncalledBalls().front());
    Must(room_.Call(calls_.back()));
  }

  void TakeBack(int calls) {
    for (; calls > 0 && !calls_.empty(); --calls) {
      calls_.pop_back();
      while (room_.cards().call_count() > std::ssize(calls_)) Must(room_.TakeBack());
    }
  }

  void ChangeCardsInPlay() {
    const int card = random_.From(0, size() - 1);
    if (random_.OneIn(3)) {
      for (auto&& is_sold : sold_) is_sold = !random_.OneIn(4);
      return Must(room_.SetSold(sold_));
    }
    Must(voided_[card] ? room_.Restore(card) : room_.Void(card));
    voided_[card] = !voided_[card];
  }

  // With the cards in play alone. `to_the_end` goes on through the other balls.
  std::vector<Award> TwinsAwards(bool to_the_end = false) {
    std::vector<int> positions;
    std::vector<Card> playing;
    for (int card = 0; card < size(); ++card) {
      if (!sold_[card] || voided_[card]) continue;
      positions.push_back(card);
      playing.push_back(cards_[card]);
    }
    std::vector<int> calls = calls_;
    if (to_the_end) std::ranges::copy(UncalledBalls(), std::back_inserter(calls));
    std::vector<Award> awards = brute_force::Play(room_.programme(), playing, calls);
    for (Award& award : awards) {
      for (int& winner : award.winners) winner = positions[winner];
    }
    return awards;
  }

  int CountOneToGo(const Pattern& pattern) const {
    int count = 0;
    for (int card = 0; card < size(); ++card) {
      const CellMask marked = Marks(cards_[card], calls_);
      count += sold_[card] && !voided_[card] && !pattern.IsWon(marked) &&
               brute_force::CanWinWith(pattern, marked, 1);
    }
    return count;
  }

 private:
  std::vector<int> UncalledBalls() {
    std::vector<int> balls = random_.AnyCalls(format_);
    std::erase_if(balls, [&](int ball) { return std::ranges::count(calls_, ball) > 0; });
    return balls;
  }

  brute_force::Generator random_;
  Format format_;
  LiveRoom room_;
  std::vector<Card> cards_;
  std::vector<bool> sold_;
  std::vector<bool> voided_;
  std::vector<int> calls_;
};

std::vector<Award> OnlyPaid(std::vector<Award> awards) {
  for (Award& award : awards) {
    if (!award.paid) award = {};
  }
  return awards;
}

TEST(LiveRoomTest, AgreesWithTheTwinThroughTakeBacksSalesAndVoidCards) {
  int paid = 0;
  for (uint64_t seed = 1; seed <= 150; ++seed) {
    SCOPED_TRACE(seed);
    TwinnedGame game(seed, Winning::kOnCompletion);
    const LiveRoom& room = game.room();
    while (game.CanGoOn()) {
      game.CallAny();
      if (game.OneIn(room.is_over() ? 2 : 15)) game.TakeBack(game.OneIn(2) ? 1 : 6);
      if (game.OneIn(room.is_over() ? 2 : 20)) game.ChangeCardsInPlay();
      ASSERT_TRUE(room.awards() == game.TwinsAwards()) << room.cards().call_count();
      for (int prize = 0; prize < std::ssize(room.awards()); ++prize) {
        if (room.StatusOfPrize(prize) != PrizeStatus::kOpen && prize != room.CurrentPrize())
          continue;
        ASSERT_EQ(room.RaceFor(prize).to_go_counts()[1],
                  game.CountOneToGo(room.programme().prizes()[prize].pattern));
      }
    }
    ASSERT_TRUE(room.is_over());
    ASSERT_TRUE(OnlyPaid(room.awards()) == OnlyPaid(game.TwinsAwards(/*to_the_end=*/true)));
    paid += static_cast<int>(std::ranges::count(room.awards(), true, &Award::paid));
  }
  EXPECT_GT(paid, 250);
}

void AcceptEveryGoodClaim(TwinnedGame& game) {
  for (bool any = true; std::exchange(any, false);) {
    for (int card = 0; card < game.size(); ++card) {
      const Ruling ruling = game.room().Consider(card);
      ASSERT_EQ(game.room().Accept(card).ok(), !ruling.patterns.empty());
      ASSERT_TRUE(game.room().awards() == ruling.awards);
      any = any || !ruling.patterns.empty();
    }
  }
}

TEST(LiveRoomTest, PaysAsTheTwinDoesIfEveryCardClaimsAtOnce) {
  for (uint64_t seed = 1001; seed <= 1075; ++seed) {
    SCOPED_TRACE(seed);
    TwinnedGame game(seed, Winning::kOnClaim);
    game.ChangeCardsInPlay();
    while (game.CanGoOn()) {
      const std::vector<Award> before = game.room().awards();
      game.CallAny();
      ASSERT_TRUE(game.room().awards() == before) << "nobody has claimed";
      AcceptEveryGoodClaim(game);
      if (game.OneIn(15)) game.TakeBack(3);
      ASSERT_TRUE(OnlyPaid(game.room().awards()) == OnlyPaid(game.TwinsAwards()));
    }
    ASSERT_TRUE(OnlyPaid(game.room().awards()) == OnlyPaid(game.TwinsAwards(/*to_the_end=*/true)));
  }
}

TEST(LiveRoomTest, APlaceIsOpenFromTheCallThatDecidesTheOneBefore) {
  brute_force::Generator random(1);
  const Format format = Must(Format::Create(30));
  const Pattern line = Must(PresetPattern(format, "line"));
  for (const bool chained : {false, true}) {
    std::vector<PrizeTerms> places;
    for (int place = 1; place <= 4; ++place) {
      places.push_back({.name = std::to_string(place),
                        .pattern = line,
                        .after = chained && place > 1 ? places.back().name : "",
                        .place = place});
    }
    LiveRoom room = Must(LiveRoom::Open(Must(Programme::Create(places))));
    Must(room.AddCards(random.AnyCards(format, 30)));
    for (const int ball : random.AnyCalls(format)) {
      if (room.is_over()) break;
      const int next = static_cast<int>(std::ranges::count(room.awards(), true, &Award::paid));
      for (int prize = next; prize < std::ssize(places); ++prize) {
        ASSERT_EQ(room.StatusOfPrize(prize) == PrizeStatus::kOpen, prize == next) << prize;
      }
      Must(room.Call(ball));
    }
    EXPECT_TRUE(room.awards().back().paid);
  }
}

TEST(LiveRoomTest, GivesUpDecidingAgainOnceItIsStopped) {
  brute_force::Generator random(1);
  const Format format = Must(Format::Create(30));
  const std::stop_source stop;
  LiveRoom room =
      Must(LiveRoom::Open(random.AnyProgramme(format), Winning::kOnCompletion, stop.get_token()));
  Must(room.AddCards(random.AnyCards(format, 2)));
  stop.request_stop();
  EXPECT_THAT(room.Void(0), test::HasCode(absl::StatusCode::kCancelled));
}

TEST(LiveRoomTest, MarksCardsPastTheFirstBlock) {
  brute_force::Generator random(1);
  const Format format = Must(Format::Create(90));
  const Programme programme = Must(Programme::OfStages(
      std::vector{Must(PresetPattern(format, "corners")), Must(PresetPattern(format, "line"))}));
  const std::vector<Card> cards = random.AnyCards(format, 9000);
  LiveRoom room = Must(LiveRoom::Open(programme));
  Must(room.AddCards(cards));
  for (const int ball : random.AnyCalls(format)) {
    if (!room.is_over()) Must(room.Call(ball));
  }
  const std::vector<int>& calls = room.cards().calls();
  EXPECT_TRUE(room.awards() == brute_force::Play(programme, cards, calls));
  for (int card = 0; card < std::ssize(cards); ++card) {
    ASSERT_EQ(room.cards().layout().Unpack(room.cards().marks(card)), Marks(cards[card], calls));
  }
}

}  // namespace
}  // namespace oddswright::bingo
