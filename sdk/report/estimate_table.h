#pragma once

#include <string>
#include <vector>

#include "sdk/report/numbers.h"
#include "sdk/report/table.h"

namespace oddswright::v1 {
class ChiSquareTest;
class Estimate;
}  // namespace oddswright::v1

namespace oddswright::report {

// Why some of a table's intervals are unknown or wide, to print below it.
class Doubts {
 public:
  // Returns the mark for the estimate's row, if it needs one.
  std::string Note(const v1::Estimate& estimate);
  void Print(Report& out) const;

 private:
  struct Doubt {
    std::string prize;
    std::string text;
    double trials_needed = 0;
  };

  std::vector<Doubt> doubts_;
  bool unexplained_ = false;
};

// Estimates beside their intervals, exact values and z-scores, each to the digits that its error
// supports. A row more than four standard errors from its exact value is marked.
class EstimateTable {
 public:
  explicit EstimateTable(const std::string& label_header = "");

  void Add(const std::string& label, const v1::Estimate& estimate, Unit unit = Unit::kNumber);
  void Print(Report& out) const;

 private:
  Table table_;
  Doubts doubts_;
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

// The interval, "certain" or "unknown".
std::string IntervalText(const v1::Estimate& estimate, Unit unit = Unit::kNumber);

// "chi-square 12.3 on 15 degrees of freedom, p = 0.66".
std::string TextOf(const v1::ChiSquareTest& test);

}  // namespace oddswright::report
