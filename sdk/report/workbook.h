#pragma once

#include <span>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "sdk/report/ledger.h"

namespace oddswright::report {

// The bytes of an .xlsx file with a worksheet for each ledger. It holds no formula. `question` is
// what was asked, in a form that asks it again.
absl::StatusOr<std::string> WorkbookOf(std::span<const Ledger> ledgers, std::string_view question);

}  // namespace oddswright::report
