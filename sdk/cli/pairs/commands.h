#pragma once

namespace oddswright::cli {

class Command;
struct SimulatedGame;

void AddPairsOdds(Command& pairs);
void AddPairsSimulate(Command& pairs);
void AddPairsReplay(Command& pairs);

SimulatedGame SimulatedPairs();

}  // namespace oddswright::cli
