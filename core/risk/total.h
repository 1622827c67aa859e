// The total of many independent hands, from its characteristic function, which is one hand's to the
// power of their number. The total all but surely lies in a window, so its chances are a finite
// Fourier series. The more hands there are, the fewer of its terms matter: ten billion take a few
// hundred.
//
// Few hands with amounts of very different sizes can need too many terms. The series is then cut
// short, which blurs the total by a known distance, and the answers are bounds.

#pragma once

#include <complex>
#include <cstdint>
#include <optional>
#include <span>
#include <stop_token>
#include <vector>

#include "core/math/int128.h"
#include "core/risk/steps.h"

namespace oddswright::risk {

class Total {
 public:
  static constexpr int kMaxSteps = 10'000;

  // After a stop its answers mean nothing.
  Total(Steps steps, int64_t hands, std::stop_token stop = {});

  // The chance that the total is below zero.
  Bounds ChanceBehind() const;

  // The least total whose chance of not being exceeded is at least the level.
  Bounds Quantile(double level) const;

 private:
  struct Term {
    int64_t frequency;
    std::complex<double> weight;
  };

  // A place in the window stands for the total `origin_ + spacing_ * place`.
  double TotalAt(int64_t place) const;
  double Angle(Int128 turns) const;
  void FindTerms(std::span<const Step> offsets, Int128 first_offset);
  double Series(int64_t place) const;
  double AtMost(int64_t place) const;

  // Once a hand has lost so much that the total cannot end above `limit`, how much more it lost
  // makes no difference from there up. A blurred total is narrower, and so sharper, without that.
  std::optional<Total> SharperAbove(double limit) const;

  Steps steps_;
  int64_t hands_;
  std::stop_token stop_;
  double rounding_;  // Of a chance.
  Int128 origin_ = 0;
  int64_t spacing_ = 0;
  int64_t width_ = 1;  // Odd.
  int64_t blur_ = 0;   // In places.
  std::vector<Term> terms_;
  double series_before_ = 0;  // At the place before the window.
};

}  // namespace oddswright::risk
