#include "sdk/src/io/json_text.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>
#include <vector>

#include "base/status_macros.h"
#include "base/text.h"
#include "fmt/core.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

constexpr size_t kMaxDepth = 64;
constexpr size_t kMaxCauseBytes = 200;

// Walks the text without building it.
class Checker final : public nlohmann::json_sax<nlohmann::json> {
 public:
  bool null() override { return true; }
  bool boolean(bool /*value*/) override { return true; }
  bool number_integer(int64_t /*value*/) override { return true; }
  bool number_unsigned(uint64_t /*value*/) override { return true; }
  bool number_float(double /*value*/, const std::string& /*text*/) override { return true; }
  bool string(std::string& /*value*/) override { return true; }
  bool binary(binary_t& /*value*/) override { return true; }
  bool start_object(size_t /*size*/) override { return Enter(); }
  bool start_array(size_t /*size*/) override { return Enter(); }
  bool end_object() override { return Leave(); }
  bool end_array() override { return Leave(); }

  bool key(std::string& name) override {
    if (keys_.back().insert(name).second) return true;
    problem = fmt::format("the key {} appears twice in one object", Quoted(name));
    return false;
  }

  bool parse_error(size_t at, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    std::string_view cause = error.what();
    if (const size_t dash = cause.find(" - "); dash != std::string_view::npos) {
      cause.remove_prefix(dash + 3);
    }
    problem = Printable(Utf8Prefix(cause, kMaxCauseBytes));
    position = at;
    return false;
  }

  std::string problem;
  size_t position = 0;  // From 1; zero if the problem has no place.

 private:
  bool Enter() {
    keys_.emplace_back();
    if (keys_.size() > kMaxDepth) problem = fmt::format("values nest more than {} deep", kMaxDepth);
    return problem.empty();
  }

  bool Leave() {
    keys_.pop_back();
    return true;
  }

  std::vector<std::set<std::string>> keys_;
};

// What editors and other languages do to JSON, for a parser that stopped at the byte `at`.
std::optional<std::string> LikelyCause(std::string_view text, size_t at) {
  const std::string_view before = text.substr(0, at);
  const std::string_view found = FirstCharacter(text.substr(at));
  const std::string_view line = text.substr(before.rfind('\n') + 1);
  const bool in_string = found == "\n";
  if (IsOneOf(found, {"“", "”", "„", "‘", "’", "'"}) ||
      (in_string && line.substr(0, line.find('\n')).find("”") != std::string_view::npos)) {
    return "it has curly or single quotation marks; use straight double ones";
  }
  if (IsOneOf(found, {"}", "]"}) && Trimmed(before).ends_with(',')) {
    return fmt::format("a comma comes before the closing {}; take it out", found);
  }
  if (IsOneOf(found, {"/", "#"})) return "it has a comment; take it out";
  if (found == "`") return "it is in a Markdown fence; take the backquotes out";
  if (IsAscii(found[0])) return std::nullopt;
  if (Trimmed(found).empty()) return "it has a no-break or wide space; use a plain one";
  return fmt::format("{} stands outside a string; use plain digits and punctuation", Quoted(found));
}

}  // namespace

bool OpensJson(std::span<const std::string> first_lines) {
  for (const std::string& line : first_lines) {
    const std::string_view text = Trimmed(line);
    // JSON has no comments or fences, but the error should say that.
    if (text.empty() || text.starts_with("//") || text.starts_with("```")) continue;
    if (!text.starts_with('[')) return text.starts_with('{');
    const std::string_view inside = Trimmed(text.substr(1));
    return inside.empty() || IsDigit(inside[0]) || inside.starts_with("null") ||
           Squeezed(FirstCharacter(inside)).empty();
  }
  return false;
}

std::optional<JsonFault> FindJsonFault(std::string_view text) {
  const auto fault_at = [&](size_t at, const std::string& cause) {
    return JsonFault{"this is not JSON: " + cause, std::ranges::count(text.substr(0, at), '\n')};
  };
  if (Trimmed(text).empty()) return JsonFault{"the file is empty"};
  // The parser would take one for the end of the text.
  if (const size_t zero = text.find('\0'); zero != std::string_view::npos) {
    return fault_at(zero, "it has a zero byte, as when parts were saved in different encodings");
  }
  Checker checker;
  if (nlohmann::json::sax_parse(text, &checker)) return std::nullopt;
  if (checker.position == 0) return JsonFault{checker.problem};
  const size_t at = std::min(checker.position, text.size()) - 1;
  return fault_at(at, LikelyCause(text, at).value_or(checker.problem));
}

absl::StatusOr<std::string> ReadJsonText(TextInput& input) {
  const int64_t first_line = input.line_number() + 1;
  ASSIGN_OR_RETURN(std::string text, input.ReadAll());
  const std::optional<JsonFault> fault = FindJsonFault(text);
  if (!fault) return text;
  return fault->lines_before ? input.ErrorAt(first_line + *fault->lines_before, fault->problem)
                             : input.Error(fault->problem);
}

std::string TextOfJsonString(std::string_view json) {
  if (json.find('\\') != std::string_view::npos) return nlohmann::json::parse(json);
  return std::string(json.substr(1, json.size() - 2));
}

std::string JsonString(const std::string& text) {
  if (std::ranges::all_of(text, IsDigit)) return '"' + text + '"';  // A million ids, quickly.
  return nlohmann::json(text).dump(-1, ' ', /*ensure_ascii=*/Printable(text) != text,
                                   nlohmann::json::error_handler_t::replace);
}

}  // namespace oddswright::io
