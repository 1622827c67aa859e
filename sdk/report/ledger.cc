#include "sdk/report/ledger.h"

#include <algorithm>

#include "base/text.h"
#include "sdk/report/table.h"

namespace oddswright::report {

Ledger::Cell Ledger::Cell::Number(double value, int decimals, Unit unit) {
  return {unit == Unit::kPercent ? Percent(value, decimals) : Grouped(Fixed(value, decimals)),
          value, decimals, unit};
}

Ledger::Cell Ledger::Cell::Exact(int64_t integer) {
  return {.text = Grouped(integer), .is_exact = true};
}

void PrintLedgers(std::span<const Ledger> ledgers, Report& out) {
  const bool several = ledgers.size() > 1;
  if (several)
    out.Title(fmt::format("{}, and {} more", Printable(ledgers.front().title), ledgers.size() - 1));
  for (const Ledger& ledger : ledgers) {
    out.Title(Printable(ledger.title));
    out.Answer(Printable(ledger.lead));
    for (const Ledger::Section& section : ledger.sections) {
      Table table(section.heading + (several ? ": " + ledger.name : ""), section.headers);
      for (const std::vector<Ledger::Cell>& row : section.rows) {
        std::vector<Cell> texts(row.size());
        std::ranges::transform(row, texts.begin(), &Ledger::Cell::text);
        table.Add(texts);
      }
      table.Print(out);
      for (const std::string& note : section.notes) out.Paragraph(Printable(note));
    }
  }
}

}  // namespace oddswright::report
