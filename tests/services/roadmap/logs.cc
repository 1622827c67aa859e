#include "tests/services/roadmap/logs.h"

#include <utility>

#include "core/baccarat/simulation/dealer.h"
#include "core/random/stream.h"
#include "services/convert/baccarat.h"

namespace oddswright::test {
namespace {

const baccarat::Procedure& DefaultProcedure() {
  static const baccarat::Procedure procedure = baccarat::Procedure::Create().value();
  return procedure;
}

}  // namespace

std::vector<CardHand> DealShoe(uint64_t seed, uint64_t trial) {
  std::vector<CardHand> hands;
  baccarat::Dealer dealer(DefaultProcedure(), {seed, trial});
  while (const auto hand = dealer.NextHand()) {
    hands.push_back({hand->PlayerCards(), hand->BankerCards(), hand->outcome.winner()});
  }
  return hands;
}

std::vector<baccarat::Card> Shuffled(uint64_t seed, uint64_t trial, int decks) {
  RandomStream stream(seed, trial, /*substream=*/0);
  std::vector<baccarat::Card> cards;
  for (int i = 0; i < decks * baccarat::kDeckCards; ++i) {
    cards.push_back(
        {1 + i % baccarat::kRanks, static_cast<baccarat::Suit>(1 + i % baccarat::kSuits)});
    std::swap(cards.back(), cards[stream.Below(i + 1)]);
  }
  return cards;
}

void LogShoe(std::span<const baccarat::Card> cards, v1::HistoryChunk& chunk, size_t cut) {
  chunk.add_shoe_starts(chunk.winners_size());
  for (size_t next = 0; next + cut < cards.size();) {
    CardHand hand{{cards[next], cards[next + 2]}, {cards[next + 1], cards[next + 3]}};
    next += baccarat::kOpeningCards;
    const int player = baccarat::AddValue(hand.player[0].value(), hand.player[1].value());
    const int banker = baccarat::AddValue(hand.banker[0].value(), hand.banker[1].value());
    if (baccarat::PlayerDraws(player, banker)) hand.player.push_back(cards[next++]);
    const int third = hand.player.size() == 3 ? hand.player[2].value() : baccarat::kStood;
    if (baccarat::BankerDraws(player, banker, third)) hand.banker.push_back(cards[next++]);
    Log(hand, chunk);
    chunk.set_winners(chunk.winners_size() - 1, v1::WINNER_UNSPECIFIED);
  }
}

v1::HandRecord RecordOf(const CardHand& hand) {
  v1::HandRecord record;
  for (const auto card : hand.player) {
    *record.mutable_cards()->add_player() = services::ToProto(card);
  }
  for (const auto card : hand.banker) {
    *record.mutable_cards()->add_banker() = services::ToProto(card);
  }
  return record;
}

void Log(const CardHand& hand, v1::HistoryChunk& chunk) {
  chunk.add_winners(services::ToProto(hand.winner));
  for (const auto* cards : {&hand.player, &hand.banker}) {
    for (const auto card : *cards) chunk.add_cards(card.rank + 100 * static_cast<int>(card.suit));
    if (cards->size() == 2) chunk.add_cards(-1);
  }
}

v1::HistoryChunk FairLog(uint64_t seed, int shoes) {
  v1::HistoryChunk chunk;
  for (uint64_t trial = 0; std::cmp_less(trial, shoes); ++trial) {
    chunk.add_shoe_starts(chunk.winners_size());
    baccarat::Dealer dealer(DefaultProcedure(), {seed, trial});
    while (const auto hand = dealer.NextHand()) {
      chunk.add_winners(services::ToProto(hand->outcome.winner()));
    }
  }
  return chunk;
}

v1::HistoryChunk RiggedLog(uint64_t seed, int hands, const BankerShare& banker_share) {
  RandomStream stream(seed, /*trial=*/0, /*substream=*/0);
  const auto happens = [&](double chance) { return stream.NextWord() < chance * 0x1p32; };
  v1::HistoryChunk chunk;
  std::vector<bool> decisions;
  for (int hand = 0; hand < hands; ++hand) {
    if (hand % 72 == 0) {
      chunk.add_shoe_starts(hand);
      decisions.clear();
    }
    if (happens(0.095156)) {
      chunk.add_winners(v1::WINNER_TIE);
    } else {
      decisions.push_back(happens(banker_share(decisions)));
      chunk.add_winners(decisions.back() ? v1::WINNER_BANKER : v1::WINNER_PLAYER);
    }
  }
  return chunk;
}

}  // namespace oddswright::test
