#include "sdk/report/baccarat/dealing_text.h"

#include "fmt/core.h"
#include "oddswright/io/playing_cards.h"
#include "sdk/report/numbers.h"

namespace oddswright::report {
namespace {

std::string WinnerText(v1::Winner winner) {
  if (winner == v1::WINNER_TIE) return "tie";
  return winner == v1::WINNER_BANKER ? "banker" : "player";
}

}  // namespace

std::string DealingText(int decks, const v1::BaccaratProcedure& procedure) {
  std::string text = fmt::format("{}, {}, cut {}", Counted(decks, "deck"),
                                 procedure.burn() ? "a burn" : "no burn", procedure.min_cut());
  if (procedure.max_cut() != procedure.min_cut())
    text += fmt::format(" to {}", procedure.max_cut());
  return procedure.extra_hand() ? text + ", an extra hand" : text;
}

std::string CardsText(const google::protobuf::RepeatedPtrField<v1::PlayingCard>& cards) {
  std::string text;
  for (const v1::PlayingCard& card : cards) text += (text.empty() ? "" : " ") + io::CardText(card);
  return text;
}

std::vector<std::string> HandHeaders() { return {"Hand", "<Player", "<Banker", "<Result"}; }

std::vector<Cell> HandCells(int number, const v1::BaccaratDealtHand& hand) {
  return {
      std::to_string(number), CardsText(hand.cards().player()), CardsText(hand.cards().banker()),
      fmt::format("{}-{} {}", hand.player_total(), hand.banker_total(), WinnerText(hand.winner()))};
}

void PrintCutAndBurn(int cut, const google::protobuf::RepeatedPtrField<v1::PlayingCard>& burned,
                     Report& out) {
  out.Line("The cut card has {} behind it.", Counted(cut, "card"));
  if (!burned.empty()) out.Line("Burned, the first face up: {}", CardsText(burned));
}

}  // namespace oddswright::report
