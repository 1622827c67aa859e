// The dealing of whole shoes, to and from the core's.

#pragma once

#include <optional>

#include "absl/status/statusor.h"
#include "core/baccarat/simulation/dealer.h"
#include "core/baccarat/simulation/procedure.h"
#include "oddswright/v1/baccarat_simulation.pb.h"
#include "services/handler/limits.h"

namespace oddswright::services {

// For a request with the fields "decks" and "procedure".
absl::StatusOr<baccarat::Procedure> ProcedureFromProto(std::optional<int> decks,
                                                       const v1::BaccaratProcedure& proto,
                                                       const Limits& limits);

// With every part written out.
v1::BaccaratProcedure ToProto(const baccarat::Procedure& procedure);

v1::BaccaratDealtHand ToProto(const baccarat::DealtHand& hand);

// Validates those two fields of an experiment, and writes their defaults into it.
template <typename Experiment>
absl::StatusOr<baccarat::Procedure> ResolveProcedure(Experiment& experiment, const Limits& limits) {
  absl::StatusOr<baccarat::Procedure> procedure =
      ProcedureFromProto(experiment.has_decks() ? std::optional(experiment.decks()) : std::nullopt,
                         experiment.procedure(), limits);
  if (procedure.ok()) {
    experiment.set_decks(procedure->options().decks);
    *experiment.mutable_procedure() = ToProto(*procedure);
  }
  return procedure;
}

}  // namespace oddswright::services
