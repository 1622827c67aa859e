#include "sdk/src/io/json_text.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>
#include <vector>

#include "base/status_macros.h"
#include "base/text.h"
#include "fmt/core.h"

namespace oddswright::io {
namespace {

constexpr size_t kMaxDepth = 64;
constexpr size_t kMaxProblemBytes = 200;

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
    problem = "this is not JSON: " + Printable(Utf8Prefix(cause, kMaxProblemBytes));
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

}  // namespace

absl::StatusOr<std::string> ReadJsonText(TextInput& input) {
  const int64_t first_line = input.line_number() + 1;
  ASSIGN_OR_RETURN(std::string text, input.ReadAll());
  if (text.find_first_not_of(" \t\n") == std::string::npos) return input.Error("the file is empty");
  Checker checker;
  if (nlohmann::json::sax_parse(text, &checker)) return text;
  if (checker.position == 0) return input.Error(checker.problem);
  const auto before = static_cast<ptrdiff_t>(std::min(checker.position, text.size()) - 1);
  return input.ErrorAt(first_line + std::count(text.begin(), text.begin() + before, '\n'),
                       checker.problem);
}

}  // namespace oddswright::io
