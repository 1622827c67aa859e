#pragma once

namespace oddswright::cli {

class Command;

void AddBaccaratOdds(Command& baccarat);
void AddBaccaratRemoval(Command& baccarat);
void AddBaccaratDesign(Command& baccarat);
void AddBaccaratCount(Command& baccarat);
void AddBaccaratRisk(Command& baccarat);
void AddBaccaratSimulate(Command& baccarat);
void AddBaccaratSession(Command& baccarat);

}  // namespace oddswright::cli
