#include "core/baccarat/simulation/cut_effects.h"

#include <cmath>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "core/baccarat/simulation/edge_scale.h"

namespace oddswright::baccarat {
namespace {

// The hand that passes this cut leaves enough cards to price another.
constexpr int kLeastPricedCut = 2 * kMaxHandCards - 1;

// A few seconds to prepare, and 24 MB.
constexpr size_t kMaxEffectTerms = 2'000'000;

int UsualHands(const Procedure& procedure) {
  constexpr double kCardsInHand = 4.94;
  constexpr double kCardsInBurn = 7.5;
  const ProcedureOptions& options = procedure.options();
  const double dealt = procedure.cards() - (options.min_cut + options.max_cut) / 2.0 -
                       (options.burn ? kCardsInBurn : 0);
  return static_cast<int>(dealt / kCardsInHand) + (options.extra_hand ? 2 : 1);
}

}  // namespace

absl::StatusOr<CutEffects> CutEffects::Create(const Procedure& procedure, std::span<const Bet> bets,
                                              TallyLayout& layout, const std::stop_token& stop) {
  if (const int cut = procedure.options().min_cut; cut < kLeastPricedCut) {
    return InvalidField("procedure.min_cut",
                        fmt::format("a cut of {} could leave too few cards to price; for exact "
                                    "edges it must be at least {}",
                                    cut, kLeastPricedCut));
  }
  CutEffects effects;
  effects.extra_hand_ = procedure.options().extra_hand;
  effects.usual_hands_ = UsualHands(procedure);
  ShoeList fresh(Detail::kSuit);
  fresh.Add(procedure.FreshShoe());
  const int hands = procedure.MostHands();
  size_t terms = 0;
  for (const Bet& bet : bets) {
    if (bet.terms().offered) {
      return InvalidField("bets", fmt::format("{} is offered on some hands only; exact edges are "
                                              "for bets that are placed on every hand",
                                              Quoted(bet.name())));
    }
    RETURN_IF_ERROR(CheckNotStopped(stop));
    ASSIGN_OR_RETURN(PreparedBet prepared, Within("bets", PreparedBet::Create(bet, stop)));
    terms += prepared.terms();
    if (terms > kMaxEffectTerms) {
      return InvalidField("bets", fmt::format("with {}, they tell too many hands apart for exact "
                                              "edges; ask for fewer at once",
                                              Quoted(bet.name())));
    }
    const double fresh_edge = prepared.Price(fresh).front().edge;
    const EdgeScale scale = EdgeScale::For(bet, 2 * hands);
    effects.bets_.push_back({std::move(prepared), fresh_edge, static_cast<double>(scale.parts),
                             RatioSlots(layout, scale.most, hands, scale.parts)});
  }
  return effects;
}

void CutEffects::Add(const ShoeList& at_cut, std::span<const int> hands, Tally& tally) const {
  for (const Entry& entry : bets_) {
    const std::vector<BetPrice> prices = entry.bet.Price(at_cut);
    for (size_t shoe = 0; shoe < prices.size(); ++shoe) {
      const double credit = (hands[shoe] - usual_hands_) * (prices[shoe].edge - entry.fresh_edge);
      entry.slots.Add(tally, std::llround(credit * entry.scale), hands[shoe]);
    }
  }
}

}  // namespace oddswright::baccarat
