#include "core/baccarat/simulation/pay_table.h"

#include <algorithm>
#include <limits>
#include <map>
#include <new>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/baccarat/simulation/pay_table.cc"
#include "hwy/foreach_target.h"

#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace oddswright::baccarat::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

void SumRows(const int32_t* nets, size_t bets, std::span<const PayTable::Row> rows,
             int32_t* totals) {
  const hn::ScalableTag<int32_t> lanes;
  for (size_t bet = 0; bet < bets; bet += hn::Lanes(lanes)) {
    const auto row = [&](size_t i) HWY_ATTR { return hn::Load(lanes, nets + bet + rows[i]); };
    auto total = rows.size() % 2 == 0 ? hn::Zero(lanes) : row(0);
    for (size_t i = rows.size() % 2; i < rows.size(); i += 2) {
      total = hn::Add(total, hn::Add(row(i), row(i + 1)));
    }
    hn::StoreU(total, lanes, totals + bet);
  }
}

}  // namespace oddswright::baccarat::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace oddswright::baccarat {
namespace {

constexpr size_t kWidestVector = 16;

}  // namespace

HWY_EXPORT(SumRows);

int64_t LargestSwing(const Bet& bet) {
  int64_t largest = bet.unit();
  for (int line = 0; line < bet.no_line(); ++line) largest = std::max(largest, bet.Net(line));
  return largest;
}

Detail DetailOf(std::span<const Bet> bets) {
  Detail detail = Detail::kValue;
  for (const Bet& bet : bets) detail = std::max(detail, bet.detail());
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
      width_(static_cast<Row>(hwy::RoundUpTo(bets_, kWidestVector))),
      rows_(OutcomeCodes(detail_)) {
  std::map<std::vector<int32_t>, uint16_t> distinct;
  std::vector<int32_t> nets(width_);
  for (const Outcome& outcome : OutcomeList::For(detail_).all()) {
    for (size_t i = 0; i < bets_; ++i) nets[i] = static_cast<int32_t>(bets[i].Settle(outcome));
    const auto next_row = static_cast<uint16_t>(distinct.size());
    rows_[CodeOf(outcome)] = distinct.try_emplace(nets, next_row).first->second;
  }
  nets_ = hwy::AllocateAligned<int32_t>(distinct.size() * width_);
  if (!nets_) throw std::bad_alloc();
  for (const auto& [paid, row] : distinct) {
    std::copy(paid.begin(), paid.end(), &nets_[row * width_]);
  }
}

void PayTable::Sum(std::span<const Row> rows, int32_t* totals) const {
  HWY_DYNAMIC_DISPATCH(SumRows)(nets_.get(), bets_, rows, totals);
}

}  // namespace oddswright::baccarat
#endif
