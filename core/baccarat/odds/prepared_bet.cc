#include "core/baccarat/odds/prepared_bet.h"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "core/baccarat/cards/card_table.h"

namespace oddswright::baccarat {
namespace {

// As a cast, which is slow from 128 bits.
double NearestToWhole(Int128 number) {
  const auto narrow = static_cast<int64_t>(number);
  return narrow == number ? static_cast<double>(narrow) : static_cast<double>(number);
}

}  // namespace

absl::StatusOr<PreparedBet> PreparedBet::Create(const Bet& bet, const std::stop_token& stop) {
  std::set<int64_t> nets;
  for (int line = 0; line < bet.no_line(); ++line) nets.insert(bet.Net(line));
  nets.erase(-bet.unit());
  const std::vector<int64_t> payouts(nets.begin(), nets.end());
  const auto events = static_cast<int>(payouts.size());
  std::vector<int> event_of_line;
  for (int line = 0; line <= bet.no_line(); ++line) {
    event_of_line.push_back(
        static_cast<int>(std::ranges::find(payouts, bet.Net(line)) - payouts.begin()));
  }
  if (bet.detail() == Detail::kValue && !bet.reads_cards()) {
    const auto event_of = [&](const Outcome& outcome) {
      return event_of_line[bet.LineOf(outcome)];
    };
    return PreparedBet(bet.unit(), payouts, WaysPolynomial(events, event_of));
  }
  ASSIGN_OR_RETURN(const CardTable table, CardTable::Create(bet, stop));
  std::optional<WaysPolynomial> polynomial =
      WaysPolynomial::Create(table, events, event_of_line, stop);
  RETURN_IF_ERROR(CheckNotStopped(stop));
  if (!polynomial) {
    return InvalidField("", fmt::format("{} tells apart the suits of too many cards to be priced "
                                        "before every hand",
                                        Quoted(bet.name())));
  }
  return PreparedBet(bet.unit(), payouts, *std::move(polynomial));
}

PreparedBet::PreparedBet(int64_t unit, std::vector<int64_t> payouts, WaysPolynomial polynomial)
    : unit_(unit), payouts_(std::move(payouts)), polynomial_(std::move(polynomial)) {}

std::vector<BetPrice> PreparedBet::Price(const ShoeList& shoes) const {
  std::vector<Ways> ways(shoes.size() * payouts_.size());
  polynomial_.Count(shoes, ways);
  std::vector<BetPrice> prices(shoes.size());
  const auto unit = static_cast<double>(unit_);
  auto next = ways.begin();
  for (size_t i = 0; i < shoes.size(); ++i) {
    const Ways deals = Deals(shoes.cards(i));
    Ways lost = deals;
    Int128 net = 0;
    double squares = 0;
    for (const int64_t payout : payouts_) {
      const Ways paid = *next++;
      const auto amount = static_cast<double>(payout);
      lost -= paid;
      net += Int128{payout} * paid;
      squares += amount * amount * static_cast<double>(paid);
    }
    net -= Int128{unit_} * lost;
    squares += unit * unit * static_cast<double>(lost);
    const double staked = NearestToWhole(Int128{deals} * unit_);
    prices[i] = {net, NearestToWhole(net) / staked, squares / (staked * unit)};
  }
  return prices;
}

}  // namespace oddswright::baccarat
