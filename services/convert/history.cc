#include "services/convert/history.h"

#include <cmath>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "services/convert/baccarat.h"
#include "services/convert/values.h"

namespace oddswright::services {
namespace {

constexpr int kAbsent = -1;
constexpr int kSuitFactor = 100;
constexpr int kMarks = 3;
constexpr size_t kMaxProblemBytes = 500;
constexpr int kHandsPerPoll = 1 << 10;

absl::Status CheckColumn(std::string_view field, int size, int64_t hands, int per_hand) {
  if (size == 0 || size == hands * per_hand) return absl::OkStatus();
  return InvalidField(field, fmt::format("there are {} for {} hands; give {} a hand, or none", size,
                                         hands, per_hand));
}

absl::Status CheckShape(const v1::HistoryChunk& chunk) {
  const int hands = chunk.winners_size();
  RETURN_IF_ERROR(CheckColumn("cards", chunk.cards_size(), hands, baccarat::kMaxHandCards));
  RETURN_IF_ERROR(CheckColumn("totals", chunk.totals_size(), hands, 2));
  RETURN_IF_ERROR(CheckColumn("marks", chunk.marks_size(), hands, kMarks));
  RETURN_IF_ERROR(CheckColumn("lines", chunk.lines_size(), hands, 1));
  for (int i = 0; i < chunk.shoe_starts_size(); ++i) {
    const int start = chunk.shoe_starts(i);
    if (start >= hands || start <= (i == 0 ? -1 : chunk.shoe_starts(i - 1))) {
      return InvalidField(
          Element("shoe_starts", i),
          fmt::format("{} is out of place; give rising indices of the {} hands", start, hands));
    }
  }
  return absl::OkStatus();
}

// `index` counts the chunk's sides: each hand's player, then its banker.
absl::Status DecodeSide(const v1::HistoryChunk& chunk, int index, roadmap::LoggedSide& side) {
  for (int i = 0; i < 3 && !chunk.cards().empty(); ++i) {
    const int code = chunk.cards(3 * index + i);
    if (code == kAbsent) continue;
    const int rank = code % kSuitFactor;
    const int suit = code / kSuitFactor;
    if (code < 0 || rank > baccarat::kRanks || suit > baccarat::kSuits ||
        (rank == baccarat::kAnyTen && suit != 0)) {
      return InvalidField(Element("cards", 3 * index + i),
                          fmt::format("{} is not a card; give -1, 0, or a rank of 1 to 13 plus 100 "
                                      "times a suit of 0 to 4",
                                      code));
    }
    side.cards[i] = {rank, static_cast<baccarat::Suit>(suit)};
  }
  if (chunk.totals().empty() || chunk.totals(index) == kAbsent) return absl::OkStatus();
  side.total = chunk.totals(index);
  if (*side.total >= 0 && *side.total < baccarat::kValues) return absl::OkStatus();
  return CheckRange(Element("totals", index), *side.total, kAbsent, baccarat::kValues - 1);
}

absl::Status DecodeMarks(const v1::HistoryChunk& chunk, int index, roadmap::LoggedHand& hand) {
  int at = kMarks * index;
  for (std::optional<bool>* mark :
       {&hand.player.pair_mark, &hand.banker.pair_mark, &hand.natural_mark}) {
    const int code = chunk.marks(at);
    if (code < kAbsent || code > 1) return CheckRange(Element("marks", at), code, kAbsent, 1);
    if (code != kAbsent) *mark = code == 1;
    ++at;
  }
  return absl::OkStatus();
}

absl::Status DecodeHand(const v1::HistoryChunk& chunk, int index, roadmap::LoggedHand& hand) {
  RETURN_IF_ERROR(DecodeSide(chunk, 2 * index, hand.player));
  RETURN_IF_ERROR(DecodeSide(chunk, 2 * index + 1, hand.banker));
  if (!chunk.marks().empty()) RETURN_IF_ERROR(DecodeMarks(chunk, index, hand));
  if (chunk.winners(index) != v1::WINNER_UNSPECIFIED) {
    const absl::StatusOr<baccarat::Winner> recorded = WinnerFromProto(chunk.winners(index));
    if (!recorded.ok()) return Within(Element("winners", index), recorded.status());
    hand.winner = *recorded;
  } else if (const std::optional<baccarat::Winner> winner = hand.WinnerByTotals()) {
    hand.winner = *winner;
  } else {
    return InvalidField(
        Element("winners", index),
        fmt::format("the hand{} has no winner, and neither four cards nor two totals to tell it by",
                    hand.place.line == 0 ? "" : fmt::format(" on line {}", hand.place.line)));
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status HistoryDecoder::Decode(
    const v1::HistoryChunk& chunk, absl::FunctionRef<absl::Status(const roadmap::LoggedHand&)> take,
    const std::stop_token& stop, const TakeBadRow& take_bad_row) {
  if (!take_bad_row && !chunk.bad_rows().empty()) {
    return InvalidField("bad_rows", "only an audit takes rows that could not be read");
  }
  hands_ += chunk.winners_size();
  RETURN_IF_ERROR(CheckLimit("winners", hands_, max_hands_, "hands in a log"));
  RETURN_IF_ERROR(CheckShape(chunk));
  auto next_start = chunk.shoe_starts().begin();
  auto next_bad = chunk.bad_rows().begin();
  for (int i = 0; i < chunk.winners_size(); ++i) {
    if (i % kHandsPerPoll == 0) RETURN_IF_ERROR(CheckNotStopped(stop));
    const bool starts_shoe = next_start != chunk.shoe_starts().end() && *next_start == i;
    if (starts_shoe) ++next_start;
    roadmap::LoggedHand hand;
    if (last_) hand.place = {last_->shoe + int{starts_shoe}, starts_shoe ? 0 : last_->hand + 1};
    if (!chunk.lines().empty()) hand.place.line = chunk.lines(i);
    last_ = hand.place;
    if (next_bad != chunk.bad_rows().end() && next_bad->index() == i) {
      take_bad_row(hand.place, Printable(Utf8Prefix((next_bad++)->problem(), kMaxProblemBytes)));
      continue;
    }
    RETURN_IF_ERROR(DecodeHand(chunk, i, hand));
    RETURN_IF_ERROR(take(hand));
  }
  if (next_bad == chunk.bad_rows().end()) return absl::OkStatus();
  return InvalidField(Element("bad_rows", next_bad - chunk.bad_rows().begin()),
                      fmt::format("{} is out of place; give rising indices of the {} hands",
                                  next_bad->index(), chunk.winners_size()));
}

absl::Status CheckSignificance(double significance) {
  return CheckBetween("significance", significance, 0.000001, 0.2);
}

v1::FlatReturn ToProto(const roadmap::FlatReturn& flat_return, double z) {
  v1::FlatReturn proto;
  proto.set_staked(flat_return.staked());
  proto.set_net(flat_return.net());
  proto.set_actual(flat_return.Actual());
  proto.set_exact(flat_return.Exact());
  proto.set_band(z * flat_return.StandardError());
  proto.set_within_band(std::abs(proto.actual() - proto.exact()) <= proto.band());
  return proto;
}

v1::CardFrequencyTest ToProto(roadmap::CardTest test, std::span<const roadmap::CardCount> counts,
                              double alarm_level) {
  v1::CardFrequencyTest proto;
  proto.set_kind(static_cast<v1::CardFrequencyTest::Kind>(static_cast<int>(test) + 1));
  for (const roadmap::CardCount& count : counts) {
    v1::CardFrequencyTest::Count& row = *proto.add_counts();
    row.set_name(std::string(count.name));
    row.set_observed(count.observed);
    row.set_expected(count.expected);
    row.set_p_value(count.p_value);
    row.set_alarm(count.p_value < alarm_level);
    row.set_detectable_cards(count.detectable_cards);
  }
  return proto;
}

v1::RunSearch ToProto(const roadmap::RunSearch& search) {
  const auto write = [](const roadmap::LogPlace& place, v1::RunSearch::Place& proto) {
    proto.set_shoe(place.shoe);
    proto.set_hand(place.hand);
    proto.set_line(place.line);
  };
  v1::RunSearch proto;
  proto.set_kind(static_cast<v1::RunSearch::Kind>(static_cast<int>(search.kind) + 1));
  proto.set_detectable_length(search.detectable_length);
  proto.set_alarms(search.alarms);
  for (const roadmap::UnlikelyRun& run : search.first_runs) {
    v1::RunSearch::Run& row = *proto.add_runs();
    write(run.place, *row.mutable_place());
    if (run.earlier) write(*run.earlier, *row.mutable_earlier());
    row.set_length(run.length);
    row.set_p_value(run.p_value);
  }
  return proto;
}

}  // namespace oddswright::services
