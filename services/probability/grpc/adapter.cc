#include "services/probability/grpc/adapter.h"

#include <memory>

#include "oddswright/v1/probability_service.grpc.pb.h"
#include "services/runtime/adapter.h"

namespace oddswright::services {
namespace {

using services::IsTrivial;

// The main bets on one shoe take some microseconds.
bool IsTrivial(const v1::CalculateBaccaratOddsRequest& request) {
  return request.shoes_size() <= 1 && request.bets().empty() && !request.has_table() &&
         !request.include_sheets() && !request.include_totals();
}

using ProbabilityBase = ODDSWRIGHT_ADAPTER_BASE(v1::ProbabilityService,
                                                ODDSWRIGHT_PROBABILITY_METHODS);

class ProbabilityAdapter final : public ProbabilityBase {
 public:
  using ProbabilityBase::ProbabilityBase;

  ODDSWRIGHT_PROBABILITY_METHODS(ODDSWRIGHT_SERVE)
};

}  // namespace

runtime::HostedService HostProbabilityService(runtime::Runtime& runtime) {
  return {v1::ProbabilityService::service_full_name(),
          std::make_shared<ProbabilityAdapter>(runtime)};
}

}  // namespace oddswright::services
