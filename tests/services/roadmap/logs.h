// Logs of really dealt shoes, and ways to spoil them.

#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/baccarat/card.h"
#include "core/baccarat/rules.h"
#include "oddswright/v1/history.pb.h"
#include "oddswright/v1/roadmap.pb.h"

namespace oddswright::test {

struct CardHand {
  std::vector<baccarat::Card> player;
  std::vector<baccarat::Card> banker;
  baccarat::Winner winner;
};

// One shoe of the default procedure.
std::vector<CardHand> DealShoe(uint64_t seed, uint64_t trial);

// Full decks, in a random order.
std::vector<baccarat::Card> Shuffled(uint64_t seed, uint64_t trial, int decks = 8);

// Appends a shoe that is dealt from these cards, in order, while more than `cut` remain.
void LogShoe(std::span<const baccarat::Card> cards, v1::HistoryChunk& chunk, size_t cut = 60);

v1::HandRecord RecordOf(const CardHand& hand);

// Appends a hand with its cards.
void Log(const CardHand& hand, v1::HistoryChunk& chunk);

// The winners of fair shoes, without their cards.
v1::HistoryChunk FairLog(uint64_t seed, int shoes);

// Shoes of 72 hands, in which a tie has its usual chance and banker takes a decision with the
// chance that `banker_share` gives from the shoe's earlier decisions (true for banker).
using BankerShare = std::function<double(const std::vector<bool>&)>;
v1::HistoryChunk RiggedLog(uint64_t seed, int hands, const BankerShare& banker_share);

}  // namespace oddswright::test
