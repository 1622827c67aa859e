#include "services/roadmap/log_returns.h"

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "services/convert/running_return.h"

namespace oddswright::services {
namespace {

absl::Status CheckAmounts(std::string_view field, const v1::HistoryChunk::Wagers& wagers,
                          const google::protobuf::RepeatedField<double>& amounts, int hands) {
  if (amounts.size() != hands) {
    return InvalidField(field, fmt::format("{} has {} {} for {} hands; give one a hand",
                                           Quoted(wagers.bet()), amounts.size(), field, hands));
  }
  for (int i = 0; i < hands; ++i) {
    const absl::Status status = roadmap::CheckMoney("", amounts[i]);
    if (!status.ok()) return Within(Element(field, i), status);
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status LogReturns::StartChunk(const v1::HistoryChunk& chunk) {
  index_ = 0;
  for (Followed& bet : followed_) bet.wagers = nullptr;
  for (int i = 0; i < chunk.wagers_size(); ++i) {
    RETURN_IF_ERROR(Within(Element("wagers", i), Take(chunk.wagers(i), chunk.winners_size())));
  }
  return absl::OkStatus();
}

absl::Status LogReturns::Take(const v1::HistoryChunk::Wagers& wagers, int hands) {
  ASSIGN_OR_RETURN(const size_t index, FindWatch(watches_, wagers.bet()));
  Followed& bet = followed_[index];
  if (bet.wagers != nullptr) return InvalidField("bet", Quoted(wagers.bet()) + " is given twice");
  RETURN_IF_ERROR(CheckAmounts("stakes", wagers, wagers.stakes(), hands));
  if (!wagers.payouts().empty()) {
    RETURN_IF_ERROR(CheckAmounts("payouts", wagers, wagers.payouts(), hands));
  }
  if (!bet.real_stakes) bet = {.real_stakes = true};
  bet.wagers = &wagers;
  return absl::OkStatus();
}

absl::Status LogReturns::Add(const roadmap::LoggedHand& hand,
                             absl::FunctionRef<void(const std::string& problem)> report_payout) {
  for (size_t i = 0; i < watches_.size(); ++i) {
    Followed& bet = followed_[i];
    roadmap::Wager wager{.stake = bet.real_stakes ? 0.0 : 1.0};
    if (bet.wagers != nullptr) {
      wager.stake = bet.wagers->stakes(index_);
      if (!bet.wagers->payouts().empty()) wager.payout = bet.wagers->payouts(index_);
    }
    ASSIGN_OR_RETURN(const roadmap::SettledWager settled, watches_[i].Settle(hand, wager));
    if (const auto problem = watches_[i].Add(settled, bet.running)) report_payout(*problem);
  }
  ++index_;
  return absl::OkStatus();
}

void LogReturns::Write(v1::AuditHistoryResponse& response) const {
  for (size_t i = 0; i < watches_.size(); ++i) {
    *response.add_running_returns() =
        ToProto(watches_[i], followed_[i].running, followed_[i].real_stakes);
  }
}

}  // namespace oddswright::services
