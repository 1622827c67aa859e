#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "oddswright/io/bingo_pattern.h"
#include "oddswright/io/bingo_programme.h"
#include "sdk/src/io/json_text.h"
#include "sdk/src/io/message_json.h"
#include "sdk/src/io/money.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

using nlohmann::json;

// However its key is spelt. Null if there is none.
json* MemberCalled(std::string_view squeezed, json& object) {
  if (!object.is_object()) return nullptr;
  for (auto& [key, value] : object.get_ref<json::object_t&>()) {
    if (Squeezed(key) == squeezed) return &value;
  }
  return nullptr;
}

void SpellOutPattern(json& prize) {
  json* pattern = MemberCalled("pattern", prize);
  if (pattern == nullptr || !pattern->is_string()) return;
  const std::string text(Trimmed(pattern->get_ref<const std::string&>()));
  *pattern = IsBingoPicture(text) ? json{{"shapes", {{"picture", text}}}} : json{{"name", text}};
}

// Takes the format's fields out of a game.
json LooseFormatOf(json& game) {
  json format = json::object();
  for (auto member = game.begin(); game.is_object() && member != game.end();) {
    if (IsOneOf(Squeezed(member.key()), {"balls", "freecell", "ticketcolumns"})) {
      format[member.key()] = std::move(*member);
      member = game.erase(member);
    } else {
      ++member;
    }
  }
  return format;
}

// "25 %" is 25%, but "1 000" stays for the service to refuse. It would take "2.500" for 2.5.
absl::Status TidyAmount(std::string_view field, std::string& amount) {
  amount = Folded(amount);
  if (amount.ends_with('%'))
    amount = std::string(Trimmed(amount.substr(0, amount.size() - 1))) + "%";
  if (!amount.ends_with('0') || !MayMarkThousands(amount)) return absl::OkStatus();
  return InvalidField(
      field, Quoted(amount) + " may have thousands or decimals; write it as 2500 or as 2.5");
}

absl::Status TidyPrize(v1::BingoProgramme::Prize& prize) {
  prize.set_name(std::string(Trimmed(prize.name())));
  prize.set_after(std::string(Trimmed(prize.after())));
  // A prize that is only named "house" must not be priced as the default, a line.
  if (!prize.has_pattern() && !prize.name().empty()) {
    return InvalidField(
        "pattern", R"(it is missing; give a name, such as "line" or "full-house", or a picture)");
  }
  RETURN_IF_ERROR(TidyAmount("amount", *prize.mutable_amount()));
  if (!prize.has_progressive()) return absl::OkStatus();
  return TidyAmount("progressive.contribution",
                    *prize.mutable_progressive()->mutable_contribution());
}

absl::StatusOr<v1::BingoProgramme> ProgrammeOfJson(json value) {
  v1::BingoFormat format;
  RETURN_IF_ERROR(MessageFromJson(LooseFormatOf(value), format));
  if (json* prizes = MemberCalled("prizes", value)) {
    SpellOutPattern(*prizes);
    if (prizes->is_array()) {
      for (json& prize : *prizes) SpellOutPattern(prize);
    }
  }
  v1::BingoProgramme game;
  RETURN_IF_ERROR(MessageFromJson(std::move(value), game));
  if (format.ByteSizeLong() > 0) {
    if (game.has_format()) {
      return InvalidField("format", "give its fields either inside it or beside it, not both");
    }
    *game.mutable_format() = format;
  }
  game.set_name(std::string(Trimmed(game.name())));
  RETURN_IF_ERROR(TidyAmount("price", *game.mutable_price()));
  for (int i = 0; i < game.prizes_size(); ++i) {
    RETURN_IF_ERROR(Within(Element("prizes", i), TidyPrize(*game.mutable_prizes(i))));
  }
  return game;
}

// A game of other balls than the night's takes nothing of the night's format.
v1::BingoProgramme UnderNight(v1::BingoProgramme night, const v1::BingoProgramme& game) {
  if (night.format().has_balls() && game.format().has_balls() &&
      game.format().balls() != night.format().balls()) {
    night.clear_format();
    night.clear_single_tickets();
  }
  if (!game.prizes().empty()) night.clear_prizes();
  night.clear_name();
  night.MergeFrom(game);
  return night;
}

absl::StatusOr<v1::BingoNight> NightOfJson(json file) {
  v1::BingoNight night;
  v1::BingoProgramme shared;
  json games;
  if (file.is_array()) {
    games = std::move(file);
  } else if (json* listed = MemberCalled("games", file)) {
    games = std::move(*listed);
    std::erase_if(file.get_ref<json::object_t&>(),
                  [&](const auto& member) { return &member.second == listed; });
    ASSIGN_OR_RETURN(shared, ProgrammeOfJson(std::move(file)));
  } else {
    ASSIGN_OR_RETURN(*night.add_games(), ProgrammeOfJson(std::move(file)));
    return night;
  }
  if (!games.is_array() || games.empty()) {
    return InvalidField("games", "this must be a list of one game or more, in square brackets");
  }
  // Each game gets a copy of what they share, which must not make a small file vast.
  constexpr size_t kMostSharedBytes = 64 << 20;
  RETURN_IF_ERROR(
      CheckLimit("games", games.size(), kMostSharedBytes / (shared.ByteSizeLong() + 64), "games"));
  for (json& listed : games) {
    json* single = MemberCalled("singletickets", listed);
    const bool says_how_sold = single != nullptr && !single->is_null();
    ASSIGN_OR_RETURN(const v1::BingoProgramme game, Within(Element("games", night.games_size()),
                                                           ProgrammeOfJson(std::move(listed))));
    v1::BingoProgramme& added = *night.add_games() = UnderNight(shared, game);
    if (says_how_sold) added.set_single_tickets(game.single_tickets());
  }
  return night;
}

}  // namespace

absl::StatusOr<v1::BingoNight> ReadBingoProgramme(TextInput& input) {
  ASSIGN_OR_RETURN(const std::string text, ReadJsonText(input));
  absl::StatusOr<v1::BingoNight> night = NightOfJson(json::parse(text));
  if (!night.ok()) return input.Error(std::string(night.status().message()));
  return night;
}

}  // namespace oddswright::io
