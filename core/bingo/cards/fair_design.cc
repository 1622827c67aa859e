#include "core/bingo/cards/fair_design.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "absl/container/flat_hash_set.h"
#include "base/errors.h"
#include "base/status_macros.h"
#include "core/bingo/cards/card_keys.h"
#include "core/bingo/cards/card_maker.h"
#include "core/bingo/cards/rivalry.h"
#include "core/bingo/cards/strip.h"

namespace oddswright::bingo {
namespace {

// A sweep tries as many exchanges as the set has numbers.
constexpr double kLeastSweeps = 0.5;
constexpr double kUsualSweeps = 500;

// Fixed, so that a server with a higher limit makes the same set.
constexpr int64_t kMostUsualSteps = 1'000'000'000;

// What an attempt costs besides its comparisons.
constexpr int kProposalSteps = 20;
int64_t ScoringSteps(int cards) { return kProposalSteps + cards / 4; }

// A variance of (1%)^2 in the shares is as bad as one more tie in a hundred wins.
constexpr double kVariancePenalty = 100;

// At first a move may make things worse by up to this part of what a typical move changes.
constexpr double kFirstTolerance = 0.12;

double SweepSteps(const Pattern& pattern, int cards) {
  double shape_cells = 0;
  for (const Shape& shape : pattern.shapes()) shape_cells += std::popcount(shape.needed);
  const Format& format = pattern.format();
  const double comparisons = 4 * shape_cells * shape_cells * cards * cards / format.balls();
  const auto overhead = static_cast<double>(kProposalSteps + ScoringSteps(cards));
  return comparisons + overhead * cards * format.numbers_per_card();
}

// Two slots of one column, on the same card or not, that would swap their numbers.
struct Exchange {
  Slot first;
  Slot second;
};

// Threshold accepting: a local search that allows ever smaller steps uphill.
class Searcher {
 public:
  Searcher(const Pattern& pattern, int count, uint64_t seed)
      : format_(pattern.format()),
        count_(count),
        maker_(format_, Dealing::kBalanced, seed),
        stream_(seed, 0, kSearchSubstream),
        rivalry_(pattern, count),
        totals_{.loss = std::vector<double>(count)} {}

  // Deals the next card or, once all are dealt, tries a move. `left` falls from 1 to 0.
  void Advance(double left) {
    if (!dealt()) return DealCard();
    overhead_ += kProposalSteps;
    const std::optional<Exchange> exchange = format_.is_ticket() ? ProposeInStrip() : Propose();
    if (exchange) Try(*exchange, left);
  }

  bool dealt() const { return std::ssize(cards_) == count_; }
  int64_t steps() const { return rivalry_.comparisons() + overhead_; }

  std::vector<Card> Cards() const {
    std::vector<Card> cards;
    cards.reserve(cards_.size());
    for (const Card::Numbers& numbers : cards_) cards.push_back(Card::Dealt(numbers));
    return cards;
  }

 private:
  int Below(int bound) { return static_cast<int>(stream_.Below(bound)); }
  uint8_t& At(Slot slot) { return cards_[slot.card][slot.cell]; }
  uint64_t FingerprintOf(int card) const { return Fingerprint(Card::Dealt(cards_[card])); }

  std::optional<Slot> Find(int card, int ball) const {
    const auto cell = std::find(cards_[card].begin(), cards_[card].end(), ball);
    if (cell == cards_[card].end()) return std::nullopt;
    return Slot{card, static_cast<int>(cell - cards_[card].begin())};
  }

  void DealCard() {
    const int card = static_cast<int>(cards_.size());
    cards_.push_back(maker_.Next().numbers());
    fingerprints_.insert(FingerprintOf(card));
    for (int cell = 0; cell < format_.cells(); ++cell) {
      if (!format_.IsFree(cell)) rivalry_.Place({card, cell}, At({card, cell}), &totals_);
    }
    if (dealt()) cost_ = Cost(totals_);
  }

  std::optional<Exchange> Propose() {
    const Slot first = {Below(count_), Below(format_.cells())};
    const Slot second = {Below(4) == 0 ? first.card : Below(count_),
                         format_.Cell(Below(format_.rows()), first.cell % format_.width())};
    if (At(first) == 0 || At(second) == 0 || At(first) == At(second)) return std::nullopt;
    if (first.card != second.card &&
        (Find(first.card, At(second)) || Find(second.card, At(first)))) {
      return std::nullopt;
    }
    return Exchange{first, second};
  }

  std::optional<Exchange> ProposeInStrip() {
    const Slot first = {Below(count_), Below(format_.cells())};
    const BallRange column = format_.ColumnRange(format_.ColumnOf(At(first)));
    const int ball = column.first + Below(column.size());
    const int strip = first.card - first.card % kStripTickets;
    for (int card = strip; card < std::min(strip + kStripTickets, count_); ++card) {
      const std::optional<Slot> second = Find(card, ball);
      if (!second || card == first.card) continue;
      if (StillAscends(first, ball) && StillAscends(*second, At(first))) return {{first, *second}};
    }
    return std::nullopt;
  }

