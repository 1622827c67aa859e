// A condition is judged in three values. A part that suits may yet decide adds its address to the
// key, with what it needs of them. Whatever is certain takes its parts' entries out again, so all
// that the key omits is neutral to the "and" or "or" above it.

#include "core/baccarat/cards/doubts.h"

#include <algorithm>
#include <bit>
#include <cstddef>

namespace oddswright::baccarat {
namespace {

// "And" is the least, and "or" the greatest.
enum class Truth { kNo, kMaybe, kYes };

constexpr Truth Certainly(bool holds) { return holds ? Truth::kYes : Truth::kNo; }

class Judge {
 public:
  Judge(const HeldCards& cards, Doubts& doubts)
      : cards_(cards), outcome_(cards.outcome()), doubts_(doubts) {}

  Truth Of(const Condition& when) {
    const Mark mark = Here();
    Truth truth = OfOutcome(when);
    for (const CardTest& test : when.among) {
      if (truth != Truth::kNo) truth = std::min(truth, Of(test));
    }
    if (truth != Truth::kNo && !when.any_of.empty()) truth = std::min(truth, OfAny(when.any_of));
    if (truth != Truth::kNo && !when.none_of.empty()) {
      const Truth any = OfAny(when.none_of);
      truth = std::min(truth, any == Truth::kMaybe ? any : Certainly(any == Truth::kNo));
    }
    return Concluding(mark, truth);
  }

 private:
  struct Mark {
    size_t key_size;
    Places places;
  };

  Mark Here() const { return {doubts_.key.size(), doubts_.places}; }

  Truth Concluding(Mark mark, Truth truth) {
    if (truth == Truth::kMaybe) return truth;
    doubts_.key.resize(mark.key_size);
    doubts_.places = mark.places;
    return truth;
  }

  Truth InDoubt(const void* part, Places places, uint64_t cases) {
    doubts_.key.insert(doubts_.key.end(), {std::bit_cast<uintptr_t>(part), places, cases});
    doubts_.places |= places;
    return Truth::kMaybe;
  }

  Truth OfAny(const std::vector<Condition>& conditions) {
    const Mark mark = Here();
    Truth truth = Truth::kNo;
    for (const Condition& when : conditions) {
      if (truth != Truth::kYes) truth = std::max(truth, Of(when));
    }
    return Concluding(mark, truth);
  }

  // Its cases are whether each side's pair is suited.
  Truth OfOutcome(const Condition& when) {
    const bool player = when.player.suited_pair && outcome_.player.pair != Pair::kNone;
    const bool banker = when.banker.suited_pair && outcome_.banker.pair != Pair::kNone;
    if (!player && !banker) return Certainly(when.OwnPartsHold(outcome_));
    uint64_t cases = 0;
    for (int suited = 0; suited < 4; ++suited) {
      Outcome outcome = outcome_;
      if (player && suited % 2 == 1) outcome.player.pair = Pair::kSuited;
      if (banker && suited >= 2) outcome.banker.pair = Pair::kSuited;
      if (when.OwnPartsHold(outcome)) cases |= 1U << suited;
    }
    if (cases == 0) return Truth::kNo;
    const Places sides = (player ? kPlayerPlaces : 0) | (banker ? kBankerPlaces : 0);
    return InDoubt(&when, sides & kOpeningPlaces, cases);
  }

  // Its cases are the sets of cards that it may pick, where their ranks make a difference.
  Truth Of(const CardTest& test) {
    const Places candidates = test.Candidates(cards_);
    if (test.suits.empty()) {
      if (!test.RanksPass(cards_, candidates)) return Truth::kNo;
      if (!test.compares_suits()) return Truth::kYes;
      if (std::popcount(candidates) <= 1) return Certainly(test.Holds(cards_));
      return InDoubt(&test, candidates, 0);
    }
    if (candidates == 0) return Certainly(test.Holds(cards_));
    if (!test.compares_ranks()) return InDoubt(&test, candidates, 0);
    uint64_t cases = test.RanksPass(cards_, 0) ? 1 : 0;
    for (Places picked = candidates; picked != 0; picked = (picked - 1) & candidates) {
      if (test.RanksPass(cards_, picked)) cases |= uint64_t{1} << picked;
    }
    return cases == 0 ? Truth::kNo : InDoubt(&test, candidates, cases);
  }

  const HeldCards& cards_;
  Outcome outcome_;
  Doubts& doubts_;
};

}  // namespace

void Doubts::Find(const Bet& bet, const HeldCards& cards) {
  places = 0;
  key.clear();
  Judge judge(cards, *this);
  line = 0;
  while (line < bet.no_line() && judge.Of(bet.lines()[line].when) != Truth::kYes) ++line;
  if (places != 0) key.push_back(line);
}

}  // namespace oddswright::baccarat
