#include "oddswright/io/history.h"

#include <algorithm>
#include <array>
#include <deque>
#include <span>
#include <utility>

#include "base/status_macros.h"
#include "fmt/core.h"
#include "sdk/src/io/history/hand_source.h"

namespace oddswright::io {
namespace {

constexpr size_t kLinesToSniff = 50;
constexpr int kChunkHands = 20'000;
constexpr size_t kMaxShoeHands = 1'000'000;

// Gives another source's hands last to first.
class ReversedSource final : public HandSource {
 public:
  explicit ReversedSource(std::unique_ptr<HandSource> source) : source_(std::move(source)) {}

  absl::StatusOr<bool> Next(FileHand& hand) override {
    while (source_) {
      ASSIGN_OR_RETURN(const bool read, source_->Next(hand));
      if (read) hands_.push_back(hand);
      if (!read) source_ = nullptr;
    }
    if (hands_.empty()) return false;
    hand = hands_.back();
    hands_.pop_back();
    std::swap(hand.starts_shoe, shoe_due_);  // A shoe's first hand in the file is its last.
    return true;
  }

 private:
  std::unique_ptr<HandSource> source_;
  std::deque<FileHand> hands_;
  bool shoe_due_ = true;
};

absl::StatusOr<std::unique_ptr<HandSource>> OpenAnyShape(const SourceContext& context) {
  ASSIGN_OR_RETURN(const Lines first_lines, context.input.PeekLines(kLinesToSniff));
  if (std::unique_ptr<HandSource> json = OpenJson(context, first_lines)) return json;
  ASSIGN_OR_RETURN(std::unique_ptr<HandSource> table, OpenTable(context, first_lines));
  if (table) return table;
  return OpenLines(context, first_lines);
}

// Something that may happen on many lines.
struct Oddity {
  int64_t count = 0;
  int64_t first_line = 0;

  void Note(int64_t line) {
    if (count++ == 0) first_line = line;
  }
  void Report(std::string_view what, std::vector<std::string>& notes) const {
    if (count == 0) return;
    notes.push_back(fmt::format("{} {}{}", what,
                                count == 1 ? "once" : fmt::format("{} times", count),
                                first_line == 0 ? "" : fmt::format(", from line {}", first_line)));
  }
};

void Append(const FileHand& hand, v1::HistoryChunk& chunk) {
  if (hand.starts_shoe) chunk.add_shoe_starts(chunk.winners_size());
  chunk.add_winners(hand.winner);
  chunk.mutable_cards()->Add(hand.cards.begin(), hand.cards.end());
  chunk.mutable_totals()->Add(hand.totals.begin(), hand.totals.end());
  chunk.add_lines(hand.line);
}

void ClearIfAllAbsent(google::protobuf::RepeatedField<int32_t>& column) {
  if (std::count(column.begin(), column.end(), FileHand::kAbsent) == column.size()) column.Clear();
}

// A gap before the last card becomes a card without a rank, which the service refuses.
void AddCards(std::span<const int16_t> codes,
              google::protobuf::RepeatedPtrField<v1::PlayingCard>& cards) {
  while (!codes.empty() && codes.back() == FileHand::kAbsent) codes = codes.first(codes.size() - 1);
  for (const int code : codes) {
    v1::PlayingCard& card = *cards.Add();
    if (code == FileHand::kAbsent) continue;
    card.set_rank(code % FileHand::kSuitFactor);
    card.set_suit(static_cast<v1::Suit>(code / FileHand::kSuitFactor));
  }
}

v1::HandRecord RecordOf(const FileHand& hand) {
  v1::HandRecord record;
  record.set_winner(hand.winner);
  record.set_player_pair(hand.pairs[0]);
  record.set_banker_pair(hand.pairs[1]);
  record.set_natural(hand.natural);
  if (hand.HasCards()) {
    AddCards(std::span(hand.cards).first(3), *record.mutable_cards()->mutable_player());
    AddCards(std::span(hand.cards).last(3), *record.mutable_cards()->mutable_banker());
  }
  if (hand.winner == v1::WINNER_UNSPECIFIED && !hand.HasCards()) {
    const int lead = hand.totals[1] - hand.totals[0];
    record.set_winner(lead == 0  ? v1::WINNER_TIE
                      : lead > 0 ? v1::WINNER_BANKER
                                 : v1::WINNER_PLAYER);
  }
  return record;
}

}  // namespace

class HistoryReader::State {
 public:
  State(TextInput& input, Vocabulary vocabulary, HistoryOptions options)
      : input_(input), vocabulary_(std::move(vocabulary)), options_(std::move(options)) {}

  const TextInput& input() const { return input_; }

  // The next hand, or null at the end.
  const FileHand* next() const { return has_next_ ? &next_ : nullptr; }

  absl::Status Open() {
    ASSIGN_OR_RETURN(source_, OpenAnyShape({input_, vocabulary_, notes_}));
    if (options_.newest_first) source_ = std::make_unique<ReversedSource>(std::move(source_));
    RETURN_IF_ERROR(Advance());
    return has_next_ ? absl::OkStatus() : input_.Error("there are no hands in it");
  }

