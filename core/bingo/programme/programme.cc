#include "core/bingo/programme/programme.h"

#include <algorithm>
#include <string_view>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "core/bingo/presets.h"
#include "core/math/amount.h"

namespace oddswright::bingo {
namespace {

constexpr double kLargestAmount = 1e15;
constexpr int kSlowestRise = 1'000'000;

absl::Status CheckPrizeAmount(std::string_view field, const Amount& amount, bool has_price) {
  if (!amount.of_sales) return CheckAmount(field, amount.value, 0, kLargestAmount);
  const double percent = NearestDouble(amount.value * 100);
  if (amount.value < 0 || amount.value > 1) {
    return InvalidField(
        field, fmt::format("{}% is out of range; a share of sales must be 0% to 100%", percent));
  }
  if (has_price) return absl::OkStatus();
  return InvalidField(
      field, fmt::format("{}% is a share of sales, which needs the price of a card", percent));
}

absl::Status CheckToGoTerms(const PrizeTerms& prize) {
  RETURN_IF_ERROR(CheckRange("to_go", *prize.to_go, 1, kMaxToGo));
  if (prize.place != 1) {
    return InvalidField("place",
                        "a prize for cards to go is paid when its pattern is first won, so it has "
                        "no later place");
  }
  if (prize.amount.of_sales) {
    return InvalidField("amount",
                        "a prize for cards to go pays each of them a fixed amount; give money, not "
                        "a share of sales");
  }
  if (prize.progressive) {
    return InvalidField("progressive", "a prize for cards to go is fixed, and cannot grow");
  }
  return absl::OkStatus();
}

absl::Status CheckProgressiveTerms(const PrizeTerms& prize, bool has_price) {
  const Progressive& growth = *prize.progressive;
  RETURN_IF_ERROR(CheckPrizeAmount("progressive.contribution", growth.contribution, has_price));
  if (!growth.rise_every) return absl::OkStatus();
  if (!prize.within) {
    return InvalidField("progressive.rise_every",
                        "there is no number of calls to rise; give the prize a `within`");
  }
  return CheckRange("progressive.rise_every", *growth.rise_every, 1, kSlowestRise);
}

absl::Status CheckPrizeTerms(const PrizeTerms& prize, bool has_price) {
  const int balls = prize.pattern.format().balls();
  const int first_call = prize.first_call.value_or(1);
  RETURN_IF_ERROR(CheckPrizeAmount("amount", prize.amount, has_price));
  RETURN_IF_ERROR(CheckRange("place", prize.place, 1, kMaxPlace));
  RETURN_IF_ERROR(CheckRange("first_call", first_call, 1, balls));
  if (prize.within) RETURN_IF_ERROR(CheckRange("within", *prize.within, first_call, balls));
  if (prize.to_go) RETURN_IF_ERROR(CheckToGoTerms(prize));
  if (prize.progressive) RETURN_IF_ERROR(CheckProgressiveTerms(prize, has_price));
  return absl::OkStatus();
}

std::string FieldOfPrize(size_t prize, std::string_view field) {
  return fmt::format("{}.{}", Element("prizes", prize), field);
}

}  // namespace

bool ArePlayedAlike(const Pattern& a, const Pattern& b) {
  return a.format() == b.format() && a.at_least() == b.at_least() && a.shapes() == b.shapes();
}

absl::Status CheckCardPrice(std::string_view field, const Fraction& price) {
  return CheckAmount(field, price, Ratio(1, 1'000'000), kLargestAmount);
}

absl::StatusOr<Programme> Programme::Create(std::vector<PrizeTerms> prizes,
                                            std::optional<Fraction> price) {
  if (prizes.empty()) return InvalidField("prizes", "a programme needs at least one prize");
  RETURN_IF_ERROR(CheckLimit("prizes", prizes.size(), kMaxPrizes, "prizes"));
  if (price) RETURN_IF_ERROR(CheckCardPrice("price", *price));
  Programme programme;
  for (PrizeTerms& terms : prizes) {
    RETURN_IF_ERROR(Within(Element("prizes", programme.prizes_.size()),
                           CheckPrizeTerms(terms, price.has_value())));
    programme.prizes_.push_back({std::move(terms)});
  }
  programme.price_ = std::move(price);
  RETURN_IF_ERROR(programme.IndexPatterns());
  RETURN_IF_ERROR(programme.NamePrizes());
  RETURN_IF_ERROR(programme.OrderPrizes());
  return programme;
}

absl::StatusOr<Programme> Programme::OfStages(std::span<const Pattern> stages) {
  std::vector<PrizeTerms> prizes;
  for (const Pattern& pattern : stages) {
    prizes.push_back({.name = fmt::format("stage {}", prizes.size() + 1),
                      .pattern = pattern,
                      .after = prizes.empty() ? "" : prizes.back().name});
  }
  return Create(std::move(prizes));
}

absl::Status Programme::IndexPatterns() {
  for (Prize& prize : prizes_) {
    const auto same = std::find_if(patterns_.begin(), patterns_.end(), [&](const Pattern& known) {
      return ArePlayedAlike(known, prize.pattern);
    });
    prize.pattern_index = static_cast<int>(same - patterns_.begin());
    if (same == patterns_.end()) patterns_.push_back(prize.pattern);
  }
  return CheckLimit("prizes", patterns_.size(), kMaxProgrammePatterns, "different patterns");
}

absl::Status Programme::NamePrizes() {
  std::vector<std::string> wanted;
  wanted.reserve(prizes_.size());
  for (const Prize& prize : prizes_) {
    wanted.push_back(prize.name.empty() ? SpokenName(prize.pattern) : prize.name);
  }
  for (size_t i = 0; i < prizes_.size(); ++i) {
    std::string& name = prizes_[i].name;
    if (name.empty()) {
      const bool tells = !wanted[i].empty() && std::ranges::count(wanted, wanted[i]) == 1;
      name = tells ? wanted[i] : fmt::format("prize {}", i + 1);
    }
    for (size_t earlier = 0; earlier < i; ++earlier) {
      if (prizes_[earlier].name != name) continue;
      return InvalidField(FieldOfPrize(i, "name"),
                          fmt::format("{} is also the name of prize {}; give each its own",
                                      Quoted(name), earlier + 1));
    }
  }
  return absl::OkStatus();
}

absl::Status Programme::OrderPrizes() {
  const int count = static_cast<int>(prizes_.size());
  for (int i = 0; i < count; ++i) {
    Prize& prize = prizes_[i];
    if (prize.after.empty()) continue;
    auto named = std::ranges::find(prizes_, prize.after, &Prize::name);
    if (named == prizes_.end()) {
      // A prize that is named for its pattern answers to any name of that.
      const absl::StatusOr<Pattern> preset = PresetPattern(prize.pattern.format(), prize.after);
      if (preset.ok()) named = std::ranges::find(prizes_, SpokenName(*preset), &Prize::name);
      if (named != prizes_.end()) prize.after = named->name;
    }
    if (named == prizes_.end()) {
      std::string names;
      for (const Prize& each : prizes_) names += (names.empty() ? "" : ", ") + Quoted(each.name);
      return InvalidField(
          FieldOfPrize(i, "after"),
          fmt::format("no prize is named {}; there are {}", Quoted(prize.after), names));
    }
    prize.follows = static_cast<int>(named - prizes_.begin());
    if (named->pattern_index == prize.pattern_index && named->place < prize.place) {
      prize.first_place = named->place;
    }
  }

  std::vector<int> depth(count);
  for (int i = 0; i < count; ++i) {
    std::string chain = Quoted(prizes_[i].name);
    for (auto at = prizes_[i].follows; at && depth[i] < count; at = prizes_[*at].follows) {
      ++depth[i];
      chain += " after " + Quoted(prizes_[*at].name);
      if (*at != i) continue;
      return InvalidField(FieldOfPrize(i, "after"),
                          fmt::format("{} is a circle, so the prize could never open", chain));
    }
    order_.push_back(i);
  }
  std::ranges::stable_sort(order_, {}, [&](int prize) { return depth[prize]; });
  return absl::OkStatus();
}

}  // namespace oddswright::bingo
