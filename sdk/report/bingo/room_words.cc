#include "sdk/report/bingo/room_words.h"

#include <algorithm>
#include <vector>

#include "base/text.h"
#include "fmt/format.h"
#include "sdk/report/bingo/rules_report.h"
#include "sdk/report/numbers.h"

namespace oddswright::report {

RoomWords::RoomWords(v1::WatchBingoRoomResponse::Opened game) : game_(std::move(game)) {
  for (int prize = 0; prize < game_.programme().prizes_size(); ++prize) {
    has_only_stages_ = has_only_stages_ && terms(prize).amount() == "0" &&
                       terms(prize).name() == fmt::format("stage {}", prize + 1);
  }
  // A server of release 1.0 gives the stages alone.
  while (game_.programme().prizes_size() < game_.stages_size())
    game_.mutable_programme()->add_prizes();
}

std::string RoomWords::Ball(int ball) const {
  if (game_.format().balls() != 75) return std::to_string(ball);
  return fmt::format("{}{}", "BINGO"[std::clamp((ball - 1) / 15, 0, 4)], ball);
}

std::string RoomWords::Balls(const google::protobuf::RepeatedField<int>& balls, int most) const {
  std::string names;
  for (int i = 0; i < std::min(balls.size(), most); ++i) {
    names += (i == 0 ? "" : " ") + Ball(balls[i]);
  }
  return balls.size() > most ? fmt::format("{} +{}", names, balls.size() - most) : names;
}

std::string RoomWords::Prize(int prize) const {
  if (!has_only_stages_) return Printable(terms(prize).name());
  const v1::BingoPattern& pattern = game_.stages(prize);
  const bool says_its_count = pattern.at_least() == 1 || pattern.name().ends_with("-lines") ||
                              pattern.name() == "early-five";
  return pattern.name().empty() || !says_its_count ? PatternText(pattern, game_.format())
                                                   : PatternName(pattern, game_.format());
}

std::string RoomWords::Money(const v1::ExactNumber& amount) {
  if (amount.value() == 0) return "";
  const std::string rounded = Grouped(Fixed(amount.value(), 2));
  const bool in_cents =
      amount.denominator().size() <= 3 && 100 % std::stoi(amount.denominator()) == 0;
  return in_cents ? rounded : fmt::format("{} ({})", rounded, FractionText(amount));
}

std::string RoomWords::Shapes(
    int prize, const google::protobuf::RepeatedPtrField<v1::BingoCardShape>& shapes) const {
  const v1::BingoPattern& pattern = game_.stages(prize);
  if (pattern.shapes_size() == 1 && shapes.size() == 1 && !pattern.name().empty() &&
      shapes[0].name() == pattern.shapes(0).picture()) {
    return PatternName(pattern, game_.format());
  }
  std::vector<std::string> names;
  for (const v1::BingoCardShape& shape : shapes) names.push_back(shape.name());
  return fmt::format("{}", fmt::join(names, ", "));
}

std::string RoomWords::Lapse(int prize, int call, int calls_so_far) const {
  const v1::BingoProgramme::Prize& rules = terms(prize);
  const int soonest = call > 0 ? call : calls_so_far + (game_.play_on() ? 0 : 1);
  if (rules.has_within() && soonest > rules.within()) {
    return "not won within " + Counted(rules.within(), "call");
  }
  if (call == 0) return "no card is left to win it";
  if (call < rules.first_call()) {
    return fmt::format("decided on call {}, before call {}", call, rules.first_call());
  }
  return fmt::format("no card was {} to go on call {}", rules.to_go(), call);
}

}  // namespace oddswright::report
