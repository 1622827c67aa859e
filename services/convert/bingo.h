// The shared messages of bingo.proto, to and from the core's types. An error's path starts inside
// the message; the caller adds the message's own with Within.

#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "core/bingo/card.h"
#include "core/bingo/format.h"
#include "core/bingo/pattern.h"
#include "oddswright/v1/bingo.pb.h"
#include "services/handler/limits.h"

namespace oddswright::services {

absl::StatusOr<bingo::Format> FromProto(const v1::BingoFormat& proto);
v1::BingoFormat ToProto(const bingo::Format& format);

absl::StatusOr<bingo::Pattern> FromProto(const v1::BingoPattern& proto, const bingo::Format& format,
                                         const Limits& limits);
v1::BingoPattern ToProto(const bingo::Pattern& pattern);
v1::BingoShapeKind ToProto(bingo::ShapeKind kind);

// Every preset of the 75-, 80-, 30- and 90-ball formats, in that order.
std::vector<v1::BingoPreset> BingoPresets();

// Cards with an id and an owner each. The owner is empty if none was given.
struct BingoCardSet {
  std::vector<bingo::Card> cards;
  std::vector<std::string> ids;
  std::vector<std::string> owners;
};

// How many cards `proto` holds, if it is well formed: whole cards, and ids and owners to match. It
// does not look at the numbers. An error counts names from `earlier`.
absl::StatusOr<int> CountCards(const v1::BingoCards& proto, const bingo::Format& format,
                               size_t earlier = 0);

// The numbers of one of the cards that CountCards counted.
std::span<const int> NumbersOf(const v1::BingoCards& proto, const bingo::Format& format, int card);

// Validates a chunk of cards that follows `earlier` others, when there may be `limit` in all. A bad
// card's error has the path "numbers[i]", so that it is card i / format.cells() of the chunk.
absl::StatusOr<BingoCardSet> FromProto(const v1::BingoCards& proto, const bingo::Format& format,
                                       int64_t limit, int64_t earlier = 0);

// Adds the card's numbers to `proto`.
void AppendCard(const bingo::Card& card, const bingo::Format& format, v1::BingoCards& proto);

// OK unless the pattern needs rows that some of the cards lack.
absl::Status CheckCardsCanPlay(std::span<const bingo::Card> cards, const bingo::Pattern& pattern);

// The Digest of the cards' numbers, a byte for each cell.
std::string DigestOfCards(std::span<const bingo::Card> cards, const bingo::Format& format);

}  // namespace oddswright::services
