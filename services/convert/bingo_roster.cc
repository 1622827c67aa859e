#include "services/convert/bingo_roster.h"

#include <algorithm>
#include <charconv>
#include <optional>
#include <ranges>
#include <utility>

#include "absl/hash/hash.h"
#include "absl/strings/string_view.h"
#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"

namespace oddswright::services {
namespace {

constexpr size_t kMaxListedItems = 100'000;
constexpr size_t kMaxItemBytes = 600;  // Two ids, and what is between them.
constexpr std::string_view kIdDigits = "0123456789";
constexpr std::string_view kItemEnds = ",;\n";

// "7" for "007" and "7.0". An id that is not a whole number stays as it is.
std::string_view PlainNumber(std::string_view id) {
  const std::string_view digits = id.substr(0, id.size() - (id.ends_with(".0") ? 2 : 0));
  if (digits.empty() || digits.find_first_not_of(kIdDigits) != std::string_view::npos) return id;
  return digits.substr(std::min(digits.find_first_not_of('0'), digits.size() - 1));
}

std::string_view Unpadded(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t\r") + 1);
}

// The order of serial numbers, whether or not they are padded with zeros.
bool Precedes(std::string_view a, std::string_view b) {
  return a.size() == b.size() ? a < b : a.size() < b.size();
}

absl::Status UnknownCard(std::string_view field, std::string_view id) {
  return InvalidField(field, fmt::format("{} is not the id of a card in this room", Quoted(id)));
}

// An id as its stem and the number at its end: "A007" is "A" and 7.
using Serial = std::pair<std::string_view, uint64_t>;

std::optional<Serial> SerialOf(std::string_view id) {
  const size_t stem = id.find_last_not_of(kIdDigits) + 1;
  uint64_t number = 0;
  if (std::from_chars(id.data() + stem, id.data() + id.size(), number).ec != std::errc()) return {};
  return Serial(id.substr(0, stem), number);
}

// The two ends of a range, which have one stem. Anything else is both its own ends.
std::pair<std::string_view, std::string_view> EndsOfRange(std::string_view item) {
  for (const std::string_view dash : {"-", "–"}) {
    for (size_t at = item.find(dash); at != std::string_view::npos; at = item.find(dash, at + 1)) {
      const std::string_view first = Unpadded(item.substr(0, at));
      const std::string_view last = Unpadded(item.substr(at + dash.size()));
      const std::optional<Serial> from = SerialOf(first);
      const std::optional<Serial> to = SerialOf(last);
      if (from && to && from->first == to->first) return {first, last};
    }
  }
  return {item, item};
}

// Gathers ranges of the cards that have serials, at a cost that does not grow with their lengths.
class SerialRanges {
 public:
  struct Entry {
    Serial serial;
    int card;
    int opened = 0;  // The ranges that begin here, less those that ended just before.
  };

  explicit SerialRanges(std::vector<Entry> entries) : entries_(std::move(entries)) {
    std::ranges::sort(entries_, {}, &Entry::serial);
  }

  absl::Status Add(std::string_view item) {
    const auto [first, last] = EndsOfRange(item);
    if (first == item && item.find('-') != std::string_view::npos && !Named(item).ok()) {
      return InvalidField("", fmt::format("{} is not the id of a card, and the two ends of a range "
                                          "must differ only in the number at their end",
                                          Quoted(item)));
    }
    ASSIGN_OR_RETURN(const std::span<Entry> from, Named(first));
    ASSIGN_OR_RETURN(const std::span<Entry> to, Named(last));
    if (from.data() > to.data()) {
      return InvalidField("",
                          fmt::format("{} runs backwards; put the lower id first", Quoted(item)));
    }
    ++from.front().opened;
    if (&to.back() != &entries_.back()) --(&to.back() + 1)->opened;
    return absl::OkStatus();
  }

  void Mark(std::vector<bool>& selected) const {
    int open = 0;
    for (const Entry& entry : entries_) {
      open += entry.opened;
      if (open > 0) selected[entry.card] = true;
    }
  }

 private:
  absl::StatusOr<std::span<Entry>> Named(std::string_view id) {
    const std::optional<Serial> serial = SerialOf(id);
    if (!serial) return UnknownCard("", id);
    const auto [begin, end] = std::ranges::equal_range(entries_, *serial, {}, &Entry::serial);
    if (begin == end) return UnknownCard("", id);
    return std::span(begin, end);
  }

