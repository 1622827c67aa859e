// The chain of rules with lines. What one colour earns and leaves depends on its own cells alone,
// so a deal is settled a colour at a time: the wish and hidden cells first, and then the others,
// whose ways are worked out once for all the deals that share them.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "core/tray/chain_builder.h"

namespace oddswright::tray {
namespace {

// What colours leave and earn, in fields that add up over colours: the cells left, then pairs, then
// lines.
using Matches = unsigned;
constexpr Matches kOnePair = 1 << kCells;
constexpr Matches kOneLine = 8 * kOnePair;
constexpr Matches kMatchesEnd = 9 * kOneLine;

constexpr Matches MatchesOfColour(Cells cells) {
  Matches matches = 0;
  Cells unlined = cells;
  for (const Cells line : kLines) {
    if ((cells & line) != line) continue;
    matches += kOneLine;
    unlined &= ~line;
  }
  const int count = std::popcount(unlined);
  return matches + count / 2 * kOnePair + (count % 2 == 1 ? std::bit_floor(unlined) : 0);
}

constexpr auto kMatchesOfColour = [] {
  std::array<Matches, kAllCells + 1> table{};
  for (Cells cells = 0; cells <= kAllCells; ++cells) table[cells] = MatchesOfColour(cells);
  return table;
}();

void ForEachSubset(Cells cells, const auto& visit) {
  for (Cells subset = cells;; subset = (subset - 1) & cells) {
    visit(subset);
    if (subset == 0) return;
  }
}

// The ways for colours that are not the wish to fall in fresh cells, beside old pieces.
class OtherColours {
 public:
  struct Way {
    Matches matches;
    double count;
  };

  explicit OtherColours(int colours) : colours_(colours), counts_(kMatchesEnd) {}

  const std::vector<Way>& Ways(Cells old, Cells fresh) {
    const auto [entry, is_new] = known_.try_emplace(old << kCells | fresh);
    if (!is_new) return entry->second;
    found_.clear();
    Assign(old, fresh, colours_ - std::popcount(old), {0, 1});
    entry->second.reserve(found_.size());
    for (const Matches matches : found_) {
      entry->second.push_back({matches, std::exchange(counts_[matches], 0)});
    }
    return entry->second;
  }

 private:
  // Picks the fresh cells that share a colour with the lowest old piece or, once there is none,
  // with the lowest fresh cell, whose colour is one of the `spare`.
  void Assign(Cells old, Cells fresh, int spare, Way way) {
    if (fresh == 0) {
      if (counts_[way.matches + old] == 0) found_.push_back(way.matches + old);
      counts_[way.matches + old] += way.count;
      return;
    }
    if (old == 0) way.count *= spare--;
    if (way.count == 0) return;
    Cells& pool = old != 0 ? old : fresh;
    const Cells lowest = pool & -pool;
    pool ^= lowest;
    ForEachSubset(fresh, [&](Cells alike) {
      Assign(old, fresh ^ alike, spare,
             {way.matches + kMatchesOfColour[lowest | alike], way.count});
    });
  }

  int colours_;
  absl::flat_hash_map<Cells, std::vector<Way>> known_;
  std::vector<double> counts_;
  std::vector<Matches> found_;
};

// A tray's code is the cell of its wish piece, and then the cells of the others.
class CellChainBuilder {
 public:
  explicit CellChainBuilder(const Rules& rules)
      : rules_(rules),
        has_wish_(rules.award(kWish) > 0),
        hidden_chance_(NearestDouble(rules.hidden_chance())),
        colour_chance_(NearestDouble((1 - rules.hidden_chance()) / rules.colours())),
        others_(rules.colours() - (has_wish_ ? 1 : 0)) {}

  Chain Build(const std::stop_token& stop) {
    Chain chain;
    for (trays_.Add(0); chain.size() < trays_.entries().size() && !stop.stop_requested();) {
      const auto code = static_cast<Cells>(trays_.entries()[chain.size()].first);
      chain.push_back(RoundsFrom({.wish = code >> kCells, .others = code & kAllCells}));
    }
    return chain;
  }

 private:
  struct Pieces {
    Cells wish;
    Cells others;
    Cells hidden = 0;
  };

  // A deal that fills the tray can happen with its least hand or any larger. One that does not must
  // use up the hand exactly.
  std::vector<Round> RoundsFrom(Pieces old) {
    const Cells empty = kAllCells & ~(old.wish | old.others);
    std::vector<Round> rounds(std::popcount(empty));
    RoundBuilder filled(rules_, old.wish != 0, trays_);
    for (int hand = 1; hand <= std::ssize(rounds); ++hand) {
      RoundBuilder stopped(rules_, old.wish != 0, trays_);
      for (Cells dealt = empty; dealt != 0; dealt ^= std::bit_floor(dealt)) {
        ForEachSubset(has_wish_ ? dealt : 0, [&](Cells wishes) {
          if (LeastHand(dealt, wishes) != hand) return;
          const int spent = std::popcount(dealt) - std::popcount(wishes) * rules_.WishAtOnce();
          if (dealt != empty && spent != hand) return;
          ForEachSubset(hidden_chance_ > 0 ? dealt ^ wishes : 0, [&](Cells hidden) {
            Settle(old, {wishes, dealt ^ wishes ^ hidden, hidden},
                   dealt == empty ? filled : stopped);
          });
        });
      }
      filled.AppendTo(rounds[hand - 1]);
      stopped.AppendTo(rounds[hand - 1]);
    }
    return rounds;
  }

  // The fewest bags with which all of `dealt` get opened.
  int LeastHand(Cells dealt, Cells wishes) const {
    int least = 0;
    for (int spent = 0; dealt != 0; dealt &= dealt - 1) {
      least = std::max(least, ++spent);
      if ((dealt & -dealt & wishes) != 0) spent -= rules_.WishAtOnce();
    }
    return least;
  }

  void Settle(Pieces old, Pieces fresh, RoundBuilder& round) {
    const int hidden = std::popcount(fresh.hidden);
    const int opened = hidden + std::popcount(fresh.wish | fresh.others);
    double chance = 1;
    for (int i = 0; i < opened; ++i) chance *= i < hidden ? hidden_chance_ : colour_chance_;
    const Matches of_wish = kMatchesOfColour[old.wish | fresh.wish];
    const Cells wish_left = of_wish & kAllCells;
    PerEvent<int> events{};
    events[kWish] = std::popcount(fresh.wish);
    events[kHidden] = hidden;
    for (const OtherColours::Way& way : others_.Ways(old.others, fresh.others)) {
      const Matches matches = of_wish + way.matches;
      events[kPair] = static_cast<int>(matches % kOneLine / kOnePair);
      events[kLine] = static_cast<int>(matches / kOneLine);
      round.Add(chance * way.count, {.tray = wish_left << kCells | (way.matches & kAllCells),
                                     .pieces = std::popcount(matches & kAllCells),
                                     .holds_wish = wish_left != 0,
                                     .opened = opened,
                                     .events = events});
    }
  }

  const Rules& rules_;
  bool has_wish_;
  double hidden_chance_;
  double colour_chance_;
  OtherColours others_;
  ChanceTable trays_;
};

}  // namespace

Chain ChainOfCells(const Rules& rules, const std::stop_token& stop) {
  return CellChainBuilder(rules).Build(stop);
}

}  // namespace oddswright::tray
