#include "services/simulation/checkpoint.h"

#include <algorithm>
#include <cstdint>
#include <limits>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "services/handler/digest.h"
#include "services/wire/well_formed.h"

namespace oddswright::services {
namespace {

constexpr std::string_view kMagic = "ODWC";
constexpr char kFormatVersion = 1;
constexpr size_t kHeaderBytes = kMagic.size() + 1;
constexpr size_t kChecksumBytes = 64;

absl::Status Impossible(std::string_view what) {
  return InvalidField("", fmt::format("its {} could not have come from its run", what));
}

absl::StatusOr<TrialSet> StoredTrials(const StoredRun& stored, TrialRange planned) {
  TrialSet done;
  uint64_t reached = planned.begin;
  for (const v1::TrialRange& range : stored.done()) {
    if (range.begin() < reached || range.end() <= range.begin() || range.end() > planned.end) {
      return Impossible("trials");
    }
    done.Add({range.begin(), range.end()});
    reached = range.end();
  }
  return done;
}

absl::StatusOr<Tally> StoredTally(const StoredRun& stored, const TallyLayout& layout,
                                  const TrialSet& done) {
  Tally tally(layout);
  tally.CountTrials(done.size());
  if (std::ssize(tally.sums()) != stored.sums_low_size() ||
      std::ssize(tally.sums()) != stored.sums_high_size() ||
      std::ssize(tally.records()) != stored.records_size()) {
    return Impossible("tallies");
  }
  for (int i = 0; i < stored.sums_low_size(); ++i) {
    const Uint128 high = static_cast<Uint128>(stored.sums_high(i)) << 64;
    tally.sums()[i] = static_cast<Int128>(high + static_cast<Uint128>(stored.sums_low(i)));
  }
  for (int i = 0; i < stored.records_size(); ++i) {
    const Record record{stored.records(i).value(), stored.records(i).trial()};
    const bool played = record.trial != Record::kNoTrial &&
                        !done.FirstOverlap({record.trial, record.trial + 1}).empty();
    if (!played && record != Record{}) return Impossible("records");
    tally.records()[i] = record;
  }
  if (!layout.Admits(tally)) return Impossible("tallies");
  return tally;
}

}  // namespace

std::string WriteCheckpoint(const Simulation& simulation, const Progress& progress) {
  StoredRun stored;
  *stored.mutable_request() = simulation.request;
  stored.set_scheme(std::string(simulation.game.study->experiment().scheme()));
  for (const TrialRange& range : progress.done.ranges()) {
    v1::TrialRange& done = *stored.add_done();
    done.set_begin(range.begin);
    done.set_end(range.end);
  }
  for (const Int128 sum : progress.tally.sums()) {
    const auto low = static_cast<int64_t>(sum);
    stored.add_sums_low(low);
    stored.add_sums_high(static_cast<int64_t>((sum - low) >> 64));
  }
  for (const Record& record : progress.tally.records()) {
    StoredRun::Record& kept = *stored.add_records();
    kept.set_value(record.value);
    kept.set_trial(record.trial);
  }
  return SealCheckpoint(stored);
}

std::string SealCheckpoint(const StoredRun& stored) {
  std::string bytes = std::string(kMagic) + kFormatVersion;
  stored.AppendToString(&bytes);
  return bytes + Digest(bytes);
}

absl::StatusOr<StoredRun> UnsealCheckpoint(std::string_view bytes) {
  if (!bytes.starts_with(kMagic)) return InvalidField("", "this is not an Oddswright checkpoint");
  const std::string_view sealed =
      bytes.substr(0, bytes.size() - std::min(bytes.size(), kChecksumBytes));
  if (sealed.size() < kHeaderBytes || bytes.substr(sealed.size()) != Digest(sealed)) {
    return InvalidField("", "it was cut short or altered: its checksum does not match");
  }
  if (const char version = sealed[kMagic.size()]; version != kFormatVersion) {
    return InvalidField("", fmt::format("it has format version {:d}, and this release reads {:d}",
                                        version, kFormatVersion));
  }
  const std::string_view body = sealed.substr(kHeaderBytes);
  StoredRun stored;
  if (!stored.ParseFromArray(body.data(), static_cast<int>(body.size()))) {
    return InvalidField("", "its contents cannot be read");
  }
  RETURN_IF_ERROR(wire::CheckWellFormed(stored, std::numeric_limits<int>::max()));
  if (!stored.request().has_seed() || !stored.request().has_trials()) return Impossible("request");
  return stored;
}

absl::StatusOr<Progress> StoredProgress(const StoredRun& stored, const Simulation& simulation) {
  const Experiment& experiment = simulation.game.study->experiment();
  if (stored.scheme() != experiment.scheme()) {
    return InvalidField("", fmt::format("it was played under the scheme {}, not {}",
                                        Quoted(stored.scheme()), Quoted(experiment.scheme())));
  }
  ASSIGN_OR_RETURN(TrialSet done, StoredTrials(stored, simulation.AllTrials()));
  ASSIGN_OR_RETURN(Tally tally, StoredTally(stored, experiment.layout(), done));
  return Progress{std::move(done), std::move(tally)};
}

}  // namespace oddswright::services
