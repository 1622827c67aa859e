#include "sdk/src/io/bingo/card_names.h"

#include <algorithm>
#include <set>
#include <utility>

#include "absl/strings/str_split.h"
#include "base/errors.h"
#include "base/text.h"
#include "oddswright/io/output.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

constexpr size_t kMaxHeadingsKept = 1000;

bool IsAmong(const std::string& key, std::string_view words) {
  return words.find(" " + Squeezed(key) + " ") != std::string_view::npos;
}

bool Chooses(const ColumnChoice& choice, const std::string& heading, size_t column) {
  std::vector<std::string> headings(column + 1);
  headings[column] = heading;
  return choice.FindIn(headings) == column;
}

// A spreadsheet or a data frame writes the id 9 as "9.0".
std::string_view PlainId(std::string_view text) {
  const bool has_point =
      text.size() > 2 && text.ends_with(".0") && text.find_first_not_of(kDigits) == text.size() - 2;
  return has_point ? text.substr(0, text.size() - 2) : UnguardedCsvText(text);
}

// Has a digit, and is no date, time, price or list.
bool LooksLikeId(const std::string& text) {
  if (WholeNumber(text)) return true;
  const bool is_date = text.size() >= 6 &&
                       text.find_first_not_of("0123456789-/") == std::string::npos &&
                       Pieces(text, "-/", false).size() == 3;
  return text.find_first_of(kDigits) != std::string::npos &&
         text.find_first_of(":.[") == std::string::npos && !is_date;
}

void Remember(const std::string& heading, std::vector<std::string>& headings) {
  if (headings.size() < 4 && std::ranges::count(headings, heading) == 0)
    headings.push_back(heading);
}

}  // namespace

bool IsContainerKey(const std::string& key) {
  return key.empty() || IsAmong(key,
                                " card cards ticket tickets strip strips board boards sheet sheets "
                                "pages players owners data "
                                "items results numbers cells grid rows columns layout matrix "
                                "values entries bingocards ");
}

bool IsOtherListKey(const std::string& key) {
  return !key.empty() &&
         IsAmong(key, " calls called callednumbers drawn marked marks pattern patterns ");
}

void NameFromKeys(const Row& row, std::string_view path, Records& records, CardLabels& card) {
  const auto names = [&](const std::string& key) {
    const auto is_chosen = [&](const ColumnChoice& choice) {
      return choice.role == "cells" && Squeezed(choice.heading) == Squeezed(key);
    };
    return !IsContainerKey(key) && std::ranges::none_of(records.choices(), is_chosen);
  };
  std::vector<std::string> keys = absl::StrSplit(std::string(path), std::string(kKeyJoint));
  keys.insert(keys.begin(), row.name);
  for (const std::string& key : keys) {
    if (names(key)) card.owner = std::exchange(card.id, key);
  }
  for (const Envelope* around = row.envelope.get(); around != nullptr;
       around = around->outer.get()) {
    const Field* owner = nullptr;
    for (const Field& field : around->fields) {
      const Label label = LabelOf(field.heading);
      // The whole document's name is a title.
      const bool is_name = label == Label::kName && around->outer != nullptr;
      if (!field.text.empty() && (label == Label::kOwner || (is_name && owner == nullptr)))
        owner = &field;
      if (label != Label::kOwner && !is_name) records.NoteUnused(field.heading);
    }
    if (card.owner.empty() && owner != nullptr) card.owner = owner->text;
    if (card.owner.empty() && names(around->key)) card.owner = around->key;
  }
}

// The sample's labels under one heading.
struct CardNamer::Column {
  CardLabels::Item first;
  Label role;
  size_t count = 0;
  std::set<std::string> values;

  bool is_headed() const { return first.heading != ColumnName({}, first.column); }
  bool is_numeric() const { return WholeNumber(first.text).has_value(); }
};

Label CardNamer::RoleOf(const std::string& heading, size_t column) {
  if (const auto known = roles_.find(heading); known != roles_.end()) return known->second;
  const auto settled = settled_.find(Squeezed(heading));
  Label role = settled == settled_.end() ? LabelOf(heading) : settled->second;
  std::optional<Label> chosen;
  for (const ColumnChoice& choice : records_.choices()) {
    if (choice.role != "id" && choice.role != "owner") continue;
    const Label meant = choice.role == "id" ? Label::kIdPart : Label::kOwner;
    if (Chooses(choice, heading, column)) chosen = meant;
    if (role == meant || (role == Label::kId && meant == Label::kIdPart)) role = Label::kUnused;
  }
  if (roles_.size() < kMaxHeadingsKept) roles_.emplace(heading, chosen.value_or(role));
  return chosen.value_or(role);
}

void CardNamer::Assign(const Column& column, Label role) {
  settled_[Squeezed(column.first.heading)] = role;
  roles_.clear();
}

