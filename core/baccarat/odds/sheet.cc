#include "core/baccarat/odds/sheet.h"

#include <cmath>
#include <utility>

#include "base/errors.h"
#include "base/text.h"

namespace oddswright::baccarat {

BetSheet::BetSheet(const Bet& bet, std::vector<Ways> line_ways)
    : line_ways_(std::move(line_ways)),
      nets_(line_ways_.size()),
      unit_(bet.unit()),
      first_line_(bet.first_line()) {
  for (int line = 0; line <= bet.no_line(); ++line) {
    nets_[line] = bet.Net(line);
    deals_ += line_ways_[line];
  }
}

std::optional<BetSheet> BetSheet::Placed() const {
  BetSheet placed = *this;
  if (first_line_ > 0) placed.deals_ -= std::exchange(placed.line_ways_.front(), 0);
  if (placed.deals_ == 0) return std::nullopt;
  return placed;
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

std::optional<Fraction> BreakEvenMeter(const Bet& bet, const BetSheet& sheet) {
  if (!bet.terms().meter) return std::nullopt;
  Fraction shares = 0;  // What the expected value gains as the meter rises by one stake.
  for (int line = 0; line < bet.no_line(); ++line) {
    shares +=
        Ratio(sheet.line_ways()[line], sheet.deals()) * bet.lines()[line].meter_share.value_or(0);
  }
  if (shares == 0) return std::nullopt;
  return *bet.terms().meter + sheet.HouseEdge() / shares;
}

absl::StatusOr<BetSheet> PlacedSheet(const Bet& bet, const BetSheet& sheet) {
  if (std::optional<BetSheet> placed = sheet.Placed()) return *std::move(placed);
  return InvalidField("", fmt::format("the bet {} is never offered: no hand from this shoe meets "
                                      "its condition",
                                      Quoted(bet.name())));
}

}  // namespace oddswright::baccarat
