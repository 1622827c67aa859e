#include "core/math/amount.h"

#include <string>

#include "base/errors.h"

namespace oddswright {

absl::Status CheckAmount(std::string_view field, const Fraction& amount, const Fraction& least,
                         std::optional<double> most) {
  if (amount >= least && (!most || amount <= *most)) return absl::OkStatus();
  const std::string upwards = most ? fmt::format("to {:g}", *most) : "or more";
  return InvalidField(field, fmt::format("{} is out of range; it must be {} {}",
                                         NearestDouble(amount), NearestDouble(least), upwards));
}

}  // namespace oddswright
