#include "core/tray/dealer.h"

#include <algorithm>

namespace oddswright::tray {

Die Die::Of(uint32_t sides, uint32_t substream) {
  constexpr uint64_t kMostOutcomes = 1 << 20;
  Die die{.sides = sides, .substream = substream};
  for (; sides > 1 && uint64_t{die.outcomes} * sides <= kMostOutcomes; ++die.per_word) {
    die.outcomes *= sides;
  }
  return die;
}

Die Supply::ColourDie(const Rules& rules) {
  const auto shares = static_cast<uint32_t>(rules.total_shares());
  return rules.has_box() ? Die{.sides = shares, .substream = 0} : Die::Of(shares, 0);
}

Die Supply::HiddenDie(const Rules& rules) {
  return Die::Of(static_cast<uint32_t>(rules.hidden_chance().get_den().get_ui()), 1);
}

Supply::Supply(const Rules& rules, uint64_t seed, uint64_t trial)
    : has_box_(rules.has_box()),
      hidden_sides_(static_cast<uint32_t>(rules.hidden_chance().get_num().get_ui())),
      colours_{ColourDie(rules), {seed, trial, colours_.die.substream}},
      hidden_{HiddenDie(rules), {seed, trial, hidden_.die.substream}},
      left_(rules.total_shares()) {
  std::copy(rules.shares().begin(), rules.shares().end(), shares_.begin());
}

void Supply::Deal(Game& game) {
  for (int cell = 0; cell < kCells && !empty(); ++cell) {
    const uint32_t position = has_box_ ? colours_.stream.Below(left_) : colours_.Next();
    const bool hidden = hidden_sides_ > 0 && hidden_.Next() < hidden_sides_;
    if (game.Takes(cell)) game.Open(cell, hidden ? kHiddenPiece : Take(position));
  }
}

uint32_t Supply::Rolls::Next() {
  if (left_in_word == 0) {
    remainder = stream.NextFairWord(die.outcomes);
    left_in_word = die.per_word;
  }
  --left_in_word;
  const uint64_t product = uint64_t{remainder} * die.sides;
  remainder = LowWord(product);
  return HighWord(product);
}

Piece Supply::Take(uint32_t position) {
  int index = 0;
  for (auto rest = static_cast<int>(position); rest >= shares_[index]; ++index) {
    rest -= shares_[index];
  }
  if (has_box_) {
    --shares_[index];
    --left_;
  }
  return index + 1;
}

Outcome Dealer::Play(uint64_t seed, uint64_t trial, std::vector<Piece>* opened) const {
  Supply supply(rules_, seed, trial);
  Game game(rules_, rules_.bags());
  const auto goes_on = [&] { return game.hand() > 0 && !supply.empty(); };
  while (goes_on() && game.opened() < longest_) {
    const Tray before = game.tray();
    supply.Deal(game);
    for (int cell = 0; opened != nullptr && cell < kCells; ++cell) {
      if (game.tray()[cell] != before[cell]) opened->push_back(game.tray()[cell]);
    }
    game.Settle();
  }
  return {.bags = game.opened(), .events = game.events(), .cut_short = goes_on()};
}

}  // namespace oddswright::tray
