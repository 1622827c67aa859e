#pragma once

#include <optional>
#include <string>
#include <utility>

#include "sdk/report/report.h"

namespace oddswright::report {

// A report as one HTML file, which has no script and loads nothing. So that a browser can cope, a
// huge table or report is cut short, and the page says so.
class Page final : public Report {
 public:
  // `question` is what was asked, in a form that asks it again.
  explicit Page(std::string question, Controls controls = {})
      : Report(std::move(controls)), question_(std::move(question)) {}

  void Title(std::string_view text) override;
  void Heading(std::string_view text) override;
  void Paragraph(std::string_view text) override;
  void Answer(std::string_view text) override;
  void Blank() override {}
  void Draw(const std::function<Figure()>& on_page,
            const std::function<void(Terminal&)>& on_terminal) override;
  void NoteSeed(uint64_t seed) override { seed_ = seed; }

  // The whole file.
  std::string Finish();

 private:
  void Tabulate(const Grid& grid) override;
  void WriteLine(std::string_view text) override;

  // Calls `make` for the next block of the body, if there is room for more.
  void Add(const std::function<std::string()>& make, bool is_figure = false);
  void AddText(std::string_view tag, std::string_view text, std::string_view attributes = "");
  void SetAmongFigures(bool among_figures);
  std::string Inputs() const;

  std::string question_;
  std::optional<uint64_t> seed_;
  std::string title_;
  std::string body_;
  bool among_figures_ = false;
  bool cut_short_ = false;
};

}  // namespace oddswright::report
