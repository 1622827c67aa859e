#include "core/tray/rules.h"

#include <algorithm>
#include <numeric>

#include "base/errors.h"
#include "base/status_macros.h"

namespace oddswright::tray {
namespace {

struct AwardField {
  const char* name;
  int RuleSheet::* amount;
};

constexpr PerEvent<AwardField> kAwardFields = {{{"wish", &RuleSheet::wish},
                                                {"hidden", &RuleSheet::hidden},
                                                {"family", &RuleSheet::family},
                                                {"line", &RuleSheet::line},
                                                {"pair", &RuleSheet::pair},
                                                {"clear", &RuleSheet::clear}}};

absl::Status CheckHiddenChance(const Fraction& chance) {
  if (chance < 0 || chance >= 1) {
    return InvalidField("", fmt::format("{} is out of range; it must be 0 or more, and below 1",
                                        NearestDouble(chance)));
  }
  if (chance.get_den() <= kMaxShares) return absl::OkStatus();
  return InvalidField("",
                      "it is too fine; give at most nine decimals, or a fraction such as 1/144");
}

absl::StatusOr<std::vector<int>> SharesOfWeights(const std::vector<Fraction>& weights) {
  Fraction total;
  for (size_t i = 0; i < weights.size(); ++i) {
    total += weights[i];
    if (weights[i] > 0) continue;
    return InvalidField(Element("weights", i), fmt::format("{} is out of range; it must be above 0",
                                                           NearestDouble(weights[i])));
  }
  BigInt denominator = 1;
  for (const Fraction& weight : weights) {
    denominator = lcm(denominator, Fraction(weight / total).get_den());
  }
  if (denominator > kMaxShares) {
    return InvalidField("weights", fmt::format("they are too fine; as whole numbers they must add "
                                               "up to at most {}",
                                               kMaxShares));
  }
  std::vector<int> shares;
  shares.reserve(weights.size());
  for (const Fraction& weight : weights) {
    shares.push_back(static_cast<int>(Fraction(weight / total * denominator).get_num().get_si()));
  }
  return shares;
}

absl::StatusOr<std::vector<int>> SharesOf(const RuleSheet& sheet) {
  if (sheet.box) RETURN_IF_ERROR(CheckRange("box", *sheet.box, 1, kMaxBoxSize / sheet.colours));
  if (sheet.weights.empty()) return std::vector<int>(sheet.colours, sheet.box.value_or(1));
  if (sheet.box) {
    return InvalidField("weights",
                        "a box holds as many of each colour; give either weights or a box");
  }
  if (std::ssize(sheet.weights) != sheet.colours) {
    return InvalidField("weights", fmt::format("there are {} for {} colours; give one for each",
                                               sheet.weights.size(), sheet.colours));
  }
  return SharesOfWeights(sheet.weights);
}

}  // namespace

absl::StatusOr<Rules> Rules::Create(RuleSheet sheet) {
  RETURN_IF_ERROR(CheckRange("colours", sheet.colours, 2, kMaxColours));
  RETURN_IF_ERROR(CheckRange("bags", sheet.bags, 1, kMaxBags));
  for (const auto& [name, amount] : kAwardFields) {
    RETURN_IF_ERROR(CheckRange(name, sheet.*amount, 0, kMaxAward));
  }
  RETURN_IF_ERROR(Within("hidden_chance", CheckHiddenChance(sheet.hidden_chance)));
  ASSIGN_OR_RETURN(std::vector<int> shares, SharesOf(sheet));
  Rules rules(std::move(sheet), std::move(shares));
  if (rules.has_box() && rules.bags() > rules.total_shares()) {
    return InvalidField("box", fmt::format("it holds {} pieces, fewer than the {} bags bought",
                                           rules.total_shares(), rules.bags()));
  }
  return rules;
}

Rules::Rules(RuleSheet sheet, std::vector<int> shares)
    : sheet_(std::move(sheet)),
      shares_(std::move(shares)),
      total_shares_(std::accumulate(shares_.begin(), shares_.end(), 0)) {
  for (const Event event : kEvents) awards_[event] = sheet_.*kAwardFields[event].amount;
}

bool Rules::HasEqualColours() const {
  return std::count(shares_.begin(), shares_.end(), shares_.front()) == colours();
}

std::vector<Event> Rules::PossibleEvents() const {
  std::vector<Event> events;
  if (award(kWish) > 0) events.push_back(kWish);
  if (hidden_chance() > 0) events.push_back(kHidden);
  if (colours() >= kCells) events.push_back(kFamily);
  if (award(kLine) > 0) events.push_back(kLine);
  events.push_back(kPair);
  events.push_back(kClear);
  return events;
}

Rules Rules::Without(Event event) const {
  RuleSheet sheet = sheet_;
  sheet.*kAwardFields[event].amount = 0;
  return {std::move(sheet), shares_};
}

}  // namespace oddswright::tray
