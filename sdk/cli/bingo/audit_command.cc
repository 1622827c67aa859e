#include <optional>

#include "base/errors.h"
#include "base/status_macros.h"
#include "sdk/cli/bingo/card_input.h"
#include "sdk/cli/bingo/commands.h"
#include "sdk/cli/bingo/rules_flags.h"
#include "sdk/cli/command/command.h"
#include "sdk/report/bingo/audit_report.h"

namespace oddswright::cli {
namespace {

using AuditRequest = v1::AuditBingoCardsRequest;

// Under 1 MiB even if every id is as long as it may be.
constexpr int kAuditedAtOnce = 2500;

// The service saw only blanks for a card that could not be read.
void ExplainBadCards(const io::CardFile& file, v1::BingoCardFindings& invalid) {
  for (v1::BingoCardFindings::Finding& finding : *invalid.mutable_findings()) {
    const auto bad = file.bad_cards.find(finding.card().index());
    if (bad == file.bad_cards.end()) continue;
    finding.set_problem(bad->second);
    finding.clear_cell();
  }
}

absl::Status Audit(AuditRequest first, const std::optional<io::CardFile>& file, Context& context) {
  first.set_include_similarity(true);
  if (file) *first.mutable_format() = file->format;
  std::optional<int> chunk_start;
  const auto produce = [&]() -> absl::StatusOr<std::optional<AuditRequest>> {
    const int start = chunk_start ? *chunk_start + kAuditedAtOnce : 0;
    if (chunk_start && (!file || start >= file->size())) return std::nullopt;
    chunk_start = start;
    AuditRequest request = start == 0 ? first : AuditRequest();
    if (file) *request.mutable_cards() = file->Cards(start, kAuditedAtOnce);
    request.mutable_cards()->clear_owners();
    return request;
  };
  auto audit = context.client().AuditBingoCards(produce, context.call());
  if (!audit.ok() && file) return file->Locate(audit.status());
  if (audit.ok() && file) ExplainBadCards(*file, *audit->mutable_invalid());
  return context.Answer(audit,
                        [&](const v1::AuditBingoCardsResponse& response, report::Report& out) {
                          report::PrintBingoAudit(response, file ? &*file : nullptr, out);
                        });
}

}  // namespace

void AddBingoAudit(Command& bingo) {
  Command& command = bingo.Subcommand("audit", "Check a set of cards, and compare it with chance",
                                      "oddswright bingo audit docs/examples/hall-cards.txt");
  auto& request = command.Request<AuditRequest>();
  auto& file = command.State<std::optional<io::CardFile>>();
  AddFormatFlags(command, [&]() -> auto& { return *request.mutable_format(); });
  command.Option<int>("--closest", "N", "How many of the closest pairs to list (default 10)",
                      [&](int pairs) { request.set_closest_pairs(pairs); });
  command.File("FILE", "Cards as CSV, grids, JSON or .xlsx; the format is told from them",
               [&](io::TextInput& input) -> absl::Status {
                 ASSIGN_OR_RETURN(file,
                                  ReadCards(input, request.format(), io::ReadCardFileToAudit));
                 return absl::OkStatus();
               });
  command.Run([&](Context& context) -> absl::Status {
    if (file || request.has_cards()) return Audit(request, file, context);
    return InvalidField("FILE", "name a file of cards, or - for standard input");
  });
}

}  // namespace oddswright::cli
