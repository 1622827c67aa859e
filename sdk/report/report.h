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
  std::string whole_list = "the JSON";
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

// A Table, written out.
struct Grid {
  struct Column {
    std::string header;
    bool left = false;
    bool plot = false;
    int width = 0;  // Of the widest cell.
  };
  struct Row {
    std::vector<std::string> cells;
    Style style = Style::kPlain;
  };

  Row Headers() const {
    Row row;
    for (const Column& column : columns) row.cells.push_back(column.header);
    return row;
  }

  std::vector<Column> columns;
  std::vector<Row> rows;
  bool has_headers = false;
};

// Where a report is written: a terminal or a web page. It has a title, perhaps a line or two on
// what was asked, the answer, and then tables and pictures, the most wanted first. Users' text must
// pass through Printable, or a Table, on its way here.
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
  // The paragraph for a reader who reads no other.
  virtual void Answer(std::string_view text) { Paragraph(text); }

  template <typename... Args>
  void Line(fmt::format_string<Args...> format, Args&&... args) {
    WriteLine(fmt::format(format, std::forward<Args>(args)...));
  }

  // Never at the top, nor two together.
  virtual void Blank() = 0;

  // A picture, of which only the form that is wanted gets made. Most have none for a terminal.
  virtual void Draw(const std::function<Figure()>& on_page,
                    const std::function<void(Terminal&)>& on_terminal) = 0;
  void Draw(const std::function<Figure()>& on_page) {
    Draw(on_page, [](Terminal&) {});
  }

  // For a page to show among its inputs.
  virtual void NoteSeed(uint64_t seed) = 0;

 private:
  friend class Table;  // So that no rows are shown without a heading.
  virtual void Tabulate(const Grid& grid) = 0;
  virtual void WriteLine(std::string_view text) = 0;

  Controls controls_;
};

}  // namespace oddswright::report
