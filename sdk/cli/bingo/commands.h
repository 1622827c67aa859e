#pragma once

namespace oddswright::cli {

class Command;
struct SimulatedGame;

void AddBingoOdds(Command& bingo);
void AddBingoSimulate(Command& bingo);
void AddBingoCards(Command& bingo);
void AddBingoAudit(Command& bingo);
void AddBingoRoom(Command& bingo);

SimulatedGame SimulatedBingo();

}  // namespace oddswright::cli
