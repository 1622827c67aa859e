#include "core/random/vector_target.h"

#include <cstdint>

#include "base/errors.h"
#include "base/text.h"
#include "fmt/format.h"
#include "hwy/targets.h"

namespace oddswright {
namespace {

// One bit a target; the lower the bit, the better the target.
int64_t UsableTargets() { return (hwy::SupportedTargets() | HWY_STATIC_TARGET) & HWY_TARGETS; }

int64_t MachineTargets() {
  static const int64_t targets = UsableTargets();
  return targets;
}

int64_t BestOf(int64_t targets) { return targets & -targets; }

int64_t chosen_target = 0;

void Choose(int64_t target) {
  chosen_target = target;
  hwy::SetSupportedTargetsForTest(target);
}

}  // namespace

std::vector<std::string> VectorTargets() {
  std::vector<std::string> names;
  for (int64_t rest = MachineTargets(); rest != 0; rest &= rest - 1) {
    names.emplace_back(hwy::TargetName(BestOf(rest)));
  }
  return names;
}

std::string CurrentVectorTarget() {
  return hwy::TargetName(chosen_target != 0 ? chosen_target : BestOf(MachineTargets()));
}

absl::Status UseVectorTarget(std::string_view name) {
  for (int64_t rest = MachineTargets(); rest != 0; rest &= rest - 1) {
    if (name.empty() || name == hwy::TargetName(BestOf(rest))) {
      Choose(BestOf(rest));
      return absl::OkStatus();
    }
  }
  return InvalidField("", fmt::format("{} is not a vector target of this machine; it has {}",
                                      Quoted(name), fmt::join(VectorTargets(), ", ")));
}

}  // namespace oddswright
