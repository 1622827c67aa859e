#include "core/bingo/live/live_room.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/bingo/calls.h"

namespace oddswright::bingo {
namespace {

constexpr uint32_t kLastCard = (1 << 27) - 1;  // That a Holder can name.

}  // namespace

absl::StatusOr<LiveRoom> LiveRoom::Open(std::span<const Pattern> stages,
                                        const std::stop_token& stop) {
  if (stages.empty()) return InvalidField("stages", "a game needs at least one stage");
  RETURN_IF_ERROR(CheckLimit("stages", stages.size(), kMaxStages, "stages"));
  LiveRoom room;
  for (const Pattern& pattern : stages) {
    RETURN_IF_ERROR(CheckNotStopped(stop));
    ASSIGN_OR_RETURN(Stage stage, Stage::Of(pattern, stop));
    room.stages_.push_back(std::move(stage));
  }
  room.holders_.resize(room.format().balls() + 1);
  return room;
}

absl::Status LiveRoom::AddCards(std::span<const Card> cards) {
  RETURN_IF_ERROR(CheckRoomFor(cards.size()));
  const int cells = format().cells();
  for (const Card& card : cards) {
    for (int cell = 0; cell < cells; ++cell) {
      const MarkSet bit = layout().BitOf(cell);
      if (bit == 0) continue;
      holders_[card.number(cell)].push_back({static_cast<uint32_t>(cards_.size()) & kLastCard,
                                             static_cast<uint32_t>(std::countr_zero(bit)) % 32});
    }
    cards_.push_back(card);
  }
  const uint8_t to_go = stage().ToGo(0);
  marks_.resize(cards_.size());
  to_go_.resize(cards_.size(), to_go);
  to_go_counts_[to_go] = static_cast<int>(cards_.size());
  return absl::OkStatus();
}

absl::Status LiveRoom::CheckRoomFor(size_t cards) const {
  if (!calls_.empty()) return InvalidField("", "cards can be added only before the first call");
  return CheckLimit("", cards_.size() + cards, kLastCard + 1, "cards");
}

absl::Status LiveRoom::Call(int ball) {
  RETURN_IF_ERROR(CheckNextCall(format(), calls_, ball));
  if (cards_.empty()) return InvalidField("", "the room has no cards; add some before calling");
  if (is_over()) {
    return InvalidField(
        "", fmt::format("{} comes too late; the game ended on call {}", ball, calls_.size()));
  }
  calls_.push_back(ball);
  Toggle(ball);
  while (!is_over() && to_go_counts_[0] > 0) {
    results_.push_back({static_cast<int>(calls_.size()), CardsToGo(0, to_go_counts_[0])});
    if (!is_over()) Recount();
  }
  return absl::OkStatus();
}

absl::Status LiveRoom::TakeBack() {
  if (calls_.empty()) return InvalidField("", "no ball has been called");
  Toggle(calls_.back());
  calls_.pop_back();
  const auto undone = [&](const StageResult& result) { return result.call > std::ssize(calls_); };
  if (std::erase_if(results_, undone) > 0) Recount();
  return absl::OkStatus();
}

std::vector<int> LiveRoom::CardsToGo(int to_go, int most) const {
  std::vector<int> found(std::min(most, to_go_counts_[to_go]));
  auto next = to_go_.begin();
  for (int& card : found) {
    next = std::find(next, to_go_.end(), to_go);
    card = static_cast<int>(next++ - to_go_.begin());
  }
  return found;
}

size_t LiveRoom::HeldBytes() const {
  const size_t stage_bytes = layout().rows() * (kRowSize + sizeof(uint32_t));
  const size_t card_bytes =
      sizeof(Card) + sizeof(MarkSet) + 1 + format().numbers_per_card() * sizeof(Holder);
  return stages_.size() * stage_bytes + cards_.size() * card_bytes;
}

// The look-ups miss the cache, so they have a loop to themselves, in which many can be under way.
void LiveRoom::Toggle(int ball) {
  const Stage& current = stage();
  const std::deque<Holder>& holders = holders_[ball];
  for (const Holder holder : holders) {
    marks_[holder.card] ^= MarkSet{1} << holder.bit;
    --to_go_counts_[to_go_[holder.card]];
  }
  for (const Holder holder : holders) to_go_[holder.card] = current.ToGo(marks_[holder.card]);
  for (const Holder holder : holders) ++to_go_counts_[to_go_[holder.card]];
}

void LiveRoom::Recount() {
  const Stage& current = stage();
  for (size_t card = 0; card < cards_.size(); ++card) to_go_[card] = current.ToGo(marks_[card]);
  to_go_counts_ = {};
  for (const uint8_t to_go : to_go_) ++to_go_counts_[to_go];
}

}  // namespace oddswright::bingo
