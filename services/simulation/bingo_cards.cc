#include <algorithm>
#include <utility>
#include <vector>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/bingo/cards/card_maker.h"
#include "core/bingo/cards/fair_design.h"
#include "core/bingo/cards/strip.h"
#include "oddswright/v1/bingo_cards.pb.h"
#include "services/convert/bingo.h"
#include "services/handler/handlers.h"
#include "services/handler/seed.h"

namespace oddswright::services {
namespace {

using Request = v1::GenerateBingoCardsRequest;
using Response = v1::GenerateBingoCardsResponse;

constexpr int kDefaultCount = bingo::kStripTickets;
constexpr int64_t kMostFirstId = 1'000'000'000'000'000;

// Whole strips, and well under 1 MiB even beside the echo of the largest pattern.
constexpr int kChunkCards = 1000 * bingo::kStripTickets;

class CardSource : public Source<Response> {
 public:
  CardSource(Request resolved, const bingo::Format& format, std::optional<bingo::FairDesign> fair,
             std::stop_token stop)
      : resolved_(std::move(resolved)),
        format_(format),
        maker_(format, DealingOf(resolved_, format), resolved_.seed()),
        fair_(std::move(fair)),
        stop_(std::move(stop)) {}

  absl::StatusOr<std::optional<Response>> Next() override {
    if (sent_ == resolved_.count()) return std::nullopt;
    RETURN_IF_ERROR(CheckNotStopped(stop_));
    Response response;
    if (sent_ == 0) {
      *response.mutable_request() = resolved_;
      response.set_scheme(std::string(bingo::kCardScheme));
      if (fair_) {
        ASSIGN_OR_RETURN(fair_cards_, fair_->Search(resolved_.seed(), stop_));
      }
    }
    const int cards = std::min(kChunkCards, resolved_.count() - sent_);
    const int64_t first_id = resolved_.has_first_id() ? resolved_.first_id() : 1;
    v1::BingoCards& chunk = *response.mutable_cards();
    chunk.mutable_numbers()->Reserve(cards * format_.cells());
    for (int i = 0; i < cards; ++i) {
      AppendCard(fair_ ? fair_cards_[sent_] : maker_.Next(), format_, chunk);
      chunk.add_ids(std::to_string(first_id + sent_++));
    }
    return response;
  }

  // The fingerprints that keep the cards distinct, in a table that is at least two-fifths full.
  size_t HeldBytes() const override { return size_t{21} * sent_; }

 private:
  static bingo::Dealing DealingOf(const Request& resolved, const bingo::Format& format) {
    const bool independent = format.is_ticket() ? resolved.single_tickets()
                                                : resolved.design() == v1::BINGO_CARD_DESIGN_RANDOM;
    return independent ? bingo::Dealing::kIndependent : bingo::Dealing::kBalanced;
  }

  Request resolved_;
  bingo::Format format_;
  bingo::CardMaker maker_;
  std::optional<bingo::FairDesign> fair_;
  std::vector<bingo::Card> fair_cards_;
  std::stop_token stop_;
  int sent_ = 0;
};

absl::Status CheckDesign(const Request& request, const bingo::Format& format) {
  if (!v1::BingoCardDesign_IsValid(request.design())) {
    return InvalidField("design", fmt::format("{} is no design; they are random, balanced and fair",
                                              static_cast<int>(request.design())));
  }
  if (request.single_tickets() &&
      (!format.is_ticket() || request.design() != v1::BINGO_CARD_DESIGN_RANDOM)) {
    return InvalidField("single_tickets",
                        "only random 90-ball tickets can be dealt singly, without strips");
  }
  if (request.design() == v1::BINGO_CARD_DESIGN_FAIR) return {};
  if (request.has_pattern()) {
    return InvalidField("pattern", "only the fair design is made for a pattern");
  }
  if (request.has_steps()) return InvalidField("steps", "only the fair design has a work budget");
  return {};
}

// Also fills in the request's pattern and steps.
absl::StatusOr<bingo::FairDesign> ResolveFairDesign(Request& request, const bingo::Format& format,
                                                    const Limits& limits) {
  ASSIGN_OR_RETURN(bingo::Pattern pattern,
                   Within("pattern", FromProto(request.pattern(), format, limits)));
  const auto steps = request.has_steps() ? std::optional(request.steps()) : std::nullopt;
  ASSIGN_OR_RETURN(
      bingo::FairDesign design,
      bingo::FairDesign::Create(std::move(pattern), request.count(), steps, limits.design_steps));
  *request.mutable_pattern() = ToProto(design.pattern());
  request.set_steps(design.steps());
  return design;
}

}  // namespace

absl::StatusOr<std::unique_ptr<Source<Response>>> GenerateBingoCards(const Request& request,
                                                                     const CallContext& context) {
  ASSIGN_OR_RETURN(const bingo::Format format, Within("format", FromProto(request.format())));
  Request resolved = request;
  *resolved.mutable_format() = ToProto(format);
  if (!request.has_count()) resolved.set_count(kDefaultCount);
  if (!request.has_seed()) resolved.set_seed(DrawSeed());
  if (request.design() == v1::BINGO_CARD_DESIGN_UNSPECIFIED) {
    resolved.set_design(v1::BINGO_CARD_DESIGN_RANDOM);
  }
  RETURN_IF_ERROR(CheckRange("count", resolved.count(), 1,
                             std::min<int64_t>(context.limits.cards, bingo::kMaxCardsMade)));
  RETURN_IF_ERROR(CheckRange("first_id", request.first_id(), 0, kMostFirstId));
  RETURN_IF_ERROR(CheckDesign(resolved, format));
  std::optional<bingo::FairDesign> fair;
  if (resolved.design() == v1::BINGO_CARD_DESIGN_FAIR) {
    ASSIGN_OR_RETURN(fair, ResolveFairDesign(resolved, format, context.limits));
  }
  return std::make_unique<CardSource>(std::move(resolved), format, std::move(fair), context.stop);
}

}  // namespace oddswright::services
