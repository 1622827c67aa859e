#include "sdk/report/page/series.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "oddswright/v1/values.pb.h"

namespace oddswright::report {
namespace {

constexpr double kUnseenChance = 1e-5;

}  // namespace

Point PointOf(double x, const v1::Estimate& estimate, double factor) {
  Point point(x, factor * estimate.value());
  if (estimate.has_low() && estimate.has_high()) {
    point.interval = {factor * estimate.low(), factor * estimate.high()};
  }
  return point;
}

std::vector<Point> ChancesOf(const v1::ExactDistribution& distribution) {
  std::vector<Point> points;
  for (const auto& point : distribution.points()) {
    points.emplace_back(point.value(), point.chance().value());
  }
  return points;
}

std::vector<Point> ChancesOf(const v1::SimulatedDistribution& distribution) {
  std::vector<Point> points;
  for (const auto& point : distribution.points()) {
    points.push_back(PointOf(point.value(), point.chance()));
  }
  return points;
}

std::vector<Point> ExactChancesOf(const v1::SimulatedDistribution& distribution) {
  std::vector<Point> points;
  for (const auto& point : distribution.points()) {
    if (point.chance().has_exact()) points.emplace_back(point.value(), point.chance().exact());
  }
  return points;
}

std::vector<Point> Accumulated(std::vector<Point> points) {
  double total = 0;
  for (Point& point : points) point = {point.x, total += point.y};
  return points;
}

void TrimTails(std::vector<Series>& series) {
  double first = std::numeric_limits<double>::infinity();
  double last = -first;
  for (const Series& one : series) {
    for (const Point& point : one.points) {
      if (point.y < kUnseenChance) continue;
      first = std::min(first, point.x);
      last = std::max(last, point.x);
    }
  }
  for (Series& one : series) {
    std::erase_if(one.points,
                  [&](const Point& point) { return point.x < first || point.x > last; });
  }
}

std::vector<Series> BarsBySign(const std::vector<Point>& points, std::string above,
                               std::string below) {
  std::vector<Series> series = {{std::move(above), Series::kBars},
                                {std::move(below), Series::kBars}};
  for (const Point& point : points) {
    if (point.y != 0) series[point.y > 0 ? 0 : 1].points.push_back(point);
  }
  return series;
}

}  // namespace oddswright::report
