#include "oddswright/io/history.h"

#include <algorithm>
#include <span>
#include <utility>

#include "base/status_macros.h"
#include "base/text.h"
#include "fmt/core.h"
#include "sdk/src/io/history/shape.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

constexpr int kChunkHands = 20'000;
constexpr int kChunkBadRows = 500;
constexpr size_t kMaxShoeHands = 1'000'000;

// A shoe's first hand in the file is then its last.
void Reverse(std::vector<FileHand>& hands) {
  std::ranges::reverse(hands);
  for (bool shoe_due = true; FileHand & hand : hands) std::swap(hand.starts_shoe, shoe_due);
}

// The key over the JSON list that a row is, or is in.
std::string ListKeyOf(const Row& row) {
  return row.name.empty() && row.envelope ? row.envelope->key : row.name;
}

// "shoe" for "Shoe 12".
std::string KeyWord(const std::string& key) {
  std::string word = Squeezed(key);
  std::erase_if(word, IsDigit);
  return word;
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
    notes.push_back(fmt::format("{} {}, from line {}", what,
                                count == 1 ? "once" : fmt::format("{} times", count), first_line));
  }
};

// A column stays empty until some hand has a value for it.
void Append(std::span<const int16_t> values, int hands_before,
            google::protobuf::RepeatedField<int32_t>& column) {
  if (column.empty()) {
    if (std::ranges::count(values, FileHand::kAbsent) == std::ssize(values)) return;
    column.Resize(hands_before * static_cast<int>(values.size()), FileHand::kAbsent);
  }
  for (const int16_t value : values) column.Add(value);
}

void Append(const FileHand& hand, v1::HistoryChunk& chunk) {
  if (hand.starts_shoe) chunk.add_shoe_starts(chunk.winners_size());
  if (hand.fault) {
    v1::HistoryChunk::BadRow& row = *chunk.add_bad_rows();
    row.set_index(chunk.winners_size());
    row.set_problem(*hand.fault);
  }
  Append(hand.cards, chunk.winners_size(), *chunk.mutable_cards());
  Append(hand.totals, chunk.winners_size(), *chunk.mutable_totals());
  Append(hand.marks, chunk.winners_size(), *chunk.mutable_marks());
  chunk.add_winners(hand.winner);
  chunk.add_lines(hand.line);
}

