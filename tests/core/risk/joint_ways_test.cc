#include "core/risk/joint_ways.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <vector>

#include "core/baccarat/odds/pricer.h"
#include "core/baccarat/presets.h"
#include "tests/core/baccarat/cards/reference_bets.h"
#include "tests/support/matchers.h"

namespace oddswright::risk {
namespace {

using baccarat::Bet;
using baccarat::Card;
using baccarat::Ways;
using test::Must;

std::vector<Bet> PresetsNamed(std::initializer_list<const char*> names) {
  std::vector<Bet> bets;
  for (const char* name : names) bets.push_back(Must(baccarat::FindPreset(name)));
  return bets;
}

// Deals each of `kinds` in each place, of which the shoe has `copies`. A side's first two are
// dealt in one order, and counted for both.
class EveryDeal {
 public:
  EveryDeal(const std::vector<Bet>& bets, std::vector<Card> kinds, int copies, bool third_cards)
      : bets_(bets),
        kinds_(std::move(kinds)),
        left_(kinds_.size(), copies),
        cards_(copies * static_cast<int>(kinds_.size())),
        third_cards_(third_cards),
        lines_(bets.size()) {
    Deal(0, 0, 1, 0);
  }

  JointWays joint;

 private:
  static constexpr std::array kPlaces = {0, 1, 3, 4, 2, 5};

  bool IsDue(int place) const {
    if (place % 3 != 2) return true;
    const baccarat::Outcome so_far = held_.outcome();
    const int player = so_far.player.two_card_total;
    const int banker = so_far.banker.two_card_total;
    return third_cards_ &&
           (place == 2 ? baccarat::PlayerDraws(player, banker)
                       : baccarat::BankerDraws(player, banker, so_far.player.third_card));
  }

  void Deal(int turn, int dealt, Ways ways, size_t last) {
    if (turn == baccarat::kMaxHandCards) {
      for (size_t i = 0; i < bets_.size(); ++i) lines_[i] = bets_[i].LineOf(held_);
      joint[lines_] += ways * baccarat::Deals(cards_ - dealt, turn - dealt);
      return;
    }
    const int place = kPlaces[turn];
    if (!IsDue(place)) return Deal(turn + 1, dealt, ways, 0);
    const bool second = place % 3 == 1;
    for (size_t kind = second ? last : 0; kind < kinds_.size(); ++kind) {
      if (left_[kind] == 0) continue;
      held_.at[place] = kinds_[kind];
      const Ways choices = left_[kind]--;
      Deal(turn + 1, dealt + 1, ways * choices * (second && kind != last ? 2 : 1), kind);
      ++left_[kind];
    }
    held_.at[place] = {};
  }

  const std::vector<Bet>& bets_;
  std::vector<Card> kinds_;
  std::vector<int> left_;
  int cards_;
  bool third_cards_;
  std::vector<int> lines_;
  baccarat::HeldCards held_;
};

TEST(CountJointWays, AgreesWithDealingEveryRank) {
  std::vector<Card> ranks;
  for (int rank = 1; rank <= baccarat::kRanks; ++rank) ranks.push_back({rank});
  for (const auto& [bets, decks] :
       {std::pair{PresetsNamed({"banker", "dragon-7", "either-pair"}), 8},
        {PresetsNamed({"player", "lucky-match", "monkey-6", "banker-pair"}), 1}}) {
    EXPECT_EQ(Must(CountJointWays(bets, Must(baccarat::Shoe::OfDecks(decks)))),
              EveryDeal(bets, ranks, 4 * decks, true).joint);
  }
}

TEST(CountJointWays, AgreesWithDealingEveryCardOfTheFirstFour) {
  std::vector<Card> deck;
  deck.reserve(baccarat::kDeckCards);
  for (int i = 0; i < baccarat::kDeckCards; ++i) {
    deck.push_back({1 + i / 4, static_cast<baccarat::Suit>(1 + i % 4)});
  }
  const auto bets = PresetsNamed({"majestic-match-player", "lucky-nines", "perfect-pair"});
  EXPECT_EQ(Must(CountJointWays(bets, Must(baccarat::Shoe::OfDecks(3)))),
            EveryDeal(bets, deck, 3, false).joint);
}

TEST(CountJointWays, AgreesWithOneBetOnBothWhereSuitsOfThirdCardsMatter) {
  const std::vector<Bet> all = baccarat::ReferenceCardBets();
  const std::vector bets = {*std::ranges::find(all, "lucky-8", &Bet::name),
                            *std::ranges::find(all, "all-red", &Bet::name)};
  std::vector<baccarat::PayLine> if_all_red = bets[0].lines();
  if_all_red.insert(if_all_red.begin(),
                    {.when = {.none_of = {bets[1].lines()[0].when}}, .pays = baccarat::kLose});
  const baccarat::Shoe shoe = Must(baccarat::Shoe::OfDecks(2));
  const auto both = Must(PriceBet(Must(Bet::Create("", if_all_red)), shoe)).line_ways();
  const auto alone = Must(PriceBet(bets[0], shoe)).line_ways();
  JointWays joint = Must(CountJointWays(bets, shoe));
  for (int line = 0; line <= bets[0].no_line(); ++line) {
    EXPECT_EQ((joint[{line, 0}]), both[line + 1]);
    EXPECT_EQ((joint[{line, 1}]), alone[line] - both[line + 1]);
  }
}

}  // namespace
}  // namespace oddswright::risk
