#pragma once

namespace oddswright::cli {

class Command;

void AddTrayOdds(Command& tray);
void AddTraySimulate(Command& tray);
void AddTrayReplay(Command& tray);

}  // namespace oddswright::cli
