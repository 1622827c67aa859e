#include <algorithm>
#include <string>
#include <utility>

#include "base/errors.h"
#include "base/text.h"
#include "oddswright/v1/presets.pb.h"
#include "services/convert/baccarat_bets.h"
#include "services/convert/bingo.h"
#include "services/handler/handlers.h"

namespace oddswright::services {

absl::StatusOr<v1::ListPresetsResponse> ListPresets(const v1::ListPresetsRequest& request,
                                                    const CallContext& /*context*/) {
  const auto wanted = [&](const std::string& name) {
    return request.name().empty() || name == request.name();
  };
  v1::ListPresetsResponse response;
  for (v1::BingoPreset& preset : BingoPresets()) {
    if (wanted(preset.pattern().name()) ||
        std::any_of(preset.aliases().begin(), preset.aliases().end(), wanted)) {
      *response.add_bingo_patterns() = std::move(preset);
    }
  }
  for (v1::BaccaratBet& bet : BaccaratPresetsToProto()) {
    if (wanted(bet.name())) *response.add_baccarat_bets() = std::move(bet);
  }
  for (v1::BaccaratBet& bet : BaccaratCardPresetsToProto()) {
    if (wanted(bet.name())) *response.add_baccarat_card_bets() = std::move(bet);
  }
  if (response.bingo_patterns().empty() && response.baccarat_bets().empty() &&
      response.baccarat_card_bets().empty()) {
    return InvalidField("name", fmt::format("{} is not a preset; leave the name out to list them",
                                            Quoted(request.name())));
  }
  return response;
}

}  // namespace oddswright::services
