#pragma once

namespace oddswright::cli {

class Command;
struct SimulatedGame;

void AddBaccaratOdds(Command& baccarat);
void AddBaccaratRemoval(Command& baccarat);
void AddBaccaratSimulate(Command& baccarat);
void AddBaccaratSession(Command& baccarat);

SimulatedGame SimulatedBaccarat();
SimulatedGame SimulatedBetting();

}  // namespace oddswright::cli
