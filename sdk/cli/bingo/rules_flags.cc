#include "sdk/cli/bingo/rules_flags.h"

#include <algorithm>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "oddswright/io/bingo_pattern.h"
#include "oddswright/v1/bingo_odds.pb.h"
#include "sdk/cli/command/command.h"

namespace oddswright::cli {
namespace {

using FindPattern = std::function<absl::StatusOr<v1::BingoPattern*>()>;

absl::Status SetTicketColumns(const std::string& first_column, v1::BingoFormat& format) {
  if (first_column != "1-9" && first_column != "1-10") {
    return InvalidField("", fmt::format("{} is not 1-9 or 1-10", Quoted(first_column)));
  }
  format.set_ticket_columns(first_column == "1-9" ? v1::BingoFormat::TICKET_COLUMNS_TENS_FIRST
                                                  : v1::BingoFormat::TICKET_COLUMNS_TENS_LAST);
  return absl::OkStatus();
}

absl::Status AddNameOrPicture(const std::string& text, v1::BingoPattern& pattern) {
  const bool is_picture = io::IsBingoPicture(text);
  if (!pattern.name().empty() || (!is_picture && !pattern.shapes().empty())) {
    return InvalidField("",
                        "a name stands alone; to play several shapes, give each as a picture "
                        "or put them in a --pattern-file");
  }
  if (is_picture) {
    pattern.add_shapes()->set_picture(text);
  } else {
    pattern.set_name(text);
  }
  return absl::OkStatus();
}

void AddMovementFlag(Command& command, std::string name, std::string help, const FindPattern& find,
                     void (v1::BingoShape::*set)(bool)) {
  command.Flag(std::move(name), std::move(help), [find, set]() -> absl::Status {
    ASSIGN_OR_RETURN(v1::BingoPattern* const pattern, find());
    if (pattern->shapes().empty()) return InvalidField("", "this is for pictures, not presets");
    for (v1::BingoShape& shape : *pattern->mutable_shapes()) (shape.*set)(true);
    return absl::OkStatus();
  });
}

void AddModifierFlags(Command& command, const FindPattern& find) {
  AddMovementFlag(command, "--rotate", "The pictures count any way up", find,
                  &v1::BingoShape::set_rotate);
  AddMovementFlag(command, "--anywhere", "The pictures count anywhere on the card", find,
                  &v1::BingoShape::set_anywhere);
  command.Option<int>("--at-least", "K", "How many of the shapes a card must complete (default 1)",
                      [find](int count) -> absl::Status {
                        ASSIGN_OR_RETURN(v1::BingoPattern* const pattern, find());
                        pattern->set_at_least(count);
                        return absl::OkStatus();
                      });
}

// "500", "500@40" or "500@41-50".
absl::Status ParsePrize(const std::string& text, v1::BingoPrize& prize) {
  const size_t at = text.find('@');
  prize.set_amount(text.substr(0, at));
  if (at == std::string::npos) return absl::OkStatus();
  const size_t dash = text.find('-', at);
  int call = 0;
  if (dash != std::string::npos) {
    RETURN_IF_ERROR(ParseValue(text.substr(at + 1, dash - at - 1), call));
    prize.set_first_call(call);
    if (dash + 1 == text.size()) return absl::OkStatus();
  }
  RETURN_IF_ERROR(ParseValue(text.substr((dash == std::string::npos ? at : dash) + 1), call));
  prize.set_last_call(call);
  return absl::OkStatus();
}

}  // namespace

void AddFormatFlags(Command& command, const std::function<v1::BingoFormat&()>& format) {
  command.Option<int>("--balls", "N", "The format: 75 (default), 80, 30 or 90",
                      [format](int balls) { format().set_balls(balls); });
  command.Flag("--free-cell", "The centre is free (the default for 75 balls)",
               [format] { format().set_free_cell(true); });
  command
      .Flag("--no-free-cell", "The centre holds a number",
            [format] { format().set_free_cell(false); })
      .Excludes("--free-cell");
  command.Option<std::string>(
      "--ticket-columns", "FIRST", "A 90-ball ticket's first column: 1-9 (default) or 1-10",
      [format](const std::string& first) { return SetTicketColumns(first, format()); });
}

void AddPatternFlags(Command& command, const std::function<v1::BingoPattern&()>& pattern) {
  // The first --pattern replaces that of --request, and the others add to it.
  auto& given = command.State<v1::BingoPattern>();
  command
      .Option<std::string>("--pattern", "NAME|PICTURE",
                           "A preset (see `oddswright presets`), or a picture such as "
                           "X...X/...../...../...../X...X; repeat it for several pictures",
                           [pattern, &given](const std::string& text) -> absl::Status {
                             RETURN_IF_ERROR(AddNameOrPicture(text, given));
                             pattern() = given;
                             return absl::OkStatus();
                           })
      .Repeatable();
  command
      .File("--pattern-file", "A pattern as pictures or JSON",
            [pattern](io::TextInput& input) -> absl::Status {
              ASSIGN_OR_RETURN(pattern(), io::ReadBingoPattern(input));
              return absl::OkStatus();
            })
      .Excludes("--pattern");
  AddModifierFlags(command, [pattern] { return &pattern(); });
}

void AddStageFlags(Command& command, const std::function<BingoStages&()>& stages) {
  auto& given = command.State<BingoStages>();
  command
      .Option<std::string>(
          "--pattern", "NAME|PICTURE", "A stage of the game; repeat it, or list stages with commas",
          [stages, &given](const std::string& list) -> absl::Status {
            for (size_t start = 0, end = 0; start <= list.size(); start = end + 1) {
              end = std::min(list.find(',', start), list.size());
              RETURN_IF_ERROR(AddNameOrPicture(list.substr(start, end - start), *given.Add()));
            }
            stages() = given;
            return absl::OkStatus();
          })
      .Repeatable();
  command
      .File("--pattern-file", "A stage as pictures or JSON; repeat it for further stages",
            [stages, &given](io::TextInput& input) -> absl::Status {
              ASSIGN_OR_RETURN(*given.Add(), io::ReadBingoPattern(input));
              stages() = given;
              return absl::OkStatus();
            })
      .Repeatable()
      .Excludes("--pattern");
  AddModifierFlags(command, [stages]() -> absl::StatusOr<v1::BingoPattern*> {
    if (stages().size() <= 1) return stages().empty() ? stages().Add() : stages().Mutable(0);
    return InvalidField(
        "", "this is for a game of one stage; give each of several as a --pattern-file");
  });
}

void AddPrizeFlags(Command& command, const std::function<v1::BingoPrize&()>& add_prize,
                   const std::function<void(std::string)>& set_price) {
  command
      .Option<std::string>(
          "--prize", "AMOUNT[@CALLS]",
          "A prize: 100 always, 5000@50 for a win within 50 calls, 500@51-55 on those; they add up",
          [add_prize](const std::string& text) { return ParsePrize(text, add_prize()); })
      .Repeatable();
  command.Option<std::string>("--price", "AMOUNT", "The price of a card, for the return to player",
                              set_price);
}

}  // namespace oddswright::cli