absl::Status CardNamer::Settle(std::span<const CardLabels* const> sample) {
  std::vector<Column> columns;
  std::set<std::string> ids_above;
  for (const CardLabels* card : sample) {
    ids_above.insert(card->id);
    for (const CardLabels::Item& label : card->labels) {
      auto column = std::ranges::find(columns, Folded(label.heading),
                                      [](const Column& c) { return Folded(c.first.heading); });
      if (column == columns.end() && columns.size() == kMaxHeadingsKept) continue;
      if (column == columns.end())
        column = columns.insert(column, {label, RoleOf(label.heading, label.column)});
      ++column->count;
      column->values.insert(label.text);
    }
  }
  bool has_id = false;
  for (const ColumnChoice& choice : records_.choices()) {
    if (!IsOneOf(choice.role, {"id", "owner", "cells", "ball"})) {
      return InvalidField(
          "--column",
          Quoted(choice.role) + " is no role in a file of cards; they are id, owner and cells");
    }
    has_id = has_id || choice.role == "id";
    if ((choice.role != "id" && choice.role != "owner") || choice.heading.empty()) continue;
    const auto is_chosen = [&](const Column& column) {
      return Chooses(choice, column.first.heading, column.first.column);
    };
    if (std::ranges::any_of(columns, is_chosen)) continue;
    std::vector<std::string> headings;
    headings.reserve(columns.size());
    for (const Column& column : columns) headings.push_back(column.first.heading);
    return records_.NoSuchColumn(choice, headings);
  }
  const bool are_keys = !sample.empty() && sample[0]->are_keys;
  if (are_keys && ids_above.size() == 1 && sample.size() > 1) container_ = *ids_above.begin();
  has_id = has_id || std::ranges::any_of(columns, [](const Column& column) {
             return column.role == Label::kId || column.role == Label::kIdPart;
           });
  const auto part = std::ranges::find(columns, Label::kIdPart, &Column::role);
  if (are_keys && part != columns.end() && part->values.size() == sample.size() &&
      std::ranges::count(columns, Label::kId, &Column::role) == 0 && records_.choices().empty()) {
    Assign(*part, Label::kId);  // The other parts add nothing.
  }
  if (has_id) return absl::OkStatus();
  if (ids_above.size() > 1)
    std::erase_if(columns, [](const Column& column) { return column.role == Label::kOther; });
  return FindId(columns, sample.size(), are_keys);
}

// With no id by choice or by heading, it is the label that tells the cards apart.
absl::Status CardNamer::FindId(std::span<Column> columns, size_t cards, bool are_keys) {
  std::vector<const Column*> numbers;
  const Column* name = nullptr;
  for (Column& column : columns) {
    const bool differs = column.values.size() == column.count;
    if (column.role == Label::kOther && column.first.leads && !column.is_numeric()) {
      column.role = Label::kName;
      Assign(column, Label::kName);
    }
    if (column.role == Label::kName && differs && name == nullptr) name = &column;
    if (column.role != Label::kOther) continue;
    const bool may_be_id =
        column.first.leads
            ? column.values.size() > 1 || cards == 1 || !column.is_headed()
            : LooksLikeId(column.first.text) && differs && column.count == cards && cards > 1;
    if (may_be_id) numbers.push_back(&column);
  }
  if (name != nullptr &&
      (are_keys || std::ranges::none_of(numbers, [](const Column* c) { return c->first.leads; }))) {
    Assign(*name, Label::kId);
    return absl::OkStatus();
  }
  // Several may make one id, as a sheet and a place on it do, unless one would do alone.
  const auto would_do = [&](const Column* column) {
    return column->is_headed() && column->values.size() == cards && cards > 1;
  };
  if (numbers.size() > 1 && std::ranges::any_of(numbers, would_do)) {
    std::vector<std::string> headings;
    headings.reserve(numbers.size());
    for (const Column* column : numbers) headings.push_back(column->first.heading);
    return records_.input().Error(
        fmt::format("{} could each be the cards' id; say which with --column id=HEADING, or "
                    "--column id= for none",
                    QuotedList(headings)));
  }
  for (const Column* column : numbers) Assign(*column, Label::kIdPart);
  return absl::OkStatus();
}

void CardNamer::Name(CardLabels& card) {
  const auto first_with = [&](Label role) -> const CardLabels::Item* {
    const auto found = std::ranges::find(
        card.labels, role, [&](const auto& label) { return RoleOf(label.heading, label.column); });
    return found == card.labels.end() ? nullptr : &*found;
  };
  const auto* id = first_with(Label::kId);
  const auto* owner = first_with(Label::kOwner);
  if (owner == nullptr) owner = first_with(Label::kName);
  std::string parts;
  for (const CardLabels::Item& label : card.labels) {
    if (&label == id || (id == nullptr && RoleOf(label.heading, label.column) == Label::kIdPart)) {
      parts.append(parts.empty() ? "" : "-").append(PlainId(label.text));
      Remember(label.heading, id_headings_);
    } else if (&label == owner) {
      card.owner = UnguardedCsvText(label.text);
      Remember(label.heading, owner_headings_);
    } else if (RoleOf(label.heading, label.column) != Label::kRow) {
      records_.NoteUnused(label.heading);
    }
  }
  if (!parts.empty() || card.id == container_) card.id = parts;
}

std::string CardNamer::Description() const {
  return (id_headings_.empty() ? "" : ", ids from " + QuotedList(id_headings_)) +
         (owner_headings_.empty() ? "" : ", owners from " + QuotedList(owner_headings_));
}

}  // namespace oddswright::io
