#include <algorithm>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "core/roadmap/card_counts.h"
#include "core/roadmap/flat_return.h"
#include "core/roadmap/randomness.h"
#include "core/roadmap/replay.h"
#include "core/roadmap/run_search.h"
#include "oddswright/v1/history.pb.h"
#include "services/convert/baccarat.h"
#include "services/convert/baccarat_bets.h"
#include "services/convert/roadmap.h"
#include "services/convert/values.h"
#include "services/handler/handlers.h"
#include "services/roadmap/log_collector.h"
#include "services/roadmap/log_returns.h"

namespace oddswright::services {
namespace {

using HistoryResponse = v1::AuditHistoryResponse;

constexpr double kDefaultBandZ = 1.96;

// A log that could miss a greater shift in banker's share is too short to call clean.
constexpr double kWidestUsefulShift = 0.05;

bool HasAlarm(const HistoryResponse& evidence) {
  const auto any_count = [](const v1::CardFrequencyTest& test) {
    return std::ranges::any_of(test.counts(), &v1::CardFrequencyTest::Count::alarm);
  };
  const auto any_run = [](const v1::RunSearch& search) { return search.alarms() > 0; };
  return std::ranges::any_of(evidence.tests(), &v1::RandomnessTest::alarm) ||
         std::ranges::any_of(evidence.frequency_tests(), any_count) ||
         std::ranges::any_of(evidence.run_searches(), any_run) ||
         std::ranges::any_of(evidence.running_returns(), &v1::RunningReturn::has_alarm);
}

HistoryResponse::Verdict VerdictOn(const HistoryResponse& evidence) {
  if (!evidence.fault_counts().empty()) return HistoryResponse::VERDICT_FAULTS_FOUND;
  if (HasAlarm(evidence)) return HistoryResponse::VERDICT_UNLIKELY_BY_CHANCE;
  const auto unfollowed = [](const v1::RunningReturn& bet) {
    return bet.unsettled_hands() > bet.hands();
  };
  return evidence.detectable_banker_shift() > kWidestUsefulShift ||
                 std::ranges::any_of(evidence.running_returns(), unfollowed)
             ? HistoryResponse::VERDICT_TOO_LITTLE_DATA
             : HistoryResponse::VERDICT_NOTHING_FOUND;
}

class Audit {
 public:
  static absl::StatusOr<Audit> Create(v1::HistoryAuditSettings settings,
                                      const CallContext& context) {
    if (!settings.has_decks()) settings.set_decks(baccarat::kDefaultDecks);
    if (!settings.has_significance()) settings.set_significance(kDefaultSignificance);
    if (!settings.has_band_z()) settings.set_band_z(kDefaultBandZ);
    ASSIGN_OR_RETURN(const baccarat::Shoe shoe, ShoeFromDecks(settings.decks(), context.limits));
    RETURN_IF_ERROR(CheckSignificance(settings.significance()));
    RETURN_IF_ERROR(CheckBetween("band_z", settings.band_z(), 0.1, 10));
    std::vector<roadmap::ReturnWatch> watches;
    if (!settings.bets().empty()) {
      ASSIGN_OR_RETURN(std::vector<baccarat::Bet> bets,
                       BetsFromProto(settings.bets(), context.limits));
      settings.clear_bets();
      for (const baccarat::Bet& bet : bets) *settings.add_bets() = ToProto(bet);
      ASSIGN_OR_RETURN(
          watches, roadmap::ReturnWatch::ForEach(std::move(bets), shoe, settings.significance() / 2,
                                                 context.stop));
    }
    return Audit(std::move(settings), shoe, LogReturns(std::move(watches)));
  }

  absl::Status StartChunk(const v1::HistoryChunk& chunk) { return returns_.StartChunk(chunk); }

  absl::Status Add(const roadmap::LoggedHand& hand) {
    replay_.Add(hand);
    if (hand.place.hand == 0) randomness_.StartShoe();
    randomness_.Add(hand.winner);
    cards_.Add(hand);
    runs_.Add(hand);
    return returns_.Add(hand,
                        [&](const std::string& problem) { replay_.AddPayoutFault(hand, problem); });
  }

  void AddBadRow(const roadmap::LogPlace& place, const std::string& problem) {
    replay_.AddBadRow(place, problem);
    runs_.Skip(place);
    returns_.Skip();
    if (place.hand == 0) randomness_.StartShoe();
  }

  size_t HeldBytes() const { return runs_.HeldBytes(); }

