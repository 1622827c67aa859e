#include "core/pairs/odds.h"

#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/container/inlined_vector.h"
#include "base/errors.h"
#include "base/status_macros.h"

namespace oddswright::pairs {
namespace {

constexpr int kStatesBetweenPolls = 4096;

// All that the rest of a game depends on. The plain numbers, those other than the wish, are
// interchangeable: it matters how many have had k copies drawn, and not which.
struct State {
  Ledger ledger;
  int luck_drawn;
  int wish_drawn;
  absl::InlinedVector<uint8_t, 32> plain_numbers;  // By copies drawn.

  friend bool operator==(const State&, const State&) = default;

  template <typename Hash>
  friend Hash AbslHashValue(Hash hash, const State& state) {
    return Hash::combine(std::move(hash), state.ledger.owed(), state.luck_drawn, state.wish_drawn,
                         state.plain_numbers);
  }
};

State StateOf(const Game& game) {
  const Rules& rules = game.rules();
  State state{game.ledger(), game.CopiesDrawn(kLuck), game.CopiesDrawn(rules.wish())};
  state.plain_numbers.resize(rules.copies() + 1);
  for (Card number = 1; number <= rules.numbers(); ++number) {
    if (number != rules.wish()) ++state.plain_numbers[game.CopiesDrawn(number)];
  }
  return state;
}

// Calls reach(next, cards) for each state that the next card can lead to, with the number of cards
// in the deck that lead there.
void ForEachDraw(const State& state, const Rules& rules, const auto& reach) {
  if (const int cards = rules.luck_cards() - state.luck_drawn; cards > 0) {
    State next = state;
    next.ledger.Enter(EffectOf(kLuck, next.luck_drawn++, rules), rules);
    reach(std::move(next), cards);
  }
  if (const int cards = rules.copies() - state.wish_drawn; cards > 0) {
    State next = state;
    next.ledger.Enter(EffectOf(rules.wish(), next.wish_drawn++, rules), rules);
    reach(std::move(next), cards);
  }
  for (int drawn = 0; drawn < rules.copies(); ++drawn) {
    const int cards = state.plain_numbers[drawn] * (rules.copies() - drawn);
    if (cards == 0) continue;
    State next = state;
    --next.plain_numbers[drawn];
    ++next.plain_numbers[drawn + 1];
    next.ledger.Enter(drawn % 2 == 0 ? Effect::kNothing : Effect::kPair, rules);
    reach(std::move(next), cards);
  }
}

// sum += weight * factor, without the temporary that the operators would allocate.
void AddProduct(BigInt& sum, const BigInt& weight, int factor) {
  mpz_addmul_ui(sum.get_mpz_t(), weight.get_mpz_t(), factor);
}

}  // namespace

// Every weight counts orders of the cards dealt so far, out of total_. A game that is over stays as
// it is whichever card comes next.
absl::StatusOr<Odds> Odds::Calculate(const Game& game, const std::stop_token& stop) {
  const Rules& rules = game.rules();
  Odds odds;
  absl::flat_hash_map<State, BigInt> playing;
  const auto weight_of = [&](State&& state) -> BigInt& {
    return state.ledger.over() ? odds.weights_[state.ledger.outcome()] : playing[std::move(state)];
  };
  odds.total_ = weight_of(StateOf(game)) = 1;

  for (int left = rules.DeckSize() - game.ledger().outcome().cards; !playing.empty(); --left) {
    odds.total_ *= left;
    for (auto& [outcome, weight] : odds.weights_) weight *= left;

    const auto before = std::exchange(playing, {});
    playing.reserve(before.size());
    for (const auto& [state, weight] : before) {
      if (odds.states_++ % kStatesBetweenPolls == 0) RETURN_IF_ERROR(CheckNotStopped(stop));
      ForEachDraw(state, rules, [&](State&& next, int cards) {
        AddProduct(weight_of(std::move(next)), weight, cards);
      });
    }
  }
  return odds;
}

Fraction Odds::ChanceOf(const std::function<bool(const Outcome&)>& happens) const {
  BigInt sum = 0;
  for (const auto& [outcome, weight] : weights_) {
    if (happens(outcome)) sum += weight;
  }
  return Ratio(sum, total_);
}

Distribution Odds::DistributionOf(int Outcome::* count) const {
  std::vector<BigInt> sums;
  for (const auto& [outcome, weight] : weights_) {
    if (outcome.*count >= std::ssize(sums)) sums.resize(outcome.*count + 1);
    sums[outcome.*count] += weight;
  }
  return Distribution(sums);
}

}  // namespace oddswright::pairs
