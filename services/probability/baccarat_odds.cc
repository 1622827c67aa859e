#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/baccarat/odds/pricer.h"
#include "oddswright/v1/baccarat_odds.pb.h"
#include "services/convert/baccarat.h"
#include "services/convert/baccarat_bets.h"
#include "services/convert/baccarat_lab.h"
#include "services/convert/baccarat_odds.h"
#include "services/handler/handlers.h"

namespace oddswright::services {
namespace {

using baccarat::Bet;
using baccarat::Pricer;
using baccarat::Shoe;
using OddsRequest = v1::CalculateBaccaratOddsRequest;
using OddsResponse = v1::CalculateBaccaratOddsResponse;

constexpr size_t kMaxLabFigures = 8;

absl::StatusOr<std::vector<Shoe>> ReadShoes(const OddsRequest& request, const Pricer& pricer,
                                            const Limits& limits) {
  std::vector<Shoe> shoes;
  for (int i = 0; i < std::max(request.shoes_size(), 1); ++i) {
    const absl::StatusOr<Shoe> shoe = ShoeFromProto(
        request.shoes().empty() ? v1::BaccaratShoe::default_instance() : request.shoes(i), limits);
    const absl::Status status = shoe.ok() ? pricer.Check(*shoe) : shoe.status();
    if (!status.ok()) return Within(Element("shoes", i), status);
    shoes.push_back(*shoe);
  }
  return shoes;
}

// The parts of the answer that do not depend on the shoes.
OddsResponse DescribeRules(const Pricer& pricer, const baccarat::Hand& table) {
  OddsResponse response;
  if (table.size() > 0) *response.mutable_table() = ToProto(table);
  for (int bet = 0; bet < std::ssize(pricer.bets()); ++bet) {
    *response.add_bets() = ToProto(pricer.bets()[bet]);
    for (const baccarat::DeadLine& dead : pricer.dead_lines(bet)) {
      if (!pricer.bets()[bet].Offered(dead.line)) continue;
      OddsResponse::DeadLine& line = *response.add_dead_lines();
      line.set_bet(bet);
      line.set_line(dead.line - pricer.bets()[bet].first_line());
      line.set_reason(dead.shadowed ? OddsResponse::DeadLine::REASON_SHADOWED
                                    : OddsResponse::DeadLine::REASON_IMPOSSIBLE);
    }
  }
  return response;
}

absl::Status AddDescriptions(const std::vector<Bet>& bets, const Limits& limits,
                             OddsResponse& response) {
  size_t bytes = 0;
  for (const Bet& bet : bets) {
    bytes += (*response.add_descriptions() = DescriptionToProto(bet)).ByteSizeLong();
    RETURN_IF_ERROR(CheckLimit("include_descriptions", bytes, limits.message_bytes / 2,
                               "bytes of descriptions"));
  }
  return absl::OkStatus();
}

absl::Status AddLabFigures(const std::vector<Bet>& bets, const baccarat::HandOdds& odds,
                           const std::stop_token& stop, v1::BaccaratShoeOdds& shoe) {
  for (int i = 0; i < std::ssize(bets); ++i) {
    const std::optional<baccarat::BetSheet> placed = odds.sheets[i].Placed();
    if (!placed) continue;
    ASSIGN_OR_RETURN(*shoe.mutable_bets(i)->mutable_lab_figures(),
                     Within(Element("bets", i), LabFiguresToProto(bets[i], *placed, stop)));
  }
  return absl::OkStatus();
}

absl::Status CheckAnswerFits(const OddsRequest& request, const Pricer& pricer,
                             const OddsResponse& rules, const Limits& limits) {
  if (request.shoes_size() <= 1) return absl::OkStatus();
  const int64_t room = limits.message_bytes - static_cast<int64_t>(rules.ByteSizeLong());
  const int64_t most =
      room / MaxShoeOddsBytes(pricer.bets(), request.include_sheets(), request.include_totals());
  if (request.shoes_size() <= most) return absl::OkStatus();
  return InvalidField("shoes", fmt::format("the answer for {} shoes may not fit a message; with "
                                           "these bets and sections the limit is {}",
                                           request.shoes_size(), std::max<int64_t>(most, 1)));
}

}  // namespace

absl::StatusOr<OddsResponse> CalculateBaccaratOdds(const OddsRequest& request,
                                                   const CallContext& context) {
  RETURN_IF_ERROR(CheckLimit("shoes", request.shoes_size(), context.limits.shoes, "shoes"));
  ASSIGN_OR_RETURN(std::vector<Bet> bets, BetsFromProto(request.bets(), context.limits));
  if (request.include_lab_figures()) {
    RETURN_IF_ERROR(CheckLimit("include_lab_figures",
                               bets.size() * std::max(request.shoes_size(), 1), kMaxLabFigures,
                               "bets on all the shoes together"));
  }
  ASSIGN_OR_RETURN(const baccarat::Hand table, Within("table", HandFromProto(request.table())));
  ASSIGN_OR_RETURN(const Pricer pricer, Pricer::Create(std::move(bets),
                                                       {.table = table,
                                                        .totals = request.include_totals(),
                                                        .shoes = request.shoes_size()},
                                                       context.stop));
  OddsResponse response = DescribeRules(pricer, table);
  if (request.include_descriptions()) {
    RETURN_IF_ERROR(AddDescriptions(pricer.bets(), context.limits, response));
  }
  RETURN_IF_ERROR(CheckAnswerFits(request, pricer, response, context.limits));
  ASSIGN_OR_RETURN(const std::vector<Shoe> shoes, ReadShoes(request, pricer, context.limits));
  absl::Status lab_status;
  const auto add = [&](const Shoe& shoe, const baccarat::HandOdds& odds) {
    *response.add_shoes() = ShoeOddsToProto(shoe, pricer.bets(), odds, request.include_sheets());
    if (!request.include_lab_figures() || !lab_status.ok()) return;
    lab_status =
        AddLabFigures(pricer.bets(), odds, context.stop, *response.mutable_shoes()->rbegin());
  };
  RETURN_IF_ERROR(pricer.PriceEach(shoes, add, context.stop));
  RETURN_IF_ERROR(lab_status);
  return response;
}

}  // namespace oddswright::services
