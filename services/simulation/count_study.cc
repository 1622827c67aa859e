#include "services/simulation/count_study.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "absl/strings/match.h"
#include "base/errors.h"
#include "base/status_macros.h"
#include "core/baccarat/simulation/count_experiment.h"
#include "services/convert/baccarat.h"
#include "services/convert/baccarat_bets.h"
#include "services/convert/baccarat_dealing.h"
#include "services/convert/values.h"

namespace oddswright::services {
namespace {

constexpr size_t kMaxCountCuts = 8;

v1::CountPlay PlayToProto(const baccarat::PlayFigures& figures) {
  v1::CountPlay proto;
  *proto.mutable_bet_rate() = ToProto(figures.bet_rate);
  *proto.mutable_units_per_shoe() = ToProto(figures.units_per_shoe);
  *proto.mutable_units_per_hundred_hands() = ToProto(figures.units_per_100_hands);
  if (figures.lead_over_next) *proto.mutable_lead_over_next() = ToProto(*figures.lead_over_next);
  if (!figures.of_bets) return proto;
  const baccarat::PlayFigures::OfBets& bets = *figures.of_bets;
  *proto.mutable_edge() = ToProto(bets.edge);
  proto.set_standard_deviation(bets.deviation_per_bet);
  proto.set_standard_deviation_per_hand(bets.deviation_per_hand);
  if (bets.n0) proto.set_n0(*bets.n0);
  if (bets.desirability_index) proto.set_desirability_index(*bets.desirability_index);
  return proto;
}

class CountStudy : public StudyOf<v1::CountResult, v1::CountTrace> {
 public:
  CountStudy(v1::CountExperiment rules, baccarat::CountPlan plan)
      : rules_(std::move(rules)), shoes_(std::move(plan)) {}

  const Experiment& experiment() const override { return shoes_; }

  uint64_t DefaultTrials() const override {
    constexpr double kTermsInASecond = 8e10;
    constexpr double kTermsToDealAHand = 1000;
    const double priced = plan().options().perfect_play ? 1 : 0.4;
    const double terms = kTermsToDealAHand + static_cast<double>(plan().prepared_bet().terms());
    const double fit = kTermsInASecond / (plan().deepest().MostHands() * priced * terms);
    uint64_t power = 1000;
    while (static_cast<double>(10 * power) <= fit) power *= 10;
    return std::max<uint64_t>(static_cast<uint64_t>(fit) / power, 1) * power;
  }

  std::vector<Headline> Headlines(const Tally& tally) const override {
    const size_t triggers = plan().triggers().size();
    size_t player = triggers > 0 ? shoes_.book().BestTrigger(0, tally) : 0;
    if (rules_.has_trigger()) {
      const std::vector<double>& all = plan().options().triggers;
      player = std::ranges::find(all, rules_.trigger()) - all.begin();
    }
    const baccarat::PlayFigures figures = shoes_.book().Read(0, player, tally);
    std::vector<Headline> headlines = {
        {"units-per-shoe", figures.units_per_shoe},
        {"bet-rate", figures.bet_rate},
        {"edge", figures.of_bets ? figures.of_bets->edge : Estimate()}};
    if (triggers > 0 && rules_.perfect_play()) {
      headlines.push_back(
          {"perfect-play-units-per-shoe", shoes_.book().Read(0, triggers, tally).units_per_shoe});
    }
    return headlines;
  }

  v1::CountResult Report(const Tally& tally, uint64_t /*seed*/) const override {
    v1::CountResult result;
    *result.mutable_experiment() = rules_;
    *result.mutable_house_edge() = ToProto(Fraction(-plan().fresh_edge()));
    if (plan().correlation()) result.set_correlation(*plan().correlation());
    for (size_t cut = 0; cut < plan().cuts().size(); ++cut) *result.add_cuts() = AtCut(cut, tally);
    return result;
  }

  v1::CountTrace Replay(uint64_t seed, uint64_t trial) const override {
    const baccarat::CountedShoe shoe = shoes_.Watch(seed, trial);
    const baccarat::WatchedShoe& watched = shoe.watched;
    v1::CountTrace trace;
    *trace.mutable_experiment() = rules_;
    trace.set_cut(watched.cut);
    for (const baccarat::Card card : watched.burned) *trace.add_burned() = ToProto(card);
    for (int i = 0; i < std::ssize(watched.hands); ++i) {
      v1::CountTrace::Step& step = *trace.add_steps();
      *step.mutable_hand() = ToProto(watched.hands[i]);
      step.set_running_count(watched.running_counts[i]);
      step.set_true_count(
          baccarat::Count::TrueCount(watched.running_counts[i], watched.unseen_cards[i]));
      step.set_edge(shoe.prices[i].edge);
      *step.mutable_net() = ToProto(Ratio(watched.hands[i].Net(plan().bet()), plan().bet().unit()));
      step.set_cuts(static_cast<int>(
          std::ranges::count_if(shoe.hands, [i](int hands) { return i < hands; })));
    }
    return trace;
  }

 private:
  const baccarat::CountPlan& plan() const { return shoes_.plan(); }

