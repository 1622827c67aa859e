// The chain of rules without lines. Cells no longer matter, and a piece that finds its colour on
// the tray is sure to pair, so a deal is followed a bag at a time by the colours that are single.

#include <algorithm>
#include <cstdint>
#include <map>
#include <vector>

#include "core/tray/chain_builder.h"

namespace oddswright::tray {
namespace {

constexpr int kMaxKinds = 10;
constexpr int kMaxTraysOfColours = 1 << kMaxKinds;

// Colours that can stand in for one another.
struct Kind {
  int colours;
  double chance;  // Of each.
};

// The wish comes first, and is a kind of its own.
std::vector<Kind> KindsOf(const Rules& rules) {
  const auto chance_of = [&](int share) {
    return NearestDouble((1 - rules.hidden_chance()) * share / rules.total_shares());
  };
  std::vector<Kind> kinds;
  if (rules.award(kWish) > 0) kinds.push_back({1, chance_of(rules.shares().front())});
  std::map<int, int> by_share;
  for (size_t i = kinds.size(); i < rules.shares().size(); ++i) ++by_share[rules.shares()[i]];
  for (const auto& [share, colours] : by_share) kinds.push_back({colours, chance_of(share)});
  return kinds;
}

// A deal's code has four bits for the singles of each kind, which are its tray's code, and then for
// the wish and the hidden pieces that it has opened.
constexpr int kWishesField = kMaxKinds;
constexpr int kHiddenField = kMaxKinds + 1;
constexpr uint64_t OneIn(int field) { return uint64_t{1} << 4 * field; }
constexpr int CountIn(uint64_t code, int field) { return static_cast<int>(code >> 4 * field & 15); }

class ColourChainBuilder {
 public:
  ColourChainBuilder(const Rules& rules, std::vector<Kind> kinds)
      : rules_(rules),
        has_wish_(rules.award(kWish) > 0),
        hidden_chance_(NearestDouble(rules.hidden_chance())),
        kinds_(std::move(kinds)) {}

  Chain Build(const std::stop_token& stop) {
    Chain chain;
    for (trays_.Add(0); chain.size() < trays_.entries().size() && !stop.stop_requested();) {
      const uint64_t tray = trays_.entries()[chain.size()].first;
      std::vector<Round>& rounds = chain.emplace_back(kCells - Singles(tray));
      for (int hand = 1; hand <= std::ssize(rounds); ++hand) Play(tray, hand, rounds[hand - 1]);
    }
    return chain;
  }

 private:
  int Singles(uint64_t code) const {
    int singles = 0;
    for (int kind = 0; kind < std::ssize(kinds_); ++kind) singles += CountIn(code, kind);
    return singles;
  }
  bool HoldsWish(uint64_t code) const { return has_wish_ && CountIn(code, 0) == 1; }

  void Play(uint64_t tray, int hand, Round& round) {
    RoundBuilder builder(rules_, HoldsWish(tray), trays_);
    const int old = Singles(tray);
    ChanceTable deals;
    deals.Add(tray, 1);
    for (int opened = 0; !deals.entries().empty(); ++opened) {
      ChanceTable longer;
      for (const auto& [deal, chance] : deals.entries()) {
        const int held = hand - opened + CountIn(deal, kWishesField) * rules_.WishAtOnce();
        if (held > 0 && old + opened < kCells) {
          OpenOne(deal, chance, longer);
        } else {
          builder.Add(chance, SettlingOf(deal, old, opened));
        }
      }
      deals = std::move(longer);
    }
    builder.AppendTo(round);
  }

  void OpenOne(uint64_t deal, double chance, ChanceTable& longer) const {
    if (hidden_chance_ > 0) longer.Add(deal + OneIn(kHiddenField), chance * hidden_chance_);
    for (int kind = 0; kind < std::ssize(kinds_); ++kind) {
      const uint64_t counted = deal + (has_wish_ && kind == 0 ? OneIn(kWishesField) : 0);
      const int single = CountIn(deal, kind);
      const int absent = kinds_[kind].colours - single;
      if (single > 0) longer.Add(counted - OneIn(kind), chance * single * kinds_[kind].chance);
      if (absent > 0) longer.Add(counted + OneIn(kind), chance * absent * kinds_[kind].chance);
    }
  }

  Settling SettlingOf(uint64_t deal, int old, int opened) const {
    Settling settling{.tray = deal % OneIn(kWishesField),
                      .pieces = Singles(deal),
                      .holds_wish = HoldsWish(deal),
                      .opened = opened};
    settling.events[kWish] = CountIn(deal, kWishesField);
    settling.events[kHidden] = CountIn(deal, kHiddenField);
    settling.events[kPair] = (old + opened - settling.events[kHidden] - settling.pieces) / 2;
    return settling;
  }

  const Rules& rules_;
  bool has_wish_;
  double hidden_chance_;
  std::vector<Kind> kinds_;
  ChanceTable trays_;
};

}  // namespace

std::optional<Chain> ChainOfColours(const Rules& rules, const std::stop_token& stop) {
  std::vector<Kind> kinds = KindsOf(rules);
  int trays = 1;
  for (const Kind& kind : kinds) {
    trays *= std::min(kind.colours + 1, kCells);
    if (trays > kMaxTraysOfColours) return std::nullopt;
  }
  return ColourChainBuilder(rules, std::move(kinds)).Build(stop);
}

}  // namespace oddswright::tray
