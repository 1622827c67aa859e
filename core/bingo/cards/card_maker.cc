#include "core/bingo/cards/card_maker.h"

#include <algorithm>
#include <numeric>

#include "core/bingo/cards/card_keys.h"
#include "core/bingo/cards/random_card.h"
#include "core/bingo/cards/sampling.h"
#include "core/bingo/cards/strip.h"

namespace oddswright::bingo {

CardMaker::CardMaker(const Format& format, Dealing dealing, uint64_t seed)
    : format_(format), dealing_(dealing), seed_(seed) {
  if (format.is_ticket()) return;
  for (int column = 0; column < format.columns(); ++column) {
    const BallRange range = format.ColumnRange(column);
    Urn& urn = urns_[column];
    urn.size = urn.unused = range.size();
    std::iota(urn.balls.begin(), urn.balls.begin() + urn.size, static_cast<uint8_t>(range.first));
  }
}

Card CardMaker::Next() {
  const uint64_t position = made_++;
  RandomStream stream(seed_, position, kCardSubstream);
  if (dealing_ == Dealing::kIndependent) return NextIndependent(stream);
  if (!format_.is_ticket()) return NextBalanced(stream);
  if (position % kStripTickets == 0) DealNewStrip(stream);
  return strip_[position % kStripTickets];
}

bool CardMaker::Claim(const Card& card) { return fingerprints_.insert(Fingerprint(card)).second; }

Card CardMaker::NextIndependent(RandomStream& stream) {
  while (true) {
    const Card card = DealCard(format_, stream);
    if (Claim(card)) return card;
  }
}

void CardMaker::Urn::Deal(std::span<uint8_t> dealt, RandomStream& stream) {
  // When a round ends in mid-card, the card's balls so far lie at the front, and are passed over.
  int barred = 0;
  for (int i = 0; i < std::ssize(dealt); ++i) {
    if (unused == 0) {
      unused = size;
      barred = i;
    }
    std::swap(balls[barred + stream.Below(unused - barred)], balls[unused - 1]);
    dealt[i] = balls[--unused];
  }
  if (barred > 0) ShuffleFront(dealt, static_cast<int>(dealt.size()) - 1, stream);
}

Card CardMaker::NextBalanced(RandomStream& stream) {
  const auto urns_before = urns_;
  while (true) {
    Card::Numbers numbers{};
    for (int column = 0; column < format_.columns(); ++column) {
      const bool has_free = format_.IsFree(format_.Cell(format_.rows() / 2, column));
      std::array<uint8_t, 5> dealt;
      urns_[column].Deal(std::span(dealt).first(format_.rows() - (has_free ? 1 : 0)), stream);
      for (int row = 0, next = 0; row < format_.rows(); ++row) {
        const int cell = format_.Cell(row, column);
        if (!format_.IsFree(cell)) numbers[cell] = dealt[next++];
      }
    }
    const Card card = Card::Dealt(numbers);
    if (Claim(card)) return card;
    urns_ = urns_before;
  }
}

void CardMaker::DealNewStrip(RandomStream& stream) {
  do {
    const Strip strip = DealStrip(format_, stream);
    strip_.assign(strip.begin(), strip.end());
  } while (!std::all_of(strip_.begin(), strip_.end(), [&](const Card& c) { return Claim(c); }));
}

}  // namespace oddswright::bingo
