#include "services/convert/bingo_programme.h"

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "services/convert/bingo.h"
#include "services/convert/values.h"

namespace oddswright::services {
namespace {

absl::StatusOr<bingo::Amount> MoneyOrShareFromProto(std::string_view field, std::string_view text) {
  if (text.empty()) return bingo::Amount{};
  const bool of_sales = text.ends_with('%');
  const std::optional<Fraction> number = ParseFraction(text.substr(0, text.size() - of_sales));
  if (number) return bingo::Amount{*number / (of_sales ? 100 : 1), of_sales};
  return InvalidField(field, fmt::format("{} is not an amount; give money, such as 25, 2.50 or "
                                         "1/3, or a share of sales, such as 25%",
                                         Quoted(text)));
}

// As a decimal where one is exact, since that is how money is written.
std::string MoneyToProto(const Fraction& money) {
  const std::string decimal = fmt::format("{}", NearestDouble(money));
  return ParseFraction(decimal) == money ? decimal : money.get_str();
}

std::string MoneyOrShareToProto(const bingo::Amount& amount) {
  return amount.of_sales ? MoneyToProto(amount.value * 100) + "%" : MoneyToProto(amount.value);
}

absl::StatusOr<bingo::PrizeTerms> TermsFromProto(const v1::BingoProgramme::Prize& proto,
                                                 const bingo::Format& format,
                                                 const Limits& limits) {
  RETURN_IF_ERROR(CheckLimit("name", proto.name().size(), kMaxNameBytes, "bytes"));
  ASSIGN_OR_RETURN(bingo::Pattern pattern,
                   Within("pattern", FromProto(proto.pattern(), format, limits)));
  bingo::PrizeTerms terms{
      .name = proto.name(), .pattern = std::move(pattern), .after = proto.after()};
  ASSIGN_OR_RETURN(terms.amount, MoneyOrShareFromProto("amount", proto.amount()));
  if (proto.has_place()) terms.place = proto.place();
  if (proto.has_within()) terms.within = proto.within();
  if (proto.has_first_call()) terms.first_call = proto.first_call();
  if (proto.has_to_go()) terms.to_go = proto.to_go();
  if (proto.has_progressive()) {
    const v1::BingoProgramme::Progressive& growth = proto.progressive();
    ASSIGN_OR_RETURN(terms.progressive.emplace().contribution,
                     MoneyOrShareFromProto("progressive.contribution", growth.contribution()));
    if (growth.has_rise_every()) terms.progressive->rise_every = growth.rise_every();
  }
  return terms;
}

v1::BingoProgramme::Prize TermsToProto(const bingo::PrizeTerms& terms) {
  v1::BingoProgramme::Prize proto;
  proto.set_name(terms.name);
  *proto.mutable_pattern() = ToProto(terms.pattern);
  proto.set_amount(MoneyOrShareToProto(terms.amount));
  proto.set_after(terms.after);
  proto.set_place(terms.place);
  if (terms.within) proto.set_within(*terms.within);
  if (terms.first_call) proto.set_first_call(*terms.first_call);
  if (terms.to_go) proto.set_to_go(*terms.to_go);
  if (const auto& growth = terms.progressive) {
    proto.mutable_progressive()->set_contribution(MoneyOrShareToProto(growth->contribution));
    if (growth->rise_every) proto.mutable_progressive()->set_rise_every(*growth->rise_every);
  }
  return proto;
}

}  // namespace

absl::StatusOr<bingo::Programme> FromProto(const v1::BingoProgramme& proto, const Limits& limits) {
  RETURN_IF_ERROR(CheckLimit("name", proto.name().size(), kMaxNameBytes, "bytes"));
  ASSIGN_OR_RETURN(const bingo::Format format, Within("format", FromProto(proto.format())));
  RETURN_IF_ERROR(CheckLimit("prizes", proto.prizes_size(), bingo::kMaxPrizes, "prizes"));
  std::vector<bingo::PrizeTerms> prizes;
  for (const v1::BingoProgramme::Prize& prize : proto.prizes()) {
    ASSIGN_OR_RETURN(bingo::PrizeTerms terms, Within(Element("prizes", prizes.size()),
                                                     TermsFromProto(prize, format, limits)));
    prizes.push_back(std::move(terms));
  }
  std::optional<Fraction> price;
  if (!proto.price().empty()) {
    ASSIGN_OR_RETURN(price, AmountFromProto("price", proto.price()));
  }
  return bingo::Programme::Create(std::move(prizes), std::move(price));
}

v1::BingoProgramme ToProto(const bingo::Programme& programme) {
  v1::BingoProgramme proto;
  *proto.mutable_format() = ToProto(programme.format());
  if (programme.price()) proto.set_price(MoneyToProto(*programme.price()));
  for (const bingo::Prize& prize : programme.prizes()) *proto.add_prizes() = TermsToProto(prize);
  return proto;
}

}  // namespace oddswright::services
