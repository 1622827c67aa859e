#include "sdk/report/roads/reports.h"

#include <utility>

#include "sdk/report/numbers.h"

namespace oddswright::report {

std::string OutcomesText(const v1::OutcomeCounts& outcomes) {
  return fmt::format("{}: {} banker, {} player, {}", Counted(outcomes.hands(), "hand"),
                     Grouped(outcomes.banker()), Grouped(outcomes.player()),
                     Counted(outcomes.ties(), "tie"));
}

std::string WinnerLetter(v1::Winner winner) { return NameIn({"B", "P", "T"}, winner); }

std::string NameIn(std::initializer_list<const char*> names, int number) {
  return number >= 1 && std::cmp_less_equal(number, names.size()) ? names.begin()[number - 1] : "?";
}

}  // namespace oddswright::report
