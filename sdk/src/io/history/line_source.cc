// Histories that hold nothing but results: a shoe a line, a hand a line, or any lines under
// headings such as "Shoe 2". A line may start with a label: "Shoe 2:", "2." or "第2靴".

#include <algorithm>
#include <utility>

#include "base/status_macros.h"
#include "base/text.h"
#include "fmt/core.h"
#include "sdk/src/io/history/hand_source.h"
#include "sdk/src/io/rows.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

struct LabelledLine {
  std::string_view results;
  bool names_shoe = false;
};

bool Take(std::string_view prefix, std::string_view& text) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

bool TakeAll(std::string_view characters, std::string_view& text) {
  const size_t count = std::min(text.find_first_not_of(characters), text.size());
  text.remove_prefix(count);
  return count > 0;
}

LabelledLine WithoutLabel(std::string_view line, const Vocabulary& vocabulary) {
  std::string_view rest = line;
  TakeAll("\" ", rest);
  bool names_shoe = Take("shoe", rest) || Take("靴", rest);
  Take("第", rest);
  TakeAll(" #", rest);
  if (!TakeAll(kDigits, rest)) return {line};
  names_shoe = Take("靴", rest) || names_shoe;
  const bool has_colon = Take(":", rest);
  if (names_shoe || has_colon) return {rest, names_shoe};
  // A bare number is a label only if it cannot be a code, and results follow it.
  const bool is_label = !vocabulary.has_codes() && TakeAll(" \t,;|.)\"", rest) && !rest.empty();
  return {is_label ? rest : line};
}

class LineSource final : public HandSource {
 public:
  LineSource(const SourceContext& context, const Lines& first_lines) : context_(context) {
    for (const std::string& line : first_lines) {
      const std::string folded = Folded(line);
      const size_t count =
          context.vocabulary.Count(WithoutLabel(folded, context.vocabulary).results);
      most_in_a_line_ = std::max(most_in_a_line_, count);
    }
  }

  absl::StatusOr<bool> Next(FileHand& hand) override {
    while (next_ == results_.size()) {
      ASSIGN_OR_RETURN(const bool read, context_.input.NextLine(line_));
      if (!read && !started_) RETURN_IF_ERROR(last_problem_);
      if (!read) return false;
      RETURN_IF_ERROR(ReadLine());
    }
    hand = {.line = context_.input.line_number(),
            .winner = results_[next_++],
            .starts_shoe = std::exchange(shoe_due_, false)};
    return true;
  }

 private:
  absl::Status ReadLine() {
    results_.clear();
    next_ = 0;
    const std::string folded = Folded(line_);
    const LabelledLine line = WithoutLabel(folded, context_.vocabulary);
    const std::string_view rest = context_.vocabulary.Read(line.results, results_);
    if (!rest.empty()) return SkipTitle(line.results, rest);
    if (results_.empty()) {
      if (line.names_shoe) shoe_due_ = has_headings_ = true;
      return absl::OkStatus();
    }
    if (most_in_a_line_ == 1 && results_.size() > 1) {
      return context_.input.ErrorAt(
          context_.input.line_number(),
          fmt::format("{} is {} hands, but the lines before have one each", Quoted(line_),
                      results_.size()));
    }
    if (most_in_a_line_ != 1 && !has_headings_) shoe_due_ = true;
    started_ = true;
    return absl::OkStatus();
  }

  // Fails unless the line, which is not all results, is a comment or may be a title.
  absl::Status SkipTitle(std::string_view text, std::string_view rest) {
    const size_t before = results_.size();
    results_.clear();
    if (text.starts_with("# ") || text.starts_with("//") || SeparatorHint(line_))
      return absl::OkStatus();
    // Files that were joined repeat their heading.
    if (started_ && text == last_title_) return absl::OkStatus();
    absl::Status problem =
        context_.input.ErrorAt(context_.input.line_number(),
                               fmt::format("in {}{}, {}", Quoted(Trimmed(line_)),
                                           before > 1 ? fmt::format(" after {} hands", before) : "",
                                           context_.vocabulary.Problem(rest)));
    if (started_ || context_.vocabulary.LooksLikeResults(text)) return problem;
    // If no hands follow, this was no title. The last such line is the likeliest to be data.
    last_problem_ = problem;
    last_title_ = text;
    context_.NoteTitle(context_.input.line_number(), line_);
    return absl::OkStatus();
  }

  SourceContext context_;
  size_t most_in_a_line_ = 0;
  std::string line_;
  std::vector<v1::Winner> results_;  // Of that line.
  size_t next_ = 0;
  bool started_ = false;
  bool shoe_due_ = false;
  bool has_headings_ = false;
  std::string last_title_;
  absl::Status last_problem_;
};

}  // namespace

std::unique_ptr<HandSource> OpenLines(const SourceContext& context, const Lines& first_lines) {
  return std::make_unique<LineSource>(context, first_lines);
}

}  // namespace oddswright::io
