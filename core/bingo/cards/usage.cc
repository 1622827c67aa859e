#include "core/bingo/cards/usage.h"

#include <bit>

#include "core/stats/tails.h"

namespace oddswright::bingo {
namespace {

UniformityTest Judge(ChiSquareTest test, int64_t cards, double level) {
  if (test.degrees_of_freedom == 0) return {test, Evenness::kTooFewCards};
  test.p_value = ChiSquareUpperTail(test.statistic, test.degrees_of_freedom);
  if (cards < kLeastCardsToTest) return {test, Evenness::kTooFewCards};
  if (test.p_value < level) return {test, Evenness::kUneven};
  if (test.p_value > 1 - level) return {test, Evenness::kMoreEvenThanChance};
  return {test, Evenness::kConsistentWithChance};
}

}  // namespace

NumberUsage::NumberUsage(const Format& format)
    : format_(format),
      cards_by_length_(format.columns(), std::vector<int64_t>(format.rows() + 1)),
      row_scatter_(format.rows()) {
  column_of_[0] = kMaxColumns;
  for (int ball = 1; ball <= format.balls(); ++ball) {
    column_of_[ball] = static_cast<uint8_t>(format.ColumnOf(ball));
  }
  for (int row = 0; row < format.rows(); ++row) {
    row_lengths_.push_back(std::popcount(format.RowCells(row) & format.NumberedCells()));
  }
}

void NumberUsage::Add(const Card& card) {
  ++cards_;
  std::array<int, kMaxColumns + 1> lengths{};  // The last counts the free cell.
  for (int cell = 0; cell < format_.cells(); ++cell) {
    ++uses_[card.number(cell)];
    ++lengths[column_of_[card.number(cell)]];
  }
  for (int column = 0; column < format_.columns(); ++column) {
    ++cards_by_length_[column][lengths[column]];
  }
  if (card.rows_known()) AddRows(card);
}

void NumberUsage::AddRows(const Card& card) {
  ++cards_with_rows_;
  for (int row = 0; row < format_.rows(); ++row) {
    int total = 0;
    int squares = 0;
    for (int place = 0; place < format_.width(); ++place) {
      const int number = card.number(format_.Cell(row, place));
      total += number;
      squares += number * number;
    }
    row_scatter_[row] += row_lengths_[row] * squares - total * total;
  }
}

int64_t NumberUsage::ColumnsOfLength(int length) const {
  int64_t columns = 0;
  for (const std::vector<int64_t>& cards : cards_by_length_) columns += cards[length];
  return columns;
}

ChiSquareTest NumberUsage::ColumnStatistic(int column) const {
  const BallRange range = format_.ColumnRange(column);
  Int128 total = 0;
  Int128 squares = 0;
  for (int ball = range.first; ball <= range.last; ++ball) {
    total += uses_[ball];
    squares += Int128{uses_[ball]} * uses_[ball];
  }
  Int128 variance = 0;
  for (int length = 1; length <= format_.rows(); ++length) {
    variance += cards_by_length_[column][length] * length * (range.size() - length);
  }
  if (variance == 0) return {};  // Every ticket leaves the column empty.
  const Int128 scatter = (range.size() * squares - total * total) * (range.size() - 1);
  return {static_cast<double>(scatter) / static_cast<double>(variance), range.size() - 1};
}

Uniformity NumberUsage::TestUniformity() const {
  Uniformity result;
  ChiSquareTest overall;
  for (int column = 0; column < format_.columns(); ++column) {
    const ChiSquareTest test = ColumnStatistic(column);
    result.columns.push_back(Judge(test, cards_, kVerdictLevel / format_.columns()));
    overall.statistic += test.statistic;
    overall.degrees_of_freedom += test.degrees_of_freedom;
  }
  result.overall = Judge(overall, cards_, kVerdictLevel);
  return result;
}

std::optional<Fraction> NumberUsage::MeanOverlap() const {
  if (cards_ < 2) return std::nullopt;
  BigInt shared = 0;
  for (int ball = 1; ball <= format_.balls(); ++ball) shared += Binomial(uses_[ball], 2);
  return Ratio(shared, Binomial(cards_, 2));
}

std::optional<Fraction> NumberUsage::RowVariance() const {
  if (cards_with_rows_ == 0) return std::nullopt;
  Fraction sum = 0;
  for (int row = 0; row < format_.rows(); ++row) {
    sum += Ratio(ToBigInt(row_scatter_[row]), row_lengths_[row] * row_lengths_[row]);
  }
  return Fraction(sum / ToBigInt(cards_with_rows_ * format_.rows()));
}

}  // namespace oddswright::bingo
