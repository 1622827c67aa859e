// Logs of hands, to and from the core's.

#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>

#include "absl/functional/function_ref.h"
#include "absl/status/statusor.h"
#include "core/roadmap/card_counts.h"
#include "core/roadmap/flat_return.h"
#include "core/roadmap/logged_hand.h"
#include "core/roadmap/run_search.h"
#include "oddswright/v1/history.pb.h"
#include "services/handler/limits.h"

namespace oddswright::services {

// Unpacks the chunks of one log, in order.
class HistoryDecoder {
 public:
  explicit HistoryDecoder(const Limits& limits) : max_hands_(limits.history_hands) {}

  using TakeBadRow = std::function<void(const roadmap::LogPlace&, const std::string& problem)>;

  // Gives `take` each hand, with its place in the log. Bad rows are refused unless something takes
  // them. Errors give paths within the chunk.
  absl::Status Decode(const v1::HistoryChunk& chunk,
                      absl::FunctionRef<absl::Status(const roadmap::LoggedHand&)> take,
                      const std::stop_token& stop, const TakeBadRow& take_bad_row = {});

  int64_t shoes() const { return last_ ? last_->shoe + 1 : 0; }

 private:
  int64_t max_hands_;
  int64_t hands_ = 0;
  std::optional<roadmap::LogPlace> last_;
};

inline constexpr double kDefaultSignificance = 0.01;

// Errors name "significance".
absl::Status CheckSignificance(double significance);

// With a band of z standard errors. Something was staked.
v1::FlatReturn ToProto(const roadmap::FlatReturn& flat_return, double z);

v1::CardFrequencyTest ToProto(roadmap::CardTest test, std::span<const roadmap::CardCount> counts,
                              double alarm_level);
v1::RunSearch ToProto(const roadmap::RunSearch& search);

}  // namespace oddswright::services
