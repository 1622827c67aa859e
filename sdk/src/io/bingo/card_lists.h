// Rows whose card is written as lists: one in a cell, or one for each of the card's rows or
// columns.

#pragma once

#include "sdk/src/io/bingo/card_builder.h"
#include "sdk/src/io/records/records.h"

namespace oddswright::io {

// For JsonRows: a value that is one card, or a list of numbers.
bool IsCardRecord(const Row& row, const Records& records);

// Gives `entry` the card's cells, and the row's other cells as labels. False, with nothing changed,
// if the row has no such lists. `header` is not used for a JSON object.
bool ReadCardOfLists(const Row& row, const Row& header, Records& records, CardBuilder& builder,
                     CardEntry& entry);

}  // namespace oddswright::io
