// The commands that belong to no one game.

#pragma once

namespace oddswright::cli {

class Command;

void AddMerge(Command& root);
void AddPresets(Command& root);
void AddRead(Command& root);

}  // namespace oddswright::cli
