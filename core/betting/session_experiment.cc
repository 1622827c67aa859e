#include "core/betting/session_experiment.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/baccarat/odds/outcome_list.h"
#include "core/baccarat/simulation/outcome_code.h"
#include "core/baccarat/simulation/pay_table.h"
#include "core/simulation/turn.h"

namespace oddswright::betting {

using baccarat::ShoeBatch;

SessionExperiment::SessionExperiment(baccarat::Procedure procedure, Plan plan)
    : procedure_(std::move(procedure)),
      plan_(std::move(plan)),
      tally_(plan_),
      detail_(baccarat::DetailOf(plan_.bets())),
      reads_cards_(std::ranges::any_of(plan_.bets(), &baccarat::Bet::reads_cards)) {
  if (reads_cards_) return;
  result_of_code_.resize(OutcomeCodes(detail_));
  for (const baccarat::Outcome& outcome : baccarat::OutcomeList::For(detail_).all()) {
    result_of_code_[CodeOf(outcome)] = static_cast<uint16_t>(results_.size());
    results_.push_back(HandResult::Of(plan_, outcome));
  }
}

Session SessionExperiment::Replay(uint64_t seed, uint64_t trial, const Watcher& watcher) const {
  Session session(plan_);
  for (uint32_t shoe = 0; !session.ending(); ++shoe) {
    KeepToTurn();
    baccarat::Dealer dealer(procedure_, {seed, trial, shoe});
    session.NewShoe();
    while (!session.ending()) {
      const std::optional<baccarat::DealtHand> hand = dealer.NextHand();
      if (!hand) break;
      const Wager wager = session.Play(HandResult::Of(plan_, hand->held()));
      if (watcher) watcher(shoe, *hand, wager, session);
    }
  }
  return session;
}

// Labouchère's list can grow by an item a hand, so its longest sessions leave some lanes idle.
uint64_t SessionExperiment::SessionsAtOnce() const {
  constexpr int kMostListItems = 2'000'000;
  if (plan_.staking() != StakingSystem::kLabouchere) return ShoeBatch::kShoes;
  return std::clamp(kMostListItems / plan_.hands(), 1, ShoeBatch::kShoes);
}

void SessionExperiment::PlayOnTwin(uint64_t seed, TrialRange trials, Tally& tally) const {
  for (uint64_t trial = trials.begin; trial < trials.end; ++trial) {
    tally_.Add(Replay(seed, trial), trial, tally);
  }
}

void SessionExperiment::PlayOnKernel(uint64_t seed, TrialRange trials, Tally& tally) const {
  ShoeBatch batch(procedure_, detail_);
  std::vector<Session> all(SessionsAtOnce(), Session(plan_));
  while (!trials.empty()) {
    const std::span sessions = std::span(all).first(std::min<uint64_t>(trials.size(), all.size()));
    PlayBatch({seed, trials.begin}, batch, sessions);
    for (const Session& session : sessions) tally_.Add(session, trials.begin++, tally);
  }
}

void SessionExperiment::PlayBatch(baccarat::ShoeId first, ShoeBatch& batch,
                                  std::span<Session> sessions) const {
  for (Session& session : sessions) session.Restart();
  std::vector<baccarat::OutcomeCode> outcomes;
  for (int hands_wanted = plan_.hands(); hands_wanted > 0; ++first.shoe) {
    KeepToTurn();
    batch.Deal(first, hands_wanted);
    hands_wanted = 0;
    for (int lane = 0; lane < std::ssize(sessions); ++lane) {
      Session& session = sessions[lane];
      session.NewShoe();
      if (reads_cards_) {
        PlayByCards(batch, lane, session);
      } else {
        for (const baccarat::OutcomeCode outcome : batch.Hands(lane, outcomes)) {
          if (session.ending()) break;
          session.Play(results_[result_of_code_[outcome]]);
        }
      }
      if (session.ending()) continue;
      hands_wanted = std::max(hands_wanted, plan_.hands() - session.totals().hands);
    }
  }
}

void SessionExperiment::PlayByCards(const ShoeBatch& batch, int lane, Session& session) const {
  for (int stretch = 0; stretch < batch.stretches() && !session.ending(); ++stretch) {
    if (batch.outcome(lane, stretch) == baccarat::kNoHand) continue;
    session.Play(HandResult::Of(plan_, batch.held(lane, stretch)));
  }
}

}  // namespace oddswright::betting