  HistoryResponse Finish(const std::stop_token& stop) {
    replay_.Finish();
    cards_.Finish();
    HistoryResponse response;
    *response.mutable_settings() = settings_;
    *response.mutable_outcomes() = ToProto(randomness_.outcomes());
    WriteFaults(response);
    const double level = AlarmLevel();
    response.set_alarm_level(level);
    WriteTests(level, response);
    for (const roadmap::CardTest test : CardTests()) {
      *response.add_frequency_tests() = ToProto(test, cards_.Run(test, level), level);
    }
    for (const roadmap::RunSearch& search : runs_.Search(level, stop)) {
      *response.add_run_searches() = ToProto(search);
    }
    WriteReturns(response);
    returns_.Write(response);
    response.set_verdict(VerdictOn(response));
    return response;
  }

 private:
  Audit(v1::HistoryAuditSettings settings, const baccarat::Shoe& shoe, LogReturns returns)
      : settings_(std::move(settings)),
        fair_(roadmap::ChancesIn(shoe)),
        replay_(shoe, kMaxListedFaults),
        cards_(shoe.size()),
        runs_(shoe.size(), fair_, kMaxListedFaults),
        returns_(std::move(returns)) {}

  std::vector<roadmap::CardTest> CardTests() const {
    std::vector tests = {roadmap::CardTest::kRanks, roadmap::CardTest::kSuits};
    std::erase_if(tests, [this](roadmap::CardTest test) { return !cards_.Allows(test); });
    return tests;
  }

  // Bonferroni's, over the searches for runs as one test, and every other that the log allows.
  // Running returns are judged before those are known, and take half of the significance.
  double AlarmLevel() const {
    int tests = 1 + static_cast<int>(CardTests().size());
    for (int kind = 0; kind < roadmap::kRandomnessTests; ++kind) {
      if (randomness_.Run(static_cast<roadmap::RandomnessTest>(kind), fair_)) ++tests;
    }
    const double share = settings_.bets().empty() ? 1 : 0.5;
    return share * settings_.significance() / std::max(tests, roadmap::kRandomnessTests);
  }

  void WriteFaults(HistoryResponse& response) const {
    response.set_replayed_hands(replay_.replayed_hands());
    response.set_shoes_unmarked(replay_.shoes_unmarked());
    for (const roadmap::Fault& fault : replay_.first_faults()) {
      v1::HandFault& proto = *response.add_faults();
      proto.set_kind(static_cast<v1::HandFault::Kind>(static_cast<int>(fault.kind) + 1));
      proto.set_shoe(fault.place.shoe);
      proto.set_hand(fault.place.hand);
      proto.set_line(fault.place.line);
      proto.set_description(fault.description);
    }
    for (int kind = 0; kind < roadmap::kFaultKinds; ++kind) {
      if (replay_.fault_counts()[kind] == 0) continue;
      HistoryResponse::FaultCount& proto = *response.add_fault_counts();
      proto.set_kind(static_cast<v1::HandFault::Kind>(kind + 1));
      proto.set_count(replay_.fault_counts()[kind]);
    }
  }

  void WriteTests(double level, HistoryResponse& response) const {
    for (int kind = 0; kind < roadmap::kRandomnessTests; ++kind) {
      v1::RandomnessTest& proto = *response.add_tests();
      proto.set_kind(static_cast<v1::RandomnessTest::Kind>(kind + 1));
      const auto result = randomness_.Run(static_cast<roadmap::RandomnessTest>(kind), fair_);
      if (!result) continue;
      proto.set_observed(result->observed);
      proto.set_expected(result->expected);
      proto.set_p_value(result->p_value);
      proto.set_alarm(result->p_value < level);
    }
    const roadmap::OutcomeCounts& outcomes = randomness_.outcomes();
    response.set_detectable_banker_shift(
        roadmap::DetectableShift(fair_.BankerShare(), outcomes.decisions(), level));
    response.set_detectable_tie_shift(roadmap::DetectableShift(fair_.tie, outcomes.hands(), level));
  }

  void WriteReturns(HistoryResponse& response) const {
    if (randomness_.outcomes().hands() == 0) return;
    using enum baccarat::Winner;
    for (const baccarat::Winner bet : {kBanker, kPlayer, kTie}) {
      roadmap::FlatReturn flat_return;
      flat_return.Stake(bet, randomness_.outcomes(), fair_);
      HistoryResponse::BetReturn& proto = *response.add_returns();
      proto.set_bet(roadmap::NameOf(bet));
      *proto.mutable_flat_return() = ToProto(flat_return, settings_.band_z());
    }
  }

  v1::HistoryAuditSettings settings_;
  roadmap::OutcomeChances fair_;
  roadmap::Replay replay_;
  roadmap::RandomnessTally randomness_;
  roadmap::CardCounts cards_;
  roadmap::RunSearcher runs_;
  LogReturns returns_;
};

}  // namespace

std::unique_ptr<Collector<v1::AuditHistoryRequest, v1::AuditHistoryResponse>> AuditHistory(
    const CallContext& context) {
  return std::make_unique<LogCollector<v1::AuditHistoryRequest, HistoryResponse, Audit>>(context);
}

}  // namespace oddswright::services
