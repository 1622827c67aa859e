#include "sdk/src/io/money.h"

#include <algorithm>
#include <cmath>
#include <string>

#include "absl/strings/numbers.h"
#include "absl/strings/str_replace.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

constexpr double kMostMoney = 1e15;

std::string BareAmount(std::string_view amount) {
  return absl::StrReplaceAll(
      Folded(amount),
      {{"$", ""}, {"€", ""}, {"£", ""}, {"¥", ""}, {" ", ""}, {"(", "-"}, {")", ""}, {"−", "-"}});
}

char OtherMark(char mark) { return mark == '.' ? ',' : '.'; }

bool MayBeThousands(const std::string& bare) {
  const size_t start = bare.find_first_not_of("+-");
  const size_t mark = bare.find_first_not_of(kDigits, start);
  return mark != std::string::npos && mark == bare.find_last_of(",.") && mark > start &&
         mark <= start + 3 && bare[start] != '0' && mark + 4 == bare.size();
}

char MarkShownBy(const std::string& bare) {
  const size_t last = bare.find_last_of(",.");
  if (last == std::string::npos || MayBeThousands(bare)) return kNoDecimalMark;
  return bare.find(bare[last]) == last ? bare[last] : OtherMark(bare[last]);
}

}  // namespace

bool MayMarkThousands(std::string_view amount) { return MayBeThousands(BareAmount(amount)); }

char DecimalMarkOf(std::string_view amount) {
  return MoneyIn(amount, kNoDecimalMark) ? MarkShownBy(BareAmount(amount)) : kNoDecimalMark;
}

std::optional<double> MoneyIn(std::string_view amount, char decimal_mark) {
  std::string bare = BareAmount(amount);
  if (bare.find_first_of(",.") != std::string::npos) {
    const char mark = MayBeThousands(bare) ? decimal_mark : MarkShownBy(bare);
    const size_t group = bare.rfind(OtherMark(mark));
    const bool is_grouped =
        group == std::string::npos || group + 4 == std::min(bare.find(mark), bare.size());
    if (mark == kNoDecimalMark || !is_grouped) return std::nullopt;
    std::erase(bare, OtherMark(mark));
    std::ranges::replace(bare, ',', '.');
  }
  double money = 0;
  return absl::SimpleAtod(bare, &money) && std::abs(money) <= kMostMoney ? std::optional(money)
                                                                         : std::nullopt;
}

}  // namespace oddswright::io
