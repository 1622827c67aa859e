#include "sdk/report/page/chart.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/text.h"
#include "oddswright/io/output.h"
#include "sdk/report/page/pen.h"

namespace oddswright::report {
namespace {

using io::HtmlText;

constexpr size_t kHeight = 250;  // In pixels, as are the next two.
constexpr size_t kRowHeight = 40;
constexpr size_t kDigitWidth = 7;
constexpr size_t kMaxNameBytes = 60;

// In a sideways chart, a name is above the middle of its row and the marks are below.
constexpr double kNameShift = -0.14;
constexpr double kMarkShift = 0.2;

Scale ScaleOf(const Chart& chart, bool of_y) {
  const Axis& axis = of_y ? chart.y : chart.x;
  std::vector<double> values;
  if (axis.with_zero) values.push_back(0);
  for (const Series& series : chart.series) {
    for (const Point& point : series.points) {
      const double half = series.kind == Series::kLine ? 0 : chart.bar_width / 2;
      if (!of_y) {
        values.insert(values.end(), {point.x - half, point.x + half});
      } else if (series.kind == Series::kDots && point.interval) {
        values.insert(values.end(), {point.y, point.interval->low, point.interval->high});
      } else {
        values.insert(values.end(), {point.y, series.kind == Series::kBars ? 0 : point.y});
      }
    }
  }
  if (values.empty()) values.push_back(0);
  const auto [low, high] = std::minmax_element(values.begin(), values.end());
  return {axis, *low, *high, of_y};
}

// Every place is in percent, so that the page sets the width.
class Plotter {
 public:
  explicit Plotter(const Chart& chart)
      : chart_(chart), x_(ScaleOf(chart, false)), y_(ScaleOf(chart, true)) {}

  std::string Marks(const Series& series, const Pen& pen) const {
    if (series.kind == Series::kLine) return pen.Group(Line(series));
    std::string marks;
    for (const Point& point : series.points) {
      marks += fmt::format("\n<g><title>{}</title>{}</g>", HtmlText(Tip(series, point)),
                           series.kind == Series::kBars ? Bar(point) : Dot(point, pen));
    }
    return pen.Group(marks);
  }

  // The marks in their frame, with its ticks and the labels of its axes.
  std::string Framed(const std::string& marks) const {
    const bool sideways = chart_.sideways;
    size_t widest = 0;
    for (const Scale::Tick& tick : y_.ticks()) widest = std::max(widest, tick.text.size());
    return fmt::format(
        R"(<div class="chart"><div class="axis down">{}</div>)"
        R"(<div class="frame" style="padding-left:{}px">)"
        R"(<svg class="plot" width="100%" height="{}" role="img" aria-label="{}">{}{}{}</svg>)"
        R"(</div><div class="axis across">{}</div></div>)",
        HtmlText((sideways ? chart_.x : chart_.y).label),
        14 + (sideways ? 0 : kDigitWidth * widest),
        sideways ? kRowHeight * x_.ticks().size() : kHeight, HtmlText(chart_.title), Grid(), marks,
        sideways ? Names() : TicksOfX(), HtmlText((sideways ? chart_.y : chart_.x).label));
  }

 private:
  Place At(double x, double y) const {
    if (chart_.sideways) return {y_.Percent(y), std::clamp(x_.Percent(x + kMarkShift), 0.0, 100.0)};
    return {x_.Percent(x), 100 - y_.Percent(y)};
  }

  static std::string TickBelow(const Scale& scale, const Scale::Tick& tick) {
    return fmt::format(
        R"(<text class="tick" x="{:.2f}%" y="100%" dy="18" text-anchor="middle">{}</text>)",
        scale.Percent(tick.value), HtmlText(tick.text));
  }

  std::string Grid() const {
    std::string svg;
    for (const Scale::Tick& tick : y_.ticks()) {
      const std::string stroke = tick.value == 0 ? R"( stroke="#566273")" : R"( stroke="#e1e5ea")";
      const double at = y_.Percent(tick.value);
      if (chart_.sideways) {
        svg += LineMarkup({at, 0}, {at, 100}, stroke) + TickBelow(y_, tick);
        continue;
      }
      svg += LineMarkup({0, 100 - at}, {100, 100 - at}, stroke);
      svg +=
          fmt::format(R"(<text class="tick" x="-7" y="{:.2f}%" dy="4" text-anchor="end">{}</text>)",
                      100 - at, tick.text);
    }
    return svg;
  }

