#include "core/roadmap/signals.h"

#include "core/stats/tails.h"
#include "core/stats/wilson.h"

namespace oddswright::roadmap {

void SignalTally::Add(baccarat::Winner winner) {
  outcomes_.Add(winner);
  for (const Pattern pattern : kPatterns) {
    Note(static_cast<size_t>(pattern), shoe_.patterns.Continuation(pattern), winner);
  }
  for (int road = 0; road < kDerivedRoads; ++road) {
    Note(kFirstRedSignal + road, SideToDraw(road, Colour::kRed), winner);
    if (const std::optional<Colour> last = shoe_.last_marks[road]) {
      Note(kFirstRepeatSignal + road, SideToDraw(road, *last), winner);
    }
  }
  if (winner == baccarat::Winner::kTie) return;

  const Side side = SideOf(winner);
  const bool extends = side == shoe_.last_side;
  for (int road = 0; road < kDerivedRoads; ++road) {
    shoe_.last_marks[road] = shoe_.streaks.Mark(road, extends);
  }
  shoe_.streaks.Add(extends);
  shoe_.patterns.Add(side);
  shoe_.last_side = side;
}

// The two sides' ask roads are always of opposite colours.
std::optional<Side> SignalTally::SideToDraw(int road, Colour colour) const {
  const std::optional<Colour> if_extended = shoe_.streaks.Mark(road, /*extends=*/true);
  if (!if_extended) return std::nullopt;
  return *if_extended == colour ? *shoe_.last_side : Opposite(*shoe_.last_side);
}

void SignalTally::Note(size_t signal, std::optional<Side> named, baccarat::Winner winner) {
  if (!named) return;
  Sequels& sequels = sequels_[signal];
  (*named == Side::kBanker ? sequels.named_banker : sequels.named_player).Add(winner);
}

double SignalCriticalZ(double significance) {
  return -NormalQuantile(significance / (2 * kSignals));
}

std::optional<HitRate> MeasureHitRate(const Sequels& sequels, const OutcomeCounts& log,
                                      double critical_z) {
  if (sequels.decisions() == 0) return std::nullopt;
  const auto real = [](int64_t count) { return static_cast<double>(count); };
  const double n = real(sequels.decisions());
  const double value = real(sequels.hits()) / n;
  const double base = (real(sequels.named_banker.decisions()) * real(log.banker) +
                       real(sequels.named_player.decisions()) * real(log.player)) /
                      (n * real(log.decisions()));
  const WilsonInterval interval = WilsonInterval::Around(value, n, critical_z);
  return HitRate{value, base, interval.low, interval.high};
}

}  // namespace oddswright::roadmap
