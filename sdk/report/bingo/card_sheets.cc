#include "sdk/report/bingo/card_sheets.h"

#include <sstream>
#include <utility>

#include "absl/strings/numbers.h"
#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "oddswright/io/bingo_card_writer.h"

namespace oddswright::report {

absl::StatusOr<std::string> CardSheets(const v1::GenerateBingoCardsResponse& set,
                                       PageChoices& choices) {
  io::CardPrinting printing{.title = TakePageChoice(choices, "title"),
                            .date = TakePageChoice(choices, "date"),
                            .series = TakePageChoice(choices, "series")};
  const std::string per_sheet = TakePageChoice(choices, "per-sheet");
  if (!per_sheet.empty() && !absl::SimpleAtoi(per_sheet, &printing.per_sheet.emplace())) {
    return InvalidField("per_sheet", Quoted(per_sheet) + " is not a whole number");
  }
  std::ostringstream html;
  ASSIGN_OR_RETURN(const auto writer,
                   io::CardWriter::Start(io::CardFileKind::kPage, set, html, printing));
  RETURN_IF_ERROR(writer->Write(set.cards()));
  RETURN_IF_ERROR(writer->Finish());
  return std::move(html).str();
}

}  // namespace oddswright::report