  std::vector<Entry> entries_;
};

absl::StatusOr<std::vector<std::string_view>> ItemsOfList(std::string_view list) {
  std::vector<std::string_view> items;
  for (size_t start = 0, end = 0; start < list.size(); start = end + 1) {
    end = std::min(list.find_first_of(kItemEnds, start), list.size());
    const std::string_view item = Unpadded(list.substr(start, end - start));
    if (item.size() > kMaxItemBytes) return UnknownCard("", item);
    if (!item.empty()) items.push_back(item);
    RETURN_IF_ERROR(CheckLimit("", items.size(), kMaxListedItems, "ids and ranges"));
  }
  if (!items.empty()) return items;
  return InvalidField(
      "", fmt::format("{} names no card; give ids and ranges, such as 1-120, 200", Quoted(list)));
}

}  // namespace

void BingoRoster::Names::Add(std::string_view name) {
  text_ += name;
  starts_.push_back(static_cast<uint32_t>(text_.size()));
}

void BingoRoster::Names::Truncate(int count) {
  starts_.resize(count + 1);
  text_.resize(starts_.back());
}

BingoRoster::Wanted::Wanted(std::string_view text)
    : hash(static_cast<uint32_t>(absl::HashOf(absl::string_view(text.data(), text.size())))),
      id(text) {}

std::optional<int> BingoRoster::CardWith(std::string_view id) const {
  if (ascending_ > 0 && !Precedes(ids_[ascending_ - 1], id)) {
    const auto cards = std::views::iota(0, ascending_);
    const int card = *std::ranges::lower_bound(cards, id, Precedes, [&](int i) { return ids_[i]; });
    if (ids_[card] == id) return card;
  }
  if (cards_.empty()) return std::nullopt;
  const auto entry = cards_.find(Wanted(id));
  return entry == cards_.end() ? std::nullopt : std::optional(entry->card);
}

absl::Status BingoRoster::Add(std::span<const std::string> ids,
                              std::span<const std::string> owners) {
  const int before = ids_.size();
  for (const std::string& id : ids) {
    const int card = ids_.size();
    if (const std::optional<int> holder = CardWith(id)) {
      for (int added = before; added < card; ++added) cards_.erase(Wanted(ids_[added]));
      ids_.Truncate(before);
      ascending_ = std::min(ascending_, before);
      return InvalidField(Element("ids", card - before),
                          fmt::format("{} is already the id of card number {}; ids must differ",
                                      Quoted(id), *holder + 1));
    }
    ids_.Add(id);
    if (card == ascending_ && (card == 0 || Precedes(ids_[card - 1], id))) {
      ++ascending_;
    } else {
      cards_.insert(Entry{Wanted(id).hash, card});
    }
  }
  for (const std::string& owner : owners) owners_.Add(owner);
  return absl::OkStatus();
}

absl::StatusOr<int> BingoRoster::Find(std::string_view field, std::string_view id) const {
  if (const std::optional<int> card = CardWith(id)) return *card;
  std::vector<int> alike;
  for (int card = 0; card < ids_.size(); ++card) {
    if (PlainNumber(ids_[card]) == PlainNumber(id)) alike.push_back(card);
  }
  if (alike.size() == 1) return alike.front();
  return UnknownCard(field, id);
}

absl::StatusOr<std::vector<bool>> BingoRoster::Select(std::string_view list) const {
  std::vector<bool> selected(ids_.size(), list.empty());
  if (list.empty()) return selected;
  ASSIGN_OR_RETURN(const std::vector<std::string_view> items, ItemsOfList(list));
  std::vector<SerialRanges::Entry> entries;
  entries.reserve(ids_.size());
  for (int card = 0; card < ids_.size(); ++card) {
    if (const auto serial = SerialOf(ids_[card])) entries.push_back({*serial, card});
  }
  SerialRanges ranges(std::move(entries));
  for (const std::string_view item : items) {
    if (const std::optional<int> card = CardWith(item)) {
      selected[*card] = true;
    } else {
      RETURN_IF_ERROR(ranges.Add(item));
    }
  }
  ranges.Mark(selected);
  return selected;
}

size_t BingoRoster::HeldBytes() const {
  return ids_.HeldBytes() + owners_.HeldBytes() + cards_.capacity() * (sizeof(Entry) + 1);
}

}  // namespace oddswright::services