// Hands that have none, as bad rows do not, get zeros.
void AddWagers(const std::string& bet, std::span<const std::vector<FileWager>> hands, size_t index,
               v1::HistoryChunk& chunk) {
  v1::HistoryChunk::Wagers wagers;
  const auto set = [&](auto& column, int hand, const std::optional<double>& amount) {
    if (!amount) return;
    column.Resize(chunk.winners_size(), 0);
    column.Set(hand, *amount);
  };
  for (int hand = 0; hand < chunk.winners_size(); ++hand) {
    if (hands[hand].empty()) continue;
    set(*wagers.mutable_stakes(), hand, hands[hand][index].stake);
    set(*wagers.mutable_payouts(), hand, hands[hand][index].payout);
  }
  wagers.set_bet(bet);
  if (wagers.stakes_size() + wagers.payouts_size() > 0) *chunk.add_wagers() = std::move(wagers);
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
  record.set_player_pair(hand.marks[0] > 0);
  record.set_banker_pair(hand.marks[1] > 0);
  record.set_natural(hand.marks[FileHand::kNaturalMark] > 0);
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
      : records_(input), vocabulary_(std::move(vocabulary)), options_(std::move(options)) {}

  const TextInput& input() const { return records_.input(); }
  const std::vector<std::string>& bets() const { return options_.bets; }

  // The next hand, or null at the end.
  const FileHand* next() const { return next_ < hands_.size() ? &hands_[next_] : nullptr; }

  absl::Status Open() {
    RETURN_IF_ERROR(
        records_.Open([this](const Row& row) { return IsHistoryRecord(row, vocabulary_); }));
    ASSIGN_OR_RETURN(shape_, FindHistoryShape({records_, vocabulary_, options_}));
    RETURN_IF_ERROR(ReadRows(options_.newest_first    ? SIZE_MAX
                             : options_.keep_bad_rows ? kSampleSize
                                                      : 1));
    if (hands_.empty()) return input().Error("there are no hands in it");
    // A reading under which most rows are bad is the wrong reading.
    const auto is_bad = [](const FileHand& hand) { return hand.fault != nullptr; };
    if (2 * std::ranges::count_if(hands_, is_bad) > std::ssize(hands_)) {
      return ErrorIn(*std::ranges::find_if(hands_, is_bad));
    }
    if (options_.newest_first) Reverse(hands_);
    return Follow(hands_.front());
  }

  // A reader that has failed fails again, rather than go on without the hands that it held.
  const absl::Status& failure() const { return failure_; }
  absl::Status Fail(absl::Status status) { return failure_ = std::move(status); }

  absl::Status Advance() {
    if (++next_ == hands_.size()) {
      hands_.clear();
      next_ = 0;
      RETURN_IF_ERROR(Fail(ReadRows(1)));
    }
    return next() == nullptr ? absl::OkStatus() : Fail(Follow(hands_[next_]));
  }

  absl::Status ErrorIn(const FileHand& hand) const {
    // A document may be all on one line.
    const auto index = hands_read_ - std::ssize(hands_) + (&hand - hands_.data());
    const bool needs_count = records_.is_json() && hand.line == 1 && !options_.newest_first;
    return input().ErrorAt(
        hand.line, (needs_count ? fmt::format("at hand {}: ", index + 1) : "") + *hand.fault);
  }

  std::string Summary() const {
    const auto counted = [](int64_t count, std::string_view thing) {
      return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
    };
    return fmt::format("{} in {}{}, {}", counted(good_hands_, "hand"), counted(shoes_, "shoe"),
                       bad_rows_ == 0 ? "" : " and " + counted(bad_rows_, "bad row"),
                       shape_->Description());
  }

  std::vector<std::string> Notes() const {
    std::vector<std::string> notes = records_.Notes();
    gaps_.Report("the hand numbers skip", notes);
    repeats_.Report("a hand number is repeated (every row counts as a hand)", notes);
    lone_hands_.Report("a shoe ends after one hand", notes);
    return notes;
  }

 private:
  // Until hands_ has this many, or the file ends.
  absl::Status ReadRows(size_t least) {
    while (hands_.size() < least && !at_end_) {
      const size_t before = hands_.size();
      if (!shape_->ReadMore(hands_)) RETURN_IF_ERROR(ReadRow());
      hands_read_ += std::ssize(hands_) - static_cast<int64_t>(before);
      for (size_t i = before; i < hands_.size() && !options_.keep_bad_rows; ++i) {
        if (hands_[i].fault) return ErrorIn(hands_[i]);
      }
    }
    return absl::OkStatus();
  }

  absl::Status ReadRow() {
    ASSIGN_OR_RETURN(const bool read, records_.Next(row_));
    at_end_ = !read;
    if (at_end_) {
      shape_->Finish(hands_);
    } else if (!IsEmptyShoe(row_, vocabulary_)) {
      RETURN_IF_ERROR(CheckEnvelope());
      shape_->Read(row_, hands_);
    }
    return absl::OkStatus();
  }

  // Lists under different words, such as "results" and "guesses", are not two shoes.
  absl::Status CheckEnvelope() {
    if (row_.envelope == nullptr || (row_.envelope == envelope_ && row_.name.empty()))
      return absl::OkStatus();
    envelope_ = row_.envelope;
    for (const Envelope* around : row_.Envelopes()) {
      for (const Field& field : around->fields) records_.NoteUnused(field.heading);
    }
    const std::string key = ListKeyOf(row_);
    if (!list_key_) list_key_ = key;
    if (KeyWord(key) == KeyWord(*list_key_)) return absl::OkStatus();
    return input().ErrorAt(
        row_.line,
        fmt::format("{} and {} each hold results; say which are the hands with --column result=KEY",
                    Quoted(*list_key_), Quoted(key)));
  }

  absl::Status Follow(FileHand& hand) {
    const int64_t last = std::exchange(last_number_, hand.number);
    if (!hand.starts_shoe) RETURN_IF_ERROR(FollowNumbers(last, hand));
    if (options_.one_shoe) hand.starts_shoe = false;
    if (hand.starts_shoe || shoes_ == 0) ++shoes_;
    if (hand.starts_shoe && std::exchange(shoe_hands_, 0) == 1) lone_hands_.Note(last_line_);
    last_line_ = hand.line;
    ++shoe_hands_;
    ++(hand.fault ? bad_rows_ : good_hands_);
    return absl::OkStatus();
  }

  // Hand numbers that start again mark a new shoe; otherwise they must not fall.
  absl::Status FollowNumbers(int64_t last, FileHand& hand) {
    if (last == FileHand::kAbsent || hand.number == FileHand::kAbsent) return absl::OkStatus();
    if (hand.number == last) repeats_.Note(hand.line);
    if (hand.number - 1 > last) gaps_.Note(hand.line);
    if (hand.number - 1 == last) ++rises_;
    if (hand.number >= last) return absl::OkStatus();
    hand.starts_shoe = hand.number <= 1;
    if (hand.starts_shoe) return absl::OkStatus();
    const std::string problem = fmt::format("hand {} follows hand {}", hand.number, last);
    if (--rises_ < 0) {
      return input().ErrorAt(
          hand.line,
          problem + (options_.newest_first
                         ? "; is the newest hand really first?"
                         : "; if the newest hand comes first, say so with --newest-first"));
    }
    hand.Spoil(problem);
    return options_.keep_bad_rows ? absl::OkStatus() : input().ErrorAt(hand.line, problem);
  }

  Records records_;
  Vocabulary vocabulary_;
  HistoryOptions options_;
  std::unique_ptr<HistoryShape> shape_;
  absl::Status failure_;

  Row row_;
  std::shared_ptr<const Envelope> envelope_;
  std::optional<std::string> list_key_;
  bool at_end_ = false;
  std::vector<FileHand> hands_;  // Of the latest rows.
  size_t next_ = 0;
  int64_t hands_read_ = 0;

  // Of the hands up to the next.
  int64_t good_hands_ = 0;
  int64_t bad_rows_ = 0;
  int64_t shoes_ = 0;
  int64_t shoe_hands_ = 0;
  int64_t last_line_ = 0;
  int64_t last_number_ = FileHand::kAbsent;
  int64_t rises_ = 0;  // Of the numbers by one, less their falls.
  Oddity lone_hands_;  // A damaged shoe label, or the rows of several tables mixed.
  Oddity gaps_;
  Oddity repeats_;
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
  std::vector<std::vector<FileWager>> wagers;
  while (state_->next() != nullptr && chunk.winners_size() < kChunkHands &&
         chunk.bad_rows_size() < kChunkBadRows) {
    Append(*state_->next(), chunk);
    if (!state_->bets().empty()) wagers.push_back(state_->next()->wagers);
    RETURN_IF_ERROR(state_->Advance());
  }
  for (size_t i = 0; i < state_->bets().size(); ++i) AddWagers(state_->bets()[i], wagers, i, chunk);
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
    if (state_->next()->fault) return state_->Fail(state_->ErrorIn(*state_->next()));
    shoe.hands.push_back(RecordOf(*state_->next()));
    shoe.lines.push_back(state_->next()->line);
    RETURN_IF_ERROR(state_->Advance());
  } while (state_->next() != nullptr && !state_->next()->starts_shoe);
  return shoe;
}

std::string HistoryReader::Summary() const { return state_->Summary(); }

std::vector<std::string> HistoryReader::Notes() const { return state_->Notes(); }

}  // namespace oddswright::io
