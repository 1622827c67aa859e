#pragma once

#include <string>

#include "sdk/report/numbers.h"
#include "sdk/report/table.h"

namespace oddswright::v1 {
class ChiSquareTest;
class Estimate;
}  // namespace oddswright::v1

namespace oddswright::report {

// Estimates beside their intervals, exact values and z-scores, each to the digits that its error
// supports. A row more than four standard errors from its exact value is marked.
class EstimateTable {
 public:
  explicit EstimateTable(const std::string& label_header = "");

  void Add(const std::string& label, const v1::Estimate& estimate, Unit unit = Unit::kNumber);
  void Print(Report& out) const { table_.Print(out); }

 private:
  Table table_;
};

// An estimate's cells, for tables of other shapes. Those that it lacks are empty.
struct EstimateText {
  std::string value;
  std::string interval;    // "6.2201 to 6.2236"
  std::string half_width;  // "± 0.0018"
  std::string exact;
  std::string z_score;
};
EstimateText TextOf(const v1::Estimate& estimate, Unit unit = Unit::kNumber);

// "chi-square 12.3 on 15 degrees of freedom, p = 0.66".
std::string TextOf(const v1::ChiSquareTest& test);

}  // namespace oddswright::report
