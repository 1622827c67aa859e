#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "fmt/core.h"

namespace oddswright::report {

class Table;
class Terminal;

enum class Style { kPlain, kBold, kFaint, kRed, kGreen, kYellow, kBlue };

// Which rows of a long list are shown.
enum class Listing { kEnds, kAll };

// What a report calls the controls that it points its reader to. A front end gives its own.
struct Controls {
  std::string replay = "a replay";
  std::string whole_list = "the whole listing";
  std::string raw_answer = "the JSON";
  std::string before_tags = "Tags: ";
};

// A picture for a web page; sdk/report/page has the means to make one. Only `markup` and `marks`
// are markup, and the rest is text.
struct Figure {
  struct Key {
    std::string marks;  // SVG about the origin, as in a Board's cell.
    std::string meaning;
  };

  std::string title;
  std::string markup;
  std::vector<Key> legend;
  std::string note;
  bool wide = false;  // Otherwise it may share a row with its neighbour.
};

// Where a report is written: a terminal or a web page. Users' text must pass through Printable, or
// a Table, on its way here.
class Report {
 public:
  explicit Report(Controls controls) : controls_(std::move(controls)) {}
  virtual ~Report() = default;

  const Controls& controls() const { return controls_; }

  // A report's first line, and a section's heading with a blank line before it.
  virtual void Title(std::string_view text) = 0;
  virtual void Heading(std::string_view text) = 0;

  // Sentences after a blank line, wrapped to the width.
  virtual void Paragraph(std::string_view text) = 0;

  template <typename... Args>
  void Line(fmt::format_string<Args...> format, Args&&... args) {
    WriteLine(fmt::format(format, std::forward<Args>(args)...));
  }

  virtual void Blank() = 0;
  virtual void Tabulate(const Table& table) = 0;

  // A picture, of which only the form that is wanted gets made. Most have none for a terminal.
  virtual void Draw(const std::function<Figure()>& on_page,
                    const std::function<void(Terminal&)>& on_terminal) = 0;
  void Draw(const std::function<Figure()>& on_page) {
    Draw(on_page, [](Terminal&) {});
  }

  // For a page to show among its inputs.
  virtual void NoteSeed(uint64_t seed) = 0;

 private:
  virtual void WriteLine(std::string_view text) = 0;

  Controls controls_;
};

}  // namespace oddswright::report
