#include "sdk/cli/command/run.h"
#include "sdk/cli/commands.h"

int main(int argc, char** argv) {
  oddswright::cli::Command root("oddswright", "Exact odds and fast simulation for games of chance",
                                "oddswright baccarat odds");
  oddswright::cli::AddCommands(root);
  return oddswright::cli::RunCommandLine(root, argc, argv);
}
