#pragma once

#include "oddswright/v1/bingo.pb.h"
#include "sdk/report/report.h"

namespace oddswright::report {

// A table with a row for each name, and the formats that have it.
void PrintPresets(const google::protobuf::RepeatedPtrField<v1::BingoPreset>& presets, Report& out);

// One preset, drawn.
void PrintPreset(const v1::BingoPreset& preset, Report& out);

}  // namespace oddswright::report
