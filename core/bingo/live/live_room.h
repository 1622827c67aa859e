#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <stop_token>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "core/bingo/card.h"
#include "core/bingo/live/marked_cards.h"
#include "core/bingo/live/race.h"
#include "core/bingo/programme/awards.h"
#include "core/bingo/programme/programme.h"

namespace oddswright::bingo {

inline constexpr int kMaxLargeTables = 8;  // Patterns of a 75-ball room.
inline constexpr int kMaxVoidCards = 1000;

// From which call a card that has a pattern counts for its prizes.
enum class Winning {
  kOnCompletion,
  kOnClaim,  // The call on which its claim is accepted: the game goes on until someone shouts.
};

enum class PrizeStatus {
  kWaiting,  // For the prize that it follows, or for an earlier place.
  kOpen,
  kPaid,
  kLapsed,  // It was not paid, or no longer can be.
};

// What accepting a claim would do.
struct Ruling {
  std::vector<int> patterns;  // That the card would count for. With none, it cannot be accepted.
  std::vector<Award> awards;
};

// A programme in progress on given cards, which go by their position. The awards depend only on the
// cards that are now in play, the calls and the accepted claims, so a card that leaves the game or
// joins it does so from the first call. A refused change leaves the room as it was.
class LiveRoom {
 public:
  // Every change polls `stop`, and one that it cancels leaves the room unfit for use.
  static absl::StatusOr<LiveRoom> Open(Programme programme,
                                       Winning winning = Winning::kOnCompletion,
                                       const std::stop_token& stop = {});

  // Only before the first call. The cards are of the room's format, and can play its patterns. They
  // count as sold.
  absl::Status AddCards(std::span<const Card> cards);
  absl::Status CheckRoomFor(size_t cards) const;  // Whether AddCards would take so many.

  // With an element for each card.
  absl::Status SetSold(std::vector<bool> sold);
  absl::Status Void(int card);
  absl::Status Restore(int card);

  absl::Status Call(int ball);

  // Undoes the latest call or accepted claim.
  absl::Status TakeBack();

  // A claim is for one prize's pattern, or else for all that the card can have now.
  Ruling Consider(int card, std::optional<int> prize = {}) const;
  absl::Status Accept(int card, std::optional<int> prize = {});

  const Programme& programme() const { return programme_; }
  const Format& format() const { return programme_.format(); }
  Winning winning() const { return winning_; }

  const MarkedCards& cards() const { return cards_; }
  CardStatus StatusOfCard(int card) const { return statuses_[card]; }
  int cards_in_play() const { return cards_in_play_; }
  const std::vector<int>& void_cards() const { return void_cards_; }

  // One for each prize.
  const std::vector<Award>& awards() const { return awards_; }
  PrizeStatus StatusOfPrize(int prize) const;
  bool is_over() const;

  // The first prize that is being played for, or the last decided once the game is over.
  int CurrentPrize() const;

  // It is running for the current prize, and for each that is open.
  const Race& RaceFor(int prize) const { return races_[programme_.prizes()[prize].pattern_index]; }

  // Whether the card already counts for the prize's pattern, which is that of a running race.
  bool Counts(int card, int prize) const;

  // In money: what a prize's winners share, or each card to go gets; and what each winner gets.
  Fraction Purse(int prize) const;
  Fraction PaidToEach(int prize, const Award& award) const;

  // The memory that the room holds, roughly.
  size_t HeldBytes() const;

 private:
  struct AcceptedClaim {
    int call;
    int card;
    std::vector<int> patterns;
  };

  // For each pattern, the cards in play that count for it.
  using Completions = std::vector<std::vector<Completion>>;

  LiveRoom(Programme programme, Winning winning, std::stop_token stop)
      : programme_(std::move(programme)),
        winning_(winning),
        stop_(std::move(stop)),
        cards_(programme_.format()) {}

  int now() const { return cards_.call_count(); }
  bool HasOpened(int prize, std::span<const Award> awards) const;
  bool IsContested(int prize, std::span<const Award> awards) const;
  bool CanBeDecided(int prize) const;
  int PlacesTaken(int prize) const;
  std::vector<Award> Decide(const Completions& completions) const;

  void UpdateRaces(std::span<const int> changed);
  void StartRace(int pattern);
  void ListAcceptedClaims();
  absl::Status Settle();
  absl::Status SettleAfresh();

  Programme programme_;
  Winning winning_;
  std::stop_token stop_;
  MarkedCards cards_;
  std::vector<bool> sold_;
  std::vector<int> void_cards_;  // In the order that they were voided.
  std::vector<AcceptedClaim> claims_;

  // These follow from those.
  std::vector<CardStatus> statuses_;
  int cards_in_play_ = 0;
  std::vector<Race> races_;  // For each pattern.
  Completions completions_;  // On completion, only up to the call on which the race stopped.
  std::vector<Award> awards_;
};

}  // namespace oddswright::bingo
