#include "services/simulation/bingo_study.h"

#include <algorithm>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "base/status_macros.h"
#include "core/bingo/programme/call_prizes.h"
#include "core/bingo/simulation/expectations.h"
#include "core/bingo/simulation/experiment.h"
#include "core/bingo/simulation/fairness.h"
#include "core/stats/rare_prizes.h"
#include "services/convert/bingo.h"
#include "services/convert/bingo_simulation.h"
#include "services/convert/values.h"

namespace oddswright::services {
namespace {

class BingoStudy final : public StudyOf<v1::BingoResult, v1::BingoTrace> {
 public:
  // Without `exact`, it is worked out when a run first grows long enough to be worth it.
  BingoStudy(BingoPlan plan, std::optional<bingo::Expectations> exact, std::stop_token stop)
      : games_(std::move(plan.room)),
        options_(std::move(plan.report)),
        stop_(std::move(stop)),
        exact_(std::move(exact)) {}

  const Experiment& experiment() const override { return games_; }

  uint64_t DefaultTrials() const override { return TrialsInASecond(games_.NominalNanoseconds()); }

  std::vector<Headline> Headlines(const Tally& tally) const override {
    std::vector<Headline> headlines = {{"mean-call", MeanCall(tally)},
                                       {"mean-winners", MeanWinners(tally)},
                                       {"shared-prize", SharedPrize(tally)}};
    if (HasPlayer()) {
      headlines.push_back({"my-share", OfOwner(0, tally).prize_share});
    }
    if (options_.prizes) {
      const bingo::Paytable paytable(*options_.prizes, room().size());
      const Estimate payout =
          MeanPayout(paytable, book().WinningCalls(tally), Exact(tally).by_call);
      headlines.push_back({"expected-payout", payout});
      if (paytable.sales() > 0) {
        headlines.push_back({"return-to-player", bingo::ReturnToPlayer(payout, paytable.sales())});
      }
    }
    return headlines;
  }

  v1::BingoResult Report(const Tally& tally, uint64_t /*seed*/) const override {
    v1::BingoResult result;
    *result.mutable_format() = ToProto(room().format());
    *result.mutable_pattern() = ToProto(room().pattern());
    result.set_cards(room().size());
    if (room().has_single_tickets()) result.set_single_tickets(true);
    result.mutable_calls()->Add(room().calls().begin(), room().calls().end());
    ReportEndings(tally, result);
    ReportKinds(tally, result);
    if (HasPlayer()) *result.mutable_player() = OwnerStanding(0, tally);
    if (options_.prizes) {
      *result.mutable_payout() =
          PayoutToProto(*options_.prizes, room().size(), book().WinningCalls(tally), Exact(tally));
    }
    if (!room().has_fresh_cards()) ReportGivenCards(tally, result);
    return result;
  }

  v1::BingoTrace Replay(uint64_t seed, uint64_t trial) const override {
    const bingo::Dealer& dealer = games_.dealer();
    v1::BingoTrace trace =
        GameToProto(room().pattern(), dealer.Cards(seed, trial), dealer.Calls(seed, trial));
    for (v1::BingoTrace::Winner& winner : *trace.mutable_winners()) {
      winner.set_id(IdOf(winner.card()));
      winner.set_owner(OwnerNameOf(winner.card()));
    }
    return trace;
  }

 private:
  const bingo::SimulatedRoom& room() const { return games_.room(); }
  const bingo::Scorebook& book() const { return games_.scorebook(); }

  // It depends on the tally alone, so a run gives the same result however it is split. A call
  // that is stopped goes without, and sends no result.
  const bingo::Expectations& Exact(const Tally& tally) const {
    if (tally.trials() < GamesBeforeExpectations(room())) return unknown_;
    const std::scoped_lock lock(exact_mutex_);
    if (!exact_) exact_ = ExpectationsOf(room(), stop_).value_or(unknown_);
    return *exact_;
  }

  bool HasPlayer() const { return room().has_fresh_cards() && !room().owners().empty(); }

  std::string IdOf(int card) const {
    return room().has_fresh_cards() ? std::to_string(card + 1) : options_.ids[card];
  }

  std::string OwnerNameOf(int card) const {
    const int owner = room().OwnerOf(card);
    return owner == bingo::SimulatedRoom::kNoOwner ? "" : room().owners()[owner].name;
  }

  Estimate MeanCall(const Tally& tally) const {
    return HistogramMean(book().WinningCalls(tally), Exact(tally).by_call, Exact(tally).mean_call,
                         "a win on call {}");
  }

  Estimate MeanWinners(const Tally& tally) const {
    if (room().size() == 1) return CertainEstimate(1);
    return Clamped(HistogramMean(book().WinnerCounts(tally), Exact(tally).by_winners,
                                 Exact(tally).mean_winners, "a game with {} winners"),
                   1);
  }

