#include <string>
#include <vector>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/bingo/cards/inspection.h"
#include "core/bingo/cards/similarity.h"
#include "oddswright/v1/bingo_cards.pb.h"
#include "services/convert/bingo.h"
#include "services/convert/bingo_audit.h"
#include "services/handler/handlers.h"

namespace oddswright::services {
namespace {

using AuditRequest = v1::AuditBingoCardsRequest;
using AuditResponse = v1::AuditBingoCardsResponse;

constexpr int kDefaultClosestPairs = 10;
constexpr int kCardsBetweenPolls = 4096;
constexpr int kBytesPerCard = 100;  // Roughly, besides the text of its id.

absl::Status CheckOnlyCards(const AuditRequest& request) {
  constexpr std::string_view kProblem = "only the first request of an audit may set this";
  if (request.has_format()) return InvalidField("format", kProblem);
  if (request.include_similarity()) return InvalidField("include_similarity", kProblem);
  if (request.has_closest_pairs()) return InvalidField("closest_pairs", kProblem);
  return {};
}

class Auditor : public Collector<AuditRequest, AuditResponse> {
 public:
  explicit Auditor(CallContext context) : context_(std::move(context)) {}

  absl::Status Add(const AuditRequest& request) override {
    RETURN_IF_ERROR(inspection_ ? CheckOnlyCards(request) : Begin(request));
    return Within("cards", Inspect(request.cards()));
  }

  absl::StatusOr<AuditResponse> Finish() override {
    if (ids_.empty()) return InvalidField("cards", "there are no cards; an audit needs at least 1");
    AuditResponse response = ToProto(*inspection_, ids_);
    *response.mutable_repeated_ids() =
        ToProto(bingo::FindRepeatedIds(ids_, kMaxListedFaults), ids_);
    if (include_similarity_ && response.valid_cards() >= 2) {
      ASSIGN_OR_RETURN(const bingo::Similarity similarity,
                       CompareCards(inspection_->valid_cards(), inspection_->format(),
                                    closest_pairs_, context_.stop));
      *response.mutable_similarity() = ToProto(similarity, *inspection_, ids_);
    }
    return response;
  }

  size_t HeldBytes() const override { return held_bytes_; }

 private:
  absl::Status Begin(const AuditRequest& first) {
    ASSIGN_OR_RETURN(const bingo::Format format, Within("format", FromProto(first.format())));
    include_similarity_ = first.include_similarity();
    if (first.has_closest_pairs()) closest_pairs_ = first.closest_pairs();
    RETURN_IF_ERROR(CheckRange("closest_pairs", closest_pairs_, 0, kMaxListedFaults));
    inspection_.emplace(format, kMaxListedFaults);
    return {};
  }

  absl::Status Inspect(const v1::BingoCards& chunk) {
    const bingo::Format& format = inspection_->format();
    ASSIGN_OR_RETURN(const int count, CountCards(chunk, format, ids_.size()));
    RETURN_IF_ERROR(CheckLimit("numbers", ids_.size() + count, context_.limits.cards, "cards"));
    const bingo::Rows rows = chunk.rows_unknown() ? bingo::Rows::kUnknown : bingo::Rows::kKnown;
    for (int i = 0; i < count; ++i) {
      if (i % kCardsBetweenPolls == 0) RETURN_IF_ERROR(CheckNotStopped(context_.stop));
      const bool named = !chunk.ids().empty() && !chunk.ids(i).empty();
      ids_.push_back(named ? chunk.ids(i) : std::to_string(ids_.size() + 1));
      held_bytes_ += kBytesPerCard + ids_.back().size();
      inspection_->Add(NumbersOf(chunk, format, i), rows);
    }
    return {};
  }

  CallContext context_;
  bool include_similarity_ = false;
  int closest_pairs_ = kDefaultClosestPairs;
  std::optional<bingo::Inspection> inspection_;
  std::vector<std::string> ids_;
  size_t held_bytes_ = 0;
};

}  // namespace

std::unique_ptr<Collector<AuditRequest, AuditResponse>> AuditBingoCards(
    const CallContext& context) {
  return std::make_unique<Auditor>(context);
}

}  // namespace oddswright::services