  v1::CountCut AtCut(size_t cut, const Tally& tally) const {
    const baccarat::CountBook& book = shoes_.book();
    v1::CountCut proto;
    proto.set_min_cut(plan().cuts()[cut].options().min_cut);
    proto.set_max_cut(plan().cuts()[cut].options().max_cut);
    *proto.mutable_hands_per_shoe() = ToProto(book.HandsPerShoe(cut, tally));
    const int triggers = rules_.triggers_size();
    for (int i = 0; i < triggers; ++i) {
      v1::CountPlay& play = *proto.add_triggers() = PlayToProto(book.Read(cut, i, tally));
      play.set_trigger(rules_.triggers(i));
    }
    if (rules_.perfect_play()) {
      *proto.mutable_perfect_play() = PlayToProto(book.Read(cut, triggers, tally));
    }
    if (triggers == 0) return proto;
    const auto best = static_cast<int>(book.BestTrigger(cut, tally));
    if (proto.triggers(best).units_per_shoe().value() <= 0) return proto;
    proto.set_best_trigger(rules_.triggers(best));
    proto.set_best_is_clear(best > 0 && proto.triggers(best).lead_over_next().low() > 0 &&
                            proto.triggers(best - 1).lead_over_next().high() < 0);
    return proto;
  }

  v1::CountExperiment rules_;
  baccarat::CountExperiment shoes_;
};

// The experiment's procedure at each of its cuts, from the least.
absl::StatusOr<std::vector<baccarat::Procedure>> CutsFromProto(
    const v1::CountExperiment& experiment, const Limits& limits) {
  RETURN_IF_ERROR(CheckLimit("cuts", experiment.cuts_size(), kMaxCountCuts, "cuts"));
  const auto decks = experiment.has_decks() ? std::optional(experiment.decks()) : std::nullopt;
  v1::BaccaratProcedure given = experiment.procedure();
  if (given.name().empty()) given.set_name("casino");
  const auto at = [&](int cut) {
    v1::BaccaratProcedure changed = given;
    changed.set_min_cut(cut);
    changed.set_max_cut(cut);
    return ProcedureFromProto(decks, changed, limits);
  };

  if (experiment.cuts().empty()) {
    ASSIGN_OR_RETURN(baccarat::Procedure own, ProcedureFromProto(decks, given, limits));
    std::vector<baccarat::Procedure> cuts = {std::move(own)};
    if (given.has_min_cut() || given.has_max_cut()) return cuts;
    if (!absl::EqualsIgnoreCase(given.name(), "casino")) return cuts;
    for (const int usual : {26, 52}) {  // A single deck has no room for the last.
      if (auto procedure = at(usual); procedure.ok()) cuts.push_back(*std::move(procedure));
    }
    return cuts;
  }
  for (int i = 0; i < experiment.cuts_size(); ++i) {
    const absl::Status status = at(experiment.cuts(i)).status();
    if (FieldOf(status).ends_with("_cut"))
      return InvalidField(Element("cuts", i), ProblemOf(status));
    RETURN_IF_ERROR(status);
  }
  const std::set<int> sorted(experiment.cuts().begin(), experiment.cuts().end());
  const int least = *sorted.begin();
  if ((given.has_min_cut() && given.min_cut() != least) ||
      (given.has_max_cut() && given.max_cut() != least)) {
    return InvalidField("cuts", "the procedure has a cut of its own; give either that or these");
  }
  std::vector<baccarat::Procedure> cuts;
  cuts.reserve(sorted.size());
  for (const int cut : sorted) cuts.push_back(*at(cut));
  return cuts;
}

void WriteCountDefaults(const baccarat::CountPlan& plan, v1::CountExperiment& experiment) {
  const baccarat::CountOptions& options = plan.options();
  experiment.set_decks(plan.deepest().options().decks);
  *experiment.mutable_procedure() = ToProto(plan.deepest());
  *experiment.mutable_bet() = ToProto(plan.bet());
  experiment.mutable_tags()->Assign(options.tags.begin(), options.tags.end());
  experiment.clear_level();
  experiment.clear_cuts();
  for (const baccarat::Procedure& cut : plan.cuts()) {
    if (cut.options().min_cut == cut.options().max_cut) experiment.add_cuts(cut.options().min_cut);
  }
  experiment.mutable_triggers()->Assign(options.triggers.begin(), options.triggers.end());
  experiment.set_perfect_play(options.perfect_play);
}

}  // namespace

absl::StatusOr<std::unique_ptr<StudyOf<v1::CountResult, v1::CountTrace>>> Prepare(
    v1::CountExperiment& experiment, const CallContext& context) {
  if (!experiment.has_bet()) experiment.mutable_bet()->set_name("dragon-7");
  ASSIGN_OR_RETURN(baccarat::Bet bet,
                   Within("bet", BetFromProto(experiment.bet(), context.limits)));
  ASSIGN_OR_RETURN(std::vector<baccarat::Procedure> cuts,
                   CutsFromProto(experiment, context.limits));
  baccarat::CountOptions options{
      .tags = {experiment.tags().begin(), experiment.tags().end()},
      .triggers = {experiment.triggers().begin(), experiment.triggers().end()},
      .perfect_play = experiment.perfect_play()};
  if (experiment.has_level()) options.level = experiment.level();
  if (experiment.has_trigger()) options.trigger = experiment.trigger();
  ASSIGN_OR_RETURN(baccarat::CountPlan plan,
                   baccarat::CountPlan::Create(std::move(cuts), std::move(bet), std::move(options),
                                               context.stop));
  WriteCountDefaults(plan, experiment);
  return std::make_unique<CountStudy>(experiment, std::move(plan));
}

}  // namespace oddswright::services
