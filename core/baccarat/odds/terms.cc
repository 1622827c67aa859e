#include "core/baccarat/odds/terms.h"

#include <algorithm>
#include <utility>

#include "core/baccarat/odds/shoe_list.h"
#include "core/baccarat/odds/ways.h"

namespace oddswright::baccarat {
namespace {

constexpr int kBitsPerSet = 8;

// A term's path is its event and its three couples, in one number. There are 2,211 pairs of sets,
// with at most 25 ways to have taken cards from them.
constexpr int kBitsPerStep = 16;

static_assert(Deals(kMaxHandCards) * Deals(kMaxDecks * kDeckCards, 2) < Ways{1} << 32);

}  // namespace

TermCollector::TermCollector(const CardKinds& kinds) : kinds_(kinds) {
  for (int index = 0; index < kDeckCards; ++index) {
    const Card card = CardOfDeck(index);
    const int rank = kinds.RankOf(card) - 1;
    for (const int set : {rank * kSuits + kinds.SuitOf(card), kFirstRankSet + rank, kDeckSet}) {
      sets_[set] |= CardSet{1} << index;
    }
  }
}

void TermCollector::Add(int event, const HeldCards& cards, int orders) {
  std::array<int, kMaxHandCards> sets{};
  for (int i = 0; i < kMaxHandCards; ++i) {
    const Card card = cards.at[i];
    int set = card.rank == 0 ? kDeckSet : kFirstRankSet + card.rank - 1;
    if (card.suit != Suit::kUnknown) set = (card.rank - 1) * kSuits + kinds_.SuitOf(card);
    for (int before = 0; before < i; ++before) {  // Sorts without a branch.
      const int wider = std::max(sets[before], set);
      set += sets[before] - wider;
      sets[before] = wider;
    }
    sets[i] = set;
  }
  auto key = static_cast<uint64_t>(event);
  for (const int set : sets) key = key << kBitsPerSet | static_cast<uint64_t>(set);
  coefficients_[key] += orders;
}

// Of equal sets the earlier is drawn first, so that a term's first factors do not depend on the
// later ones, and more terms share them.
std::array<int, kMaxHandCards> TermCollector::FactorsOf(uint64_t key) const {
  std::array<int, kMaxHandCards> factors{};
  std::array<CardSet, kMaxHandCards> cards{};
  for (int i = kMaxHandCards - 1; i >= 0; --i, key >>= kBitsPerSet) {
    factors[i] = static_cast<uint8_t>(key) * kMaxHandCards;
    cards[i] = sets_[static_cast<uint8_t>(key)];
    for (int later = i + 1; later < kMaxHandCards; ++later) {
      const int nested = (cards[i] & cards[later]) != 0 ? 1 : 0;
      const int equal = cards[i] == cards[later] ? 1 : 0;
      factors[later] += equal;
      factors[i] += nested - equal;
    }
  }
  return factors;
}

Terms TermCollector::Arrange(int events) const {
  Terms terms{.event_ends = std::vector<uint32_t>(events)};
  std::vector<int> known_factors(sets_.size() * kMaxHandCards, -1);
  const auto factor_index = [&](int factor) {
    if (known_factors[factor] < 0) {
      known_factors[factor] = static_cast<int>(terms.factors.size());
      terms.factors.push_back(
          {sets_[factor / kMaxHandCards], static_cast<uint32_t>(factor % kMaxHandCards)});
    }
    return static_cast<uint16_t>(known_factors[factor]);
  };
  absl::flat_hash_map<int, uint64_t> known_couples;
  const auto couple_index = [&](int a, int b) {
    const auto [entry, is_new] = known_couples.try_emplace(a << 16 | b, terms.couples.size());
    if (is_new) terms.couples.push_back({factor_index(a), factor_index(b)});
    return entry->second;
  };

  std::vector<std::pair<uint64_t, int>> sorted;  // Paths, with their coefficients.
  sorted.reserve(size());
  for (const auto& [key, coefficient] : coefficients_) {
    const std::array<int, kMaxHandCards> factors = FactorsOf(key);
    uint64_t path = key >> kBitsPerSet * kMaxHandCards;
    for (int i = 0; i < kMaxHandCards; i += 2) {
      path = path << kBitsPerStep | couple_index(factors[i], factors[i + 1]);
    }
    sorted.emplace_back(path, coefficient);
  }
  std::ranges::sort(sorted, {}, &std::pair<uint64_t, int>::first);

  uint64_t previous = ~uint64_t{0};
  for (const auto& [path, coefficient] : sorted) {
    const uint64_t changed = path ^ std::exchange(previous, path);
    if (changed >> 2 * kBitsPerStep != 0) {
      terms.firsts.push_back({.couple = static_cast<uint16_t>(path >> 2 * kBitsPerStep)});
    }
    if (changed >> kBitsPerStep != 0) {
      terms.seconds.push_back({.couple = static_cast<uint16_t>(path >> kBitsPerStep)});
    }
    terms.thirds.push_back(static_cast<uint16_t>(path));
    terms.coefficients.push_back(coefficient);
    terms.seconds.back().end = static_cast<uint32_t>(terms.thirds.size());
    terms.firsts.back().end = static_cast<uint32_t>(terms.seconds.size());
    terms.event_ends[path >> 3 * kBitsPerStep] = static_cast<uint32_t>(terms.firsts.size());
  }
  for (int event = 1; event < events; ++event) {  // One without terms ends where it begins.
    terms.event_ends[event] = std::max(terms.event_ends[event], terms.event_ends[event - 1]);
  }
  return terms;
}

}  // namespace oddswright::baccarat
