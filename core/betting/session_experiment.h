// A trial is one session. It starts a fresh shoe, the one that a ShoeExperiment deals in the same
// trial, and takes a new one whenever that is finished.

#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "core/baccarat/simulation/dealer.h"
#include "core/baccarat/simulation/procedure.h"
#include "core/baccarat/simulation/shoe_batch.h"
#include "core/betting/plan.h"
#include "core/betting/session.h"
#include "core/betting/session_tally.h"
#include "core/simulation/experiment.h"

namespace oddswright::betting {

class SessionExperiment : public Experiment {
 public:
  // Told of each hand once it is settled, with the number of its shoe from 0.
  using Watcher =
      std::function<void(uint32_t shoe, const baccarat::DealtHand&, const Wager&, const Session&)>;

  SessionExperiment(baccarat::Procedure procedure, Plan plan);

  std::string_view scheme() const override { return baccarat::kScheme; }
  const TallyLayout& layout() const override { return tally_.layout(); }
  uint64_t LeastSlice() const override { return SessionsAtOnce(); }

  const Plan& plan() const { return plan_; }
  const SessionTally& tally() const { return tally_; }

  // One session, played to its end. It must not outlive the experiment.
  Session Replay(uint64_t seed, uint64_t trial, const Watcher& watcher = {}) const;

 private:
  uint64_t SessionsAtOnce() const;
  void PlayOnKernel(uint64_t seed, TrialRange trials, Tally& tally) const override;
  void PlayOnTwin(uint64_t seed, TrialRange trials, Tally& tally) const override;
  void PlayBatch(baccarat::ShoeId first, baccarat::ShoeBatch& batch,
                 std::span<Session> sessions) const;
  void PlayByCards(const baccarat::ShoeBatch& batch, int lane, Session& session) const;

  baccarat::Procedure procedure_;
  Plan plan_;
  SessionTally tally_;
  baccarat::Detail detail_;
  bool reads_cards_;  // If so, each hand is settled from its cards, and these two are not used.
  std::vector<HandResult> results_;
  std::vector<uint16_t> result_of_code_;
};

}  // namespace oddswright::betting
