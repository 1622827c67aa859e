#include <algorithm>
#include <optional>
#include <utility>

#include "core/roadmap/flat_return.h"
#include "core/roadmap/signals.h"
#include "oddswright/v1/history.pb.h"
#include "services/convert/baccarat.h"
#include "services/convert/roadmap.h"
#include "services/handler/handlers.h"
#include "services/roadmap/log_collector.h"

namespace oddswright::services {
namespace {

using SignalsResponse = v1::EvaluateRoadSignalsResponse;

class Evaluation {
 public:
  static absl::StatusOr<Evaluation> Create(v1::RoadSignalSettings settings,
                                           const CallContext& context) {
    if (!settings.has_decks()) settings.set_decks(baccarat::kDefaultDecks);
    if (!settings.has_significance()) settings.set_significance(kDefaultSignificance);
    ASSIGN_OR_RETURN(const baccarat::Shoe shoe, ShoeFromDecks(settings.decks(), context.limits));
    RETURN_IF_ERROR(CheckSignificance(settings.significance()));
    ASSIGN_OR_RETURN(const roadmap::PatternMinimums minimums,
                     Within("pattern_minimums", FromProto(settings.pattern_minimums())));
    *settings.mutable_pattern_minimums() = ToProto(minimums);
    return Evaluation(std::move(settings), shoe, minimums);
  }

  absl::Status Add(const roadmap::LoggedHand& hand) {
    if (hand.place.hand == 0) tally_.StartShoe();
    tally_.Add(hand.winner);
    return absl::OkStatus();
  }

  static size_t HeldBytes() { return 0; }

  SignalsResponse Finish(const std::stop_token& /*stop*/) const {
    SignalsResponse response;
    *response.mutable_settings() = settings_;
    *response.mutable_outcomes() = ToProto(tally_.outcomes());
    response.set_critical_z(roadmap::SignalCriticalZ(settings_.significance()));
    for (size_t signal = 0; signal < roadmap::kSignals; ++signal) {
      v1::SignalEvaluation& proto = *response.add_signals();
      proto = Evaluate(tally_.sequels()[signal], response.critical_z());
      proto.set_signal(static_cast<v1::RoadSignal>(signal + 1));
      // Findings are numbered from the weakest to the strongest.
      response.set_finding(std::max(response.finding(), proto.finding()));
    }
    return response;
  }

 private:
  Evaluation(v1::RoadSignalSettings settings, const baccarat::Shoe& shoe,
             const roadmap::PatternMinimums& minimums)
      : settings_(std::move(settings)), fair_(roadmap::ChancesIn(shoe)), tally_(minimums) {}

  v1::SignalEvaluation Evaluate(const roadmap::Sequels& sequels, double z) const {
    v1::SignalEvaluation proto;
    proto.set_hits(sequels.hits());
    proto.set_misses(sequels.decisions() - sequels.hits());
    proto.set_ties(sequels.hands() - sequels.decisions());
    proto.set_finding(v1::SIGNAL_FINDING_TOO_LITTLE_DATA);
    if (const auto rate = roadmap::MeasureHitRate(sequels, tally_.outcomes(), z)) {
      v1::SignalEvaluation::HitRate& hit_rate = *proto.mutable_hit_rate();
      hit_rate.set_value(rate->value);
      hit_rate.set_base(rate->base);
      hit_rate.set_low(rate->low);
      hit_rate.set_high(rate->high);
      if (sequels.decisions() >= roadmap::kLeastSignalDecisions) {
        proto.set_finding(rate->Departs() ? v1::SIGNAL_FINDING_DEPARTS
                                          : v1::SIGNAL_FINDING_NOTHING_FOUND);
      }
    }
    if (sequels.hands() > 0) {
      roadmap::FlatReturn flat_return;
      flat_return.Stake(baccarat::Winner::kBanker, sequels.named_banker, fair_);
      flat_return.Stake(baccarat::Winner::kPlayer, sequels.named_player, fair_);
      *proto.mutable_flat_return() = ToProto(flat_return, z);
    }
    return proto;
  }

  v1::RoadSignalSettings settings_;
  roadmap::OutcomeChances fair_;
  roadmap::SignalTally tally_;
};

}  // namespace

std::unique_ptr<Collector<v1::EvaluateRoadSignalsRequest, v1::EvaluateRoadSignalsResponse>>
EvaluateRoadSignals(const CallContext& context) {
  return std::make_unique<
      LogCollector<v1::EvaluateRoadSignalsRequest, SignalsResponse, Evaluation>>(context);
}

}  // namespace oddswright::services
