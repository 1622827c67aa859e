#include "core/stats/tails.h"

#include <boost/math/distributions/students_t.hpp>
#include <boost/math/special_functions/beta.hpp>
#include <boost/math/special_functions/erf.hpp>
#include <boost/math/special_functions/gamma.hpp>
#include <cmath>
#include <numbers>
#include <utility>

#include "absl/container/flat_hash_map.h"

namespace oddswright {

double NormalCdf(double z) { return std::erfc(-z / std::numbers::sqrt2) / 2; }

double NormalQuantile(double level) {
  return -std::numbers::sqrt2 * boost::math::erfc_inv(2 * level);
}

double TwoSidedNormalTail(double z) { return 2 * NormalCdf(-std::abs(z)); }

// Each takes microseconds, and a result with estimates for every card asks for the same few.
double StudentQuantile(double level, double degrees_of_freedom) {
  constexpr size_t kMostRemembered = 1000;
  thread_local absl::flat_hash_map<std::pair<double, double>, double> remembered;
  const std::pair question(level, degrees_of_freedom);
  if (const auto known = remembered.find(question); known != remembered.end()) return known->second;
  const double answer = quantile(boost::math::students_t(degrees_of_freedom), level);
  if (remembered.size() == kMostRemembered) remembered.clear();
  return remembered[question] = answer;
}

double TwoSidedStudentTail(double t, double degrees_of_freedom) {
  return 2 * cdf(boost::math::students_t(degrees_of_freedom), -std::abs(t));
}

double ChiSquareUpperTail(double statistic, double degrees_of_freedom) {
  if (std::isinf(statistic)) return 0;
  return statistic <= 0 ? 1 : boost::math::gamma_q(degrees_of_freedom / 2, statistic / 2);
}

double BinomialUpperTail(uint64_t hits, uint64_t trials, double chance) {
  if (hits == 0) return 1;
  if (hits > trials) return 0;
  return boost::math::ibeta(static_cast<double>(hits), static_cast<double>(trials - hits + 1),
                            chance);
}

double BinomialLowerTail(uint64_t hits, uint64_t trials, double chance) {
  if (hits >= trials) return 1;
  return boost::math::ibetac(static_cast<double>(hits + 1), static_cast<double>(trials - hits),
                             chance);
}

double PoissonUpperTail(double count, double mean) {
  return mean > 0 ? boost::math::gamma_p(count, mean) : 0;
}

}  // namespace oddswright
