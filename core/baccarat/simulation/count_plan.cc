#include "core/baccarat/simulation/count_plan.h"

#include <algorithm>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "core/baccarat/odds/count_tags.h"
#include "core/baccarat/odds/linear_count.h"

namespace oddswright::baccarat {
namespace {

absl::Status CheckCountOptions(const CountOptions& options) {
  const size_t tags = options.tags.size();
  if (tags != 0 && tags != kValues && tags != kRanks && tags != kDeckCards) {
    return InvalidField("tags", fmt::format("there are {} tags; give 10 (ace to ten), 13 (ace to "
                                            "king) or 52 (by rank and suit)",
                                            tags));
  }
  for (size_t i = 0; i < tags; ++i) {
    RETURN_IF_ERROR(
        CheckRange(Element("tags", i), options.tags[i], -Count::kMaxTag, Count::kMaxTag));
  }
  if (options.level) {
    if (tags > 0) return InvalidField("level", "it is for deriving tags, and tags were given");
    RETURN_IF_ERROR(CheckRange("level", *options.level, 1, kMaxTagLevel));
  }
  const bool one_more =
      options.trigger && std::ranges::count(options.triggers, *options.trigger) == 0;
  RETURN_IF_ERROR(CheckLimit("triggers", options.triggers.size() + (one_more ? 1 : 0),
                             CountPlan::kMaxTriggers, "triggers"));
  for (size_t i = 0; i < options.triggers.size(); ++i) {
    RETURN_IF_ERROR(Within(Element("triggers", i), Trigger::Check(options.triggers[i])));
  }
  return options.trigger ? Within("trigger", Trigger::Check(*options.trigger)) : absl::OkStatus();
}

absl::StatusOr<CountOptions> WithDefaults(CountOptions options, const Bet& bet,
                                          const LinearCount& model) {
  const bool derived = options.tags.empty();
  if (derived) options.tags = model.DeriveTags(options.level.value_or(kDefaultTagLevel));
  options.level.reset();
  const bool counts = std::ranges::any_of(options.tags, [](int tag) { return tag != 0; });
  options.perfect_play |= !counts || bet.detail() != Detail::kValue;
  if (!counts) {
    if (!options.trigger && options.triggers.empty()) return options;
    return InvalidField(options.trigger ? "trigger" : "triggers",
                        derived
                            ? fmt::format("{} has no count, since no card's removal changes its "
                                          "edge; without a trigger, perfect play is shown",
                                          Quoted(bet.name()))
                            : "the tags are all zero, so there is no count");
  }
  std::vector<double>& triggers = options.triggers;
  if (triggers.empty()) triggers = model.UsefulTriggers(options.tags);
  if (options.trigger) triggers.push_back(*options.trigger);
  for (double& trigger : triggers) trigger += 0.0;  // Never minus zero.
  std::ranges::sort(triggers);
  triggers.erase(std::unique(triggers.begin(), triggers.end()), triggers.end());
  return options;
}

}  // namespace

absl::StatusOr<CountPlan> CountPlan::Create(std::vector<Procedure> cuts, Bet bet,
                                            CountOptions options, const std::stop_token& stop) {
  RETURN_IF_ERROR(CheckCountOptions(options));
  if (bet.terms().offered) {
    return InvalidField("bet", fmt::format("{} is offered on some hands only; a count is for a bet "
                                           "that can be placed before any hand",
                                           Quoted(bet.name())));
  }
  ASSIGN_OR_RETURN(PreparedBet prepared, Within("bet", PreparedBet::Create(bet, stop)));
  const LinearCount model(prepared, bet.unit(), cuts.front().options().decks);
  CountPlan plan(std::move(cuts), std::move(bet), std::move(prepared), model.fresh_edge());
  ASSIGN_OR_RETURN(plan.options_, WithDefaults(std::move(options), plan.bet_, model));

  const std::vector<int>& tags = plan.options_.tags;
  plan.correlation_ = model.Correlation(tags);
  plan.detail_ = std::max(plan.bet_.detail(), DetailOfCounts(tags.size()));
  plan.tags_.resize(CountsIn(plan.detail_));
  for (int index = 0; index < kDeckCards; ++index) {
    const Card card = CardOfDeck(index);
    plan.tags_[CountOf(card, plan.detail_)] = tags[CountOf(card, DetailOfCounts(tags.size()))];
  }
  for (const double trigger : plan.options_.triggers) plan.triggers_.emplace_back(trigger);
  return plan;
}

CountPlan::CountPlan(std::vector<Procedure> cuts, Bet bet, PreparedBet prepared,
                     Fraction fresh_edge)
    : cuts_(std::move(cuts)),
      bet_(std::move(bet)),
      prepared_(std::move(prepared)),
      fresh_edge_(std::move(fresh_edge)) {}

}  // namespace oddswright::baccarat
