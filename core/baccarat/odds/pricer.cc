#include "core/baccarat/odds/pricer.h"

#include <algorithm>
#include <numeric>
#include <string_view>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "core/baccarat/odds/outcome_list.h"
#include "core/baccarat/odds/outcome_ways.h"

namespace oddswright::baccarat {
namespace {

// Several seconds.
constexpr int64_t kMaxCardSteps = 2'000'000'000;

// A bet on cards gets a polynomial for more shoes than this, and so many of its terms then take as
// long as one of CardTable's steps.
constexpr int kShoesPerCardBet = 20;
constexpr int kTermsPerStep = 4;

// An outcome for each Winner, in order.
constexpr std::array<Outcome, kWinners> kOneOfEachWinner = {Outcome{{8}, {9}}, Outcome{{9}, {8}},
                                                            Outcome{{9}, {9}}};

bool AsksOnlyTheWinner(const Bet& bet) {
  return std::ranges::all_of(bet.lines(), [](const PayLine& line) {
    return line.when == Condition{.winner = line.when.winner};
  });
}

// Roughly how many shoes could be enumerated in the time that it takes to prepare a polynomial for
// a bet that an Outcome settles.
int ShoesToPrepare(const Bet& bet) {
  if (bet.detail() == Detail::kValue) return 3;
  return (CardKinds::Of(bet).third_cards ? 500 : 10) * (3 + bet.no_line());
}

// Refuses the first bet that needs more than is known, with the remedy for what it needs.
absl::Status CheckDetail(const std::vector<Bet>& bets, Detail for_pairs, Detail for_cards,
                         std::string_view give_ranks, std::string_view give_suits) {
  for (const Bet& bet : bets) {
    if (bet.detail() <= (bet.reads_cards() ? for_cards : for_pairs)) continue;
    const bool suits = bet.detail() == Detail::kSuit;
    return InvalidField(
        "", fmt::format("the bet {} depends on {}, which were not given; {}", Quoted(bet.name()),
                        suits ? "suits" : "the ranks of tens", suits ? give_suits : give_ranks));
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status CheckCardSteps(int64_t steps) {
  if (steps <= kMaxCardSteps) return absl::OkStatus();
  return InvalidField(
      "bets", fmt::format("those that use among would take {:.1f} times the work that a request "
                          "may; ask for fewer at once, or test the suits of fewer cards",
                          static_cast<double>(steps) / kMaxCardSteps));
}

Pricer::Pricer(std::vector<Bet> bets, PricerOptions options)
    : bets_(std::move(bets)), options_(std::move(options)) {
  for (const Bet& bet : bets_) {
    if (!bet.reads_cards()) detail_ = std::max(detail_, bet.detail());
  }
  method_ = ChooseMethod();
}

Pricer::Method Pricer::ChooseMethod() const {
  if (options_.table.size() > 0 || options_.totals) return Method::kByOutcome;
  if (std::ranges::all_of(bets_, AsksOnlyTheWinner)) return Method::kByWinner;
  constexpr int kMostLines = 100;
  int lines = 0;
  int shoes_to_prepare = 0;
  for (const Bet& bet : bets_) {
    if (bet.reads_cards()) continue;
    lines += bet.no_line();
    shoes_to_prepare += ShoesToPrepare(bet);
  }
  return options_.shoes > shoes_to_prepare && lines <= kMostLines ? Method::kByPolynomials
                                                                  : Method::kByOutcome;
}

absl::Status Pricer::PreparePolynomials(const std::stop_token& stop) {
  int64_t steps = card_steps_;
  for (size_t i = 0; i < bets_.size() && method_ == Method::kByPolynomials; ++i) {
    const Bet& bet = bets_[i];
    std::vector<int> lines(bet.no_line() + 1);
    std::iota(lines.begin(), lines.end(), 0);
    std::optional<WaysPolynomial>& polynomial = polynomials_.emplace_back();
    if (const auto* table = std::get_if<CardTable>(&tables_[i])) {
      if (options_.shoes <= kShoesPerCardBet) continue;
      polynomial = WaysPolynomial::Create(*table, bet.no_line(), lines, stop);
      if (polynomial) {
        steps += static_cast<int64_t>(polynomial->terms()) / kTermsPerStep - table->steps();
      }
    } else if (bet.detail() == Detail::kValue) {
      polynomial.emplace(bet.no_line(), [&](const Outcome& hand) { return bet.LineOf(hand); });
    } else {
      const absl::StatusOr<CardTable> pairs = CardTable::Create(bet, stop);
      if (pairs.ok()) polynomial = WaysPolynomial::Create(*pairs, bet.no_line(), lines, stop);
      if (!polynomial) method_ = Method::kByOutcome;
    }
    RETURN_IF_ERROR(CheckNotStopped(stop));
  }
  if (method_ == Method::kByPolynomials) card_steps_ = steps;
  return absl::OkStatus();
}

absl::StatusOr<Pricer> Pricer::Create(std::vector<Bet> bets, PricerOptions options,
                                      const std::stop_token& stop) {
  RETURN_IF_ERROR(Within(
      "table", CheckDetail(bets, options.table.detail(), options.table.CardDetail(),
                           "give each ten as T, J, Q or K, not as 0", "give each card its suit")));
  RETURN_IF_ERROR(CheckCardBets(bets));
  Pricer pricer(std::move(bets), std::move(options));
  for (const Bet& bet : pricer.bets_) {
    RETURN_IF_ERROR(CheckNotStopped(stop));
    if (bet.reads_cards()) {
      ASSIGN_OR_RETURN(CardTable table, Within(Element("bets", pricer.tables_.size()),
                                               CardTable::Create(bet, stop)));
      pricer.card_steps_ += table.steps();
      pricer.tables_.emplace_back(std::move(table));
      continue;
    }
    pricer.tables_.emplace_back(LineTable(bet, pricer.method_ == Method::kByWinner
                                                   ? std::span<const Outcome>(kOneOfEachWinner)
                                                   : OutcomeList::For(bet.detail()).all()));
  }
  RETURN_IF_ERROR(CheckCardSteps(pricer.card_steps_));
  if (pricer.method_ == Method::kByPolynomials) RETURN_IF_ERROR(pricer.PreparePolynomials(stop));
  if (pricer.card_steps_ * pricer.options_.shoes > kMaxCardSteps) {
    return InvalidField("shoes",
                        fmt::format("there are {}; with these bets that use among the limit is {}",
                                    pricer.options_.shoes, kMaxCardSteps / pricer.card_steps_));
  }
  return pricer;
}

const std::vector<DeadLine>& Pricer::dead_lines(size_t bet) const {
  return std::visit([](const auto& table) -> const auto& { return table.dead_lines(); },
                    tables_[bet]);
}

absl::StatusOr<HandOdds> Pricer::Price(const Shoe& shoe) const {
  ASSIGN_OR_RETURN(std::vector<HandOdds> odds, PriceTogether({&shoe, 1}));
  return std::move(odds.front());
}

absl::Status Pricer::PriceEach(std::span<const Shoe> shoes,
                               const std::function<void(const Shoe&, const HandOdds&)>& take,
                               const std::stop_token& stop) const {
  const auto prepared = [](const auto& polynomial) { return polynomial.has_value(); };
  const bool in_lanes =
      method_ != Method::kByOutcome && std::ranges::all_of(polynomials_, prepared);
  const size_t at_once = in_lanes ? ShoeList::kBlock : 1;
  for (size_t first = 0; first < shoes.size(); first += at_once) {
    RETURN_IF_ERROR(CheckNotStopped(stop));
    const std::span<const Shoe> some =
        shoes.subspan(first, std::min(at_once, shoes.size() - first));
    ASSIGN_OR_RETURN(const std::vector<HandOdds> odds, PriceTogether(some));
    for (size_t i = 0; i < some.size(); ++i) take(some[i], odds[i]);
  }
  return absl::OkStatus();
}

size_t Pricer::TableBytes() const {
  size_t bytes = 0;
  for (const auto& either : tables_) {
    bytes += std::visit([](const auto& table) { return table.bytes(); }, either);
  }
  return bytes;
}

absl::StatusOr<Shoe> Pricer::WithoutTable(const Shoe& shoe) const {
  if (shoe.size() < kMaxHandCards) {
    return InvalidField("", fmt::format("too few cards are left: {}; a hand needs at least {}",
                                        shoe.size(), kMaxHandCards));
  }
  Shoe rest = shoe;
  for (const auto* side : {&options_.table.player(), &options_.table.banker()}) {
    for (const Card card : *side) {
      const absl::Status status = rest.Remove(card);
      if (!status.ok()) return InvalidField("", "on the table, " + ProblemOf(status));
    }
  }
  // Once the hand has opened no card that is still to come can pair, and in the end none is to
  // come.
  RETURN_IF_ERROR(CheckDetail(bets_, options_.table.opened() ? Detail::kSuit : rest.detail(),
                              options_.table.outcome() ? Detail::kSuit : rest.detail(),
                              "give decks or 13 counts, and no card of rank 0",
                              "give decks or 52 counts, and each card its suit"));
  return rest;
}

absl::StatusOr<std::vector<HandOdds>> Pricer::PriceTogether(std::span<const Shoe> shoes) const {
  std::vector<HandOdds> odds(shoes.size());
  std::vector<ValueCounts> values(shoes.size());
  for (size_t i = 0; i < shoes.size(); ++i) {
    ASSIGN_OR_RETURN(const Shoe rest, WithoutTable(shoes[i]));
    values[i] = rest.values();
    if (method_ == Method::kByOutcome) odds[i] = PriceByOutcome(rest);
  }
  if (method_ == Method::kByOutcome) return odds;

  std::vector<WinnerWays> winners(shoes.size());
  CountWinners(values, winners);
  for (size_t i = 0; i < shoes.size(); ++i) {
    odds[i].winners = winners[i];
    odds[i].sheets.reserve(bets_.size());
  }
  for (size_t bet = 0; bet < bets_.size(); ++bet) AddSheets(bet, shoes, odds);
  return odds;
}

void Pricer::AddSheets(size_t bet, std::span<const Shoe> shoes, std::span<HandOdds> odds) const {
  if (method_ == Method::kByWinner) {
    for (HandOdds& shoe : odds) {
      shoe.sheets.emplace_back(bets_[bet],
                               std::get<LineTable>(tables_[bet]).LineWays(shoe.winners.ways));
    }
    return;
  }
  if (!polynomials_[bet]) {
    for (size_t i = 0; i < shoes.size(); ++i) {
      odds[i].sheets.emplace_back(bets_[bet],
                                  std::get<CardTable>(tables_[bet]).LineWays(shoes[i], Hand()));
    }
    return;
  }
  ShoeList list(bets_[bet].detail());
  for (const Shoe& shoe : shoes) list.Add(shoe);
  const int lines = bets_[bet].no_line();
  std::vector<Ways> counted(shoes.size() * lines);
  polynomials_[bet]->Count(list, counted);
  auto first = counted.begin();
  for (HandOdds& shoe : odds) {
    std::vector<Ways> ways(first, first + lines);
    ways.push_back(shoe.winners.deals - std::accumulate(ways.begin(), ways.end(), Ways{0}));
    shoe.sheets.emplace_back(bets_[bet], std::move(ways));
    first += lines;
  }
}

HandOdds Pricer::PriceByOutcome(const Shoe& rest) const {
  const OutcomeWays ways = CountOutcomes(rest, options_.table, detail_);
  HandOdds odds;
  TotalWays totals{};
  const std::span<const Outcome> outcomes = OutcomeList::ByValue().all();
  for (size_t i = 0; i < outcomes.size(); ++i) {
    odds.winners.ways[static_cast<int>(outcomes[i].winner())] += ways.by_value[i];
    odds.winners.deals += ways.by_value[i];
    totals[outcomes[i].player.total()][outcomes[i].banker.total()] += ways.by_value[i];
  }
  if (options_.totals) odds.totals = totals;
  for (size_t i = 0; i < bets_.size(); ++i) {
    if (const auto* cards = std::get_if<CardTable>(&tables_[i])) {
      odds.sheets.emplace_back(bets_[i], cards->LineWays(rest, options_.table));
      continue;
    }
    const bool by_value = bets_[i].detail() == Detail::kValue;
    odds.sheets.emplace_back(
        bets_[i],
        std::get<LineTable>(tables_[i]).LineWays(by_value ? ways.by_value : ways.with_pairs));
  }
  return odds;
}

absl::StatusOr<BetSheet> PriceBet(const Bet& bet, const Shoe& shoe) {
  ASSIGN_OR_RETURN(const Pricer pricer, Pricer::Create({bet}));
  ASSIGN_OR_RETURN(HandOdds odds, pricer.Price(shoe));
  return std::move(odds.sheets.front());
}

}  // namespace oddswright::baccarat
