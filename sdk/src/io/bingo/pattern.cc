#include <algorithm>
#include <cctype>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "fmt/core.h"
#include "oddswright/io/bingo_pattern.h"
#include "oddswright/io/json.h"
#include "sdk/src/io/json_text.h"
#include "sdk/src/io/records/records.h"
#include "sdk/src/io/records/text_rows.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

constexpr std::string_view kPictureLetters = "Xx#*1.-_0";
constexpr std::string_view kSeparators = ",;\t";
constexpr int kMaxLines = 1'000'000;

bool HasOnly(std::string_view text, std::string_view letters) {
  return text.find_first_not_of(letters) == std::string_view::npos;
}

std::string Without(std::string text, std::string_view letters) {
  std::erase_if(text, [&](char letter) { return letters.find(letter) != std::string_view::npos; });
  return text;
}

// Without the quotation marks and empty cells that a spreadsheet puts around a line of text.
std::string_view Bare(std::string_view line) {
  line = Trimmed(line.substr(0, line.find_last_not_of(",;\t ") + 1));
  const bool is_quoted = line.size() > 1 && line.starts_with('"') && line.ends_with('"');
  return is_quoted ? line.substr(1, line.size() - 2) : line;
}

// '#' also marks a cell, so a comment needs a space after it, and then a word.
bool IsComment(std::string_view line) {
  const auto is_text = [](unsigned char letter) {
    return letter >= 0x80 || (std::isalpha(letter) != 0 && std::tolower(letter) != 'x');
  };
  const auto is_word = [&](char first, char second) { return is_text(first) && is_text(second); };
  return line.starts_with("# ") &&
         std::adjacent_find(line.begin(), line.end(), is_word) != line.end();
}

// The free cell is always marked.
std::string WithMarks(const std::string& folded) {
  return absl::StrReplaceAll(folded,
                             {{"free space", "x"}, {"free", "x"}, {"true", "x"}, {"false", "."}});
}

// The cells of a spreadsheet's row, with a dot for each empty one. Empty if the line is not one.
std::optional<std::string> SpreadsheetRow(std::string_view line) {
  if (line.find_first_of(kSeparators) == std::string_view::npos) return std::nullopt;
  std::string row;
  for (const std::string& piece : Pieces(line, kSeparators, /*keep_empty=*/true)) {
    std::string cell = WithMarks(Without(Folded(piece), "\""));
    if (IsOneOf(cell, {"0.0", "1.0"})) cell.resize(1);
    if (cell.size() > 1) return std::nullopt;
    row += cell.empty() ? "." : cell;
  }
  return row;
}

class PatternReader {
 public:
  explicit PatternReader(TextInput& input) : input_(input) {}

  absl::StatusOr<v1::BingoPattern> ReadLines() {
    for (std::string line;;) {
      ASSIGN_OR_RETURN(const bool more, input_.NextLine(line));
      if (!more) break;
      if (input_.line_number() > kMaxLines) return input_.Error("it is too long to be a pattern");
      line_ = input_.line_number();
      RETURN_IF_ERROR(ReadLine(line));
    }
    return Finish();
  }

  // A picture is a JSON list of its rows.
  absl::StatusOr<v1::BingoPattern> ReadLists() {
    Records records(input_);
    RETURN_IF_ERROR(records.Open([](const Row& row) { return !row.Cell(0).starts_with('['); }));
    for (Row row;;) {
      ASSIGN_OR_RETURN(const bool more, records.Next(row));
      if (!more) return Finish();
      line_ = row.line;
      if (!row.fault.empty()) return input_.ErrorAt(line_, row.fault);
      if (!row.keys.empty()) return Error(row.Joined(), "is an object in a list; give one pattern");
      if (row.after_gap) RETURN_IF_ERROR(EndParagraph());
      const bool are_rows = row.Cell(0).size() > 1 && HasOnly(row.Cell(0), kPictureLetters) &&
                            !IsOneOf(row.Cell(0), {"0.0", "1.0"});
      RETURN_IF_ERROR(ReadLine(absl::StrJoin(row.cells, are_rows ? "/" : ",")));
    }
  }

 private:
  absl::StatusOr<v1::BingoPattern> Finish() {
    RETURN_IF_ERROR(EndParagraph());
    if (pattern_.shapes().empty()) return input_.Error("there is no picture in it");
    return pattern_;
  }

