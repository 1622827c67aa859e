#include "services/convert/running_return.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "absl/strings/match.h"
#include "base/errors.h"
#include "base/text.h"
#include "fmt/format.h"

namespace oddswright::services {
namespace {

v1::RunningReturn::Track TrackToProto(const roadmap::ReturnBand& band,
                                      const roadmap::StakeSums& stakes, double net) {
  v1::RunningReturn::Track proto;
  proto.set_net(net);
  proto.set_exact(band.exact());
  if (stakes.count == 0) return proto;
  proto.set_actual(net / stakes.sum);
  proto.set_low(std::max(-1.0, band.exact() - band.Allowance(stakes, -1) / stakes.sum));
  proto.set_high(band.exact() + band.Allowance(stakes, 1) / stakes.sum);
  return proto;
}

bool CouldBeRunning(const roadmap::RunningReturn& running) {
  const auto is_count = [](int64_t count) { return count >= 0 && count < int64_t{1} << 53; };
  const roadmap::StakeSums& stakes = running.stakes;
  if (!std::ranges::all_of(std::array{stakes.count, running.unsettled_hands, running.paid_hands,
                                      running.mispaid_hands},
                           is_count) ||
      !std::isfinite(stakes.sum + stakes.squares + running.nets[0] + running.nets[1] +
                     running.overpaid)) {
    return false;
  }
  if (stakes.count == 0) return stakes.sum == 0 && stakes.squares == 0 && stakes.greatest == 0;
  return stakes.least > 0 && stakes.least <= stakes.first && stakes.first <= stakes.greatest &&
         stakes.greatest <= stakes.sum && stakes.greatest * stakes.greatest <= stakes.squares;
}

}  // namespace

v1::RunningReturn ToProto(const roadmap::ReturnWatch& watch, const roadmap::RunningReturn& running,
                          bool real_stakes) {
  const roadmap::StakeSums& stakes = running.stakes;
  const auto track = [&](roadmap::Track which) {
    return TrackToProto(watch.bands()[which], stakes, running.nets[which]);
  };
  v1::RunningReturn proto;
  proto.set_bet(watch.bet().name());
  proto.set_real_stakes(real_stakes);
  proto.set_hands(stakes.count);
  proto.set_staked(stakes.sum);
  *proto.mutable_whole() = track(roadmap::kWholeTrack);
  if (watch.cap()) {
    proto.set_cap(*watch.cap());
    *proto.mutable_capped() = track(roadmap::kCappedTrack);
  }
  if (running.alarm) {
    v1::RunningReturn::Alarm& alarm = *proto.mutable_alarm();
    alarm.set_hands(running.alarm->hands);
    alarm.set_too_high(running.alarm->high);
    alarm.set_capped(running.alarm->track == roadmap::kCappedTrack);
    alarm.set_line(running.alarm->file_line);
  }
  proto.set_unsettled_hands(running.unsettled_hands);
  proto.set_paid_hands(running.paid_hands);
  proto.set_mispaid_hands(running.mispaid_hands);
  proto.set_overpaid(running.overpaid);
  if (stakes.count == 0) return proto;
  v1::RunningReturn::Stakes& sums = *proto.mutable_stakes();
  sums.set_first(stakes.first);
  sums.set_least(stakes.least);
  sums.set_greatest(stakes.greatest);
  sums.set_squares(stakes.squares);
  return proto;
}

absl::StatusOr<roadmap::RunningReturn> RunningReturnFromProto(const v1::RunningReturn& proto,
                                                              const roadmap::ReturnWatch& watch,
                                                              bool real_stakes) {
  if (proto.bet() != watch.bet().name()) {
    return InvalidField("bet", fmt::format("it is {}, but the table's bet in this place is {}",
                                           Quoted(proto.bet()), Quoted(watch.bet().name())));
  }
  const double exact = watch.bands().front().exact();
  if (!(std::abs(proto.whole().exact() - exact) < 1e-12)) {
    return InvalidField("whole.exact", fmt::format("it is {}, but is now {}; with other odds or "
                                                   "decks the watch must start afresh",
                                                   proto.whole().exact(), exact));
  }
  if (proto.real_stakes() != real_stakes) {
    return InvalidField("real_stakes", "it differs from the watch's, which must then start afresh");
  }
  const v1::RunningReturn::Stakes& sums = proto.stakes();
  roadmap::RunningReturn running{.stakes = {proto.hands(), proto.staked(), sums.squares(),
                                            sums.first(), sums.least(), sums.greatest()},
                                 .nets = {proto.whole().net(), proto.capped().net()},
                                 .unsettled_hands = proto.unsettled_hands(),
                                 .paid_hands = proto.paid_hands(),
                                 .mispaid_hands = proto.mispaid_hands(),
                                 .overpaid = proto.overpaid()};
  if (const v1::RunningReturn::Alarm& alarm = proto.alarm(); proto.has_alarm()) {
    running.alarm = {alarm.hands(), alarm.too_high(),
                     alarm.capped() ? roadmap::kCappedTrack : roadmap::kWholeTrack, alarm.line()};
  }
  if (CouldBeRunning(running)) return running;
  return InvalidField("", "its figures do not fit together; give it whole, as an answer had it");
}

absl::StatusOr<size_t> FindWatch(std::span<const roadmap::ReturnWatch> watches,
                                 const std::string& name) {
  const auto has_name = [&](const roadmap::ReturnWatch& watch) {
    return absl::EqualsIgnoreCase(watch.bet().name(), name);
  };
  if (std::ranges::count_if(watches, has_name) == 1) {
    return std::ranges::find_if(watches, has_name) - watches.begin();
  }
  std::vector<std::string> names;
  for (const roadmap::ReturnWatch& watch : watches) names.push_back(Quoted(watch.bet().name()));
  return InvalidField(
      "bet", fmt::format("{} must name just one of the bets that are followed: [{}]", Quoted(name),
                         fmt::join(names, ", ")));
}

}  // namespace oddswright::services
