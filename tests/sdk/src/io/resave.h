// The ways in which people and their programs save one file. Call these inside a RapidCheck
// property, which makes each choice.

#pragma once

#include <string>
#include <vector>

namespace oddswright::test {

using Table = std::vector<std::vector<std::string>>;

// A number from `least` to `most`, at every size of test.
int Between(int least, int most);

// UTF-8 with LF endings, in any encoding and with any line endings and blank lines at its end.
std::string Resaved(const std::string& text);

// With any separator, quoting, spacing, case and spelling of numbers; and perhaps a title, blank
// rows, empty columns at the end, and the header again. The first row is the header.
std::string ResavedTable(const Table& table);

// With any indentation, order and case of keys, and spelling of whole numbers.
std::string ResavedJson(const std::string& json);

}  // namespace oddswright::test