  std::string TicksOfX() const {
    std::string svg;
    for (const Scale::Tick& tick : x_.ticks()) {
      const double at = x_.Percent(tick.value);
      svg += LineMarkup({at, 100}, {at, 102}, R"( stroke="#566273")") + TickBelow(x_, tick);
    }
    return svg;
  }

  double FirstValueAt(double x) const {
    for (const Series& series : chart_.series) {
      for (const Point& point : series.points) {
        if (point.x == x) return point.y;
      }
    }
    return 0;
  }

  // In an element of their own, which cuts off what is too long for the frame: the end of a name,
  // never its figure.
  std::string Names() const {
    std::string svg = "<svg>";
    for (const Scale::Tick& tick : x_.ticks()) {
      const double top = x_.Percent(tick.value - 0.5);
      svg += LineMarkup({0, top}, {100, top}, R"( stroke="#e1e5ea")");
      const std::string_view name = Utf8Prefix(tick.text, kMaxNameBytes);
      svg += fmt::format(
          R"(<text class="name" x="5" y="{:.2f}%" font-weight="600">{}<tspan dx="8" font-weight="400">{}{}</tspan></text>)",
          x_.Percent(tick.value + kNameShift), ValueText(chart_.y, FirstValueAt(tick.value)),
          HtmlText(name), name.size() < tick.text.size() ? "…" : "");
    }
    return svg + "</svg>";
  }

  std::string Tip(const Series& series, const Point& point) const {
    std::string tip = fmt::format("{}, {}: {}", series.name, ValueText(chart_.x, point.x),
                                  ValueText(chart_.y, point.y));
    if (!point.interval) return tip;
    return tip + fmt::format(" ({} to {})", ValueText(chart_.y, point.interval->low),
                             ValueText(chart_.y, point.interval->high));
  }

  std::string Bar(const Point& point) const {
    const double half = chart_.bar_width * (chart_.sideways ? 0.18 : 0.4);
    const Place foot = At(point.x - half, 0);
    const Place head = At(point.x + half, point.y);
    return fmt::format(R"(<rect x="{:.2f}%" y="{:.2f}%" width="{:.2f}%" height="{:.2f}%"/>)",
                       std::min(foot.left, head.left), std::min(foot.top, head.top),
                       std::abs(head.left - foot.left), std::abs(head.top - foot.top));
  }

  std::string Dot(const Point& point, const Pen& pen) const {
    const Place place = At(point.x, point.y);
    std::string dot = fmt::format(R"(<svg x="{:.2f}%" y="{:.2f}%" overflow="visible">{}</svg>)",
                                  place.left, place.top, pen.Dot());
    if (!point.interval) return dot;
    return LineMarkup(At(point.x, point.interval->low), At(point.x, point.interval->high),
                      R"( stroke-opacity=".55")") +
           dot;
  }

  // A polyline takes no percentages, so it has a square of 100 that is stretched over the frame.
  std::string Line(const Series& series) const {
    std::string places;
    for (const Point& point : series.points) {
      const Place place = At(point.x, point.y);
      places += fmt::format("{:.2f},{:.2f} ", place.left, place.top);
    }
    const char* alone =
        series.points.size() == 1 ? R"( stroke-linecap="round" stroke-width="7")" : "";
    return fmt::format(
        R"(<svg viewBox="0 0 100 100" preserveAspectRatio="none" overflow="visible">)"
        R"(<polyline points="{}{}"{}><title>{}</title></polyline></svg>)",
        places, series.points.size() == 1 ? places : "", alone, HtmlText(series.name));
  }

  const Chart& chart_;
  Scale x_;
  Scale y_;
};

}  // namespace

Figure Plot(Chart chart) {
  Figure figure{.title = chart.title, .note = chart.note};
  if (chart.series.size() > Pen::kColours) {
    figure.note +=
        fmt::format(" Only the first {} of {} are drawn.", Pen::kColours, chart.series.size());
    chart.series.resize(Pen::kColours);
  }
  const Plotter plotter(chart);
  std::array<int, Series::kDots + 1> earlier{};
  std::string marks;
  for (int i = 0; i < std::ssize(chart.series); ++i) {
    const Series& series = chart.series[i];
    const Pen pen(series.kind, i, earlier[series.kind]++);
    if (series.points.empty()) continue;
    figure.legend.push_back({pen.Key(), series.name});
    marks += plotter.Marks(series, pen);
  }
  figure.markup = plotter.Framed(marks);
  return figure;
}

}  // namespace oddswright::report
