#include "core/bingo/cards/inspection.h"

#include <algorithm>

#include "absl/container/flat_hash_set.h"
#include "absl/hash/hash.h"
#include "core/bingo/cards/card_keys.h"
#include "core/bingo/cards/strip.h"
#include "fmt/core.h"

namespace oddswright::bingo {

Findings FindRepeatedIds(std::span<const std::string> ids, int most_listed) {
  // Most sets are numbered in order, which is far quicker to confirm.
  const auto out_of_order = [](const std::string& id, const std::string& next) {
    return id.size() == next.size() ? id >= next : id.size() > next.size();
  };
  Findings findings(most_listed);
  if (std::adjacent_find(ids.begin(), ids.end(), out_of_order) == ids.end()) return findings;

  const auto hash = [&](int card) { return absl::Hash<std::string>()(ids[card]); };
  const auto equal = [&](int one, int other) { return ids[one] == ids[other]; };
  absl::flat_hash_set<int, decltype(hash), decltype(equal)> seen(ids.size(), hash, equal);
  for (int card = 0; card < std::ssize(ids); ++card) {
    const auto [first, is_new] = seen.insert(card);
    if (!is_new) findings.Add({card, "an earlier card has the same id", {}, *first});
  }
  return findings;
}

Inspection::Inspection(const Format& format, int most_listed)
    : format_(format),
      usage_(format),
      invalid_(most_listed),
      duplicates_(most_listed),
      irregular_(most_listed),
      broken_strips_(most_listed) {
  last_holder_.fill(-1);
}

void Inspection::Add(std::span<const int> numbers, Rows rows) {
  const absl::StatusOr<Card> card = Card::Create(format_, numbers, rows);
  if (card.ok()) {
    CheckForRepeat(*card);
    valid_.push_back(*card);
    positions_.push_back(cards_);
    usage_.Add(*card);
    for (std::string& problem : TicketIrregularities(format_, *card)) {
      irregular_.Add({cards_, std::move(problem)});
    }
  } else {
    CardFault fault = FindCardFault(format_, numbers, rows).value();
    invalid_.Add({cards_, std::move(fault.problem), fault.cell});
  }
  if (format_.is_ticket()) FollowStrip(card.ok() ? &*card : nullptr);
  ++cards_;
}

void Inspection::CheckForRepeat(const Card& card) {
  // Different cards with one fingerprint take the next free one.
  for (uint64_t fingerprint = Fingerprint(card);; ++fingerprint) {
    const auto [entry, is_new] =
        first_with_fingerprint_.try_emplace(fingerprint, static_cast<int>(valid_.size()));
    if (is_new) return;
    if (valid_[entry->second] != card) continue;
    duplicates_.Add({cards_, "it is the same as an earlier card", {}, positions_[entry->second]});
    return;
  }
}

void Inspection::FollowStrip(const Card* ticket) {
  const int place = cards_ % kStripTickets;
  if (place == 0) strip_is_broken_ = false;
  if (strip_is_broken_) return;
  if (std::optional<Finding> finding = JoinStrip(ticket)) {
    broken_strips_.Add(*std::move(finding));
    strip_is_broken_ = true;
  } else if (place == kStripTickets - 1) {
    ++strips_;
  }
}

std::optional<Finding> Inspection::JoinStrip(const Card* ticket) {
  if (ticket == nullptr) return Finding{cards_, "it is invalid"};
  const int strip_start = cards_ - cards_ % kStripTickets;
  for (int cell = 0; cell < format_.cells(); ++cell) {
    int& holder = last_holder_[ticket->number(cell)];
    if (holder >= strip_start) {
      return Finding{.card = cards_,
                     .problem = fmt::format("{} is already in its strip", ticket->number(cell)),
                     .other_card = holder};
    }
    holder = cards_;
  }
  return std::nullopt;
}

}  // namespace oddswright::bingo
