#include "core/baccarat/odds/winners.h"

#include <algorithm>
#include <numeric>
#include <vector>

#include "core/baccarat/odds/polynomial.h"
#include "core/baccarat/odds/value_multisets.h"

namespace oddswright::baccarat {
namespace {

// Banker's wins, and ties, which have the fewest terms. Player's wins are what those leave.
constexpr int kCounted = 2;

int CountedEvent(const Outcome& outcome) {
  if (outcome.winner() == Winner::kPlayer) return kCounted;
  return outcome.winner() == Winner::kBanker ? 0 : 1;
}

WinnerWays WithPlayersWins(Ways banker, Ways ties, int cards) {
  const Ways deals = Deals(cards);
  return {{banker, deals - banker - ties, ties}, deals};
}

// The polynomial as dense matrices, in which a vector takes several terms of one shoe.
//
// A multiset is a part worth 0-4 and a part worth 5-9, and its ways are the product of theirs. The
// parts of two sizes that make six are a matrix's rows and columns. Rows are the smaller parts, of
// three cards at most, so the sum down a column is exact in a double.
class WinnerMatrices {
 public:
  WinnerMatrices() {
    const auto low = AddParts(0);
    const auto high = AddParts(kValues / 2);
    for (int size = 0; size <= kMaxHandCards; ++size) {
      const auto [rows, columns] =
          std::ranges::minmax({low[size], high[kMaxHandCards - size]}, {}, &Parts::count);
      for (int i = 0; i < columns.count; i += kWidth) strips_.push_back({rows, columns.first + i});
    }
    std::vector<ValueMultisets> orders = MultisetsByEvent(kCounted, CountedEvent);
    std::ranges::for_each(orders, DealUnused);
    for (const auto& [rows, column] : strips_) {
      for (int row = rows.first; row < rows.first + rows.count; ++row) {
        StripRow& terms = terms_.emplace_back();
        for (size_t i = 0; i < terms.size(); ++i) {
          terms[i] = orders[i % kCounted][parts_[row].cards + parts_[column + i / kCounted].cards];
        }
      }
    }
  }

  std::array<Ways, kCounted> Count(const ValueCounts& shoe) const {
    std::array<Ways, kParts> ways;
    ways[0] = 1;
    for (int i = 1; i < kParts; ++i) {
      ways[i] = ways[parts_[i].parent] * (shoe[parts_[i].value] - parts_[i].taken);
    }
    std::array<Ways, kCounted> counted{};
    auto terms = terms_.begin();
    for (const auto& [rows, column] : strips_) {
      StripRow sums{};
      for (int row = rows.first; row < rows.first + rows.count; ++row, ++terms) {
        const auto row_ways = static_cast<double>(ways[row]);
        for (size_t i = 0; i < sums.size(); ++i) sums[i] += (*terms)[i] * row_ways;
      }
      for (size_t i = 0; i < sums.size(); ++i) {
        counted[i % kCounted] += static_cast<Ways>(sums[i]) * ways[column + i / kCounted];
      }
    }
    return counted;
  }

 private:
  static constexpr int kParts = 923;  // The empty one, and 461 of each half.
  static constexpr int kWidth = 7;    // It divides every matrix's: 35, 70, 126 or 210.

  // A smaller part and one more card, of the highest value.
  struct Part {
    uint64_t cards = 0;
    int parent = 0;
    int value = 0;
    int taken = 0;  // Cards of that value in the parent.
  };

  struct Parts {
    int first = 0;
    int count = 1;
  };

  // kWidth columns of a matrix.
  struct Strip {
    Parts rows;
    int column;
  };
  using StripRow = std::array<double, size_t{kWidth} * kCounted>;

  // Returns a half's parts by their size.
  std::array<Parts, kMaxHandCards + 1> AddParts(int least_value) {
    std::array<Parts, kMaxHandCards + 1> by_size;
    for (int size = 1; size <= kMaxHandCards; ++size) {
      const Parts parents = by_size[size - 1];
      const int first = static_cast<int>(parts_.size());
      for (int parent = parents.first; parent < parents.first + parents.count; ++parent) {
        const Part from = parts_[parent];
        for (int value = std::max(from.value, least_value); value < least_value + kValues / 2;
             ++value) {
          const int taken = size > 1 && value == from.value ? from.taken + 1 : 0;
          parts_.push_back({from.cards + OneCardWorth(value), parent, value, taken});
        }
      }
      by_size[size] = {first, static_cast<int>(parts_.size()) - first};
    }
    return by_size;
  }

  std::vector<Part> parts_ = {Part()};
  std::vector<Strip> strips_;
  std::vector<StripRow> terms_;
};

}  // namespace

WinnerWays CountWinners(const ValueCounts& shoe) {
  static const auto* const matrices = new WinnerMatrices;
  const auto [banker, ties] = matrices->Count(shoe);
  return WithPlayersWins(banker, ties, std::reduce(shoe.begin(), shoe.end()));
}

void CountWinners(std::span<const ValueCounts> shoes, std::span<WinnerWays> winners) {
  if (shoes.size() == 1) {
    winners.front() = CountWinners(shoes.front());
    return;
  }
  static const auto* const polynomial = new WaysPolynomial(kCounted, CountedEvent);
  ShoeList list(Detail::kValue);
  for (ValueCounts tens_last : shoes) {
    std::ranges::rotate(tens_last, tens_last.begin() + 1);
    list.Add(tens_last);
  }
  std::vector<Ways> ways(shoes.size() * kCounted);
  polynomial->Count(list, ways);
  for (size_t i = 0; i < shoes.size(); ++i) {
    winners[i] = WithPlayersWins(ways[i * kCounted], ways[i * kCounted + 1], list.cards(i));
  }
}

}  // namespace oddswright::baccarat
