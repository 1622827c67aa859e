#include "sdk/report/page/pen.h"

#include <array>

#include "fmt/core.h"

namespace oddswright::report {
namespace {

using Choices = std::array<const char*, Pen::kColours>;

constexpr Choices kInks = {"#1f5fa8", "#c2500a", "#1b2430", "#00795c",
                           "#8e4b9e", "#8f6c00", "#2b8cb0", "#6b7280"};
constexpr Choices kDashes = {"none", "7 4", "2 3", "10 3 2 3", "14 5", "2 7", "8 3 2 3 2 3", "4 2"};
constexpr Choices kDots = {
    R"(<circle r="3"/>)",
    R"(<path d="M0-6 6 0 0 6-6 0z" fill="none"/>)",
    R"(<path d="M-4-4 4 4M-4 4 4-4"/>)",
    R"(<path d="M0-4 4 3H-4z"/>)",
    R"(<path d="M-4-4H4V4H-4z" fill="none"/>)",
    R"(<path d="M-5 0H5M0-5V5"/>)",
    R"(<path d="M0 5 5-4H-5z" fill="none"/>)",
    R"(<circle r="5" fill="none"/>)",
};

}  // namespace

std::string LineMarkup(Place from, Place to, const std::string& attributes) {
  return fmt::format(R"(<line x1="{:.2f}%" y1="{:.2f}%" x2="{:.2f}%" y2="{:.2f}%"{}/>)", from.left,
                     from.top, to.left, to.top, attributes);
}

std::string Pen::Group(const std::string& marks) const {
  std::string look;
  if (kind_ == Series::kLine) {
    look =
        fmt::format(R"(fill="none" stroke-width="2" stroke-linejoin="round" stroke-dasharray="{}")",
                    kDashes[variant_]);
  } else if (kind_ == Series::kBars) {
    look =
        fmt::format(R"(fill="{}" fill-opacity="{}")", kInks[colour_], variant_ == 0 ? 0.5 : 0.04);
  } else {
    look = fmt::format(R"(fill="{}" stroke-width="1.5")", kInks[colour_]);
  }
  return fmt::format(R"(<g class="series" stroke="{}" {}>{}</g>)", kInks[colour_], look, marks);
}

std::string Pen::Dot() const { return kDots[variant_]; }

std::string Pen::Key() const {
  if (kind_ == Series::kLine) return Group(R"(<path d="M-18 0H18"/>)");
  return Group(kind_ == Series::kBars ? R"(<path d="M-12-7H12V7H-12z"/>)" : Dot());
}

}  // namespace oddswright::report
