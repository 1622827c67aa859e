// A first line with "=" in it gives the codes, or after ":" a --column. The length picks the other
// options.

#include <algorithm>
#include <optional>

#include "base/status_macros.h"
#include "oddswright/io/history.h"
#include "tests/fuzz/harness.h"

namespace oddswright::fuzz {
namespace {

// Each gives the number of hands.
absl::StatusOr<int64_t> ReadChunks(io::HistoryReader& reader) {
  for (int64_t hands = 0;;) {
    ASSIGN_OR_RETURN(const std::optional<v1::HistoryChunk> chunk, reader.NextChunk());
    if (!chunk) return hands;
    const int size = chunk->winners_size();
    Require(chunk->cards().empty() || chunk->cards_size() == 6 * size, "six cards to a hand");
    Require(chunk->totals().empty() || chunk->totals_size() == 2 * size, "two totals to a hand");
    for (const v1::HistoryChunk::Wagers& wagers : chunk->wagers()) {
      for (const int amounts : {wagers.stakes_size(), wagers.payouts_size()}) {
        Require(amounts == 0 || amounts == size, "an amount to a hand");
      }
    }
    hands += size;
  }
}

absl::StatusOr<int64_t> ReadShoes(io::HistoryReader& reader) {
  for (int64_t hands = 0;;) {
    ASSIGN_OR_RETURN(const std::optional<io::HistoryShoe> shoe, reader.NextShoe());
    if (!shoe) return hands;
    Require(!shoe->hands.empty() && shoe->lines.size() == shoe->hands.size(), "a line to a hand");
    hands += std::ssize(shoe->hands);
  }
}

// Zero if the file is refused.
int64_t CountHands(const std::string& bytes, const io::HistoryOptions& options, auto read) {
  io::TextInput input = io::TextInput::FromBytes(bytes);
  if (bytes.size() % 7 == 0) input.Choose({.columns = {"result=2"}});
  if (bytes.starts_with(':')) input.Choose({.columns = {bytes.substr(0, bytes.find('\n'))}});
  absl::StatusOr<io::HistoryReader> reader = io::HistoryReader::Create(input, options);
  if (!Accepted(reader)) return 0;
  const absl::StatusOr<int64_t> hands = read(*reader);
  RequirePrintable(reader->Summary());
  std::ranges::for_each(reader->Notes(), RequirePrintable);
  return Accepted(hands) ? *hands : 0;
}

}  // namespace

void Fuzz(const std::string& bytes) {
  io::HistoryOptions options{.newest_first = bytes.size() % 4 == 1,
                             .one_shoe = bytes.size() % 8 == 2};
  if (bytes.size() % 5 == 0) options.shoes = io::HistoryOptions::Shoes::kDown;
  std::string file = bytes;
  if (const size_t end = bytes.find('\n');
      bytes.find('=') < end && !bytes.starts_with("sep") && !bytes.starts_with(':')) {
    options.codes = bytes.substr(0, end);
    file.erase(0, end);
  }
  const int64_t hands = CountHands(file, options, ReadChunks);
  Require(hands == CountHands(file, options, ReadShoes), "chunks and shoes hold the same hands");
  options.keep_bad_rows = true;
  const int64_t audited = CountHands(file, options, ReadChunks);
  Require(hands == 0 || audited == hands, "an audit reads what other commands do");
  options.bets = {"banker", "dragon-7"};
  options.bets.resize(1 + bytes.size() % 2);
  CountHands(file, options, ReadChunks);
}

}  // namespace oddswright::fuzz
