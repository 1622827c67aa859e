#pragma once

namespace oddswright::cli {

class Command;

void AddPairsOdds(Command& pairs);
void AddPairsSimulate(Command& pairs);
void AddPairsReplay(Command& pairs);

}  // namespace oddswright::cli
