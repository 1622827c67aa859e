#include "core/baccarat/odds/prepared_bet.h"

#include <algorithm>
#include <set>
#include <utility>

#include "base/errors.h"
#include "base/text.h"

namespace oddswright::baccarat {

absl::StatusOr<PreparedBet> PreparedBet::Create(const Bet& bet) {
  if (bet.reads_cards()) {
    return InvalidField("",
                        fmt::format("{} uses among; only bets on totals and third cards' values "
                                    "can be priced before every hand",
                                    Quoted(bet.name())));
  }
  if (bet.detail() != Detail::kValue) {
    return InvalidField("", fmt::format("{} depends on pairs; only bets on card values can be "
                                        "priced before every hand",
                                        Quoted(bet.name())));
  }
  std::set<int64_t> payouts;
  for (int line = 0; line < bet.no_line(); ++line) payouts.insert(bet.Net(line));
  payouts.erase(-bet.unit());
  return PreparedBet(bet, {payouts.begin(), payouts.end()});
}

PreparedBet::PreparedBet(const Bet& bet, std::vector<int64_t> payouts)
    : unit_(bet.unit()),
      payouts_(std::move(payouts)),
      polynomial_(static_cast<int>(payouts_.size()), [&](const Outcome& outcome) {
        return static_cast<int>(std::ranges::find(payouts_, bet.Settle(outcome)) -
                                payouts_.begin());
      }) {}

void PreparedBet::Net(std::span<const ValueCounts> shoes, std::span<Int128> nets) const {
  std::vector<Ways> ways(shoes.size() * payouts_.size());
  polynomial_.Count(shoes, ways);
  auto next = ways.begin();
  for (size_t i = 0; i < shoes.size(); ++i) {
    nets[i] = -Int128{unit_} * Deals(SizeOf(shoes[i]));
    for (const int64_t payout : payouts_) nets[i] += Int128{unit_ + payout} * *next++;
  }
}

}  // namespace oddswright::baccarat
