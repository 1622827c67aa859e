// How much to stock for a stream of independent orders.

#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "absl/status/statusor.h"

namespace oddswright {

inline constexpr int kMaxOrders = 100'000;

class StockPlan {
 public:
  static absl::StatusOr<StockPlan> Create(int orders, double confidence);

  int orders() const { return orders_; }
  double confidence() const { return confidence_; }

  // The fewest items that cover all the orders with at least that confidence, where weights[v] is
  // in proportion to the chance that an order takes v. The chances of the total are good to about
  // 1e-9. Empty if the total spreads over millions of values.
  std::optional<int64_t> ItemsFor(std::span<const double> weights) const;

 private:
  StockPlan(int orders, double confidence) : orders_(orders), confidence_(confidence) {}

  int orders_;
  double confidence_;
};

}  // namespace oddswright
