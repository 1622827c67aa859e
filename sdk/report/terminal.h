#pragma once

#include <cstdint>
#include <ostream>
#include <string>
#include <string_view>
#include <utility>

#include "sdk/report/report.h"

namespace oddswright::report {

// A report as lines of text.
class Terminal final : public Report {
 public:
  Terminal(std::ostream& stream, bool colour, int width, Controls controls = {})
      : Report(std::move(controls)), stream_(stream), colour_(colour), width_(width) {}

  // In colour only if it is a terminal and NO_COLOR is not set.
  static Terminal StandardOutput(Controls controls);

  std::ostream& stream() { return stream_; }

  // In columns; 100 when the output is piped.
  int width() const { return width_; }

  std::string Styled(std::string_view text, Style style) const;

  void Title(std::string_view text) override;
  void Heading(std::string_view text) override;
  void Paragraph(std::string_view text) override;
  void Blank() override;
  void Draw(const std::function<Figure()>& /*on_page*/,
            const std::function<void(Terminal&)>& on_terminal) override {
    on_terminal(*this);
  }
  void NoteSeed(uint64_t /*seed*/) override {}

 private:
  void Tabulate(const Grid& grid) override;
  void WriteLine(std::string_view text) override;

  std::ostream& stream_;
  bool colour_;
  int width_;
  bool wants_blank_ = false;  // The last line had something on it.
};

// The columns that UTF-8 text takes up: two for a Chinese character, none for an accent.
int DisplayWidth(std::string_view text);

// Whether a file descriptor is a terminal that understands escape codes, and its width if so.
bool IsTerminal(int descriptor);
int WidthOf(int descriptor);

}  // namespace oddswright::report
