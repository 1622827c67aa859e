#include <optional>
#include <string>
#include <utility>

#include "base/status_macros.h"
#include "sdk/cli/bingo/card_input.h"
#include "sdk/cli/bingo/commands.h"
#include "sdk/cli/bingo/programme_flags.h"
#include "sdk/cli/bingo/rules_flags.h"
#include "sdk/cli/command/command.h"
#include "sdk/report/bingo/odds_report.h"
#include "sdk/report/bingo/programme_report.h"

namespace oddswright::cli {
namespace {

// What `odds` is told about a programme, beyond the flags that it shares with `simulate`.
struct ProgrammeOddsFlags {
  std::optional<io::CardFile> cards;
  report::Listing listing = report::Listing::kEnds;
};

absl::Status PriceProgramme(const v1::CalculateBingoOddsRequest& flags,
                            const ProgrammeFlags& programme, const ProgrammeOddsFlags& more,
                            Context& context) {
  if (!flags.quantiles().empty() || flags.include_subset_classes()) {
    return NotForProgramme(flags.quantiles().empty() ? "--explain" : "--quantile");
  }
  v1::PriceBingoProgrammeRequest request;
  *request.mutable_games() = programme.night.games();
  RETURN_IF_ERROR(
      ApplyToProgrammes(flags, programme, more.cards ? &*more.cards : nullptr, request));
  const absl::Status status = programme.Locate(context.AnswerWithPage(
      context.client().PriceBingoProgramme(request, context.call()),
      [&](const v1::PriceBingoProgrammeResponse& response, report::Report& out) {
        report::PrintExactPricing(response.result(), more.listing, out);
      }));
  return more.cards ? more.cards->Locate(status) : status;
}

}  // namespace

void AddBingoOdds(Command& bingo) {
  Command& command = bingo.Subcommand("odds", "Exact odds of a pattern, or the cost of a programme",
                                      "oddswright bingo odds --pattern line --cards 500 --mine 6");
  auto& request = command.Request<v1::CalculateBingoOddsRequest>();
  auto& style = command.State<report::BingoOddsStyle>();
  auto& more = command.State<ProgrammeOddsFlags>();
  const ProgrammeFlags& programme =
      AddProgrammeFlags(command, "Price a game of several prizes, or a night of them, from JSON");
  AddFormatFlags(command, [&]() -> auto& { return *request.mutable_format(); });
  AddPatternFlags(command, [&]() -> auto& { return *request.mutable_pattern(); });
  command.Option<int>("--cards", "N", "Also the odds of a room of N random cards", [&](int cards) {
    request.set_cards(cards);
    request.set_include_winner_counts(true);
  });
  command.Flag("--single-tickets", "90-ball tickets that are independent, not in strips",
               [&] { request.set_single_tickets(true); });
  command.Option<int>("--mine", "K", "Also the odds of a player who holds K of them",
                      [&](int cards) { request.set_my_cards(cards); });
  AddPrizeFlags(
      command, [&]() -> auto& { return *request.add_prizes(); },
      [&](std::string price) { request.set_card_price(std::move(price)); });
  command.OfferQuantiles("Quantiles of the winning call, such as 0.05,0.95",
                         *request.mutable_quantiles());
  command.Flag("--explain", "Show the terms of inclusion and exclusion (up to 16 shapes)",
               [&] { request.set_include_subset_classes(true); });
  command
      .Flag("--fractions", "Write one card's chances as fractions too",
            [&] { style.fractions = true; })
      .Excludes("--programme");
  command
      .File("--card-file", "The cards that play the programme, in place of random ones",
            [&](io::TextInput& input) -> absl::Status {
              ASSIGN_OR_RETURN(more.cards,
                               ReadCards(input, programme.FormatOfCards(request.format())));
              return absl::OkStatus();
            })
      .Excludes("--cards");
  command.Flag("--all", "Show every call, or the prizes of every game of a night",
               [&] { more.listing = report::Listing::kAll; });
  command.OfferPage();
  command.Run([&](Context& context) {
    if (!programme.file_name.empty()) return PriceProgramme(request, programme, more, context);
    if (more.cards) return NeedsProgramme("--card-file");
    if (!programme.room_sizes.empty()) return NeedsProgramme("--room-sizes");
    style.listing = more.listing;
    if (request.has_cards() && request.format().balls() != 90) request.set_include_one_to_go(true);
    style.draw_shapes = !request.pattern().shapes().empty();
    return context.AnswerWithPage(
        context.client().CalculateBingoOdds(request, context.call()),
        [&](const auto& odds, report::Report& out) { report::PrintBingoOdds(odds, style, out); });
  });
}

}  // namespace oddswright::cli
