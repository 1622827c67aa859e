#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "fmt/format.h"
#include "oddswright/io/baccarat_bets.h"
#include "sdk/src/io/json_text.h"
#include "sdk/src/io/message_json.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

using nlohmann::json;

absl::StatusOr<v1::BaccaratBet> BetOf(json value) {
  v1::BaccaratBet bet;
  RETURN_IF_ERROR(MessageFromJson(std::move(value), bet));
  bet.set_name(std::string(Trimmed(bet.name())));
  return bet;
}

absl::StatusOr<std::vector<v1::BaccaratBet>> BetsOf(json file) {
  const bool wrapped =
      file.is_object() && file.size() == 1 && Squeezed(file.begin().key()) == "bets";
  json& list = wrapped ? file.front() : file;
  std::vector<v1::BaccaratBet> bets(list.is_array() ? list.size() : 1);
  if (bets.empty()) return InvalidField("", "it holds no bet");
  for (size_t i = 0; i < bets.size(); ++i) {
    ASSIGN_OR_RETURN(bets[i],
                     list.is_array() ? Within(Element("bets", i), BetOf(list[i])) : BetOf(list));
  }
  return bets;
}

}  // namespace

absl::StatusOr<std::vector<v1::BaccaratBet>> ReadBets(TextInput& input) {
  ASSIGN_OR_RETURN(const std::string text, ReadJsonText(input));
  absl::StatusOr<std::vector<v1::BaccaratBet>> bets = BetsOf(json::parse(text));
  if (!bets.ok()) return input.Error(std::string(bets.status().message()));
  return bets;
}

std::string BetFileText(const v1::BaccaratBet& bet) {
  std::vector<std::string> lines;
  for (const v1::BaccaratBet::Line& line : bet.lines()) {
    lines.push_back(fmt::format(R"(    {{"name": {}, "when": {}, "pays": {}}})",
                                JsonString(line.name()), JsonAsTyped(line.when()),
                                JsonString(PayoutText(line))));
  }
  std::vector<std::string> parts = {R"("name": )" + JsonString(bet.name())};
  if (bet.has_pays()) parts.push_back(fmt::format(R"("pays": "{}")", OddsText(bet.pays())));
  if (bet.has_offered()) parts.push_back(R"("offered": )" + JsonAsTyped(bet.offered()));
  if (!bet.meter().empty()) parts.push_back(R"("meter": )" + JsonString(bet.meter()));
  if (!bet.changes().empty()) {
    std::vector<std::string> changes(bet.changes_size());
    std::ranges::transform(bet.changes(), changes.begin(), JsonAsTyped);
    parts.push_back(fmt::format(R"("changes": [{}])", fmt::join(changes, ", ")));
  }
  if (!lines.empty()) {
    parts.push_back(fmt::format("\"lines\": [\n{}\n  ]", fmt::join(lines, ",\n")));
  }
  return fmt::format("{{\n  {}\n}}\n", fmt::join(parts, ",\n  "));
}

}  // namespace oddswright::io
