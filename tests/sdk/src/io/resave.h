// The ways in which people and their programs save one file. Call these inside a RapidCheck
// property, which makes each choice.

#pragma once

#include <map>
#include <string>
#include <vector>

namespace oddswright::test {

using Table = std::vector<std::vector<std::string>>;

// A number from `least` to `most`, at every size of test.
int Between(int least, int most);

// `count` different numbers of the `span` from `first` on, in any order.
std::vector<int> Draw(int count, int first, int span);

// The numbers of a valid card, row by row.
std::vector<int> AnyCard(int balls);

// UTF-8 with LF endings, in any encoding and with any line endings and blank lines at its end.
std::string Resaved(const std::string& text);

// With any separator, quoting, spacing, case and spelling of numbers; and perhaps a title, blank
// rows, empty columns at the end, and the header again. The first row is the header.
std::string ResavedTable(const Table& table);

// With any indentation, order and case of keys, and spelling of whole numbers.
std::string ResavedJson(const std::string& json);

// The rows as JSON lists; or as objects, under the keys in the first row. Empty cells are null.
std::string JsonOfLists(const Table& table);
std::string JsonOfObjects(const Table& table);

// These two make no choices, and need no property.

// A zip archive of these parts, by name.
std::string Zipped(const std::map<std::string, std::string>& parts);

// An .xlsx workbook with these sheets, by name, as Excel writes one: with shared strings.
std::string WorkbookOf(const std::map<std::string, Table>& sheets);

}  // namespace oddswright::test