  absl::Status ReadLine(std::string_view line) {
    const std::string folded = Folded(Bare(line));
    if (IsComment(folded) || SeparatorHint(line)) return absl::OkStatus();
    if (folded.find(':') != std::string::npos) return ReadSetting(line);
    const std::string word =
        Without(SpreadsheetRow(WithPlainSeparators(line)).value_or(WithMarks(folded)), " \t");
    if (word.empty()) return EndParagraph();
    if (word == "bingo" || ReadMovement(Without(word, ",;"))) return absl::OkStatus();
    if (!HasOnly(Without(word, "/"), kPictureLetters)) {
      return Error(line,
                   "is not a row of X and '.', nor \"rotate\", \"anywhere\", \"name: ...\", "
                   "\"at least: ...\" or a comment after \"# \"");
    }
    std::string row = word;
    std::replace(row.begin(), row.end(), 'x', 'X');
    const bool is_whole = row.find('/') != std::string::npos;
    if (continues_ && !is_whole) {
      pictures_.back() += "/" + row;
    } else {
      pictures_.push_back(row);
    }
    continues_ = !is_whole;
    return absl::OkStatus();
  }

  bool ReadMovement(const std::string& words) {
    const bool both = words == "rotateanywhere" || words == "anywhererotate";
    if (!both && words != "rotate" && words != "anywhere") return false;
    if (words != "anywhere") movement_.set_rotate(true);
    if (words != "rotate") movement_.set_anywhere(true);
    movement_line_ = line_;
    return true;
  }

  absl::Status ReadSetting(std::string_view line) {
    const std::string text = absl::StrReplaceAll(std::string(Bare(line)), {{"：", ":"}});
    const size_t colon = std::min(text.find(':'), text.size() - 1);
    const std::string key = Squeezed(text.substr(0, colon));
    const std::string_view value = Trimmed(std::string_view(text).substr(colon + 1));
    if (key == "name" && pattern_.name().empty()) {
      pattern_.set_name(std::string(value));
      return absl::OkStatus();
    }
    if (key != "atleast" || pattern_.has_at_least()) {
      return Error(line, R"(is unknown or repeated; the settings are "name:" and "at least:")");
    }
    const std::optional<int64_t> count = WholeNumber(value);
    if (!count || *count < 1 || *count > std::numeric_limits<int32_t>::max()) {
      return Error(line, "needs a number of shapes, from 1");
    }
    pattern_.set_at_least(static_cast<int32_t>(*count));
    return absl::OkStatus();
  }

  absl::Status EndParagraph() {
    if (pictures_.empty() && (movement_.rotate() || movement_.anywhere())) {
      return input_.ErrorAt(movement_line_,
                            "this applies to no picture; leave no blank line between them");
    }
    for (const std::string& picture : pictures_) {
      v1::BingoShape& shape = *pattern_.add_shapes() = movement_;
      shape.set_picture(picture);
    }
    pictures_.clear();
    movement_.Clear();
    continues_ = false;
    return absl::OkStatus();
  }

  absl::Status Error(std::string_view line, std::string_view problem) const {
    return input_.ErrorAt(line_, fmt::format("{} {}", Quoted(line), problem));
  }

  TextInput& input_;
  int64_t line_ = 0;
  v1::BingoPattern pattern_;

  // Of the paragraph being read.
  std::vector<std::string> pictures_;
  bool continues_ = false;  // The next row belongs to the last picture.
  v1::BingoShape movement_;
  int64_t movement_line_ = 0;
};

}  // namespace

absl::StatusOr<v1::BingoPattern> ReadBingoPattern(TextInput& input) {
  ASSIGN_OR_RETURN(const std::vector<std::string> lines, input.PeekLines(20));
  if (!OpensJson(lines)) return PatternReader(input).ReadLines();
  if (Trimmed(absl::StrJoin(lines, "")).starts_with('[')) return PatternReader(input).ReadLists();
  v1::BingoPattern pattern;
  RETURN_IF_ERROR(ReadJson(input, pattern));
  if (pattern.shapes().empty() && pattern.name().empty()) {
    return input.Error("it has neither shapes nor the name of a preset");
  }
  return pattern;
}

bool IsBingoPicture(std::string_view text) {
  if (text == "x" || text == "X") return false;  // The preset.
  return text.find_first_of("/\n") != std::string_view::npos ||
         HasOnly(Trimmed(text), kPictureLetters);
}

}  // namespace oddswright::io