  Estimate SharedPrize(const Tally& tally) const {
    return book().SharedPrizeRate(tally, room().size() == 1 ? 0.0 : Exact(tally).shared_prize);
  }

  bingo::Standing OfOwner(int owner, const Tally& tally) const {
    const bool holds_all = room().owners()[owner].cards == room().size();
    return book().OfOwner(owner, tally,
                          holds_all ? bingo::ExactStanding{1, 1, 1} : Exact(tally).player);
  }

  v1::BingoStanding OwnerStanding(int owner, const Tally& tally) const {
    v1::BingoStanding standing = ToProto(OfOwner(owner, tally));
    standing.set_owner(room().owners()[owner].name);
    standing.set_cards(room().owners()[owner].cards);
    return standing;
  }

  void ReportEndings(const Tally& tally, v1::BingoResult& result) const {
    *result.mutable_winning_call() =
        HistogramToProto(book().WinningCalls(tally), Exact(tally).by_call);
    *result.mutable_winners() =
        HistogramToProto(book().WinnerCounts(tally), Exact(tally).by_winners);
    // The histograms' exact means are sums of rounded chances, and the headlines' are not.
    *result.mutable_winning_call()->mutable_mean() = ToProto(MeanCall(tally));
    *result.mutable_winners()->mutable_mean() = ToProto(MeanWinners(tally));
    *result.mutable_shared_prize_chance() = ToProto(SharedPrize(tally));
    if (const auto correlation =
            book().FinishingCorrelation(tally, Exact(tally).finishing_correlation)) {
      *result.mutable_finishing_correlation() = ToProto(*correlation);
    }
  }

  void ReportKinds(const Tally& tally, v1::BingoResult& result) const {
    const std::vector<bingo::Shape>& shapes = room().pattern().shapes();
    for (int index = 0; index < bingo::kShapeKinds; ++index) {
      const auto kind = static_cast<bingo::ShapeKind>(index);
      const auto is_of_kind = [&](const bingo::Shape& shape) { return shape.kind == kind; };
      if (std::none_of(shapes.begin(), shapes.end(), is_of_kind)) continue;
      const bingo::KindRates rates = std::all_of(shapes.begin(), shapes.end(), is_of_kind)
                                         ? bingo::KindRates{CertainEstimate(1), CertainEstimate(1)}
                                         : book().RatesOf(kind, tally);
      v1::BingoResult::KindRates& proto = *result.add_kinds();
      proto.set_kind(ToProto(kind));
      *proto.mutable_among_winners() = ToProto(rates.among_winners);
      *proto.mutable_alone() = ToProto(rates.alone);
    }
  }

  void ReportGivenCards(const Tally& tally, v1::BingoResult& result) const {
    result.set_cards_digest(DigestOfCards(room().given_cards(), room().format()));
    const std::vector<bingo::Standing> cards = games_.CardStandings(tally);
    if (cards.size() >= 2) {
      *result.mutable_fairness() =
          ToProto(bingo::JudgeFairness(cards, book().WinnerCounts(tally)), options_.ids);
    }
    if (!options_.standings) return;
    for (int card = 0; card < room().size(); ++card) {
      v1::BingoStanding& standing = *result.add_card_standings();
      standing = ToProto(cards[card]);
      standing.set_id(IdOf(card));
      standing.set_owner(OwnerNameOf(card));
      standing.set_cards(1);
    }
    for (int owner = 0; owner < std::ssize(room().owners()); ++owner) {
      *result.add_owner_standings() = OwnerStanding(owner, tally);
    }
  }

  bingo::RoomExperiment games_;
  BingoReportOptions options_;
  std::stop_token stop_;
  bingo::Expectations unknown_;
  mutable std::mutex exact_mutex_;
  mutable std::optional<bingo::Expectations> exact_;
};

}  // namespace

absl::StatusOr<std::unique_ptr<StudyOf<v1::BingoResult, v1::BingoTrace>>> Prepare(
    v1::BingoExperiment& experiment, const CallContext& context) {
  ASSIGN_OR_RETURN(BingoPlan plan, Resolve(experiment, context.limits));
  std::optional<bingo::Expectations> exact;
  if (plan.room.size() > context.limits.exact_room_cards) {
    exact = bingo::Expectations{};
  } else if (GamesBeforeExpectations(plan.room) == 0) {
    ASSIGN_OR_RETURN(exact, ExpectationsOf(plan.room, context.stop));
  }
  return std::make_unique<BingoStudy>(std::move(plan), std::move(exact), context.stop);
}

}  // namespace oddswright::services
