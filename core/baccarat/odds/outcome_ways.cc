// The first four cards are dealt by value, and told apart further only where a side has two of one
// value, since nothing else can pair. Third cards matter by value alone.

#include "core/baccarat/odds/outcome_ways.h"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <utility>

#include "core/baccarat/odds/outcome_list.h"

namespace oddswright::baccarat {
namespace {

// A side's first two cards.
struct Holding {
  std::array<Card, 2> cards;
  int shown = 0;   // How many of them are on the table already. The rest come from the shoe.
  int orders = 1;  // 2 if it stands for both orders of two different cards.

  bool may_pair() const { return cards[0].value() == cards[1].value(); }
  std::span<const Card> drawn() const { return std::span(cards).subspan(shown); }
};

// Holdings that have the same two values.
using Holdings = std::vector<Holding>;

struct Group {
  Holdings holdings;
  std::array<Ways, 3> ways{};  // By Pair, if the other side takes no card of these values.

  const Holding& any() const { return holdings.front(); }
  int total() const { return AddValue(any().cards[0].value(), any().cards[1].value()); }
};

using WaysByPairing = std::array<Ways, OutcomeList::kPairings>;

// The cards of one value that differ at this detail.
std::vector<Card> CardsWorth(int value, Detail detail) {
  if (detail == Detail::kValue) return {Card{value}};
  std::vector<Card> cards;
  for (int rank = 1; rank <= kRanks; ++rank) {
    if (Card{rank}.value() != value) continue;
    if (detail == Detail::kRank) cards.push_back({rank});
    for (int suit = 1; detail == Detail::kSuit && suit <= kSuits; ++suit) {
      cards.push_back({rank, static_cast<Suit>(suit)});
    }
  }
  return cards;
}

Holdings HoldingsWorth(int first, int second, Detail detail) {
  if (first != second) return {{.cards = {Card{first}, Card{second}}, .orders = 2}};
  const std::vector<Card> cards = CardsWorth(first, detail);
  Holdings holdings;
  for (size_t i = 0; i < cards.size(); ++i) {
    for (size_t j = i; j < cards.size(); ++j) {
      holdings.push_back({.cards = {cards[i], cards[j]}, .orders = i == j ? 1 : 2});
    }
  }
  return holdings;
}

// All that a side with these cards on the table can come to hold.
std::vector<Holdings> PossibleHoldings(const std::vector<Card>& shown, Detail detail) {
  if (shown.size() >= 2) return {Holdings{{.cards = {shown[0], shown[1]}, .shown = 2}}};
  std::vector<Holdings> all;
  for (int value = 0; value < kValues; ++value) {
    if (shown.empty()) {
      for (int other = value; other < kValues; ++other) {
        all.push_back(HoldingsWorth(value, other, detail));
      }
      continue;
    }
    Holdings& holdings = all.emplace_back();
    for (const Card card : CardsWorth(value, value == shown[0].value() ? detail : Detail::kValue)) {
      holdings.push_back({.cards = {shown[0], card}, .shown = 1});
    }
  }
  return all;
}

// The ways to draw a holding once `gone` have left the shoe. If it may pair, those are given in the
// same detail as its own cards.
Ways WaysToDraw(const Shoe& shoe, const Holding& holding, std::span<const Card> gone = {}) {
  Ways ways = holding.orders;
  int repeats = 0;
  for (const Card card : holding.drawn()) {
    const auto alike = [&](Card other) {
      return holding.may_pair() ? other == card : other.value() == card.value();
    };
    ways *= shoe.Count(card) - std::ranges::count_if(gone, alike) - repeats;
    if (holding.cards[0] == holding.cards[1]) ++repeats;
  }
  return ways;
}

std::vector<Group> PossibleGroups(const Shoe& shoe, const std::vector<Card>& shown, Detail detail) {
  std::vector<Group> groups;
  for (Holdings& holdings : PossibleHoldings(shown, detail)) {
    Group& group = groups.emplace_back(Group{std::move(holdings)});
    for (const Holding& holding : group.holdings) {
      group.ways[static_cast<int>(PairOf(holding.cards[0], holding.cards[1]))] +=
          WaysToDraw(shoe, holding);
    }
  }
  return groups;
}

bool ShareAValue(const Holding& player, const Holding& banker) {
  const auto in_bankers = [&](Card card) {
    return card.value() == banker.cards[0].value() || card.value() == banker.cards[1].value();
  };
  return in_bankers(player.cards[0]) || in_bankers(player.cards[1]);
}

// For sides that share no value, and so leave each other's cards alone.
WaysByPairing CountApart(const Group& players, const Group& bankers) {
  WaysByPairing ways{};
  for (int pairing = 0; pairing < OutcomeList::kPairings; ++pairing) {
    const Outcome opening = OutcomeList::Opening(0, 0, pairing);
    if (opening.same_rank_pairs) continue;
    ways[pairing] = players.ways[static_cast<int>(opening.player.pair)] *
                    bankers.ways[static_cast<int>(opening.banker.pair)];
  }
  return ways;
}

WaysByPairing CountTogether(const Shoe& shoe, const Holdings& players, const Holdings& bankers) {
  // The order of drawing does not change the count, so the more detailed side goes first.
  const bool player_first = players[0].may_pair();
  WaysByPairing ways{};
  for (const Holding& first : player_first ? players : bankers) {
    const Ways first_ways = WaysToDraw(shoe, first);
    if (first_ways == 0) continue;
    for (const Holding& second : player_first ? bankers : players) {
      const auto& player = (player_first ? first : second).cards;
      const auto& banker = (player_first ? second : first).cards;
      ways[OutcomeList::PairingOf(Open(player[0], banker[0], player[1], banker[1]))] +=
          first_ways * WaysToDraw(shoe, second, first.drawn());
    }
  }
  return ways;
}

// The last two cards of the six, after any opening.
class ThirdCards {
 public:
  ThirdCards(const Shoe& rest, const Hand& table) : values_(rest.values()) {
    if (table.player().size() > 2) player_shown_ = table.player()[2].value();
    if (table.banker().size() > 2) banker_shown_ = table.banker()[2].value();
    const int cards = rest.size() + table.size();
    for (int used = kOpeningCards; used <= kMaxHandCards; ++used) {
      unused_[used] = Deals(cards - used, kMaxHandCards - used);
    }
  }

