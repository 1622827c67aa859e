#pragma once

#include <cstdint>
#include <ostream>
#include <string>
#include <string_view>
#include <utility>

#include "fmt/core.h"

namespace oddswright::cli {

enum class Style { kPlain, kBold, kFaint, kRed, kGreen, kYellow, kBlue };

// Where a report is written. Users' text must pass through Printable, or a Table, on its way here.
class Terminal {
 public:
  Terminal(std::ostream& stream, bool colour, int width)
      : stream_(stream), colour_(colour), width_(width) {}

  // In colour only if it is a terminal and NO_COLOR is not set.
  static Terminal StandardOutput();

  std::ostream& stream() { return stream_; }
  bool colour() const { return colour_; }

  // In columns; 100 when the output is piped.
  int width() const { return width_; }

  std::string Styled(std::string_view text, Style style) const;

  template <typename... Args>
  void Line(fmt::format_string<Args...> format, Args&&... args) {
    stream_ << fmt::format(format, std::forward<Args>(args)...) << '\n';
  }

  void Blank() { stream_ << '\n'; }

  // A report's first line, and a section's heading with a blank line before it.
  void Title(std::string_view text);
  void Heading(std::string_view text);

  // Sentences after a blank line, wrapped to the width.
  void Paragraph(std::string_view text);

 private:
  std::ostream& stream_;
  bool colour_;
  int width_;
};

// The columns that UTF-8 text takes up: two for a Chinese character, none for an accent.
int DisplayWidth(std::string_view text);

// Whether a file descriptor is a terminal that understands escape codes, and its width if so.
bool IsTerminal(int descriptor);
int WidthOf(int descriptor);

}  // namespace oddswright::cli
