// Amounts of money as people write them: "25", "-$1,250.50", "1.250,50" or an accountant's "(25)".

#pragma once

#include <optional>
#include <string_view>

namespace oddswright::io {

inline constexpr char kNoDecimalMark = 0;

// Whether the amount's one mark is followed by three digits, as in "1.250" but not "0.250".
bool MayMarkThousands(std::string_view amount);

// The point or comma that an amount shows to be its writer's decimal mark, if it shows that.
char DecimalMarkOf(std::string_view amount);

// `decimal_mark` settles an amount that may mark thousands. Empty for anything else.
std::optional<double> MoneyIn(std::string_view amount, char decimal_mark);

}  // namespace oddswright::io
