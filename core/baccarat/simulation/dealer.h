// One shoe, dealt card by card: the scalar twin of ShoeBatch, and the definition of the scheme.
//
// The undealt cards lie in order, ace to king and within a rank clubs to spades, and each random
// position picks one of them. Cards of one value lie together, so a kernel that needs only values
// reads the same positions less finely, and the cards dealt never depend on what is asked of them.
// A trial's shoe s takes its cards from substream 2s and its cut from substream 2s + 1.

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/baccarat/bet.h"
#include "core/baccarat/card.h"
#include "core/baccarat/cards/held_cards.h"
#include "core/baccarat/rules.h"
#include "core/baccarat/simulation/procedure.h"
#include "core/random/draws.h"

namespace oddswright::baccarat {

inline constexpr std::string_view kScheme = "baccarat-philox4x32-v1";

struct ShoeId {
  uint64_t seed = 0;
  uint64_t trial = 0;
  uint32_t shoe = 0;  // Only a betting session has more than one.

  uint32_t card_substream() const { return 2 * shoe; }
  uint32_t cut_substream() const { return 2 * shoe + 1; }
};

struct DealtHand {
  Outcome outcome;
  std::array<Card, kMaxHandCards> dealt;  // In the order dealt; outcome.cards() of them.

  std::span<const Card> cards() const { return std::span(dealt).first(outcome.cards()); }
  std::vector<Card> PlayerCards() const;
  std::vector<Card> BankerCards() const;
  HeldCards held() const {
    return HeldCards::Of(dealt, outcome.player.drew(), outcome.banker.drew());
  }

  int LineOf(const Bet& bet) const {
    return bet.reads_cards() ? bet.LineOf(held()) : bet.LineOf(outcome);
  }

  // The bet's net result, on a stake of its unit().
  int64_t Net(const Bet& bet) const { return bet.Net(LineOf(bet)); }
  bool Offers(const Bet& bet) const { return !bet.terms().offered || bet.Offered(LineOf(bet)); }
};

class Dealer {
 public:
  // Shuffles, cuts and burns. The procedure must outlive the dealer.
  Dealer(const Procedure& procedure, const ShoeId& id);

  // Empty once the shoe is finished.
  std::optional<DealtHand> NextHand();

  int cut() const { return cut_; }

  // The turned card and then those face down; none without a burn.
  const std::vector<Card>& burned() const { return burned_; }

  // How many random words were passed over to keep the cards fair.
  int rejections() const { return draws_.stream().rejections(); }

 private:
  Card NextCard();

  Draws draws_;
  std::array<int, kDeckCards> undealt_;
  std::vector<Card> burned_;
  int cut_;
  bool extra_hand_due_;
};

}  // namespace oddswright::baccarat
