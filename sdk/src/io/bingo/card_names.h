// Which of the labels beside a card's cells is its id, and which its owner.

#pragma once

#include <deque>
#include <set>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "absl/status/status.h"
#include "sdk/src/io/bingo/words.h"
#include "sdk/src/io/records/records.h"

namespace oddswright::io {

// A column, or a JSON key, that holds no cells.
struct LabelColumn {
  std::string heading;
  size_t index = 0;
  Label role = Label::kUnused;
  bool leads = false;  // It stands before the cells in a row, where names are usually put.
  bool gave_ids = false;
  bool gave_owners = false;
  std::vector<std::string> sample;  // The first cards' labels.

  bool is_headed() const { return heading != ColumnName({}, index); }
  size_t Distinct() const { return std::set(sample.begin(), sample.end()).size(); }
};

struct CardLabels {
  struct Item {
    LabelColumn* column;
    std::string text;  // Never empty.
  };

  std::vector<Item> labels;
  bool are_keys = false;  // Of a JSON object.

  // From a title or a JSON key above the card. Each counts only if no label gives it.
  std::string id;
  std::string owner;
};

// Whether a JSON key, such as "cards" or "rows", is neither an id nor an owner.
bool IsContainerKey(const std::string& key);

// Whether the lists under a JSON key, such as "calls", are not cards.
bool IsOtherListKey(const std::string& key);

// Sets the id and the owner from what surrounds a JSON row, and from the `path` within it to the
// card's cells. A key over one card is its id, and over several their owner.
void NameFromKeys(const Row& row, std::string_view path, Records& records, CardLabels& card);

class CardNamer {
 public:
  // `records` must outlive this.
  explicit CardNamer(Records& records) : records_(records) {}

  // By the user's choice, or else by the heading.
  Label RoleOf(const std::string& heading, size_t index) const;

  LabelColumn& Column(const std::string& heading, size_t index);

  CardLabels::Item LabelAt(const std::string& heading, size_t index, std::string text, bool leads);

  // Gives roles to labels without known headings, from those of the first cards.
  absl::Status Settle(std::span<const CardLabels* const> sample);

  // Sets the card's id and owner from its labels, and notes those that are not used.
  void Name(CardLabels& card);

  // Such as `, ids from "serial"`.
  std::string Description() const;

 private:
  absl::Status FindId(std::span<LabelColumn* const> columns, size_t cards, bool are_keys);

  Records& records_;
  std::deque<LabelColumn> columns_;
  std::unordered_map<std::string, LabelColumn*> by_heading_;  // As it is written, and folded.
  LabelColumn others_{.heading = "other columns"};            // Beyond the most that are kept.
  std::string container_;                                     // A key over every card.
};

}  // namespace oddswright::io
