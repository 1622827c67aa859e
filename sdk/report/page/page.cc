#include "sdk/report/page/page.h"

#include <utility>
#include "base/text.h"
#include "base/version.h"
#include "oddswright/io/output.h"
#include "sdk/report/page/style_sheet.h"
#include "sdk/report/page/table_markup.h"

namespace oddswright::report {
namespace {

using io::HtmlText;

constexpr size_t kMaxBodyBytes = 3'000'000;
constexpr size_t kMaxCommandBytes = 2'000;

constexpr std::string_view kDocument = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>{style}</style>
</head>
<body>
<header>
<h1>{title}</h1>
</header>
<main>
{body}</main>
<footer>
{inputs}<p>Oddswright analyses games. It predicts nothing and certifies nothing.</p>
</footer>
</body>
</html>
)";

std::string FigureMarkup(const Figure& figure) {
  std::string html = fmt::format("<figure{}><figcaption>{}</figcaption>\n<ul class=\"legend\">",
                                 figure.wide ? R"( class="wide")" : "", HtmlText(figure.title));
  for (const Figure::Key& key : figure.legend) {
    html += fmt::format(R"(<li><svg viewBox="-18 -12 36 24" aria-hidden="true">{}</svg>{}</li>)",
                        key.marks, HtmlText(key.meaning));
  }
  html += "</ul>\n" + figure.markup;
  if (!figure.note.empty()) html += fmt::format(R"(<p class="note">{}</p>)", HtmlText(figure.note));
  return html + "</figure>\n";
}

}  // namespace

void Page::Title(std::string_view text) {
  if (!title_.empty()) return Heading(text);
  title_ = text;
}

void Page::Heading(std::string_view text) { AddText("h2", text); }

void Page::Paragraph(std::string_view text) { AddText("p", text); }

void Page::WriteLine(std::string_view text) { AddText("p", text); }

void Page::Answer(std::string_view text) { AddText("p", text, R"( class="answer")"); }

void Page::Tabulate(const Grid& grid) {
  Add([&] { return TableMarkup(grid); });
}

void Page::Draw(const std::function<Figure()>& on_page,
                const std::function<void(Terminal&)>& /*on_terminal*/) {
  Add([&] { return FigureMarkup(on_page()); }, /*is_figure=*/true);
}

std::string Page::Finish() {
  SetAmongFigures(false);
  const char* ending = cut_short_ ? "<p class=\"cut\">The report is too long for one page, and "
                                    "stops here. The command's ordinary output has it all.</p>\n"
                                  : "";
  return fmt::format(fmt::runtime(kDocument), fmt::arg("title", HtmlText(title_)),
                     fmt::arg("style", kStyleSheet), fmt::arg("inputs", Inputs()),
                     fmt::arg("body", body_ + ending));
}

void Page::Add(const std::function<std::string()>& make, bool is_figure) {
  cut_short_ = body_.size() > kMaxBodyBytes;
  if (cut_short_) return;
  SetAmongFigures(is_figure);
  body_ += make();
}

void Page::AddText(std::string_view tag, std::string_view text, std::string_view attributes) {
  Add([&] { return fmt::format("<{0}{1}>{2}</{0}>\n", tag, attributes, TextMarkup(text)); });
}

// Figures that follow one another are set side by side.
void Page::SetAmongFigures(bool among_figures) {
  if (std::exchange(among_figures_, among_figures) == among_figures) return;
  body_ += among_figures ? "<div class=\"figures\">\n" : "</div>\n";
}

std::string Page::Inputs() const {
  const std::string_view command = Utf8Prefix(question_, kMaxCommandBytes);
  std::string html = "<dl>";
  if (!command.empty()) {
    html += fmt::format("<dt>Command</dt><dd><code>{}{}</code></dd>", HtmlText(command),
                        command.size() < question_.size() ? " …" : "");
  }
  if (seed_) html += fmt::format("<dt>Seed</dt><dd>{}</dd>", *seed_);
  return html + fmt::format("<dt>Version</dt><dd>Oddswright {}</dd></dl>\n", Version());
}

}  // namespace oddswright::report
