#include "core/baccarat/cards/card_test.h"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace oddswright::baccarat {
namespace {

// `ranks` has a bit for each rank, and is not empty.
bool IsRun(unsigned ranks) { return std::has_single_bit((ranks >> std::countr_zero(ranks)) + 1); }

bool IsStraight(unsigned ranks) {
  constexpr unsigned kLowAce = 1U << 1;
  constexpr unsigned kHighAce = 1U << (kRanks + 1);
  return IsRun(ranks) || ((ranks & kLowAce) != 0 && IsRun(ranks - kLowAce + kHighAce));
}

}  // namespace

bool CardTest::Holds(const HeldCards& cards) const {
  Places picked = 0;
  unsigned suits_seen = 0;
  unsigned colours_seen = 0;
  for (Places left = Candidates(cards); left != 0; left &= left - 1) {
    const int place = std::countr_zero(left);
    const Suit suit = cards.at[place].suit;
    if (!suits.Allows(static_cast<int>(suit))) continue;
    picked |= 1U << place;
    suits_seen |= 1U << static_cast<int>(suit);
    colours_seen |= IsRed(suit) ? 1 : 2;
  }
  if (same_suit && *same_suit != (std::popcount(suits_seen) <= 1)) return false;
  if (same_colour && *same_colour != (std::popcount(colours_seen) <= 1)) return false;
  return RanksPass(cards, picked);
}

Places CardTest::Candidates(const HeldCards& cards) const {
  Places fitting = 0;
  for (int place = 0; place < kMaxHandCards; ++place) {
    if (cards.Holds(place) && ranks.Allows(cards.at[place].rank)) fitting |= 1U << place;
  }
  return fitting & places;
}

bool CardTest::RanksPass(const HeldCards& cards, Places picked) const {
  const int size = std::popcount(picked);
  if (!count.Allows(size)) return false;
  if (!compares_ranks()) return true;

  std::array<uint8_t, kRanks + 1> of_rank{};
  std::array<uint8_t, kMaxHandCards + 1> ranks_with{};  // By a number of cards, or more.
  unsigned ranks_seen = 0;
  for (; picked != 0; picked &= picked - 1) {
    const int rank = cards.at[std::countr_zero(picked)].rank;
    ++ranks_with[++of_rank[rank]];
    ranks_seen |= 1U << rank;
  }
  for (size_t i = 0; i < groups.size(); ++i) {
    if (ranks_with[groups[i]] <= i) return false;
  }
  return !straight || *straight == (size >= 2 && ranks_with[2] == 0 && IsStraight(ranks_seen));
}

bool CardTest::TellsTensApart() const {
  for (int face = kValues + 1; face <= kRanks; ++face) {
    if (ranks.Has(face) != ranks.Has(kValues)) return true;
  }
  return compares_ranks();
}

Detail CardTest::detail() const {
  if (!suits.empty() || compares_suits()) return Detail::kSuit;
  return TellsTensApart() ? Detail::kRank : Detail::kValue;
}

}  // namespace oddswright::baccarat
