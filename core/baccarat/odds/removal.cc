#include "core/baccarat/odds/removal.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "core/baccarat/cards/card_kinds.h"
#include "core/baccarat/cards/card_table.h"
#include "core/baccarat/odds/pricer.h"
#include "core/baccarat/odds/shoe_list.h"

namespace oddswright::baccarat {
namespace {

// By card, in the order of a shoe's 52 counts.
using CardEffects = std::array<Fraction, kDeckCards>;

// For each card, the first whose removal from full decks is bound to have the same effects.
std::array<int, kDeckCards> FirstWithSameEffects(std::span<const Bet> bets) {
  CardKinds kinds;  // Pairs favour no rank or suit, so values are all that other bets tell apart.
  kinds.first_exchangeable.fill(Suit::kClubs);
  if (bets.front().reads_cards()) kinds = CardKinds::Of(bets.front());
  std::array<int, kDeckCards> first{};
  for (int index = 0; index < kDeckCards; ++index) {
    const Card card = CardOfDeck(index);
    const Suit suit = kinds.first_exchangeable[static_cast<int>(card.suit)];
    first[index] = (kinds.RankOf(card) - 1) * kSuits + static_cast<int>(suit) - 1;
  }
  return first;
}

void Summarise(RemovalEffects& removal) {
  removal.expected_value = removal.before->ExpectedValue();
  CardEffects by_card;
  for (int index = 0; index < kDeckCards; ++index) {
    by_card[index] = removal.after[index].ExpectedValue() - removal.expected_value;
  }
  bool by_rank = false;
  bool by_suit = false;
  for (int index = 0; index < kDeckCards; ++index) {
    const int value = CardOfDeck(index).value();
    removal.effects[value] += by_card[index] / (value == 0 ? 4 * kSuits : kSuits);
    by_rank |= value == 0 && by_card[index] != by_card.back();
    by_suit |= by_card[index] != by_card[index - index % kSuits];
  }
  if (!by_rank && !by_suit) return;
  for (int index = 0; index < kDeckCards; index += by_suit ? 1 : kSuits) {
    removal.card_effects.push_back(by_card[index]);
  }
}

// Bets that are priced on the same shoes: one that reads cards, or all that do not.
struct RemovalGroup {
  std::vector<size_t> places;  // In the request.
  std::vector<Bet> bets;
  std::array<int, kDeckCards> first{};
};

std::vector<RemovalGroup> GroupForRemoval(const std::vector<Bet>& bets) {
  std::vector<RemovalGroup> groups(1);
  for (size_t i = 0; i < bets.size(); ++i) {
    RemovalGroup& group = bets[i].reads_cards() ? groups.emplace_back() : groups.front();
    group.places.push_back(i);
    group.bets.push_back(bets[i]);
  }
  std::erase_if(groups, [](const RemovalGroup& group) { return group.bets.empty(); });
  for (RemovalGroup& group : groups) group.first = FirstWithSameEffects(group.bets);
  return groups;
}

absl::Status FindEffects(const RemovalGroup& group, const Pricer& pricer, const Shoe& decks,
                         const std::stop_token& stop, std::vector<RemovalEffects>& all) {
  ASSIGN_OR_RETURN(const HandOdds before, pricer.Price(decks));
  for (size_t i = 0; i < group.bets.size(); ++i) {
    ASSIGN_OR_RETURN(
        all[group.places[i]].before,
        Within(Element("bets", group.places[i]), PlacedSheet(group.bets[i], before.sheets[i])));
  }
  for (int index = 0; index < kDeckCards; ++index) {
    if (const int first = group.first[index]; first != index) {
      for (const size_t place : group.places) all[place].after.push_back(all[place].after[first]);
      continue;
    }
    RETURN_IF_ERROR(CheckNotStopped(stop));
    Shoe shoe = decks;
    RETURN_IF_ERROR(shoe.Remove(CardOfDeck(index)));
    ASSIGN_OR_RETURN(const HandOdds after, pricer.Price(shoe));
    for (size_t i = 0; i < group.bets.size(); ++i) {
      const std::optional<BetSheet> sheet = after.sheets[i].Placed();
      if (!sheet) {
        return InvalidField("decks", fmt::format("with so few, removing one card can leave {} "
                                                 "never offered",
                                                 Quoted(group.bets[i].name())));
      }
      all[group.places[i]].after.push_back(*sheet);
    }
  }
  for (const size_t place : group.places) Summarise(all[place]);
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<std::vector<RemovalEffects>> FindRemovalEffects(const std::vector<Bet>& bets,
                                                               const Shoe& decks,
                                                               const std::stop_token& stop) {
  RETURN_IF_ERROR(CheckCardBets(bets));
  const std::vector<RemovalGroup> groups = GroupForRemoval(bets);
  std::vector<Pricer> pricers;
  int64_t steps = 0;
  for (const RemovalGroup& group : groups) {
    absl::StatusOr<Pricer> pricer = Pricer::Create(group.bets, {}, stop);
    RETURN_IF_ERROR(Relocate(pricer.status(), "bets",
                             [&](size_t i) { return Element("bets", group.places[i]); }));
    steps += pricer->card_steps();
    for (int index = 0; index < kDeckCards; ++index) {
      if (group.first[index] == index) steps += pricer->card_steps();
    }
    pricers.push_back(*std::move(pricer));
  }
  RETURN_IF_ERROR(CheckCardSteps(steps));
  std::vector<RemovalEffects> all(bets.size());
  for (size_t i = 0; i < groups.size(); ++i) {
    RETURN_IF_ERROR(FindEffects(groups[i], pricers[i], decks, stop, all));
  }
  return all;
}

}  // namespace oddswright::baccarat
