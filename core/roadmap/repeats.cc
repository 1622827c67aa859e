#include "core/roadmap/repeats.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "absl/hash/hash.h"
#include "absl/strings/string_view.h"
#include "core/math/int128.h"

namespace oddswright::roadmap {
namespace {

// Words are looked up at every place, but indexed only at every fourth. They are three symbols
// shorter than the least repeat, which so holds one that is indexed.
constexpr size_t kStride = 4;

// A word that is commoner than this is itself being repeated, and its first places will do.
constexpr int kMostPlacesOfAWord = 8;

// The index is too large for the cache, so a word's slot is fetched this many places ahead.
constexpr size_t kLookAhead = 16;

constexpr size_t kSymbolsPerPoll = 1 << 16;

// Numbers by the hash of a word, with linear probing. The bits of a slot that no number needs hold
// more of the hash, so that most other words are passed over without a look at the text.
class WordIndex {
 public:
  struct Probe {
    size_t slot;
    uint32_t tag;
  };

  // The numbers are below `count`, and each is added at most once.
  explicit WordIndex(size_t count)
      : slots_(2 * count),
        tag_bits_(static_cast<uint32_t>(~uint64_t{0} << std::bit_width(count))) {}

  Probe Start(std::string_view word) const {
    const uint64_t hash = absl::Hash<absl::string_view>()({word.data(), word.size()});
    const auto slot = static_cast<size_t>(Uint128{hash} * slots_.size() >> 64);
    __builtin_prefetch(&slots_[slot]);
    return {slot, static_cast<uint32_t>(hash) & tag_bits_};
  }

  // Visits the numbers that may be the word's, oldest first, and leaves the probe ready for Add.
  void ForEach(Probe& probe, const auto& visit) const {
    for (size_t& at = probe.slot; slots_[at] != 0; at = at + 1 == slots_.size() ? 0 : at + 1) {
      if ((slots_[at] & tag_bits_) == probe.tag) visit(size_t{slots_[at] & ~tag_bits_} - 1);
    }
  }

  void Add(const Probe& probe, size_t number) {
    slots_[probe.slot] = probe.tag | static_cast<uint32_t>(number + 1);
  }

 private:
  std::vector<uint32_t> slots_;
  uint32_t tag_bits_;
};

// Grows a match both ways, but its later stretch no further back than `first`.
Repeat Extended(std::string_view text, size_t earlier, size_t later, size_t first) {
  const auto match = [&](size_t a, size_t b) { return text[a] == text[b] && text[a] != kBreak; };
  const size_t most = later - earlier;
  size_t length = 0;
  for (; length < most && earlier > 0 && later > first && match(earlier - 1, later - 1); ++length) {
    --earlier;
    --later;
  }
  while (length < most && later + length < text.size() && match(earlier + length, later + length)) {
    ++length;
  }
  return {earlier, later, length};
}

}  // namespace

void FindRepeats(std::string_view text, size_t least_length,
                 absl::FunctionRef<void(const Repeat&)> take, const std::stop_token& stop) {
  const size_t stride = std::min(kStride, least_length);
  const size_t word_length = least_length - stride + 1;
  if (text.size() < least_length) return;
  const size_t words = text.size() - word_length + 1;
  const auto word_at = [&](size_t place) { return text.substr(place, word_length); };

  WordIndex index(text.size() / stride + 1);  // Of places, over the stride.
  std::array<WordIndex::Probe, kLookAhead> probes{};
  const auto look_ahead = [&](size_t place) {
    if (place < words) probes[place % kLookAhead] = index.Start(word_at(place));
  };
  for (size_t place = 0; place < kLookAhead; ++place) look_ahead(place);

  size_t next_break = text.find(kBreak);
  size_t first_untaken = 0;
  for (size_t place = 0; place < words; ++place) {
    if ((place + 1) % kSymbolsPerPoll == 0 && stop.stop_requested()) return;
    WordIndex::Probe probe = probes[place % kLookAhead];
    look_ahead(place + kLookAhead);
    if (next_break < place) next_break = text.find(kBreak, place);
    if (next_break < place + word_length) continue;
    int places = 0;
    Repeat longest{};
    index.ForEach(probe, [&](size_t number) {
      if (word_at(number * stride) != word_at(place)) return;
      ++places;
      if (place < first_untaken) return;
      const Repeat repeat = Extended(text, number * stride, place, first_untaken);
      if (repeat.length > longest.length) longest = repeat;
    });
    if (place % stride == 0 && places < kMostPlacesOfAWord) index.Add(probe, place / stride);
    if (longest.length < least_length) continue;
    take(longest);
    first_untaken = longest.later + longest.length;
  }
}

}  // namespace oddswright::roadmap
