#include "core/baccarat/simulation/pay_table.h"

#include <algorithm>
#include <array>
#include <limits>
#include <map>
#include <new>

#include "core/simulation/turn.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/baccarat/simulation/pay_table.cc"
#include "hwy/foreach_target.h"

#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace oddswright::baccarat::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

void SumNets(const PayTable& table, std::span<const OutcomeCode> codes, size_t columns,
             int32_t* totals) {
  constexpr size_t kAtOnce = 4;
  const hn::ScalableTag<int32_t> lanes;
  for (size_t column = 0; column < columns; column += kAtOnce) {
    for (size_t bet = 0; bet < table.bets(); bet += hn::Lanes(lanes)) {
      std::array<decltype(hn::Zero(lanes)), kAtOnce> sums;
      for (auto& sum : sums) sum = hn::Zero(lanes);
      for (size_t cell = column; cell < codes.size(); cell += columns) {
        for (size_t i = 0; i < kAtOnce; ++i) {
          sums[i] = hn::Add(sums[i], hn::Load(lanes, table.Nets(codes[cell + i]) + bet));
        }
      }
      for (size_t i = 0; i < kAtOnce; ++i) {
        hn::StoreU(sums[i], lanes, totals + (column + i) * table.width() + bet);
      }
    }
  }
}

}  // namespace oddswright::baccarat::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace oddswright::baccarat {
namespace {

constexpr size_t kWidestVector = 16;
constexpr size_t kOutcomesBetweenPolls = 64;

}  // namespace

HWY_EXPORT(SumNets);

int64_t LargestSwing(const Bet& bet) {
  int64_t largest = bet.unit();
  for (int line = 0; line < bet.no_line(); ++line) largest = std::max(largest, bet.Net(line));
  return largest;
}

Detail DetailOf(std::span<const Bet> bets) {
  Detail detail = Detail::kValue;
  for (const Bet& bet : bets) {
    detail = std::max({detail, bet.detail(), bet.reads_cards() ? Detail::kRank : Detail::kValue});
  }
  return detail;
}

std::optional<PayTable> PayTable::Create(std::span<const Bet> bets, int most_hands) {
  for (const Bet& bet : bets) {
    if (LargestSwing(bet) > std::numeric_limits<int32_t>::max() / most_hands) return std::nullopt;
  }
  return PayTable(bets);
}

PayTable::PayTable(std::span<const Bet> bets)
    : detail_(DetailOf(bets)),
      bets_(bets.size()),
      width_(hwy::RoundUpTo(bets_, kWidestVector)),
      rows_(OutcomeCodes(detail_)) {
  std::vector<int32_t> nets(width_);
  std::map<std::vector<int32_t>, uint16_t> distinct = {{nets, 0}};  // The row of kNoHand.
  size_t settled = 0;
  for (const Outcome& outcome : OutcomeList::For(detail_).all()) {
    if (++settled % kOutcomesBetweenPolls == 0) KeepToTurn();
    for (size_t i = 0; i < bets_; ++i) {
      if (!bets[i].reads_cards()) nets[i] = static_cast<int32_t>(bets[i].Settle(outcome));
    }
    const auto next_row = static_cast<uint16_t>(distinct.size());
    rows_[CodeOf(outcome)] = distinct.try_emplace(nets, next_row).first->second;
  }
  nets_ = hwy::AllocateAligned<int32_t>(distinct.size() * width_);
  if (!nets_) throw std::bad_alloc();
  for (const auto& [paid, row] : distinct) {
    std::copy(paid.begin(), paid.end(), &nets_[row * width_]);
  }
}

void PayTable::SumColumns(std::span<const OutcomeCode> codes, size_t columns,
                          int32_t* totals) const {
  HWY_DYNAMIC_DISPATCH(SumNets)(*this, codes, columns, totals);
}

}  // namespace oddswright::baccarat
#endif
