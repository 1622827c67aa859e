#include "core/bingo/cards/rivalry.h"

#include <algorithm>
#include <bit>

namespace oddswright::bingo {
namespace {

constexpr int kSizes = kMaxCells + 1;

using Moments = std::array<double, 2 * kSizes>;

double Power(double base, int exponent) {
  double power = 1;
  for (; exponent > 0; exponent /= 2, base *= base) {
    if (exponent % 2 == 1) power *= base;
  }
  return power;
}

// Roughly the chance that no card has won by `time`. It only sets which part of the game matters.
double StillPlaying(double time, const std::vector<int>& shape_sizes, int at_least, int cards) {
  double complete = 0;
  for (const int size : shape_sizes) complete += Power(time, size);
  double won = 1;
  for (int shapes = 1; shapes <= at_least; ++shapes) won *= complete / shapes;
  return Power(std::max(0.0, 1 - won), cards);
}

// M(u), scaled so that the chances of a card's shapes to win sum to 1.
Moments MomentsOfPlay(const std::vector<int>& shape_sizes, int at_least, int cards) {
  constexpr int kIntervals = 1000;
  Moments moments{};
  for (int interval = 0; interval < kIntervals; ++interval) {
    const double time = (interval + 0.5) / kIntervals;
    double term = StillPlaying(time, shape_sizes, at_least, cards);
    for (size_t balls = 1; balls < moments.size(); ++balls, term *= time) moments[balls] += term;
  }
  double wins = 0;
  for (const int size : shape_sizes) wins += size * moments[size];
  for (double& moment : moments) moment = wins > 0 ? moment / wins : 0;
  return moments;
}

}  // namespace

Rivalry::Rivalry(const Pattern& pattern, int cards)
    : shapes_(static_cast<int>(pattern.shapes().size())),
      weights_(kSizes * kSizes * kSizes),
      balls_(pattern.shapes().size() * cards) {
  for (int shape = 0; shape < shapes_; ++shape) {
    const CellMask cells = pattern.shapes()[shape].needed;
    shape_sizes_.push_back(std::popcount(cells));
    for (int cell = 0; cell < kMaxCells; ++cell) {
      if ((cells & CellBit(cell)) != 0) shapes_through_[cell].push_back(shape);
    }
  }
  const Moments moments = MomentsOfPlay(shape_sizes_, pattern.at_least(), cards);
  for (int own = 1; own < kSizes; ++own) {
    for (int rival = 1; rival < kSizes; ++rival) {
      for (int shared = 1; shared <= std::min(own, rival); ++shared) {
        const double now = moments[own + rival - shared];
        const double before = moments[own + rival - shared + 1];
        const double tie = shared * now - (shared - 1) * before;
        weights_[(own * kSizes + rival) * kSizes + shared] = {tie, own * (now - before) - tie / 2,
                                                              rival * (now - before) - tie / 2};
      }
    }
  }
}

void Rivalry::Place(Slot slot, int ball, Totals* totals) {
  const int first = slot.card * shapes_;
  for (const int shape : shapes_through_[slot.cell]) balls_[first + shape] |= BallBit(ball);
  if (totals != nullptr) Charge(slot, ball, 1, *totals);
  for (const int shape : shapes_through_[slot.cell]) {
    holders_[ball].push_back({slot.card, first + shape, shape_sizes_[shape] * kSizes});
  }
}

void Rivalry::Lift(Slot slot, int ball, Totals* totals) {
  const std::vector<int>& shapes = shapes_through_[slot.cell];
  if (shapes.empty()) return;
  // A card's entries are together, and are last when a move is being taken back.
  std::vector<Holder>& holders = holders_[ball];
  const auto end = std::find_if(holders.rbegin(), holders.rend(), [&](const Holder& holder) {
                     return holder.card == slot.card;
                   }).base();
  holders.erase(end - std::ssize(shapes), end);
  if (totals != nullptr) Charge(slot, ball, -1, *totals);
  for (const int shape : shapes) balls_[slot.card * shapes_ + shape] &= ~BallBit(ball);
}

void Rivalry::Charge(Slot slot, int ball, double sign, Totals& totals) {
  double ties = 0;
  double own_loss = 0;
  for (const int shape : shapes_through_[slot.cell]) {
    const BallSet own = balls_[slot.card * shapes_ + shape];
    const Weight* const weights = &weights_[shape_sizes_[shape] * kSizes * kSizes];
    for (const Holder& rival : holders_[ball]) {
      const Weight& weight = weights[rival.weights + CountBalls(own & balls_[rival.shape])];
      ties += weight.tie;
      own_loss += weight.own_loss;
      totals.loss[rival.card] += sign * weight.rival_loss;
    }
    comparisons_ += std::ssize(holders_[ball]);
  }
  totals.ties += sign * ties;
  totals.loss[slot.card] += sign * own_loss;
}

}  // namespace oddswright::bingo
