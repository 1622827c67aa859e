// A sample cannot show the variance of what it has not seen, but the rules can. Each function here
// takes an estimate that rests on the normal curve, and what the rules say of the large amounts
// behind it. If they leave its total too skewed for that curve, the estimate gains a Shortfall and
// loses its z-score, and its interval is replaced:
//
//   What the rules tell                    Function            The interval
//   every amount and its exact chance      AllowForPayoffs     comes from the exact variance
//   the amounts, whose hits are counted    AllowForPrizes      bounds each by its count's interval
//   only that something large can happen   WithholdForPrizes   is unknown
//   nothing                                WithholdIfSkewed    is unknown
//
// Otherwise it is left as it is, so calls may be chained. A prize that dominates a figure stops
// being rare at about 20 hits.

#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "absl/functional/function_ref.h"
#include "core/math/int128.h"
#include "core/stats/estimate.h"

namespace oddswright {

// The estimate is a total over `trials` trials, divided by `divisor`, and each prize had
// `occasions` to come up. For a return per hand over whole shoes, both of those are the hands.
struct Exposure {
  static Exposure OncePerTrial(Int128 trials) {
    const auto count = static_cast<double>(trials);
    return {count, count, count};
  }

  double trials = 0;
  double occasions = 0;
  double divisor = 0;
};

// One of the ways that an occasion can end. Names read like `the line "top" of "jackpot"`.
struct Payoff {
  std::string name;
  double amount = 0;
  double chance = 0;
};

// The payoffs exclude each other, and their chances sum to 1. The interval is also kept between the
// least and the greatest; if those are equal, the figure is certain.
Estimate AllowForPayoffs(const Estimate& estimate, const Exposure& exposure,
                         std::span<const Payoff> payoffs);

// An amount that an occasion may add to the total, with other prizes or without.
struct RarePrize {
  std::string name;
  double amount = 0;
  std::optional<double> hits;
  std::optional<double> chance;  // On one occasion.
};

// Every prize has its hits, and perhaps an exact chance. One that is nearly always won is rare too.
Estimate AllowForPrizes(const Estimate& estimate, const Exposure& exposure,
                        std::span<const RarePrize> prizes);

// Every prize has its hits or its chance. That chance and the amount may be rough.
Estimate WithholdForPrizes(const Estimate& estimate, const Exposure& exposure,
                           std::span<const RarePrize> prizes);

// For an estimate that follows the mean of a histogram, in which counts[i] trials had value_of(i).
// `name` is a format for a value, such as "a score of {}".
Estimate WithholdIfSkewed(const Estimate& estimate, std::span<const Int128> counts,
                          absl::FunctionRef<double(size_t)> value_of, std::string_view name);

// The mean of a histogram in which counts[v] trials had the value v: by AllowForPayoffs, given the
// exact chance of each value, and by WithholdIfSkewed if there are none.
Estimate HistogramMean(std::span<const Int128> counts, std::span<const double> exact_chances = {},
                       std::optional<double> exact_mean = {},
                       std::string_view name = "a value of {}");

}  // namespace oddswright
