#include "core/bingo/simulation/dealer.h"

#include <numeric>
#include <utility>

#include "core/bingo/cards/random_card.h"
#include "core/bingo/cards/strip.h"
#include "core/simulation/turn.h"

namespace oddswright::bingo {
namespace {

constexpr int kTurnsPerWord = 3;

std::vector<std::vector<int>> NumberedCellsByColumn(const Format& format) {
  if (format.is_ticket()) return {};
  std::vector<std::vector<int>> columns(format.columns());
  for (int cell = 0; cell < format.cells(); ++cell) {
    if (!format.IsFree(cell)) columns[cell % format.width()].push_back(cell);
  }
  return columns;
}

DrawPlan PlanCard(const Format& format, const std::vector<std::vector<int>>& columns) {
  std::vector<int> bounds;
  for (int column = 0; column < std::ssize(columns); ++column) {
    for (int drawn = 0; drawn < std::ssize(columns[column]); ++drawn) {
      bounds.push_back(format.ColumnRange(column).size() - drawn);
    }
  }
  return {std::move(bounds), (format.numbers_per_card() + 3) / 4};
}

// The numbers first, first + 1 ... of which each draw takes one that is left.
class Urn {
 public:
  Urn(int first, int size) : left_(size) { std::iota(left_.begin(), left_.end(), first); }

  int Take(Draws& draws) {
    const auto place = left_.begin() + draws.Next();
    const int number = *place;
    left_.erase(place);
    return number;
  }

 private:
  std::vector<int> left_;
};

}  // namespace

Dealer::Dealer(const SimulatedRoom& room)
    : room_(room),
      uncalled_(room.UncalledBalls()),
      call_plan_(static_cast<int>(uncalled_.size()), kTurnsPerWord),
      columns_(NumberedCellsByColumn(room.format())),
      card_plan_(PlanCard(room.format(), columns_)) {}

std::vector<int> Dealer::Calls(uint64_t seed, uint64_t trial) const {
  std::vector<int> calls = room_.calls();
  Urn turns(static_cast<int>(calls.size()), call_plan_.population());
  calls.resize(room_.format().balls());
  Draws draws(call_plan_, RandomStream(seed, trial, kCallSubstream));
  for (const int ball : uncalled_) calls[turns.Take(draws)] = ball;
  return calls;
}

std::vector<Card> Dealer::Cards(uint64_t seed, uint64_t trial) const {
  std::vector<Card> cards = room_.given_cards();
  for (int dealt = 0; std::ssize(cards) < room_.size(); ++dealt) {
    if (dealt % 1024 == 1023) KeepToTurn();
    RandomStream stream(seed, trial, SubstreamOf(dealt));
    if (room_.has_single_tickets()) {
      cards.push_back(DealCard(room_.format(), stream));
    } else if (room_.format().is_ticket()) {
      for (const Card& ticket : DealStrip(room_.format(), stream)) {
        if (std::ssize(cards) < room_.size()) cards.push_back(ticket);
      }
    } else {
      cards.push_back(FreshCard(stream));
    }
  }
  return cards;
}

Card Dealer::FreshCard(const RandomStream& stream) const {
  Draws draws(card_plan_, stream);
  Card::Numbers numbers{};
  for (int column = 0; column < std::ssize(columns_); ++column) {
    const BallRange range = room_.format().ColumnRange(column);
    Urn urn(range.first, range.size());
    for (const int cell : columns_[column]) numbers[cell] = static_cast<uint8_t>(urn.Take(draws));
  }
  return Card::Dealt(numbers);
}

}  // namespace oddswright::bingo
