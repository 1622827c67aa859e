#include "sdk/src/io/bingo/card_names.h"

#include <algorithm>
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

// A spreadsheet or a data frame writes the id 9 as "9.0" or "9,0".
std::string_view PlainId(std::string_view text) {
  const bool has_point = (text.ends_with(".0") || text.ends_with(",0")) && text.size() > 2 &&
                         text.find_first_not_of(kDigits) == text.size() - 2;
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
  const ColumnChoice* cells = records.ChoiceOf("cells");
  const auto names = [&](const std::string& key) {
    return !IsContainerKey(key) && (cells == nullptr || Squeezed(cells->heading) != Squeezed(key));
  };
  std::vector<std::string> keys = absl::StrSplit(std::string(path), std::string(kKeyJoint));
  keys.insert(keys.begin(), row.name);
  for (const std::string& key : keys) {
    if (names(key)) card.owner = std::exchange(card.id, key);
  }
  for (const Envelope* around : row.Envelopes()) {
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

Label CardNamer::RoleOf(const std::string& heading, size_t index) const {
  Label role = LabelOf(heading);
  if (role == Label::kOwner ? records_.ChoiceOf("owner") != nullptr
                            : IsId(role) && records_.ChoiceOf("id") != nullptr)
    role = Label::kUnused;
  for (const ColumnChoice& choice : records_.choices()) {
    if (choice.role == "id" && Chooses(choice, heading, index)) role = Label::kIdPart;
    if (choice.role == "owner" && Chooses(choice, heading, index)) role = Label::kOwner;
  }
  return role;
}

LabelColumn& CardNamer::Column(const std::string& heading, size_t index) {
  auto known = by_heading_.find(heading);
  if (known == by_heading_.end()) known = by_heading_.find(Folded(heading));
  if (known != by_heading_.end()) return *known->second;
  if (columns_.size() == kMaxHeadingsKept) return others_;
  columns_.push_back({heading, index, RoleOf(heading, index)});
  return *(by_heading_[heading] = by_heading_[Folded(heading)] = &columns_.back());
}

CardLabels::Item CardNamer::LabelAt(const std::string& heading, size_t index, std::string text,
                                    bool leads) {
  LabelColumn& column = Column(heading, index);
  column.leads = column.leads || leads;
  return {&column, std::move(text)};
}

absl::Status CardNamer::Settle(std::span<const CardLabels* const> sample) {
  std::vector<LabelColumn*> columns;
  std::set<std::string> ids_above;
  for (const CardLabels* card : sample) {
    ids_above.insert(card->id);
    for (const auto& [column, text] : card->labels) {
      if (column->sample.empty()) columns.push_back(column);
      column->sample.push_back(text);
    }
  }
  const auto with = [&](Label role) {
    return std::ranges::find(columns, role, &LabelColumn::role);
  };
  for (const ColumnChoice& choice : records_.choices()) {
    if (!IsOneOf(choice.role, {"id", "owner", "cells", "ball"})) {
      return InvalidField(
          "--column",
          Quoted(choice.role) + " is no role in a file of cards; they are id, owner and cells");
    }
    const auto is_chosen = [&](const LabelColumn* c) {
      return Chooses(choice, c->heading, c->index);
    };
    if (IsOneOf(choice.role, {"id", "owner"}) && !choice.heading.empty() &&
        std::ranges::none_of(columns, is_chosen))
      return records_.NoSuchColumn(choice, QuotedList(columns, &LabelColumn::heading));
  }
  const bool are_keys = !sample.empty() && sample[0]->are_keys;
  if (are_keys && ids_above.size() == 1 && sample.size() > 1) container_ = *ids_above.begin();
  if (records_.ChoiceOf("id") != nullptr || with(Label::kId) != columns.end())
    return absl::OkStatus();
  if (const auto part = with(Label::kIdPart); part != columns.end()) {
    // The other parts may add nothing.
    if (are_keys && (*part)->Distinct() == sample.size() && records_.choices().empty())
      (*part)->role = Label::kId;
    return absl::OkStatus();
  }
  if (ids_above.size() > 1)
    std::erase_if(columns, [](const LabelColumn* c) { return c->role == Label::kOther; });
  return FindId(columns, sample.size(), are_keys);
}

// With no id by choice or by heading, it is the label that tells the cards apart.
absl::Status CardNamer::FindId(std::span<LabelColumn* const> columns, size_t cards, bool are_keys) {
  std::vector<LabelColumn*> numbers;
  LabelColumn* name = nullptr;
  for (LabelColumn* column : columns) {
    const size_t distinct = column->Distinct();
    if (column->role == Label::kOther && column->leads && !WholeNumber(column->sample[0]))
      column->role = Label::kName;
    if (column->role == Label::kName && distinct == column->sample.size() && name == nullptr)
      name = column;
    const bool may_be_id = column->leads
                               ? distinct > 1 || cards == 1 || !column->is_headed()
                               : LooksLikeId(column->sample[0]) && distinct == cards && cards > 1;
    if (column->role == Label::kOther && may_be_id) numbers.push_back(column);
  }
  if (name != nullptr && (are_keys || std::ranges::none_of(numbers, &LabelColumn::leads))) {
    name->role = Label::kId;
    return absl::OkStatus();
  }
  // Several may make one id, as a sheet and a place on it do, unless one would do alone.
  for (LabelColumn* column : numbers) {
    column->role = Label::kIdPart;
    if (numbers.size() == 1 || cards == 1 || !column->is_headed() || column->Distinct() < cards)
      continue;
    return records_.input().Error(
        QuotedList(numbers, &LabelColumn::heading) +
        " could each be the cards' id; say which with --column id=HEADING, or "
        "--column id= for none");
  }
  return absl::OkStatus();
}

void CardNamer::Name(CardLabels& card) {
  const auto first_with = [&](Label role) {
    return std::ranges::find(card.labels, role,
                             [](const auto& label) { return label.column->role; });
  };
  const auto none = card.labels.end();
  const auto id = first_with(Label::kId);
  const auto owner = first_with(first_with(Label::kOwner) == none ? Label::kName : Label::kOwner);
  std::string parts;
  for (auto label = card.labels.begin(); label != none; ++label) {
    LabelColumn& column = *label->column;
    if (label == id || (id == none && column.role == Label::kIdPart)) {
      parts.append(parts.empty() ? "" : "-").append(PlainId(label->text));
      column.gave_ids = true;
    } else if (label == owner) {
      card.owner = UnguardedCsvText(label->text);
      column.gave_owners = true;
    } else if (column.role != Label::kRow) {
      records_.NoteUnused(column.heading);
    }
  }
  if (!parts.empty() || card.id == container_) card.id = parts;
}

std::string CardNamer::Description() const {
  std::vector<std::string> ids;
  std::vector<std::string> owners;
  for (const LabelColumn& column : columns_) {
    if (column.gave_ids) ids.push_back(column.heading);
    if (column.gave_owners) owners.push_back(column.heading);
  }
  return (ids.empty() ? "" : ", ids from " + QuotedList(ids)) +
         (owners.empty() ? "" : ", owners from " + QuotedList(owners));
}

}  // namespace oddswright::io
