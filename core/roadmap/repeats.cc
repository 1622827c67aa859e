#include "core/roadmap/repeats.h"

#include <algorithm>
#include <cstdint>
#include <vector>

#include "absl/hash/hash.h"
#include "absl/strings/string_view.h"

namespace oddswright::roadmap {
namespace {

// Words are looked up at every place, but indexed only at every fourth. They are three symbols
// shorter than the least repeat, which so holds one that is indexed.
constexpr size_t kStride = 4;

// A word that is commoner than this is itself being repeated, and its first places will do.
constexpr int kMostPlacesOfAWord = 8;

constexpr size_t kSymbolsPerPoll = 1 << 16;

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

  // By a word's hash, with linear probing: its place over the stride, plus one.
  std::vector<uint32_t> index(2 * (text.size() / stride + 1));
  size_t unbroken = 0;
  size_t first_untaken = 0;
  for (size_t end = 1; end <= text.size(); ++end) {
    if (end % kSymbolsPerPoll == 0 && stop.stop_requested()) return;
    unbroken = text[end - 1] == kBreak ? 0 : unbroken + 1;
    if (unbroken < word_length) continue;
    const size_t place = end - word_length;
    const std::string_view word = text.substr(place, word_length);
    size_t slot = absl::Hash<absl::string_view>()({word.data(), word.size()}) % index.size();
    int places = 0;
    Repeat longest{};
    for (; index[slot] != 0; slot = slot + 1 == index.size() ? 0 : slot + 1) {
      const size_t earlier = (index[slot] - 1) * stride;
      if (text.substr(earlier, word_length) != word) continue;
      ++places;
      if (place < first_untaken) continue;
      const Repeat repeat = Extended(text, earlier, place, first_untaken);
      if (repeat.length > longest.length) longest = repeat;
    }
    if (place % stride == 0 && places < kMostPlacesOfAWord) {
      index[slot] = static_cast<uint32_t>(place / stride + 1);
    }
    if (longest.length < least_length) continue;
    take(longest);
    first_untaken = longest.later + longest.length;
  }
}

}  // namespace oddswright::roadmap
