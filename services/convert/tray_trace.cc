#include "services/convert/tray_trace.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <string_view>

#include "absl/strings/ascii.h"
#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "core/tray/dealer.h"
#include "core/tray/trace.h"
#include "fmt/format.h"
#include "services/convert/tray.h"
#include "services/handler/limits.h"

namespace oddswright::services {
namespace {

bool IsNumeral(std::string_view name) {
  return !name.empty() && name.find_first_not_of("0123456789") == std::string_view::npos;
}

bool NamesHiddenPiece(const std::string& name) {
  const std::string lower = absl::AsciiStrToLower(name);
  return lower == "h" || lower == "hidden" || lower == "隐藏";
}

// In the one form that all its spellings share.
absl::StatusOr<std::string> ColourName(const std::string& given, const tray::Rules& rules) {
  RETURN_IF_ERROR(CheckLimit("", given.size(), kMaxNameBytes, "bytes"));
  if (given.empty() || NamesHiddenPiece(given)) {
    return InvalidField("", fmt::format("{} is not a colour", Quoted(given)));
  }
  if (!IsNumeral(given)) return absl::AsciiStrToLower(given);
  int number = 0;
  std::from_chars(given.data(), given.data() + given.size(), number);
  if (number >= 1 && number <= rules.colours()) return std::to_string(number);
  return InvalidField("", fmt::format("{} is not a colour; their numbers are 1 to {}",
                                      Quoted(given), rules.colours()));
}

absl::StatusOr<std::vector<std::string>> NamesToStartWith(const v1::TrayPieces& proto,
                                                          const tray::Rules& rules) {
  if (!proto.wish_colour().empty()) {
    ASSIGN_OR_RETURN(std::string wish, ColourName(proto.wish_colour(), rules));
    return std::vector{std::move(wish)};
  }
  if (rules.award(tray::kWish) == 0) return std::vector<std::string>();
  for (const std::string& name : proto.opened()) {
    if (IsNumeral(name) || NamesHiddenPiece(name)) continue;
    return InvalidField("", fmt::format("the colours have names, such as {}; say which is the wish "
                                        "colour",
                                        Quoted(name)));
  }
  return std::vector<std::string>{"1"};
}

absl::StatusOr<tray::Piece> PieceNamed(const std::string& given, const tray::Rules& rules,
                                       std::vector<std::string>& names) {
  if (NamesHiddenPiece(given)) return tray::kHiddenPiece;
  ASSIGN_OR_RETURN(const std::string name, ColourName(given, rules));
  const auto index = static_cast<int>(std::find(names.begin(), names.end(), name) - names.begin());
  if (index == rules.colours()) {
    return InvalidField("", fmt::format("{} is one colour too many; the rules have {}, and these "
                                        "came before it: {}",
                                        Quoted(given), rules.colours(),
                                        Printable(fmt::format("{}", fmt::join(names, ", ")))));
  }
  if (index == std::ssize(names)) names.push_back(name);
  return index + 1;
}

v1::TrayRound RoundToProto(const tray::RoundTrace& round, const tray::Rules& rules) {
  v1::TrayRound proto;
  proto.mutable_opened()->Add(round.opened.begin(), round.opened.end());
  proto.mutable_dealt()->Add(round.dealt.begin(), round.dealt.end());
  for (const tray::Award& award : round.awards) {
    v1::TrayRound::Award& shown = *proto.add_awards();
    shown.set_event(services::ToProto(award.event));
    shown.set_bags(rules.award(award.event));
    for (tray::Cells cells = award.cells; cells != 0; cells &= cells - 1) {
      shown.add_cells(std::countr_zero(cells));
    }
  }
  proto.set_settled(round.settled);
  proto.mutable_left()->Add(round.left.begin(), round.left.end());
  proto.set_in_hand(round.hand);
  return proto;
}

}  // namespace

absl::StatusOr<NamedPieces> FromProto(v1::TrayPieces proto, const tray::Rules& rules) {
  // A list that was split at its commas must not make " red" a second colour.
  for (std::string& name : *proto.mutable_opened()) absl::StripAsciiWhitespace(&name);
  absl::StripAsciiWhitespace(proto.mutable_wish_colour());
  if (proto.opened().empty()) return InvalidField("opened", "there are no pieces");
  RETURN_IF_ERROR(CheckLimit("opened", proto.opened_size(), tray::kLongestGame, "pieces"));
  NamedPieces named;
  ASSIGN_OR_RETURN(named.colour_names, Within("wish_colour", NamesToStartWith(proto, rules)));
  std::vector<int> in_box = rules.shares();
  for (const std::string& given : proto.opened()) {
    const std::string field = Element("opened", named.pieces.size());
    ASSIGN_OR_RETURN(const tray::Piece piece,
                     Within(field, PieceNamed(given, rules, named.colour_names)));
    if (rules.has_box() && piece != tray::kHiddenPiece && --in_box[piece - 1] < 0) {
      return InvalidField(field, fmt::format("one {} too many; the box holds {}", Quoted(given),
                                             rules.shares().front()));
    }
    named.pieces.push_back(piece);
  }
  return named;
}

v1::TrayTrace TraceToProto(const NamedPieces& named, const tray::Rules& rules) {
  const tray::Trace trace = tray::TraceOf(rules, named.pieces);
  v1::TrayTrace proto;
  for (const std::string& name : named.colour_names) proto.add_colour_names(name);
  for (const tray::RoundTrace& round : trace.rounds)
    *proto.add_rounds() = RoundToProto(round, rules);
  proto.set_received(trace.received);
  proto.set_owed(trace.owed);
  proto.set_lapsed(trace.lapsed);
  proto.set_surplus(trace.surplus);
  return proto;
}

}  // namespace oddswright::services
