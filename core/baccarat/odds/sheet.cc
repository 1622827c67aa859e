#include "core/baccarat/odds/sheet.h"

#include <cmath>
#include <utility>

namespace oddswright::baccarat {

BetSheet::BetSheet(const Bet& bet, std::vector<Ways> line_ways)
    : line_ways_(std::move(line_ways)), nets_(line_ways_.size()), unit_(bet.unit()) {
  for (int line = 0; line <= bet.no_line(); ++line) {
    nets_[line] = bet.Net(line);
    deals_ += line_ways_[line];
  }
}

Fraction BetSheet::Contribution(int line) const {
  return Ratio(BigInt(line_ways_[line]) * nets_[line], BigInt(deals_) * unit_);
}

Fraction BetSheet::ExpectedValue() const {
  Int128 net = 0;
  for (size_t line = 0; line < nets_.size(); ++line) net += Int128{line_ways_[line]} * nets_[line];
  return Ratio(ToBigInt(net), BigInt(deals_) * unit_);
}

Fraction BetSheet::HitRate() const {
  Ways ways = 0;
  for (size_t line = 0; line < nets_.size(); ++line) ways += nets_[line] > 0 ? line_ways_[line] : 0;
  return Ratio(ways, deals_);
}

Fraction BetSheet::PushRate() const {
  Ways ways = 0;
  for (size_t line = 0; line < nets_.size(); ++line) {
    ways += nets_[line] == 0 ? line_ways_[line] : 0;
  }
  return Ratio(ways, deals_);
}

Fraction BetSheet::Variance() const {
  BigInt squares = 0;
  for (size_t line = 0; line < nets_.size(); ++line) {
    squares += BigInt(line_ways_[line]) * nets_[line] * nets_[line];
  }
  const Fraction mean = ExpectedValue();
  return Ratio(squares, BigInt(deals_) * unit_ * unit_) - mean * mean;
}

double BetSheet::StandardDeviation() const { return std::sqrt(NearestDouble(Variance())); }

}  // namespace oddswright::baccarat
