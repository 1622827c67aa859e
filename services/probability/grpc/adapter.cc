#include "services/probability/grpc/adapter.h"

#include <memory>

#include "oddswright/v1/probability_service.grpc.pb.h"
#include "services/probability/baccarat_odds.h"
#include "services/probability/bingo_audit.h"
#include "services/probability/bingo_odds.h"
#include "services/probability/bingo_room.h"
#include "services/probability/pairs_odds.h"
#include "services/probability/presets.h"
#include "services/runtime/reactors.h"
#include "services/runtime/with_methods.h"

namespace oddswright::services {
namespace {

using Context = grpc::CallbackServerContext;
using Api = v1::ProbabilityService;
using AdapterBase = runtime::WithMethods<
    Api::Service, Api::WithCallbackMethod_CalculateBingoOdds,
    Api::WithCallbackMethod_CalculateBaccaratOdds, Api::WithCallbackMethod_CalculatePairsOdds,
    Api::WithCallbackMethod_CalculateRemovalEffects, Api::WithCallbackMethod_ListPresets,
    Api::WithRawCallbackMethod_AuditBingoCards, Api::WithRawCallbackMethod_WatchBingoRoom>::Type;

// The main bets on one shoe take some microseconds.
runtime::CallKind KindOf(const v1::CalculateBaccaratOddsRequest& request) {
  const bool trivial = request.shoes_size() <= 1 && request.bets().empty() &&
                       !request.has_table() && !request.include_sheets() &&
                       !request.include_totals();
  return trivial ? runtime::CallKind::kTrivial : runtime::CallKind::kUnary;
}

class Adapter final : public AdapterBase {
 public:
  explicit Adapter(runtime::Runtime& runtime) : methods_(runtime, Api::service_full_name()) {}

  grpc::ServerUnaryReactor* CalculateBingoOdds(Context* context,
                                               const v1::CalculateBingoOddsRequest* request,
                                               v1::CalculateBingoOddsResponse* response) override {
    return new runtime::UnaryReactor(methods_.At(__func__, context), services::CalculateBingoOdds,
                                     request, response);
  }

  grpc::ServerUnaryReactor* CalculateBaccaratOdds(
      Context* context, const v1::CalculateBaccaratOddsRequest* request,
      v1::CalculateBaccaratOddsResponse* response) override {
    return new runtime::UnaryReactor(methods_.At(__func__, context),
                                     services::CalculateBaccaratOdds, request, response,
                                     KindOf(*request));
  }

  grpc::ServerUnaryReactor* CalculatePairsOdds(Context* context,
                                               const v1::CalculatePairsOddsRequest* request,
                                               v1::CalculatePairsOddsResponse* response) override {
    return new runtime::UnaryReactor(methods_.At(__func__, context), services::CalculatePairsOdds,
                                     request, response);
  }

  grpc::ServerUnaryReactor* CalculateRemovalEffects(
      Context* context, const v1::CalculateRemovalEffectsRequest* request,
      v1::CalculateRemovalEffectsResponse* response) override {
    return new runtime::UnaryReactor(methods_.At(__func__, context),
                                     services::CalculateRemovalEffects, request, response);
  }

  grpc::ServerUnaryReactor* ListPresets(Context* context, const v1::ListPresetsRequest* request,
                                        v1::ListPresetsResponse* response) override {
    return new runtime::UnaryReactor(methods_.At(__func__, context), services::ListPresets, request,
                                     response);
  }

  runtime::RawUpload* AuditBingoCards(Context* context, grpc::ByteBuffer* response) override {
    return new runtime::UploadReactor(methods_.At(__func__, context), services::AuditBingoCards,
                                      response);
  }

  runtime::RawDialogue* WatchBingoRoom(Context* context) override {
    return new runtime::LiveReactor(methods_.At(__func__, context), services::WatchBingoRoom);
  }

 private:
  const runtime::Methods methods_;
};

}  // namespace

runtime::HostedService HostProbabilityService(runtime::Runtime& runtime) {
  return {Api::service_full_name(), std::make_shared<Adapter>(runtime)};
}

}  // namespace oddswright::services
