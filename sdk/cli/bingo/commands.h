#pragma once

namespace oddswright::cli {

class Command;

void AddBingoOdds(Command& bingo);
void AddBingoSimulate(Command& bingo);
void AddBingoCards(Command& bingo);
void AddBingoAudit(Command& bingo);
void AddBingoRoom(Command& bingo);

}  // namespace oddswright::cli
