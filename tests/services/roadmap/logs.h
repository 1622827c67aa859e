// Logs of really dealt shoes, and ways to spoil them.

#pragma once

#include <cstdint>
#include <functional>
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
