// The input picks a true checkpoint with its first byte, and edits it with each four after that.
// The result is sealed again, so that it gets past the checksum.

#include <google/protobuf/text_format.h>

#include <algorithm>
#include <cstdint>
#include <vector>

#include "oddswright/v1/simulation.pb.h"
#include "services/handler/handlers.h"
#include "services/simulation/checkpoint.h"
#include "services/simulation/host.h"
#include "tests/fuzz/harness.h"

namespace oddswright::fuzz {
namespace {

using services::StoredRun;

// Small enough that no altered request takes long to prepare.
const services::CallContext kContext{.limits = {.exact_room_cards = 100,
                                                .simulated_cards = 100,
                                                .pattern_shapes = 20,
                                                .session_hands = 1000,
                                                .pairs_states = 300,
                                                .tray_steps = 0}};

StoredRun Play(const std::string& fields) {
  v1::RunSimulationRequest request;
  Require(google::protobuf::TextFormat::ParseFromString(fields + " seed: 1 trials: 40", &request),
          fields);
  ThreadPool workers(1);
  std::string checkpoint;
  const absl::Status status = services::RunSimulation(
      request, kContext, {.workers = workers},
      [&](const v1::RunSimulationResponse& snapshot) { checkpoint = snapshot.checkpoint(); });
  Require(status.ok(), status.ToString());
  return services::UnsealCheckpoint(checkpoint).value();
}

const std::vector<StoredRun>& TrueRuns() {
  static const std::vector<StoredRun> runs = {
      Play("experiment { pairs { rules { numbers: 3 copies: 3 opening: 3 } } } shard { count: 2 }"),
      Play("experiment { bingo { format { balls: 30 } cards: 3 my_cards: 1 } }"),
      Play("experiment { bingo { format { balls: 30 } include_standings: true given_cards {"
           "  numbers: [1, 11, 21, 2, 12, 22, 3, 13, 23, 4, 14, 24, 5, 15, 25, 6, 16, 26]"
           "  owners: ['a', 'b'] } calls: 1 } }"),
      Play("experiment { baccarat { bets { name: 'banker' } } } precision { half_width: 0.5 }"),
      Play("experiment { count { bet { name: 'small' } cuts: [20, 30] triggers: [1, 2] } }"),
      Play("experiment { betting { hands: 5 } }"),
      Play("experiment { pairs { pricing { price: '9' prizes { from_score: 5 cost: '4' } } } }"),
      Play("experiment { programme { games { format { balls: 30 } cards: 2 price: '1'"
           "  prizes { amount: '1' to_go: 1 } prizes { amount: '9' within: 24"
           "  progressive { contribution: '1%' rise_every: 2 } } } } }"),
      Play("experiment { tray { rules { box: 2 } pricing { price: '9' bag_cost: '1' } } }")};
  return runs;
}

// Sets a byte of the message, unless that leaves no message, or changes its sums.
void Edit(const uint8_t* edit, StoredRun& run) {
  const size_t place = edit[1] << 8 | edit[2];
  const int sums = std::min(run.sums_low_size(), run.sums_high_size());
  if (edit[0] % 4 == 0 || sums == 0) {
    std::string body = run.SerializeAsString();
    if (!body.empty()) body[place % body.size()] = static_cast<char>(edit[3]);
    if (StoredRun edited; edited.ParseFromString(body)) run = edited;
    return;
  }
  const int sum = static_cast<int>(place % sums);
  const auto value = static_cast<int64_t>(static_cast<uint64_t>(edit[3] - 128) << edit[0] / 4);
  if (edit[0] % 4 == 1) run.set_sums_low(sum, value);
  if (edit[0] % 4 == 2) run.set_sums_high(sum, value);
  // A swap keeps a histogram's total.
  if (edit[0] % 4 == 3) run.mutable_sums_low()->SwapElements(sum, (sum + edit[3]) % sums);
}

void Merge(const std::string& checkpoint) {
  const auto merger = services::MergeSimulations(kContext);
  v1::MergeSimulationsRequest request;
  request.set_checkpoint(checkpoint);
  if (!Accepted(merger->Add(request))) return;
  const absl::StatusOr<v1::MergeSimulationsResponse> merged = merger->Finish();
  Require(merged.ok() && services::UnsealCheckpoint(merged->simulation().checkpoint()).ok(),
          "what was accepted is reported, with a checkpoint");
}

}  // namespace

void Fuzz(const std::string& bytes) {
  Accepted(services::UnsealCheckpoint(bytes));
  if (bytes.empty()) return;
  const auto* input = reinterpret_cast<const uint8_t*>(bytes.data());
  StoredRun run = TrueRuns()[input[0] % TrueRuns().size()];
  for (size_t at = 1; at + 4 <= bytes.size(); at += 4) Edit(input + at, run);
  Merge(services::SealCheckpoint(run));
}

}  // namespace oddswright::fuzz
