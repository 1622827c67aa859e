#pragma once

namespace oddswright::cli {

class Command;

// Every command.
void AddCommands(Command& root);

// Those that belong to no one game.
void AddMerge(Command& root);
void AddPresets(Command& root);
void AddRead(Command& root);

}  // namespace oddswright::cli