  // A reader that has failed fails again, rather than go on without the hands that it held.
  const absl::Status& failure() const { return failure_; }
  absl::Status Fail(absl::Status status) { return failure_ = std::move(status); }

  absl::Status Advance() {
    const int64_t last_number = next_.number;
    const int64_t last_line = next_.line;
    const absl::StatusOr<bool> read = source_->Next(next_);
    if (!read.ok()) return Fail(read.status());
    has_next_ = *read;
    if (has_next_ && !next_.starts_shoe) RETURN_IF_ERROR(FollowNumbers(last_number));
    if (options_.one_shoe) next_.starts_shoe = false;
    if (has_next_ && next_.starts_shoe && std::exchange(shoe_hands_, 0) == 1) {
      lone_hands_.Note(last_line);
    }
    ++shoe_hands_;
    return absl::OkStatus();
  }

  // An empty cell says no once the file has shown that it keeps that mark.
  void AppendMarks(v1::HistoryChunk& chunk) {
    const std::array marks = {next_.pairs[0], next_.pairs[1], next_.natural};
    for (size_t i = 0; i < marks.size(); ++i) {
      keeps_mark_[i] |= marks[i] || next_.denied[i];
      chunk.add_marks(keeps_mark_[i] ? int{marks[i]} : FileHand::kAbsent);
    }
  }

  std::vector<std::string> Notes() const {
    std::vector<std::string> notes = notes_;
    gaps_.Report("the hand numbers skip", notes);
    repeats_.Report("a hand number is repeated (every row counts as a hand)", notes);
    lone_hands_.Report("a shoe ends after one hand", notes);
    return notes;
  }

 private:
  // Hand numbers that start again mark a new shoe; otherwise they must not fall.
  absl::Status FollowNumbers(int64_t last) {
    const int64_t number = next_.number;
    if (last == FileHand::kAbsent || number == FileHand::kAbsent) return absl::OkStatus();
    if (number == last) repeats_.Note(next_.line);
    if (number - 1 > last) gaps_.Note(next_.line);
    if (number >= last) return absl::OkStatus();
    next_.starts_shoe = true;
    if (number <= 1) return absl::OkStatus();
    const std::string problem = fmt::format(
        "hand {} follows hand {}; {}", number, last,
        options_.newest_first ? "is the newest hand really first?"
                              : "if the newest hand comes first, say so with --newest-first");
    return Fail(next_.line == 0 ? input_.Error(problem) : input_.ErrorAt(next_.line, problem));
  }

  TextInput& input_;
  Vocabulary vocabulary_;
  HistoryOptions options_;
  std::vector<std::string> notes_;
  std::unique_ptr<HandSource> source_;
  absl::Status failure_;
  FileHand next_;
  bool has_next_ = false;
  int64_t shoe_hands_ = 0;
  Oddity lone_hands_;  // A damaged shoe label, or the rows of several tables mixed.
  Oddity gaps_;
  Oddity repeats_;
  std::array<bool, 3> keeps_mark_{};
};

absl::StatusOr<HistoryReader> HistoryReader::Create(TextInput& input,
                                                    const HistoryOptions& options) {
  ASSIGN_OR_RETURN(Vocabulary vocabulary, Vocabulary::Create(options.codes));
  auto state = std::make_unique<State>(input, std::move(vocabulary), options);
  RETURN_IF_ERROR(state->Open());
  return HistoryReader(std::move(state));
}

HistoryReader::HistoryReader(std::unique_ptr<State> state) : state_(std::move(state)) {}
HistoryReader::HistoryReader(HistoryReader&&) noexcept = default;
HistoryReader& HistoryReader::operator=(HistoryReader&&) noexcept = default;
HistoryReader::~HistoryReader() = default;

absl::StatusOr<std::optional<v1::HistoryChunk>> HistoryReader::NextChunk() {
  RETURN_IF_ERROR(state_->failure());
  if (state_->next() == nullptr) return std::nullopt;
  v1::HistoryChunk chunk;
  while (state_->next() != nullptr && chunk.winners_size() < kChunkHands) {
    Append(*state_->next(), chunk);
    state_->AppendMarks(chunk);
    RETURN_IF_ERROR(state_->Advance());
  }
  ClearIfAllAbsent(*chunk.mutable_cards());
  ClearIfAllAbsent(*chunk.mutable_totals());
  ClearIfAllAbsent(*chunk.mutable_marks());
  return chunk;
}

absl::StatusOr<std::optional<HistoryShoe>> HistoryReader::NextShoe() {
  RETURN_IF_ERROR(state_->failure());
  if (state_->next() == nullptr) return std::nullopt;
  HistoryShoe shoe;
  do {
    if (shoe.hands.size() == kMaxShoeHands) {
      return state_->Fail(
          state_->input().Error(fmt::format("a shoe has over {} hands", kMaxShoeHands)));
    }
    shoe.hands.push_back(RecordOf(*state_->next()));
    shoe.lines.push_back(state_->next()->line);
    RETURN_IF_ERROR(state_->Advance());
  } while (state_->next() != nullptr && !state_->next()->starts_shoe);
  return shoe;
}

std::vector<std::string> HistoryReader::Notes() const { return state_->Notes(); }

}  // namespace oddswright::io
