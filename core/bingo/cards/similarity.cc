#include "core/bingo/cards/similarity.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/bingo/cards/card_keys.h"
#include "core/bingo/cards/card_maker.h"
#include "core/random/stream.h"

namespace oddswright::bingo {
namespace {

// Keeps the closest of the pairs that it is offered; among equals, those offered first.
class ClosestPairs {
 public:
  explicit ClosestPairs(int wanted) : wanted_(wanted), to_beat_(wanted > 0 ? -1 : kMaxCells) {}

  void Offer(int one, int other, int shared) {
    if (shared <= to_beat_) return;
    best_.emplace(-shared, std::min(one, other), std::max(one, other));
    if (std::ssize(best_) > wanted_) best_.erase(std::prev(best_.end()));
    if (std::ssize(best_) == wanted_) to_beat_ = -std::get<0>(*best_.rbegin());
  }

  std::vector<CardPair> List() const {
    std::vector<CardPair> pairs;
    pairs.reserve(best_.size());
    for (const auto& [negated, first, second] : best_) pairs.push_back({first, second, -negated});
    return pairs;
  }

 private:
  int wanted_;
  int to_beat_;
  std::set<std::tuple<int, int, int>> best_;
};

absl::Status CompareAll(std::span<const BallSet> cards, std::span<int64_t> pairs_sharing,
                        ClosestPairs& closest, const std::stop_token& stop) {
  for (int first = 0; first < std::ssize(cards); ++first) {
    RETURN_IF_ERROR(CheckNotStopped(stop));
    for (int second = first + 1; second < std::ssize(cards); ++second) {
      const int shared = CountBalls(cards[first] & cards[second]);
      ++pairs_sharing[shared];
      closest.Offer(first, second, shared);
    }
  }
  return {};
}

void CompareSample(std::span<const BallSet> cards, std::span<int64_t> pairs_sharing,
                   ClosestPairs& closest) {
  // Drawing a batch first lets its reads, which miss the cache, overlap.
  constexpr int kBatch = 100;
  static_assert(kSampledPairs % kBatch == 0);
  const auto count = static_cast<uint32_t>(cards.size());
  RandomStream stream(0, 0, kPairSampleSubstream);
  for (int drawn = 0; drawn < kSampledPairs; drawn += kBatch) {
    std::array<CardPair, kBatch> pairs;
    for (CardPair& pair : pairs) {
      pair.first = static_cast<int>(stream.Below(count));
      pair.second = static_cast<int>(stream.Below(count - 1));
      if (pair.second >= pair.first) ++pair.second;
      __builtin_prefetch(&cards[pair.first]);
      __builtin_prefetch(&cards[pair.second]);
    }
    for (const CardPair& pair : pairs) {
      const int shared = CountBalls(cards[pair.first] & cards[pair.second]);
      ++pairs_sharing[shared];
      closest.Offer(pair.first, pair.second, shared);
    }
  }
}

// Sorts the cards by their balls from `leading` down and then from the top, and offers neighbours.
void CompareNeighbours(std::span<const BallSet> cards, int leading, ClosestPairs& closest) {
  constexpr int kPositionBits = 32;
  std::vector<Uint128> keys;
  keys.reserve(cards.size());
  for (const BallSet balls : cards) {
    const BallSet low = balls & (BallBit(leading + 1) - 1);
    const BallSet turned = low << (kMaxBalls - leading) | balls >> (leading + 1);
    keys.push_back(turned << kPositionBits | keys.size());
  }
  std::sort(keys.begin(), keys.end());
  for (size_t i = 1; i < keys.size(); ++i) {
    closest.Offer(static_cast<int>(static_cast<uint32_t>(keys[i - 1])),
                  static_cast<int>(static_cast<uint32_t>(keys[i])),
                  CountBalls((keys[i - 1] & keys[i]) >> kPositionBits));
  }
}

void Summarise(const Format& format, Similarity& similarity) {
  double sum = 0;
  double squares = 0;
  for (int shared = 0; shared <= format.numbers_per_card(); ++shared) {
    const double jaccard = Jaccard(format, shared);
    similarity.pairs += similarity.pairs_sharing[shared];
    sum += jaccard * static_cast<double>(similarity.pairs_sharing[shared]);
    squares += jaccard * jaccard * static_cast<double>(similarity.pairs_sharing[shared]);
  }
  const auto pairs = static_cast<double>(similarity.pairs);
  similarity.mean_jaccard = sum / pairs;
  if (!similarity.sampled) return;
  const double variance = std::max(0.0, squares - sum * sum / pairs) / (pairs - 1);
  similarity.mean_jaccard_error = std::sqrt(variance / pairs);
}

}  // namespace

absl::StatusOr<Similarity> CompareCards(std::span<const Card> cards, const Format& format,
                                        int closest_pairs, const std::stop_token& stop) {
  std::vector<BallSet> balls(cards.size());
  std::transform(cards.begin(), cards.end(), balls.begin(), BallsOf);
  Similarity result{.sampled = cards.size() > kMostCardsComparedInFull,
                    .pairs_sharing = std::vector<int64_t>(format.numbers_per_card() + 1)};
  ClosestPairs closest(closest_pairs);
  if (result.sampled) {
    for (const int leading : {format.balls(), format.balls() / 2}) {
      if (closest_pairs > 0) CompareNeighbours(balls, leading, closest);
      RETURN_IF_ERROR(CheckNotStopped(stop));
    }
    CompareSample(balls, result.pairs_sharing, closest);
  } else {
    RETURN_IF_ERROR(CompareAll(balls, result.pairs_sharing, closest, stop));
  }
  Summarise(format, result);
  result.closest = closest.List();
  return result;
}

}  // namespace oddswright::bingo
