// Which of the labels beside a card's cells is its id, and which its owner.

#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "absl/status/status.h"
#include "sdk/src/io/bingo/words.h"
#include "sdk/src/io/records/records.h"

namespace oddswright::io {

struct CardLabels {
  struct Item {
    std::string heading;
    std::string text;
    size_t column = 0;
    bool leads = false;  // It stands before the cells in a row, where names are usually put.
  };

  std::vector<Item> labels;  // None is empty.
  bool are_keys = false;     // Of a JSON object.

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
  Label RoleOf(const std::string& heading, size_t column);

  // Gives roles to labels without known headings, from those of the first cards.
  absl::Status Settle(std::span<const CardLabels* const> sample);

  // Sets the card's id and owner from its labels, and notes those that are not used.
  void Name(CardLabels& card);

  // Such as `, with ids from "serial"`.
  std::string Description() const;

 private:
  struct Column;
  absl::Status FindId(std::span<Column> columns, size_t cards, bool are_keys);
  void Assign(const Column& column, Label role);

  Records& records_;
  std::unordered_map<std::string, Label> roles_;  // By heading as it is written, once asked for.
  std::map<std::string, Label> settled_;          // By squeezed heading.
  std::string container_;                         // A key over every card, which names none.
  std::vector<std::string> id_headings_;
  std::vector<std::string> owner_headings_;
};

}  // namespace oddswright::io
