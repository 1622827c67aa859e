#include "sdk/report/numbers.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>

#include "fmt/core.h"
#include "oddswright/v1/values.pb.h"

namespace oddswright::report {
namespace {

constexpr size_t kMostListed = 4;

std::string ThreeDigits(double number) {
  return Grouped(Fixed(number, number < 9.995 ? 2 : number < 99.95 ? 1 : 0));
}

}  // namespace

std::string Grouped(std::string_view digits) {
  std::string grouped(digits);
  const size_t first = grouped.starts_with('-') ? 1 : 0;
  for (size_t end = std::min(grouped.find_first_of(".e"), grouped.size()); end > first + 3;
       end -= 3) {
    grouped.insert(end - 3, 1, ',');
  }
  return grouped;
}

std::string Fixed(double value, int decimals) {
  constexpr int kDigits = std::numeric_limits<double>::digits10;
  const double whole_digits = 1 + std::floor(std::log10(std::abs(value)));
  if (!(whole_digits <= kDigits)) return fmt::format("{:.{}g}", value, kDigits);
  const auto good_decimals = static_cast<int>(std::min<double>(decimals, kDigits - whole_digits));
  const std::string text = fmt::format("{:.{}f}", value, good_decimals);
  const bool negative_zero =
      text.starts_with('-') && text.find_first_not_of("-0.") == std::string::npos;
  return text.substr(negative_zero ? 1 : 0);
}

std::string Percent(double fraction, int decimals) {
  return Grouped(Fixed(100 * fraction, decimals)) + "%";
}

int DecimalsIn(double number) {
  const std::string text = Fixed(number, 6);
  const size_t point = text.find('.');
  if (point == std::string::npos || text.find('e') != std::string::npos) return 0;
  return static_cast<int>(text.find_last_not_of('0') - point);
}

std::string OneIn(double chance) {
  if (chance <= 0 || chance > 0.5) return "";
  return "1 in " + (chance < 1e-9 ? Roughly(1 / chance) : ThreeDigits(1 / chance));
}

std::string FractionText(const v1::ExactNumber& number) {
  return number.numerator() + (number.denominator() == "1" ? "" : "/" + number.denominator());
}

double ToThreeDigits(double count) {
  const double step = std::pow(10, std::max(std::floor(std::log10(std::max(count, 1.0))) - 2, 0.0));
  return step * std::round(count / step);
}

std::string Roughly(double number) {
  if (ToThreeDigits(number) < 1e6) return Grouped(Fixed(ToThreeDigits(number), 0));
  double scaled = number / 1e6;
  for (const char* name :
       {"million", "billion", "trillion", "quadrillion", "quintillion", "sextillion"}) {
    if (scaled < 999.5) return ThreeDigits(scaled) + " " + name;
    scaled /= 1000;
  }
  return fmt::format("{:.1e}", number);
}

std::string Listed(std::vector<std::string> items) {
  if (items.size() > kMostListed) {
    items[kMostListed - 1] = Grouped(items.size() - kMostListed + 1) + " more";
    items.resize(kMostListed);
  }
  std::string text;
  for (size_t i = 0; i < items.size(); ++i) {
    text += (i == 0 ? "" : i + 1 == items.size() ? " and " : ", ") + items[i];
  }
  return text;
}

std::string IsOrRunsFrom(const std::vector<std::pair<double, std::string>>& figures) {
  if (figures.size() > kMostListed) {
    const auto [lowest, highest] = std::ranges::minmax(figures);
    return fmt::format("runs from {} to {}", lowest.second, highest.second);
  }
  std::vector<std::string> words(figures.size());
  std::ranges::transform(figures, words.begin(), [](const auto& figure) { return figure.second; });
  return "is " + Listed(words);
}

std::string Duration(double seconds) {
  if (seconds < 59.5) return Fixed(seconds, seconds < 10 ? 2 : 0) + " s";
  if (seconds >= 2 * 86400) return Roughly(seconds / 86400) + " days";
  const int64_t whole = std::llround(seconds);
  if (whole < 3600) return fmt::format("{} min {} s", whole / 60, whole % 60);
  return fmt::format("{} h {} min", whole / 3600, whole / 60 % 60);
}

std::string Bar(double fraction, int width) {
  constexpr std::array kEighths = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
  const int64_t eighths = fraction > 0 ? std::llround(std::min(fraction, 1.0) * width * 8) : 0;
  std::string bar;
  for (int64_t column = 0; column < eighths / 8; ++column) bar += "█";
  return bar + kEighths[eighths % 8];
}

}  // namespace oddswright::report
