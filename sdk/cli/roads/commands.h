#pragma once

namespace oddswright::cli {

class Command;

void AddBaccaratRoads(Command& baccarat);
void AddBaccaratAudit(Command& baccarat);
void AddBaccaratSignals(Command& baccarat);

}  // namespace oddswright::cli
