#include "services/convert/tray.h"

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "services/convert/pricing.h"
#include "services/convert/values.h"

namespace oddswright::services {
namespace {

constexpr double kUsualConfidence = 0.99;

tray::WishPaid WishPaidOf(v1::TrayRules::WishPaid proto) {
  if (proto == v1::TrayRules::WISH_PAID_AFTER_DEAL) return tray::WishPaid::kAfterDeal;
  if (proto == v1::TrayRules::WISH_PAID_ON_REMOVAL) return tray::WishPaid::kOnRemoval;
  return tray::WishPaid::kAtOnce;
}

v1::TrayRules UsualTrayRules(int weights) {
  const tray::RuleSheet usual;
  v1::TrayRules proto;
  proto.set_colours(weights > 0 ? weights : usual.colours);
  proto.set_bags(usual.bags);
  proto.set_pair(usual.pair);
  proto.set_line(usual.line);
  proto.set_family(usual.family);
  proto.set_clear(usual.clear);
  proto.set_wish(usual.wish);
  proto.set_wish_paid(v1::TrayRules::WISH_PAID_AT_ONCE);
  proto.set_hidden(usual.hidden);
  proto.set_hidden_chance("0");
  return proto;
}

}  // namespace

absl::StatusOr<tray::Rules> Resolve(v1::TrayRules& proto) {
  RETURN_IF_ERROR(CheckLimit("weights", proto.weights_size(), tray::kMaxColours, "weights"));
  const v1::TrayRules given = std::exchange(proto, UsualTrayRules(proto.weights_size()));
  proto.MergeFrom(given);
  tray::RuleSheet sheet{.colours = proto.colours(),
                        .bags = proto.bags(),
                        .pair = proto.pair(),
                        .line = proto.line(),
                        .family = proto.family(),
                        .clear = proto.clear(),
                        .wish = proto.wish(),
                        .hidden = proto.hidden(),
                        .wish_paid = WishPaidOf(proto.wish_paid())};
  ASSIGN_OR_RETURN(sheet.hidden_chance, ShareFromProto("hidden_chance", proto.hidden_chance()));
  for (const std::string& text : proto.weights()) {
    ASSIGN_OR_RETURN(Fraction weight,
                     ShareFromProto(Element("weights", sheet.weights.size()), text));
    sheet.weights.push_back(std::move(weight));
  }
  if (proto.has_box()) sheet.box = proto.box();
  return tray::Rules::Create(std::move(sheet));
}

absl::StatusOr<Tariff> Resolve(v1::TrayPricing& proto) {
  if (!proto.has_bag_cost()) proto.set_bag_cost("0");
  if (!proto.has_fixed_cost()) proto.set_fixed_cost("0");
  return FromProto(
      TariffText{.price = proto.has_price() ? std::optional(proto.price()) : std::nullopt,
                 .item_cost_field = "bag_cost",
                 .item_cost = proto.bag_cost(),
                 .fixed_cost = proto.fixed_cost()});
}

absl::StatusOr<StockPlan> Resolve(v1::TrayStream& proto) {
  if (!proto.has_confidence()) proto.set_confidence(kUsualConfidence);
  return StockPlan::Create(proto.orders(), proto.confidence());
}

v1::TrayGrowth ToProto(const tray::Growth& growth) {
  v1::TrayGrowth proto;
  proto.set_earned_per_bag(growth.earned_per_bag());
  if (const std::optional<double> error = growth.standard_error()) proto.set_standard_error(*error);
  if (growth.IsNearlyEndless()) {
    proto.set_warning(fmt::format(
        "These rules earn {:.3f} bags for each one opened, and at 1 a game need not end. "
        "Some games are very long, and a small change in the rules or in the colours' "
        "true chances moves the cost a great deal.",
        growth.earned_per_bag()));
  }
  return proto;
}

v1::TrayEvent ToProto(tray::Event event) {
  return static_cast<v1::TrayEvent>(v1::TRAY_EVENT_WISH + int{event});
}

v1::TrayStock StockToProto(const StockPlan& plan, std::span<const double> weights) {
  v1::TrayStock proto;
  proto.mutable_stream()->set_orders(plan.orders());
  proto.mutable_stream()->set_confidence(plan.confidence());
  if (weights.empty()) return proto;
  if (const std::optional<int64_t> bags = plan.ItemsFor(weights)) proto.set_bags(*bags);
  return proto;
}

}  // namespace oddswright::services
