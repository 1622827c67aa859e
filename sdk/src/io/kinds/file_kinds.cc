#include "sdk/src/io/kinds/file_kinds.h"

#include <array>
#include <optional>

#include "base/status_macros.h"
#include "oddswright/io/baccarat_bets.h"
#include "oddswright/io/bingo_cards.h"
#include "oddswright/io/bingo_pattern.h"
#include "oddswright/io/bingo_programme.h"
#include "oddswright/v1/baccarat_odds.pb.h"
#include "oddswright/v1/bingo_cards.pb.h"

namespace oddswright::io {
namespace {

using Read = absl::StatusOr<KindReading>;

// For a reader that gives one message, and has nothing to remark.
template <auto kReader>
Read AsItIs(TextInput& input, const KindOptions& /*options*/, const MessageSink& sink) {
  ASSIGN_OR_RETURN(const auto message, kReader(input));
  RETURN_IF_ERROR(sink(message));
  return KindReading();
}

absl::StatusOr<v1::CalculateBaccaratOddsRequest> BetsAsRequest(TextInput& input) {
  ASSIGN_OR_RETURN(const std::vector<v1::BaccaratBet> bets, ReadBets(input));
  v1::CalculateBaccaratOddsRequest request;
  request.mutable_bets()->Assign(bets.begin(), bets.end());
  return request;
}

Read AsCards(TextInput& input, const KindOptions& options, const MessageSink& sink) {
  ASSIGN_OR_RETURN(const CardFile file, ReadCardFile(input, options.format));
  v1::AuditBingoCardsRequest request;
  *request.mutable_format() = file.format;
  *request.mutable_cards() = file.Cards();
  RETURN_IF_ERROR(sink(request));
  return KindReading{file.summary, file.notes};
}

Read AsChunks(TextInput& input, const KindOptions& options, const MessageSink& sink) {
  ASSIGN_OR_RETURN(HistoryReader reader, HistoryReader::Create(input, options.history));
  while (true) {
    ASSIGN_OR_RETURN(const std::optional<v1::HistoryChunk> chunk, reader.NextChunk());
    if (!chunk) return KindReading{reader.Summary(), reader.Notes()};
    RETURN_IF_ERROR(sink(*chunk));
  }
}

Read AsShoes(TextInput& input, const KindOptions& options, const MessageSink& sink) {
  ASSIGN_OR_RETURN(HistoryReader reader, HistoryReader::Create(input, options.history));
  while (true) {
    ASSIGN_OR_RETURN(const std::optional<HistoryShoe> shoe, reader.NextShoe());
    if (!shoe) return KindReading{reader.Summary(), reader.Notes()};
    v1::AnalyzeRoadmapRequest request;
    request.mutable_hands()->Assign(shoe->hands.begin(), shoe->hands.end());
    RETURN_IF_ERROR(sink(request));
  }
}

}  // namespace

std::span<const FileKind> FileKinds() {
  using enum FileKind::Takes;
  constexpr const char* kLogForms = "The log: results, or hands and cards; as text, JSON or .xlsx";
  static constexpr auto kKinds = std::to_array<FileKind>({
      {"cards", "Bingo cards, as an AuditBingoCardsRequest",
       "Cards as CSV, grids or JSON; the format is told from them", "hall-cards.txt", kFormat,
       AsCards},
      {"pattern", "A bingo pattern, as a BingoPattern", "Pictures, or JSON", "line-or-corners.txt",
       kNothing, AsItIs<ReadBingoPattern>},
      {"programme", "A bingo programme, as a BingoNight", "One game or a night's, as JSON",
       "ninety-ball.json", kNothing, AsItIs<ReadBingoProgramme>},
      {"bets", "Baccarat bets, as a CalculateBaccaratOddsRequest", "One bet or several",
       "tiger-pair.json", kNothing, AsItIs<BetsAsRequest>},
      {"history", "A baccarat log, as a HistoryChunk on each line", kLogForms, "baccarat-hands.csv",
       kLogToAudit, AsChunks},
      {"shoes", "A baccarat log, as an AnalyzeRoadmapRequest for each shoe", kLogForms,
       "baccarat-hands.csv", kLog, AsShoes},
  });
  return kKinds;
}

}  // namespace oddswright::io
