#include "core/baccarat/odds/polynomial.h"

#include <algorithm>
#include <array>
#include <numeric>

#include "core/baccarat/odds/outcome_list.h"
#include "core/baccarat/odds/polynomial_lanes.h"
#include "core/baccarat/odds/terms.h"

namespace oddswright::baccarat {
namespace {

// Finds the term of a multiset from its key, which is the sum of its cards' keys. A half's key has
// a digit in base seven for each value, and the high half's is shifted up.
class TermFinder {
 public:
  static constexpr uint32_t KeyOf(int value) {
    constexpr std::array<uint32_t, kHalfValues> kDigits = {1, 7, 49, 343, 2401};
    return kDigits[value % kHalfValues] << (value < kHalfValues ? 0 : kShift);
  }

  TermFinder() {
    std::array<uint32_t, kHalfParts> keys{};
    for (int part = 1; part < kHalfParts; ++part) {
      keys[part] = keys[kPartList[part].parent] + KeyOf(kPartList[part].value);
      parts_[keys[part]] = static_cast<int16_t>(part);
      sizes_[part] = sizes_[kPartList[part].parent] + 1;
    }
  }

  int TermOf(uint32_t key) const {
    const int low = parts_[key & ((1U << kShift) - 1)];
    const int high = kHalfParts + parts_[key >> kShift];
    const Block& block = kBlocks[sizes_[low]];
    const bool low_is_row = block.first_row < kHalfParts;
    return block.first_term + ((low_is_row ? low : high) - block.first_row) * block.columns +
           (low_is_row ? high : low) - block.first_column;
  }

 private:
  static constexpr int kShift = 16;

  std::vector<int16_t> parts_ = std::vector<int16_t>(6 * 2401 + 1);
  std::array<int, kHalfParts> sizes_{};
};

struct Multiset {
  uint32_t key = 0;
  int orders = 1;
};

// The pairs of values with each total.
std::array<std::vector<Multiset>, kValues> TwoCardsByTotal() {
  std::array<std::vector<Multiset>, kValues> by_total;
  for (int first = 0; first < kValues; ++first) {
    for (int second = first; second < kValues; ++second) {
      by_total[AddValue(first, second)].push_back(
          {TermFinder::KeyOf(first) + TermFinder::KeyOf(second), first == second ? 1 : 2});
    }
  }
  return by_total;
}

// What the fifth and sixth cards may be: a third card that was drawn, or any that goes unused.
std::vector<uint32_t> KeysOfLastCards(const Outcome& outcome) {
  const auto fits = [](const Side& side, int value) {
    return !side.drew() || side.third_card == value;
  };
  std::vector<uint32_t> keys;
  for (int first = 0; first < kValues; ++first) {
    for (int second = 0; fits(outcome.player, first) && second < kValues; ++second) {
      if (!fits(outcome.banker, second)) continue;
      keys.push_back(TermFinder::KeyOf(first) + TermFinder::KeyOf(second));
    }
  }
  return keys;
}

std::array<Ways, kParts> WaysOfParts(const ValueCounts& shoe) {
  std::array<Ways, kParts> ways;
  for (const int empty : {0, kHalfParts}) {
    ways[empty] = 1;
    for (int i = empty + 1; i < empty + kHalfParts; ++i) {
      const Part& part = kPartList[i];
      ways[i] = ways[part.parent] * (shoe[part.value] - part.taken);
    }
  }
  return ways;
}

// A row's part has at most three cards, so the sums down columns are exact in doubles for any shoe.
Ways Evaluate(const double* coefficients, const std::array<Ways, kParts>& parts) {
  Ways total = 0;
  for (const Block& block : kBlocks) {
    for (int column = 0; column < block.columns; column += kColumnStep) {
      std::array<double, kColumnStep> sums{};
      const double* terms = coefficients + block.first_term + column;
      for (int row = 0; row < block.rows; ++row) {
        const auto part = static_cast<double>(parts[block.first_row + row]);
        for (int i = 0; i < kColumnStep; ++i) sums[i] += terms[row * block.columns + i] * part;
      }
      for (int i = 0; i < kColumnStep; ++i) {
        total += static_cast<Ways>(sums[i]) * parts[block.first_column + column + i];
      }
    }
  }
  return total;
}

}  // namespace

WaysPolynomial::WaysPolynomial(int events, const std::function<int(const Outcome&)>& event_of)
    : events_(events), coefficients_(static_cast<size_t>(events) * kTerms) {
  const TermFinder finder;
  const auto two_cards = TwoCardsByTotal();
  for (const Outcome& outcome : OutcomeList::ByValue().all()) {
    const int event = event_of(outcome);
    if (event == events) continue;
    for (const uint32_t last : KeysOfLastCards(outcome)) {
      for (const Multiset& player : two_cards[outcome.player.two_card_total]) {
        for (const Multiset& banker : two_cards[outcome.banker.two_card_total]) {
          coefficients_[event * kTerms + finder.TermOf(player.key + banker.key + last)] +=
              player.orders * banker.orders;
        }
      }
    }
  }
}

void WaysPolynomial::Count(const ValueCounts& shoe, std::span<Ways> ways) const {
  const std::array<Ways, kParts> parts = WaysOfParts(shoe);
  for (int event = 0; event < events_; ++event) {
    ways[event] = Evaluate(&coefficients_[event * kTerms], parts);
  }
}

void WaysPolynomial::Count(std::span<const ValueCounts> shoes, std::span<Ways> ways) const {
  const auto too_large = [](const ValueCounts& shoe) { return SizeOf(shoe) > kMaxLaneCards; };
  for (size_t next = 0; next < shoes.size();) {
    const auto rest = shoes.subspan(next);
    const auto run = static_cast<size_t>(std::ranges::find_if(rest, too_large) - rest.begin());
    if (run > 1) {
      CountInLanes(coefficients_, rest.first(run), ways.subspan(next * events_));
    } else {
      Count(rest.front(), ways.subspan(next * events_));
    }
    next += std::max<size_t>(run, 1);
  }
}

int SizeOf(const ValueCounts& shoe) { return std::accumulate(shoe.begin(), shoe.end(), 0); }

}  // namespace oddswright::baccarat
