#include "core/baccarat/simulation/shoe_experiment.h"

#include <cmath>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/baccarat/simulation/shoe_scorer.h"

namespace oddswright::baccarat {
namespace {

// Exact edges are tallied to the nearest part in this many.
constexpr int64_t kEdgeScale = 1 << 24;

// Each has a polynomial to keep, and to evaluate before every hand.
constexpr int kMaxPerfectPayouts = 200;

absl::StatusOr<std::vector<PreparedBet>> PrepareEach(const std::vector<Bet>& bets) {
  std::vector<PreparedBet> prepared;
  int payouts = 0;
  for (const Bet& bet : bets) {
    ASSIGN_OR_RETURN(PreparedBet next,
                     Within(Element("bets", prepared.size()), PreparedBet::Create(bet)));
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
  if (!plays_perfectly()) pay_table_ = PayTable::Create(columns_, hands);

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
      slots.edges_by_bets.emplace(layout_, (net / bet.unit() + 1) * kEdgeScale, hands, kEdgeScale);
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

WatchedShoe ShoeExperiment::Watch(uint64_t seed, uint64_t trial) const {
  return WatchedShoe::Deal(procedure_, {seed, trial}, count());
}

std::vector<Decision> ShoeExperiment::Decide(const WatchedShoe& shoe, size_t bet) const {
  std::vector<Decision> decisions(shoe.hands.size());
  if (const Count* counter = count()) {
    for (size_t i = 0; i < decisions.size(); ++i) {
      decisions[i].placed = counter->Triggers(shoe.running_counts[i], shoe.unseen_cards[i]);
    }
    return decisions;
  }
  std::vector<Int128> nets(decisions.size());
  prepared_[bet].Net(shoe.unseen_values, nets);
  for (size_t i = 0; i < decisions.size(); ++i) {
    const Int128 staked = Int128{Deals(shoe.unseen_cards[i])} * bets()[bet].unit();
    decisions[i] = {nets[i] > 0, static_cast<double>(nets[i]) / static_cast<double>(staked)};
  }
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
  }
}

void ShoeExperiment::PlayStrategy(const WatchedShoe& shoe, size_t bet, Tally& tally) const {
  const std::vector<Decision> decisions = Decide(shoe, bet);
  int64_t placed = 0;
  int64_t net = 0;
  int64_t edges = 0;
  for (size_t i = 0; i < decisions.size(); ++i) {
    if (!decisions[i].placed) continue;
    placed += shoe.hands[i].Offers(bets()[bet]) ? 1 : 0;
    net += shoe.hands[i].Net(bets()[bet]);
    edges += std::llround(decisions[i].edge * kEdgeScale);
  }
  const StrategySlots& slots = strategy_slots_[bet];
  slots.bets_by_hands.Add(tally, placed, std::ssize(shoe.hands));
  slots.net_by_bets.Add(tally, net, placed);
  slots.net_by_hands.Add(tally, net, std::ssize(shoe.hands));
  if (slots.edges_by_bets) slots.edges_by_bets->Add(tally, edges, placed);
}

}  // namespace oddswright::baccarat
