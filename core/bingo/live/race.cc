#include "core/bingo/live/race.h"

#include <algorithm>
#include <cstring>

namespace oddswright::bingo {

std::optional<int> Race::CompletingCall(const MarkedCards& cards, int card) const {
  if (table_.ToGo(cards.marks(card)) > 0) return std::nullopt;
  int too_few = 0;
  int enough = cards.call_count();
  while (too_few + 1 < enough) {
    const int middle = (too_few + enough) / 2;
    (table_.ToGo(cards.MarksAfter(card, middle)) == 0 ? enough : too_few) = middle;
  }
  return enough;
}

void Race::Start(const MarkedCards& cards, std::span<const CardStatus> statuses) {
  is_running_ = true;
  const int counted = static_cast<int>(to_go_.size());
  to_go_.resize(cards.size());
  for (int card = counted; card < cards.size(); ++card) {
    to_go_[card] =
        table_.ToGo(cards.marks(card)) | (statuses[card] == CardStatus::kInPlay ? 0 : kOutOfPlay);
  }
  for (const uint8_t to_go : std::span(to_go_).subspan(counted)) ++counts_[to_go];
}

void Race::Stop() {
  is_running_ = false;
  to_go_.clear();
  counts_ = {};
}

// The look-ups miss the cache, so they have a loop to themselves, in which many can be under way.
// Most cards are in the same few counts, so neighbours add to different copies of them.
std::vector<int> Race::Update(const MarkedCards& cards, std::span<const int> changed) {
  std::vector<uint8_t> fresh(changed.size());
  for (size_t i = 0; i < changed.size(); ++i) fresh[i] = table_.ToGo(cards.marks(changed[i]));

  std::vector<int> completed;
  std::array<Counts, 4> changes{};
  uint8_t* const to_go = to_go_.data();
  for (size_t i = 0; i < changed.size(); ++i) {
    const uint8_t before = to_go[changed[i]];
    const uint8_t after = fresh[i] | (before & kOutOfPlay);
    to_go[changed[i]] = after;
    --changes[i % changes.size()][before];
    ++changes[i % changes.size()][after];
    if (after == 0 && before != 0) completed.push_back(changed[i]);
  }
  for (const Counts& change : changes) {
    for (size_t n = 0; n < counts_.size(); ++n) counts_[n] += change[n];
  }
  return completed;
}

std::vector<int> Race::CardsToGo(int to_go, int most) const {
  std::vector<int> found(std::min(most, counts_[to_go]));
  size_t next = 0;
  for (int& card : found) {
    const void* match = std::memchr(&to_go_[next], to_go, to_go_.size() - next);
    card = static_cast<int>(static_cast<const uint8_t*>(match) - to_go_.data());
    next = card + 1;
  }
  return found;
}

}  // namespace oddswright::bingo
