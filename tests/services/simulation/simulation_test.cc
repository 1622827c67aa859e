#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <functional>
#include <random>
#include <vector>

#include "base/status_macros.h"
#include "oddswright/v1/simulation.pb.h"
#include "services/handler/digest.h"
#include "services/handler/handlers.h"
#include "services/simulation/checkpoint.h"
#include "services/simulation/host.h"
#include "services/simulation/snapshot.h"
#include "services/wire/checkpoint_bundle.h"
#include "tests/support/matchers.h"
#include "tests/support/simulations.h"

namespace oddswright::services {
namespace {

using test::EqualsProto;
using test::IsInvalid;
using test::Must;
using test::PairsRun;
using Response = v1::RunSimulationResponse;

absl::StatusOr<Response> Simulate(const v1::RunSimulationRequest& request,
                                  const CallContext& context = {}) {
  ThreadPool workers(7);
  Response last;
  RETURN_IF_ERROR(RunSimulation(request, context, {.workers = workers},
                                [&](Response snapshot) { last = std::move(snapshot); }));
  return test::Untimed(last);
}

std::string CheckpointOf(const std::string& fields) {
  return Must(Simulate(PairsRun(fields))).checkpoint();
}

std::string ShardCheckpoint(int index, int count) {
  return CheckpointOf(fmt::format("trials: 1001 shard {{ index: {} count: {} }}", index, count));
}

absl::StatusOr<Response> Merge(const std::vector<std::string>& checkpoints) {
  const auto merger = MergeSimulations({});
  for (const std::string& checkpoint : checkpoints) {
    v1::MergeSimulationsRequest request;
    request.set_checkpoint(checkpoint);
    RETURN_IF_ERROR(merger->Add(request));
  }
  ASSIGN_OR_RETURN(const v1::MergeSimulationsResponse merged, merger->Finish());
  return merged.simulation();
}

absl::StatusOr<Response> Resume(const std::string& checkpoint, const std::string& fields = "",
                                const CallContext& context = {}) {
  auto request = test::Proto<v1::RunSimulationRequest>(fields);
  request.set_checkpoint(checkpoint);
  return Simulate(request, context);
}

class EveryGame : public testing::TestWithParam<std::string> {
 protected:
  Response Play(const std::string& fields) const {
    return Must(Simulate(test::Proto<v1::RunSimulationRequest>(
        fmt::format("experiment {{ {} }} seed: 9 trials: 503 {}", GetParam(), fields))));
  }
};

TEST_P(EveryGame, GivesOneResultOnAnyThreadsInShardsAndResumed) {
  const Response whole = Play("threads: 1");
  EXPECT_EQ(whole.stop_reason(), v1::STOP_REASON_ALL_TRIALS);
  EXPECT_NE(whole.result_case(), Response::RESULT_NOT_SET);
  EXPECT_THAT(Play("threads: 7"), EqualsProto(whole));

  std::vector<std::string> shards;
  for (const int index : {2, 0, 1}) {
    shards.push_back(Play(fmt::format("shard {{ index: {} count: 3 }}", index)).checkpoint());
  }
  EXPECT_THAT(Must(Merge(shards)), EqualsProto(whole));
  shards.pop_back();
  EXPECT_THAT(Must(Resume(Must(Merge(shards)).checkpoint())), EqualsProto(whole));
}

// As if every default of the game had been added since the checkpoint was stored.
TEST_P(EveryGame, OpensACheckpointThatLacksDefaults) {
  StoredRun older = Must(UnsealCheckpoint(Play("shard { index: 0 count: 2 }").checkpoint()));
  *older.mutable_request()->mutable_experiment() = test::Proto<v1::Experiment>(GetParam());
  const std::string first = SealCheckpoint(older);
  const std::string second = Play("shard { index: 1 count: 2 }").checkpoint();
  EXPECT_THAT(Must(Merge({first, second})), EqualsProto(Play("")));
  EXPECT_THAT(Must(Merge({second, first})), EqualsProto(Play("")));
  EXPECT_THAT(Must(Resume(first, fmt::format("experiment {{ {} }}", GetParam()))),
              EqualsProto(Play("shard { index: 0 count: 2 }")));
}

TEST_P(EveryGame, ReportsARunOfNoTrials) {
  const Response nothing = Must(Merge({Play("validate_only: true").checkpoint()}));
  EXPECT_EQ(nothing.completed_trials(), 0);
  EXPECT_EQ(nothing.stop_reason(), v1::STOP_REASON_INCOMPLETE);
  EXPECT_THAT(nothing.DebugString(), testing::Not(testing::ContainsRegex(": -?(nan|inf)")));
}

// Anyone can recompute a checksum, so what lies under it must be safe too.
TEST_P(EveryGame, SurvivesResealedCheckpointsWithAnyTallies) {
  const StoredRun honest = Must(UnsealCheckpoint(Play("").checkpoint()));
  std::mt19937_64 random(1);
  int refused = 0;
  for (int round = 0; round < 12; ++round) {
    StoredRun forged = honest;
    const int sum = static_cast<int>(random() % forged.sums_low_size());
    forged.set_sums_low(sum, round % 2 == 0 ? 0 : -static_cast<int64_t>(random() >> 2));
    const absl::Status status = Merge({SealCheckpoint(forged)}).status();
    ASSERT_TRUE(status.ok() || absl::IsInvalidArgument(status)) << status;
    refused += status.ok() ? 0 : 1;
  }
  EXPECT_GT(refused, 0);
}

INSTANTIATE_TEST_SUITE_P(
    Simulation, EveryGame,
    testing::Values("pairs {}", "bingo { pattern { name: 'corners' } }", "baccarat {}",
                    "betting { hands: 20 }", "baccarat { exact_edges: true }",
                    "count { perfect_play: true }",
                    "programme { room_sizes: 2 games { format { balls: 30 } cards: 3 price: '1' "
                    "prizes { amount: '1' to_go: 1 } prizes { amount: '9' place: 2 within: 24 "
                    "progressive { contribution: '1%' rise_every: 2 } } } }",
                    "tray { rules { line: 0 } pricing { price: '30' bag_cost: '1' } }"));

TEST(Simulation, DrawsASeedThatRepeatsTheRun) {
  v1::RunSimulationRequest request = PairsRun("trials: 100");
  request.clear_seed();
  const Response first = Must(Simulate(request));
  EXPECT_NE(Must(Simulate(request)).seed(), first.seed());
  request.set_seed(first.seed());
  EXPECT_THAT(Must(Simulate(request)), EqualsProto(first));
}

TEST(Simulation, StopsAtTheFirstCheckThatIsPreciseEnough) {
  const Response precise = Must(Simulate(PairsRun("precision { half_width: 0.1 } threads: 7")));
  EXPECT_EQ(precise.stop_reason(), v1::STOP_REASON_PRECISION);
  // The score's standard deviation is 2.8, so it takes (1.96 * 2.8 / 0.1)^2 = 3,000 games or so.
  EXPECT_THAT(precise.completed_trials(), testing::AnyOf(3050, 3812));
  const v1::PrecisionCost& cost = precise.precision_costs(0);
  EXPECT_EQ(cost.half_width(), 0.01);
  EXPECT_NEAR(cost.trials(), 310'000, 30'000);

  const Response capped = Must(Simulate(PairsRun("precision { half_width: 0.1 } trials: 1500")));
  EXPECT_EQ(capped.stop_reason(), v1::STOP_REASON_ALL_TRIALS);
}

TEST(Simulation, ResumesWithMoreTrialsOrAFinerPrecision) {
  EXPECT_THAT(Must(Resume(CheckpointOf("trials: 100"), "trials: 300")),
              EqualsProto(Must(Simulate(PairsRun("trials: 300")))));
  EXPECT_THAT(
      Must(Resume(CheckpointOf("precision { half_width: 0.1 }"), "precision { half_width: 0.05 }")),
      EqualsProto(Must(Simulate(PairsRun("precision { half_width: 0.05 }")))));
}

TEST(Simulation, WithAPrecisionMovesBetweenServersOfAnyLimit) {
  const v1::RunSimulationRequest request = PairsRun("precision { half_width: 0.1 }");
  const Response whole = Must(Simulate(request));
  const std::string begun = CheckpointOf("precision { half_width: 0.1 } validate_only: true");
  const Response lower = Must(Resume(begun, "", {.limits = {.trials = 10'000}}));
  EXPECT_EQ(lower.checkpoint(), whole.checkpoint());
  EXPECT_EQ(lower.planned_trials(), 10'000);

  const Response capped = Must(Simulate(request, {.limits = {.trials = 1'000}}));
  EXPECT_EQ(capped.stop_reason(), v1::STOP_REASON_ALL_TRIALS);
  EXPECT_EQ(capped.completed_trials(), 1'000);
  EXPECT_THAT(Must(Resume(capped.checkpoint())), EqualsProto(whole));
  EXPECT_THAT(Resume(begun, "trials: 20000", {.limits = {.trials = 10'000}}),
              IsInvalid("trials", "1 to 10000"));
}

TEST(Simulation, TakesABundleForACheckpoint) {
  const std::string bundle =
      wire::BundleCheckpoints({ShardCheckpoint(2, 3), ShardCheckpoint(0, 3)});
  const Response whole = Must(Simulate(PairsRun("trials: 1001")));
  EXPECT_THAT(Must(Resume(bundle)), EqualsProto(whole));
  EXPECT_THAT(Must(Merge({ShardCheckpoint(1, 3), bundle})), EqualsProto(whole));
  EXPECT_THAT(Resume(bundle.substr(0, bundle.size() - 1)), IsInvalid("checkpoint", ""));
}

TEST(Simulation, PlayedInPartsRoundByRoundIsTheSameRun) {
  const std::string precision = "precision { half_width: 0.1 }";
  Response run = Must(Simulate(PairsRun(precision + " validate_only: true")));
  std::vector<uint64_t> ends;
  while (!run.next_trials().empty()) {
    const v1::TrialRange next = run.next_trials(0);
    const auto part = [&](uint64_t begin, uint64_t end) {
      return Must(Resume(run.checkpoint(), fmt::format("part {{ begin: {} end: {} }}", begin, end)))
          .checkpoint();
    };
    run = Must(Merge(
        {part(next.end() - 7, next.end()), run.checkpoint(), part(next.begin(), next.end() - 7)}));
    ends.push_back(next.end());
  }
  EXPECT_THAT(run, EqualsProto(Must(Simulate(PairsRun(precision)))));
  ends.resize(3);
  EXPECT_THAT(ends, testing::ElementsAre(1000, 1250, 1562));
  EXPECT_THAT(Resume(run.checkpoint(), "part { begin: 5 end: 9 }"),
              IsInvalid("part", "has played"));
  EXPECT_THAT(Simulate(PairsRun("trials: 9 part { end: 10 }")), IsInvalid("part.end", "1 to 9"));
}

TEST(Simulation, NeverDropsACheckpointForASnapshotWithoutOne) {
  const auto saved = test::Proto<Response>("checkpoint: 'x'");
  EXPECT_FALSE(Supersedes({}, saved));
  EXPECT_TRUE(Supersedes(saved, saved));
  EXPECT_TRUE(Supersedes({}, {}));
}

TEST(Simulation, RefusesToResumeAsAnotherRun) {
  const std::string checkpoint = CheckpointOf("trials: 100");
  EXPECT_TRUE(Resume(checkpoint, "experiment { pairs { rules { copies: 5 } } } seed: 1").ok());
  EXPECT_THAT(Resume(checkpoint, "experiment { pairs { rules { copies: 4 } } }"),
              IsInvalid("experiment", "differs"));
  EXPECT_THAT(Resume(checkpoint, "seed: 2"), IsInvalid("seed", "differs"));
  EXPECT_THAT(Resume(checkpoint, "trials: 99"), IsInvalid("trials", "differs"));
  EXPECT_THAT(Resume(ShardCheckpoint(0, 2), "trials: 2000"), IsInvalid("trials", "differs"));
}

TEST(Simulation, NamesWhatIsWrongWithARequest) {
  EXPECT_THAT(Simulate({}), IsInvalid("experiment", "no game"));
  EXPECT_THAT(Simulate(PairsRun("trials: 0")), IsInvalid("trials", "1 to 10000000000000"));
  EXPECT_THAT(Simulate(PairsRun("trials: 10000000000001")), IsInvalid("trials", "out of range"));
  EXPECT_THAT(Simulate(PairsRun("threads: 0")), IsInvalid("threads", "1 to 1024"));
  EXPECT_THAT(Simulate(PairsRun("shard { index: 2 count: 2 }")),
              IsInvalid("shard.index", "0 to 1"));
  EXPECT_THAT(Simulate(PairsRun("shard { count: 2 } precision { half_width: 1 }")),
              IsInvalid("precision", "shard"));
  EXPECT_THAT(Simulate(PairsRun("precision { half_width: nan }")),
              IsInvalid("precision.half_width", "above 0"));
  EXPECT_THAT(Simulate(PairsRun("precision { half_width: 1 headline: 'luck?' }")),
              IsInvalid("precision.headline", "mean-score"));
  v1::RunSimulationRequest unseeded = PairsRun("shard { count: 2 }");
  unseeded.clear_seed();
  EXPECT_THAT(Simulate(unseeded), IsInvalid("seed", "a shard needs a seed"));
}

TEST(Merge, ReportsGaps) {
  const Response merged = Must(Merge({ShardCheckpoint(3, 4), ShardCheckpoint(0, 2)}));
  EXPECT_EQ(merged.stop_reason(), v1::STOP_REASON_INCOMPLETE);
  EXPECT_THAT(
      merged.missing(),
      testing::ElementsAre(EqualsProto(test::Proto<v1::TrialRange>("begin: 500 end: 750"))));
}

TEST(Merge, DoesNotTakeOneShardForTheWholeRun) {
  const Response merged = Must(Merge({ShardCheckpoint(0, 2)}));
  EXPECT_EQ(merged.stop_reason(), v1::STOP_REASON_INCOMPLETE);
  EXPECT_THAT(
      merged.missing(),
      testing::ElementsAre(EqualsProto(test::Proto<v1::TrialRange>("begin: 500 end: 1001"))));
}

TEST(Merge, RefusesOverlapsAndOtherRuns) {
  const std::string half = ShardCheckpoint(0, 2);
  EXPECT_THAT(Merge({half, ShardCheckpoint(1, 4)}),
              IsInvalid("checkpoints[1]", "trials 250 to 499"));
  EXPECT_THAT(Merge({half, CheckpointOf("trials: 1001 seed: 2 shard { index: 1 count: 2 }")}),
              IsInvalid("checkpoints[1]", "seed"));
  EXPECT_THAT(Merge({half, CheckpointOf("trials: 1002 shard { index: 1 count: 2 }")}),
              IsInvalid("checkpoints[1]", "trials"));
  EXPECT_THAT(Merge({}), IsInvalid("checkpoints", "none"));
}

TEST(Checkpoint, IsRefusedIfAnyByteIsChangedOrLost) {
  const std::string checkpoint = CheckpointOf("trials: 100");
  for (size_t i = 0; i < checkpoint.size(); ++i) {
    std::string altered = checkpoint;
    altered[i] ^= 1;
    ASSERT_THAT(Merge({altered}), IsInvalid("checkpoints[0]", "")) << i;
    ASSERT_THAT(Merge({checkpoint.substr(0, i)}), IsInvalid("checkpoints[0]", "")) << i;
  }
}

RC_GTEST_PROP(Checkpoint, OfAnyShardIsReadBackWholeOrRefused, ()) {
  const auto below = [](size_t end) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<size_t>(0, end));
  };
  const std::string checkpoint = CheckpointOf(fmt::format(
      "seed: {} trials: {} shard {{ index: {} count: 3 }}", below(1000), 3 + below(50), below(3)));
  RC_ASSERT(SealCheckpoint(Must(UnsealCheckpoint(checkpoint))) == checkpoint);
  std::string altered = checkpoint;
  altered.replace(below(checkpoint.size() + 1), below(9), *rc::gen::arbitrary<std::string>());
  const absl::Status status = UnsealCheckpoint(altered).status();
  RC_ASSERT(altered == checkpoint || absl::IsInvalidArgument(status));
}

TEST(Checkpoint, IsRefusedIfItCouldNotBeTrue) {
  const StoredRun honest = Must(UnsealCheckpoint(ShardCheckpoint(1, 2)));
  const auto forged = [&](const std::function<void(StoredRun&)>& change) {
    StoredRun stored = honest;
    change(stored);
    return Resume(SealCheckpoint(stored));
  };
  EXPECT_TRUE(forged([](StoredRun&) {}).ok());
  EXPECT_THAT(forged([](StoredRun& s) { s.set_scheme("other"); }),
              IsInvalid("checkpoint", "scheme"));
  EXPECT_THAT(forged([](StoredRun& s) { s.mutable_done(0)->set_begin(0); }),
              IsInvalid("checkpoint", "trials"));
  EXPECT_THAT(forged([](StoredRun& s) { s.add_sums_low(0); }), IsInvalid("checkpoint", "tallies"));
  EXPECT_THAT(forged([](StoredRun& s) { s.set_sums_low(3, s.sums_low(3) + 1); }),
              IsInvalid("checkpoint", "tallies"));
  EXPECT_THAT(forged([](StoredRun& s) { s.mutable_records(0)->set_trial(7); }),
              IsInvalid("checkpoint", "records"));

  const std::string newer = "ODWC\x02" + honest.SerializeAsString();
  EXPECT_THAT(Resume(newer + Digest(newer)), IsInvalid("checkpoint", "format version 2"));
}

}  // namespace
}  // namespace oddswright::services
