#include "core/baccarat/simulation/shoe_experiment.h"

#include <cmath>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "core/baccarat/simulation/edge_scale.h"
#include "core/baccarat/simulation/shoe_scorer.h"

namespace oddswright::baccarat {
namespace {

// Each has a polynomial to keep, and to evaluate before every hand.
constexpr int kMaxPerfectPayouts = 200;

absl::StatusOr<std::vector<PreparedBet>> PrepareEach(const std::vector<Bet>& bets) {
  std::vector<PreparedBet> prepared;
  int payouts = 0;
  for (const Bet& bet : bets) {
    if (bet.reads_cards() || bet.detail() != Detail::kValue) {
      return InvalidField(
          Element("bets", prepared.size()),
          fmt::format("{} {}; here perfect play takes only bets on card values, "
                      "and a count experiment (baccarat count) takes any",
                      Quoted(bet.name()), bet.reads_cards() ? "uses among" : "depends on pairs"));
    }
    ASSIGN_OR_RETURN(PreparedBet next, PreparedBet::Create(bet));
    payouts += next.payouts();
    if (payouts > kMaxPerfectPayouts) {
      return InvalidField("bets",
                          fmt::format("the first {} have {} different payouts between them; "
                                      "perfect play takes at most {}",
                                      prepared.size() + 1, payouts, kMaxPerfectPayouts));
    }
    prepared.push_back(std::move(next));
  }
  return prepared;
}

std::vector<Bet> WithWinnersFirst(std::vector<Bet> bets) {
  std::vector<Bet> all;
  for (const auto& [winner, name] :
       {std::pair(Winner::kBanker, "banker"), {Winner::kPlayer, "player"}, {Winner::kTie, "tie"}}) {
    all.push_back(
        *Bet::Create("winner", {{.name = name, .when = {.winner = winner}}, {.pays = kPush}}));
  }
  for (Bet& bet : bets) all.push_back(std::move(bet));
  return all;
}

}  // namespace

absl::StatusOr<std::unique_ptr<ShoeExperiment>> ShoeExperiment::Create(
    Procedure procedure, std::vector<Bet> bets, Strategy strategy, const std::stop_token& stop) {
  std::vector<PreparedBet> prepared;
  if (std::holds_alternative<PerfectPlay>(strategy)) {
    ASSIGN_OR_RETURN(prepared, PrepareEach(bets));
  }
  RETURN_IF_ERROR(CheckCardBets(bets));
  std::vector<Bet> columns = WithWinnersFirst(std::move(bets));
  std::vector<std::optional<size_t>> offer_columns(columns.size());
  for (size_t i = 0; i < offer_columns.size(); ++i) {
    if (!columns[i].terms().offered) continue;
    offer_columns[i] = columns.size();
    columns.push_back(
        *Bet::Create(columns[i].name(), {{.when = *columns[i].terms().offered}, {.pays = kPush}}));
  }
  std::vector<CardBet> card_bets;
  for (size_t i = kWinners; i < columns.size(); ++i) {
    if (!columns[i].reads_cards()) continue;
    ASSIGN_OR_RETURN(CardTable table,
                     Within(i < offer_columns.size() ? Element("bets", i - kWinners) : "bets",
                            CardTable::Create(columns[i], stop)));
    card_bets.push_back({i, std::move(table)});
  }
  return std::unique_ptr<ShoeExperiment>(
      new ShoeExperiment(std::move(procedure), std::move(columns), std::move(offer_columns),
                         std::move(strategy), std::move(prepared), std::move(card_bets)));
}

ShoeExperiment::ShoeExperiment(Procedure procedure, std::vector<Bet> columns,
                               std::vector<std::optional<size_t>> offer_columns, Strategy strategy,
                               std::vector<PreparedBet> prepared, std::vector<CardBet> card_bets)
    : procedure_(std::move(procedure)),
      columns_(std::move(columns)),
      offer_columns_(std::move(offer_columns)),
      strategy_(std::move(strategy)),
      prepared_(std::move(prepared)),
      card_bets_(std::move(card_bets)) {
  const int hands = procedure_.MostHands();
  pay_table_ = PayTable::Create(columns_, hands);

  hands_slot_ = layout_.AddHistogram(hands + 1);
  for (const Bet& bet : all_bets()) {
    flat_slots_.push_back({RatioSlots(layout_, hands * LargestSwing(bet), hands, bet.unit()),
                           RatioSlots(layout_, LargestSwing(bet), 1, bet.unit())});
  }
  if (std::holds_alternative<std::monostate>(strategy_)) return;
  for (const Bet& bet : this->bets()) {
    const int64_t net = hands * LargestSwing(bet);
    StrategySlots slots{RatioSlots(layout_, hands, hands),
                        RatioSlots(layout_, net, hands, bet.unit()),
                        RatioSlots(layout_, net, hands, bet.unit())};
    if (plays_perfectly()) {
      slots.edges_by_bets.emplace(layout_, (net / bet.unit() + 1) * EdgeScale::kFinest, hands,
                                  EdgeScale::kFinest);
    }
    strategy_slots_.push_back(slots);
  }
}

void ShoeExperiment::CountLines() {
  for (const Bet& bet : bets()) {
    LineCount& count =
        line_counts_.emplace_back(LineCount{layout_.AddHistogram(bet.no_line() + 1)});
    if (bet.reads_cards()) continue;
    count.line_of_code.resize(OutcomeCodes(bet.detail()));
    for (const Outcome& outcome : OutcomeList::For(bet.detail()).all()) {
      count.line_of_code[CodeOf(outcome)] = static_cast<uint16_t>(bet.LineOf(outcome));
    }
  }
}

absl::Status ShoeExperiment::PriceAtCut(const std::stop_token& stop) {
  ASSIGN_OR_RETURN(cut_effects_, CutEffects::Create(procedure_, all_bets(), layout_, stop));
  return absl::OkStatus();
}

void ShoeExperiment::StrategySlots::Sums::Add(bool offered, int64_t won, double edge) {
  placed += offered ? 1 : 0;
  net += won;
  edges += std::llround(edge * EdgeScale::kFinest);
}

void ShoeExperiment::StrategySlots::Add(Tally& tally, const Sums& sums, int64_t hands) const {
  bets_by_hands.Add(tally, sums.placed, hands);
  net_by_bets.Add(tally, sums.net, sums.placed);
  net_by_hands.Add(tally, sums.net, hands);
  if (edges_by_bets) edges_by_bets->Add(tally, sums.edges, sums.placed);
}

WatchedShoe ShoeExperiment::Watch(uint64_t seed, uint64_t trial) const {
  return WatchedShoe::Deal(procedure_, {seed, trial},
                           count() != nullptr ? count()->tags() : std::span<const int>());
}

std::vector<Decision> ShoeExperiment::Decide(const WatchedShoe& shoe, size_t bet) const {
  std::vector<Decision> decisions(shoe.hands.size());
  if (const Count* counter = count()) {
    for (size_t i = 0; i < decisions.size(); ++i) {
      decisions[i].placed = counter->Triggers(shoe.running_counts[i], shoe.unseen_cards[i]);
    }
    return decisions;
  }
  ShoeList unseen(Detail::kValue);
  shoe.AddUnseen(0, decisions.size(), unseen);
  const std::vector<BetPrice> prices = prepared_[bet].Price(unseen);
  for (size_t i = 0; i < decisions.size(); ++i) decisions[i] = {prices[i].net > 0, prices[i].edge};
  return decisions;
}

void ShoeExperiment::PlayOnKernel(uint64_t seed, TrialRange trials, Tally& tally) const {
  if (pay_table_) {
    ScoreShoes(*this, *pay_table_, seed, trials, tally);
  } else {
    PlayOnTwin(seed, trials, tally);
  }
}

void ShoeExperiment::PlayOnTwin(uint64_t seed, TrialRange trials, Tally& tally) const {
  for (uint64_t trial = trials.begin; trial < trials.end; ++trial) {
    const WatchedShoe shoe = Watch(seed, trial);
    ++tally[hands_slot_][shoe.hands.size()];
    for (size_t i = 0; i < flat_slots_.size(); ++i) {
      const Bet& bet = columns_[i];
      int64_t net = 0;
      int64_t placed = 0;
      for (const DealtHand& hand : shoe.hands) {
        net += hand.Net(bet);
        placed += hand.Offers(bet) ? 1 : 0;
      }
      flat_slots_[i].net_by_hands.Add(tally, net, placed);
      const DealtHand& first = shoe.hands.front();
      flat_slots_[i].first_hand_net.Add(tally, first.Net(bet), first.Offers(bet) ? 1 : 0);
    }
    for (size_t bet = 0; bet < line_counts_.size(); ++bet) {
      ++tally[line_counts_[bet].slot][shoe.hands.front().LineOf(bets()[bet])];
    }
    for (size_t bet = 0; bet < strategy_slots_.size(); ++bet) PlayStrategy(shoe, bet, tally);
    if (cut_effects_) {
      const auto hands = static_cast<int>(shoe.hands.size());
      const size_t at_cut = cut_effects_->HandAtCut(hands);
      ShoeList unseen(Detail::kSuit);
      shoe.AddUnseen(at_cut, at_cut + 1, unseen);
      cut_effects_->Add(unseen, {&hands, 1}, tally);
    }
  }
}

void ShoeExperiment::PlayStrategy(const WatchedShoe& shoe, size_t bet, Tally& tally) const {
  const std::vector<Decision> decisions = Decide(shoe, bet);
  StrategySlots::Sums sums;
  for (size_t i = 0; i < decisions.size(); ++i) {
    if (!decisions[i].placed) continue;
    sums.Add(shoe.hands[i].Offers(bets()[bet]), shoe.hands[i].Net(bets()[bet]), decisions[i].edge);
  }
  strategy_slots_[bet].Add(tally, sums, std::ssize(shoe.hands));
}

}  // namespace oddswright::baccarat
