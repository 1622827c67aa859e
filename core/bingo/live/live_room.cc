#include "core/bingo/live/live_room.h"

#include <algorithm>
#include <limits>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/bingo/calls.h"
#include "core/bingo/programme/paytable.h"

namespace oddswright::bingo {
namespace {

bool IsListed(std::span<const Completion> completions, int card) {
  return std::ranges::find(completions, card, &Completion::card) != completions.end();
}

}  // namespace

absl::StatusOr<LiveRoom> LiveRoom::Open(Programme programme, Winning winning,
                                        const std::stop_token& stop) {
  if (programme.format().cells() == kMaxCells) {
    RETURN_IF_ERROR(CheckLimit("prizes", programme.patterns().size(), kMaxLargeTables,
                               "different patterns in a live 75-ball room"));
  }
  LiveRoom room(std::move(programme), winning, stop);
  for (const Pattern& pattern : room.programme_.patterns()) {
    RETURN_IF_ERROR(CheckNotStopped(stop));
    ASSIGN_OR_RETURN(ToGoTable table, ToGoTable::Of(pattern, stop));
    room.races_.emplace_back(std::move(table));
  }
  RETURN_IF_ERROR(room.SettleAfresh());
  return room;
}

absl::Status LiveRoom::AddCards(std::span<const Card> cards) {
  RETURN_IF_ERROR(CheckRoomFor(cards.size()));
  cards_.Add(cards);
  sold_.resize(cards_.size(), true);
  statuses_.resize(cards_.size(), CardStatus::kInPlay);
  cards_in_play_ += static_cast<int>(cards.size());
  for (Race& race : races_) {
    if (race.is_running()) race.Start(cards_, statuses_);
  }
  return absl::OkStatus();
}

absl::Status LiveRoom::CheckRoomFor(size_t cards) const {
  if (now() > 0) return InvalidField("", "cards can be added only before the first call");
  return CheckLimit("", cards_.size() + cards, std::numeric_limits<int>::max(), "cards");
}

absl::Status LiveRoom::SetSold(std::vector<bool> sold) {
  sold_ = std::move(sold);
  return SettleAfresh();
}

absl::Status LiveRoom::Void(int card) {
  if (statuses_[card] == CardStatus::kVoid) return InvalidField("", "the card is already void");
  RETURN_IF_ERROR(CheckLimit("", void_cards_.size() + 1, kMaxVoidCards, "void cards"));
  void_cards_.push_back(card);
  return SettleAfresh();
}

absl::Status LiveRoom::Restore(int card) {
  if (std::erase(void_cards_, card) == 0) return InvalidField("", "the card is not void");
  return SettleAfresh();
}

absl::Status LiveRoom::Call(int ball) {
  RETURN_IF_ERROR(CheckNextCall(format(), cards_.calls(), ball));
  if (cards_.size() == 0) return InvalidField("", "the room has no cards; add some before calling");
  if (is_over()) {
    return InvalidField("",
                        fmt::format("{} comes too late; the game ended on call {}", ball, now()));
  }
  UpdateRaces(cards_.Call(ball));
  return Settle();
}

absl::Status LiveRoom::TakeBack() {
  if (now() == 0) return InvalidField("", "no ball has been called");
  if (!claims_.empty() && claims_.back().call == now()) {
    claims_.pop_back();
    ListAcceptedClaims();
  } else {
    UpdateRaces(cards_.TakeBack());
    for (std::vector<Completion>& listed : completions_) {
      while (!listed.empty() && listed.back().call > now()) listed.pop_back();
    }
  }
  return Settle();
}

// A prize that the claim decides may open another, which the same claim can win.
Ruling LiveRoom::Consider(int card, std::optional<int> prize) const {
  Ruling ruling{.awards = awards_};
  if (winning_ != Winning::kOnClaim || statuses_[card] != CardStatus::kInPlay) return ruling;
  const std::vector<Prize>& prizes = programme_.prizes();
  Completions completions = completions_;
  for (const int index : programme_.order()) {
    const int pattern = prizes[index].pattern_index;
    const bool matters = now() <= prizes[index].LastPaidCall() ||
                         std::ranges::count(prizes, index, &Prize::follows) > 0;
    if (prize.value_or(index) != index || !matters || !IsContested(index, ruling.awards) ||
        races_[pattern].table().ToGo(cards_.marks(card)) > 0 ||
        IsListed(completions[pattern], card)) {
      continue;
    }
    completions[pattern].push_back({now(), card});
    ruling.patterns.push_back(pattern);
    ruling.awards = Decide(completions);
  }
  return ruling;
}

absl::Status LiveRoom::Accept(int card, std::optional<int> prize) {
  if (winning_ != Winning::kOnClaim) {
    return InvalidField("", "cards win here without a claim; open the room with play_on");
  }
  if (prize) RETURN_IF_ERROR(CheckRange("prize", *prize, 0, awards_.size() - 1));
  Ruling ruling = Consider(card, prize);
  if (ruling.patterns.empty()) {
    const CardStatus status = statuses_[card];
    return InvalidField("card_id", status == CardStatus::kVoid     ? "the card is void"
                                   : status == CardStatus::kUnsold ? "the card was not sold"
                                   : prize ? "the card cannot claim that prize now"
                                           : "the card has nothing to claim now");
  }
  claims_.push_back({now(), card, std::move(ruling.patterns)});
  ListAcceptedClaims();
  return Settle();
}

PrizeStatus LiveRoom::StatusOfPrize(int prize) const {
  const Award& award = awards_[prize];
  if (award.decided()) return award.paid ? PrizeStatus::kPaid : PrizeStatus::kLapsed;
  const Prize& terms = programme_.prizes()[prize];
  const int soonest = winning_ == Winning::kOnClaim ? now() : now() + 1;
  if (soonest > terms.LastPaidCall() || !CanBeDecided(prize)) return PrizeStatus::kLapsed;
  const bool is_next =
      HasOpened(prize, awards_) && terms.first_place + PlacesTaken(prize) == terms.place;
  return is_next ? PrizeStatus::kOpen : PrizeStatus::kWaiting;
}

bool LiveRoom::is_over() const {
  return std::ranges::all_of(programme_.order(), [&](int prize) {
    const PrizeStatus status = StatusOfPrize(prize);
    return status == PrizeStatus::kPaid || status == PrizeStatus::kLapsed;
  });
}

int LiveRoom::CurrentPrize() const {
  const std::vector<int>& order = programme_.order();
  for (int prize = 0; prize < std::ssize(order); ++prize) {
    if (StatusOfPrize(prize) == PrizeStatus::kOpen) return prize;
  }
  if (!is_over()) {  // What can still be paid waits for a prize, or a place, that cannot.
    return *std::ranges::find_if(order, [&](int prize) { return !awards_[prize].decided(); });
  }
  return *std::max_element(order.rbegin(), order.rend(),
                           [&](int a, int b) { return awards_[a].call < awards_[b].call; });
}

bool LiveRoom::Counts(int card, int prize) const {
  if (winning_ == Winning::kOnCompletion) {
    return RaceFor(prize).table().ToGo(cards_.marks(card)) == 0;
  }
  return IsListed(completions_[programme_.prizes()[prize].pattern_index], card);
}

Fraction LiveRoom::Purse(int prize) const {
  const Prize& terms = programme_.prizes()[prize];
  Fraction purse = programme_.Money(terms.amount, cards_in_play_);
  if (terms.progressive) purse += programme_.Money(terms.progressive->contribution, cards_in_play_);
  return purse;
}

Fraction LiveRoom::PaidToEach(int prize, const Award& award) const {
  if (!award.paid) return 0;
  const int winners = static_cast<int>(award.winners.size());
  return Purse(prize) * Paytable::TimesPaid(programme_.prizes()[prize], award.call, winners) /
         winners;
}

size_t LiveRoom::HeldBytes() const {
  size_t bytes = cards_.HeldBytes() + statuses_.size() + claims_.size() * 2 * sizeof(AcceptedClaim);
  for (const Race& race : races_) bytes += race.HeldBytes();
  for (const auto& listed : completions_) bytes += listed.capacity() * sizeof(Completion);
  for (const Award& award : awards_) bytes += award.winners.capacity() * sizeof(int);
  return bytes;
}

bool LiveRoom::HasOpened(int prize, std::span<const Award> awards) const {
  const std::optional<int> follows = programme_.prizes()[prize].follows;
  return !follows || awards[*follows].decided();
}

// Whether a card that came to count now could change its award.
bool LiveRoom::IsContested(int prize, std::span<const Award> awards) const {
  return HasOpened(prize, awards) && (!awards[prize].decided() || awards[prize].call == now());
}

// Not once every card has taken an earlier place.
bool LiveRoom::CanBeDecided(int prize) const {
  const Prize& terms = programme_.prizes()[prize];
  if (!HasOpened(prize, awards_)) return CanBeDecided(*terms.follows);
  return cards_in_play_ == 0 || std::ssize(completions_[terms.pattern_index]) < cards_in_play_;
}

// Of a prize that has opened.
int LiveRoom::PlacesTaken(int prize) const {
  const Prize& terms = programme_.prizes()[prize];
  const int opening_call = terms.follows ? awards_[*terms.follows].call : 1;
  int places = 0;
  int last_call = 0;
  for (const Completion& completion : completions_[terms.pattern_index]) {
    const int call = std::max(completion.call, opening_call);
    if (std::exchange(last_call, call) != call) ++places;
  }
  return places;
}

std::vector<Award> LiveRoom::Decide(const Completions& completions) const {
  return DecidePrizes(programme_, completions, [&](int pattern, int to_go, int call) {
    for (size_t prize = 0; prize < awards_.size(); ++prize) {
      const Prize& terms = programme_.prizes()[prize];
      if (terms.pattern_index == pattern && terms.to_go == to_go && awards_[prize].call == call) {
        return awards_[prize].winners;
      }
    }
    std::vector<int> waiting;
    if (stop_.stop_requested()) return waiting;
    for (int card = 0; card < cards_.size(); ++card) {
      if (statuses_[card] != CardStatus::kInPlay) continue;
      const MarkSet marks = cards_.MarksAfter(card, call);
      if (races_[pattern].table().ToGo(marks) == to_go) waiting.push_back(card);
    }
    return waiting;
  });
}

void LiveRoom::UpdateRaces(std::span<const int> changed) {
  for (size_t pattern = 0; pattern < races_.size(); ++pattern) {
    if (!races_[pattern].is_running()) continue;
    const std::vector<int> completed = races_[pattern].Update(cards_, changed);
    if (winning_ == Winning::kOnClaim) continue;
    for (const int card : completed) completions_[pattern].push_back({now(), card});
  }
}

void LiveRoom::StartRace(int pattern) {
  Race& race = races_[pattern];
  race.Start(cards_, statuses_);
  if (winning_ == Winning::kOnClaim) return;
  std::vector<Completion>& listed = completions_[pattern];
  listed.clear();
  for (const int card : race.CardsToGo(0, cards_.size())) {
    listed.push_back({*race.CompletingCall(cards_, card), card});
  }
  std::ranges::stable_sort(listed, {}, &Completion::call);
}

void LiveRoom::ListAcceptedClaims() {
  completions_.assign(races_.size(), {});
  for (const AcceptedClaim& claim : claims_) {
    if (statuses_[claim.card] != CardStatus::kInPlay) continue;
    for (const int pattern : claim.patterns) {
      completions_[pattern].push_back({claim.call, claim.card});
    }
  }
}

// A race that starts may find cards complete, and so open further prizes.
absl::Status LiveRoom::Settle() {
  std::vector<bool> needed;
  for (bool started = true; std::exchange(started, false);) {
    awards_ = Decide(completions_);
    needed.assign(races_.size(), false);
    for (int prize = 0; prize < std::ssize(awards_); ++prize) {
      RETURN_IF_ERROR(CheckNotStopped(stop_));
      if (!IsContested(prize, awards_)) continue;
      const int pattern = programme_.prizes()[prize].pattern_index;
      needed[pattern] = true;
      if (races_[pattern].is_running()) continue;
      StartRace(pattern);
      started = true;
    }
  }
  const int shown = programme_.prizes()[CurrentPrize()].pattern_index;
  if (!races_[shown].is_running()) StartRace(shown);
  needed[shown] = true;
  for (size_t pattern = 0; pattern < races_.size(); ++pattern) {
    if (!needed[pattern]) races_[pattern].Stop();
  }
  return absl::OkStatus();
}

absl::Status LiveRoom::SettleAfresh() {
  for (int card = 0; card < cards_.size(); ++card) {
    statuses_[card] = sold_[card] ? CardStatus::kInPlay : CardStatus::kUnsold;
  }
  for (const int card : void_cards_) statuses_[card] = CardStatus::kVoid;
  cards_in_play_ = static_cast<int>(std::ranges::count(statuses_, CardStatus::kInPlay));
  for (Race& race : races_) race.Stop();
  awards_.clear();
  ListAcceptedClaims();
  return Settle();
}

}  // namespace oddswright::bingo
