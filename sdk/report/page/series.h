// What a chart shows, and the usual ways to get it from an answer.

#pragma once

#include <optional>
#include <string>
#include <vector>

namespace oddswright::v1 {
class Estimate;
class ExactDistribution;
class SimulatedDistribution;
}  // namespace oddswright::v1

namespace oddswright::report {

struct Point {
  struct Interval {
    double low;
    double high;
  };

  Point(auto across, double value) : x(static_cast<double>(across)), y(value) {}

  double x;
  double y;
  std::optional<Interval> interval;  // Of y. Dots show it, as an error bar.
};

struct Series {
  enum Kind { kBars, kLine, kDots };

  std::string name;
  Kind kind;
  std::vector<Point> points;  // Without any, it is left out of the legend.
};

// With its 95% interval, and multiplied by `factor`.
Point PointOf(double x, const v1::Estimate& estimate, double factor = 1);

// The name of a series that shows such points as dots.
inline constexpr char kSimulatedDots[] = "Simulated, with its 95% interval";

// The chance of each value. A simulation's exact chances are empty where they are unknown.
std::vector<Point> ChancesOf(const v1::ExactDistribution& distribution);
std::vector<Point> ChancesOf(const v1::SimulatedDistribution& distribution);
std::vector<Point> ExactChancesOf(const v1::SimulatedDistribution& distribution);

// The running totals of y.
std::vector<Point> Accumulated(std::vector<Point> points);

// Drops the values at either end whose chance is too small to see in every series.
void TrimTails(std::vector<Series>& series);

// Bars in two series, of the points above zero and of those below it.
std::vector<Series> BarsBySign(const std::vector<Point>& points, std::string above,
                               std::string below);

}  // namespace oddswright::report
