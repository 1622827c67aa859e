#include <algorithm>
#include <filesystem>
#include <limits>
#include <map>
#include <optional>
#include <string>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "oddswright/io/bingo_card_writer.h"
#include "oddswright/io/output.h"
#include "sdk/cli/bingo/commands.h"
#include "sdk/cli/bingo/rules_flags.h"
#include "sdk/cli/command/command.h"
#include "sdk/cli/command/paths.h"

namespace oddswright::cli {
namespace {

using CardsRequest = v1::GenerateBingoCardsRequest;
using io::CardFileKind;

constexpr int kStripTickets = 6;

struct Output {
  std::string path = "-";
  std::optional<CardFileKind> kind;
  io::CardPrinting printing;
};

std::string Lower(std::string text) {
  for (char& c : text) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return text;
}

std::optional<CardFileKind> KindNamed(const std::string& name) {
  static const std::map<std::string, CardFileKind> kinds = {
      {"csv", CardFileKind::kCsv},  {"json", CardFileKind::kJson}, {"text", CardFileKind::kText},
      {"txt", CardFileKind::kText}, {"html", CardFileKind::kPage}, {"htm", CardFileKind::kPage}};
  const auto found = kinds.find(Lower(name));
  return found == kinds.end() ? std::nullopt : std::optional(found->second);
}

absl::StatusOr<CardFileKind> ChooseKind(const Output& output, bool json) {
  if (json && output.kind) return InvalidField("--format", "it cannot be given with --json");
  if (output.kind) return *output.kind;
  const std::string extension = std::filesystem::path(output.path).extension().string();
  if (Lower(extension) == ".pdf" || Lower(extension) == ".xlsx" || Lower(extension) == ".tsv") {
    return InvalidField("--output", fmt::format("{} cannot be written; name a .csv, .json or .txt "
                                                "file, or a .html page to print",
                                                Quoted(extension)));
  }
  const std::optional<CardFileKind> named = KindNamed(extension.substr(extension.empty() ? 0 : 1));
  if (!json) return named.value_or(CardFileKind::kCsv);
  if (named.value_or(CardFileKind::kJson) == CardFileKind::kJson) return CardFileKind::kResponse;
  return InvalidField("--output", fmt::format("--json does not write {} files", Quoted(extension)));
}

absl::Status SetDesign(const std::string& name, CardsRequest& request) {
  static const std::map<std::string, v1::BingoCardDesign> designs = {
      {"random", v1::BINGO_CARD_DESIGN_RANDOM},
      {"balanced", v1::BINGO_CARD_DESIGN_BALANCED},
      {"fair", v1::BINGO_CARD_DESIGN_FAIR}};
  const auto found = designs.find(Lower(name));
  if (found == designs.end()) {
    return InvalidField("", fmt::format("{} is not random, balanced or fair", Quoted(name)));
  }
  request.set_design(found->second);
  return absl::OkStatus();
}

absl::Status SetStrips(int strips, CardsRequest& request) {
  RETURN_IF_ERROR(CheckRange("", strips, 1, std::numeric_limits<int>::max() / kStripTickets));
  if (request.format().has_balls() && request.format().balls() != 90) {
    return InvalidField("", "only 90-ball tickets come in strips");
  }
  request.mutable_format()->set_balls(90);
  request.set_count(strips * kStripTickets);
  return absl::OkStatus();
}

absl::Status WriteCards(const CardsRequest& request, CardFileKind kind,
                        const io::CardPrinting& printing, Context& context, std::ostream& out) {
  std::unique_ptr<io::CardWriter> writer;
  const auto write = [&](const v1::GenerateBingoCardsResponse& chunk) -> absl::Status {
    if (!writer) {
      ASSIGN_OR_RETURN(writer, io::CardWriter::Start(kind, chunk, out, printing));
      if (!request.has_seed())
        Warn(fmt::format("--seed {} makes this set", chunk.request().seed()));
    }
    return writer->Write(chunk.cards());
  };
  RETURN_IF_ERROR(context.client().GenerateBingoCards(request, write, context.call()));
  if (!writer) return absl::InternalError("the server sent no cards");
  return writer->Finish();
}

void AddSetFlags(Command& command, CardsRequest& request) {
  AddFormatFlags(command, [&]() -> auto& { return *request.mutable_format(); });
  command.Option<int>("--count", "N", "How many cards or tickets (default 6)",
                      [&](int count) { request.set_count(count); });
  command
      .Option<int>("--strips", "N", "That many strips of six 90-ball tickets",
                   [&](int strips) { return SetStrips(strips, request); })
      .Excludes("--count");
  command
      .Flag("--single-tickets", "90-ball tickets that are independent, not in strips",
            [&] { request.set_single_tickets(true); })
      .Excludes("--strips");
  command.Option<std::string>("--design", "NAME",
                              "random (default), balanced, or fair for a --pattern",
                              [&](const std::string& name) { return SetDesign(name, request); });
  AddPatternFlags(command, [&]() -> auto& { return *request.mutable_pattern(); });
  command.Option<int64_t>("--steps", "N", "The work budget of the fair design",
                          [&](int64_t steps) { request.set_steps(steps); });
  command.Option<uint64_t>("--seed", "N", "The same seed gives the same cards",
                           [&](uint64_t seed) { request.set_seed(seed); });
  command.Option<int64_t>("--first-id", "N", "The id of the first card (default 1)",
                          [&](int64_t id) { request.set_first_id(id); });
}

void AddPrintingFlags(Command& command, io::CardPrinting& printing) {
  const auto checked = [&printing](auto& field) {
    return [&printing, &field](auto value) {
      field = std::move(value);
      const absl::Status status = io::CheckCardPrinting(printing);
      return status.ok() ? status : InvalidField("", ProblemOf(status));
    };
  };
  command.Option<std::string>("--title", "TEXT", "On a page, a heading for each card",
                              checked(printing.title));
  command.Option<std::string>("--date", "TEXT", "On a page, a date under each card",
                              checked(printing.date));
  command.Option<std::string>("--series", "TEXT", "On a page, a series beside each card's id",
                              checked(printing.series));
  command.Option<int>("--per-sheet", "N", "On a page, cards to a sheet (default 4, or 6 tickets)",
                      checked(printing.per_sheet));
}

}  // namespace

void AddBingoCards(Command& bingo) {
  Command& command =
      bingo.Subcommand("cards", "Make a set of cards: random, balanced or fair",
                       "oddswright bingo cards --count 15 --design balanced --seed 1");
  auto& request = command.Request<CardsRequest>();
  auto& output = command.State<Output>();
  AddSetFlags(command, request);
  command.Option<std::string>("--output", "FILE",
                              "Where to write: .csv, .json, .txt, or .html to print",
                              [&](const std::string& path) {
                                output.path = path;
                                return CheckWritable("--output", path);
                              });
  command.Option<std::string>(
      "--format", "KIND", "csv (default), json, text or html, whatever the file's name",
      [&](const std::string& name) {
        output.kind = KindNamed(name);
        if (output.kind) return absl::OkStatus();
        return InvalidField("", fmt::format("{} is not csv, json, text or html", Quoted(name)));
      });
  AddPrintingFlags(command, output.printing);
  command.Run([&](Context& context) -> absl::Status {
    ASSIGN_OR_RETURN(const CardFileKind kind, ChooseKind(output, context.json()));
    if (kind != CardFileKind::kPage && output.printing != io::CardPrinting()) {
      Warn("only a .html page shows --title, --date, --series and --per-sheet");
    }
    return io::WriteFile(output.path, [&](std::ostream& out) {
      return WriteCards(request, kind, output.printing, context, out);
    });
  });
}

}  // namespace oddswright::cli
