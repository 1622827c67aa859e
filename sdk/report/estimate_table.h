#pragma once

#include <string>
#include <utility>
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
    std::pair<std::string, bool> kind;  // Its cause, and whether it leaves an interval.
    std::string text;
    double trials_needed = 0;
  };

  std::vector<Doubt> doubts_;
  bool unexplained_ = false;
};

// Estimates beside their intervals, exact values and z-scores. A row more than four standard errors
// from its exact value is marked.
class EstimateTable {
 public:
  explicit EstimateTable(std::string heading);

  void Add(const std::string& label, const v1::Estimate& estimate, Unit unit = Unit::kNumber);
  void Print(Report& out, const std::function<void()>& lead = {}) const;

 private:
  Table table_;
  Doubts doubts_;
};

// An estimate's cells, for tables of other shapes. They ask for the digits that its error supports.
struct EstimateCells {
  Cell value;
  Cell interval;    // "6.2201 to 6.2236", "certain" or "unknown".
  Cell half_width;  // Empty without an interval.
  Cell with_error;  // "6.2219 ± 0.0018", or the value alone.
};
EstimateCells CellsOf(const v1::Estimate& estimate, Unit unit = Unit::kNumber);

// For a sentence, which has no notes: "6.22 ± 0.12", "83% (83% to 147%)" if the interval is
// lopsided, or "25 (give or take an unknown amount)".
std::string Stated(const v1::Estimate& estimate, Unit unit = Unit::kNumber);

// "chi-square 12.3 on 15 degrees of freedom, p = 0.66".
std::string TextOf(const v1::ChiSquareTest& test);

}  // namespace oddswright::report
