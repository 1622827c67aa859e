// Tables whose numbers are still numbers, so that one document can be a report or a workbook.

#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sdk/report/numbers.h"
#include "sdk/report/report.h"

namespace oddswright::report {

// Users' text may go straight in.
struct Ledger {
  struct Cell {
    static Cell Number(double value, int decimals, Unit unit = Unit::kNumber);

    // A spreadsheet would round it to 15 digits, so it stays text there.
    static Cell Exact(int64_t integer);

    std::string text;
    std::optional<double> number;
    int decimals = 0;
    Unit unit = Unit::kNumber;
    bool is_exact = false;
  };

  struct Section {
    std::string heading;
    std::vector<std::string> headers;  // As a Table takes them.
    std::vector<std::vector<Cell>> rows;
    std::vector<std::string> notes;
  };

  std::string name;  // Short, for a worksheet's tab.
  std::string title;
  std::string lead;
  std::vector<Section> sections;
};

// With several, each heading says whose it is.
void PrintLedgers(std::span<const Ledger> ledgers, Report& out);

}  // namespace oddswright::report