  // Whether the slot's column keeps its order with `ball` in place of the slot's number.
  bool StillAscends(Slot slot, int ball) {
    const int low = std::min<int>(At(slot), ball);
    const int high = std::max<int>(At(slot), ball);
    return std::none_of(cards_[slot.card].begin(), cards_[slot.card].end(),
                        [&](int number) { return number > low && number < high; });
  }

  void Swap(Exchange exchange, Rivalry::Totals* totals) {
    rivalry_.Lift(exchange.first, At(exchange.first), totals);
    rivalry_.Lift(exchange.second, At(exchange.second), totals);
    std::swap(At(exchange.first), At(exchange.second));
    rivalry_.Place(exchange.first, At(exchange.first), totals);
    rivalry_.Place(exchange.second, At(exchange.second), totals);
  }

  // A card's ties with the others, and the penalty on the variance of the shares.
  double Cost(const Rivalry::Totals& totals) const {
    double sum = 0;
    double squares = 0;
    for (const double loss : totals.loss) {
      sum += loss;
      squares += loss * loss;
    }
    return (2 * totals.ties + kVariancePenalty * (squares - sum * sum / count_)) / count_;
  }

  void Try(Exchange exchange, double left) {
    const std::array before = {FingerprintOf(exchange.first.card),
                               FingerprintOf(exchange.second.card)};
    trial_ = totals_;
    Swap(exchange, &trial_);
    overhead_ += ScoringSteps(count_);
    const double cost = Cost(trial_);
    const double change = std::abs(2 * (trial_.ties - totals_.ties) / count_);
    typical_change_ += (change - typical_change_) / 256;
    const double tolerance = kFirstTolerance * left * typical_change_ * Below(1024) / 1024;
    if (cost - cost_ <= tolerance && KeepsCardsDistinct(exchange, before)) {
      std::swap(totals_, trial_);
      cost_ = cost;
    } else {
      Swap(exchange, nullptr);
    }
  }

  // If so, records the changed cards.
  bool KeepsCardsDistinct(Exchange exchange, const std::array<uint64_t, 2>& before) {
    const std::array after = {FingerprintOf(exchange.first.card),
                              FingerprintOf(exchange.second.card)};
    // Two changed cards differ from each other: each now holds a number that the other lacks.
    if (fingerprints_.contains(after[0]) || fingerprints_.contains(after[1])) return false;
    for (const uint64_t fingerprint : before) fingerprints_.erase(fingerprint);
    fingerprints_.insert(after.begin(), after.end());
    return true;
  }

  Format format_;
  int count_;
  CardMaker maker_;
  RandomStream stream_;
  std::vector<Card::Numbers> cards_;
  absl::flat_hash_set<uint64_t> fingerprints_;
  Rivalry rivalry_;
  Rivalry::Totals totals_;
  Rivalry::Totals trial_;
  double cost_ = 0;
  double typical_change_ = 0;
  int64_t overhead_ = 0;
};

}  // namespace

absl::StatusOr<FairDesign> FairDesign::Create(Pattern pattern, int count,
                                              std::optional<int64_t> steps, int64_t max_steps) {
  RETURN_IF_ERROR(CheckRange("count", count, 1, kMaxCardsMade));
  if (pattern.format().is_ticket() && pattern.IgnoresRows() && !pattern.IsFullHouse()) {
    return InvalidField(
        "pattern",
        "the search compares shapes, and can make no set fairer for single numbers; "
        "ask for the random design");
  }
  const double sweep = SweepSteps(pattern, count);
  const double least = std::ceil(kLeastSweeps * sweep);
  if (least > static_cast<double>(max_steps)) {
    return InvalidField(
        "count", fmt::format("a fair set of {} cards for this pattern takes at least {:.0f} steps, "
                             "and the limit is {}; ask for fewer cards, or for the balanced design",
                             count, least, max_steps));
  }
  if (!steps) {
    const double usual = std::min(kUsualSweeps * sweep, static_cast<double>(kMostUsualSteps));
    steps = std::min(static_cast<int64_t>(std::max(usual, least)), max_steps);
  }
  RETURN_IF_ERROR(CheckRange("steps", *steps, static_cast<int64_t>(least), max_steps));
  return FairDesign(std::move(pattern), count, *steps);
}

absl::StatusOr<std::vector<Card>> FairDesign::Search(uint64_t seed,
                                                     const std::stop_token& stop) const {
  Searcher searcher(pattern_, count_, seed);
  while (!searcher.dealt() || searcher.steps() < steps_) {
    RETURN_IF_ERROR(CheckNotStopped(stop));
    searcher.Advance(1 - static_cast<double>(searcher.steps()) / static_cast<double>(steps_));
  }
  return searcher.Cards();
}

}  // namespace oddswright::bingo
