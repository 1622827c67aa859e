#pragma once

namespace oddswright::bingo {

// Kahan's summation: a million terms of one sign lose no more accuracy than two.
class CompensatedSum {
 public:
  void Add(double term) {
    const double corrected = term - excess_;
    const double sum = sum_ + corrected;
    excess_ = (sum - sum_) - corrected;
    sum_ = sum;
  }

  double value() const { return sum_; }

 private:
  double sum_ = 0;
  double excess_ = 0;
};

}  // namespace oddswright::bingo