  // Sets ways[i] to the ways from the two holdings to endings[i].
  void Count(const Holding& player, const Holding& banker, std::span<const Outcome> endings,
             std::span<Ways> ways) const {
    ValueCounts left = values_;
    for (const Card card : player.drawn()) --left[card.value()];
    for (const Card card : banker.drawn()) --left[card.value()];
    for (size_t i = 0; i < endings.size(); ++i) {
      const int third = endings[i].player.third_card;
      const int last = endings[i].banker.third_card;
      ways[i] = unused_[endings[i].cards()];
      if (player_shown_) {
        ways[i] *= third == *player_shown_ ? 1 : 0;
      } else if (third != kStood) {
        ways[i] *= left[third];
      }
      if (banker_shown_) {
        ways[i] *= last == *banker_shown_ ? 1 : 0;
      } else if (last != kStood) {
        ways[i] *= left[last] - (last == third && !player_shown_ ? 1 : 0);
      }
    }
  }

 private:
  ValueCounts values_;
  std::optional<int> player_shown_;
  std::optional<int> banker_shown_;
  std::array<Ways, kMaxHandCards + 1> unused_{};  // To make up six cards, by the number used.
};

void AddProducts(Ways opening, std::span<const Ways> endings, Ways* sums) {
  for (size_t i = 0; i < endings.size(); ++i) sums[i] += opening * endings[i];
}

}  // namespace

OutcomeWays CountOutcomes(const Shoe& rest, const Hand& table, Detail detail) {
  const OutcomeList& by_value = OutcomeList::ByValue();
  const bool with_pairs = detail != Detail::kValue;
  OutcomeWays ways{std::vector<Ways>(by_value.all().size()),
                   std::vector<Ways>(with_pairs ? OutcomeList::WithPairs().all().size() : 0)};
  const ThirdCards third_cards(rest, table);
  const std::vector<Group> all_bankers = PossibleGroups(rest, table.banker(), detail);
  std::array<Ways, kValues * kValues> buffer{};
  for (const Group& players : PossibleGroups(rest, table.player(), detail)) {
    for (const Group& bankers : all_bankers) {
      const int player = players.total();
      const int banker = bankers.total();
      const Outcome plain = OutcomeList::Opening(player, banker, 0);
      const std::span<Ways> endings = std::span(buffer).first(by_value.After(plain).size());
      third_cards.Count(players.any(), bankers.any(), by_value.After(plain), endings);
      const WaysByPairing openings = ShareAValue(players.any(), bankers.any())
                                         ? CountTogether(rest, players.holdings, bankers.holdings)
                                         : CountApart(players, bankers);
      for (int pairing = 0; pairing < OutcomeList::kPairings; ++pairing) {
        if (openings[pairing] == 0) continue;
        AddProducts(openings[pairing], endings, &ways.by_value[by_value.FirstAfter(plain)]);
        if (!with_pairs) continue;
        const Outcome opening = OutcomeList::Opening(player, banker, pairing);
        AddProducts(openings[pairing], endings,
                    &ways.with_pairs[OutcomeList::WithPairs().FirstAfter(opening)]);
      }
    }
  }
  return ways;
}

}  // namespace oddswright::baccarat
