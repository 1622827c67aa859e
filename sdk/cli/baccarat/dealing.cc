#include "sdk/cli/baccarat/dealing.h"

#include "base/errors.h"
#include "base/text.h"
#include "oddswright/io/playing_cards.h"
#include "sdk/cli/show/numbers.h"

namespace oddswright::cli {
namespace {

absl::Status ParseCut(const std::string& text, v1::BaccaratProcedure& procedure) {
  const size_t dash = text.find('-', 1);
  int32_t least = 0;
  int32_t most = 0;
  if (!ParseValue(text.substr(0, dash), least).ok() ||
      !ParseValue(dash == std::string::npos ? text : text.substr(dash + 1), most).ok()) {
    return InvalidField("", fmt::format("{} is not a cut; write a number of cards such as 14, or a "
                                        "range such as 50-70",
                                        Quoted(text)));
  }
  procedure.set_min_cut(least);
  procedure.set_max_cut(most);
  return absl::OkStatus();
}

std::string WinnerText(v1::Winner winner) {
  if (winner == v1::WINNER_TIE) return "tie";
  return winner == v1::WINNER_BANKER ? "banker" : "player";
}

}  // namespace

void AddDealingFlags(Command& command, const std::function<void(int)>& set_decks,
                     const std::function<v1::BaccaratProcedure&()>& procedure) {
  command.Option<int>("--decks", "N", "Decks in a shoe (default 8)", set_decks);
  command.Option<std::string>(
      "--procedure", "NAME", "default (cut 50-70), or casino (burn, cut 14, extra hand)",
      [procedure](const std::string& name) { procedure().set_name(Printable(name)); });
  command.Option<std::string>(
      "--cut", "N|N-M", "Cards behind the cut card, or a range to draw that from",
      [procedure](const std::string& text) { return ParseCut(text, procedure()); });
  command.Flag("--burn", "Turn a card, and discard as many more as it counts",
               [procedure] { procedure().set_burn(true); });
  command.Flag("--no-burn", "Burn no cards", [procedure] { procedure().set_burn(false); })
      .Excludes("--burn");
  command.Flag("--extra-hand", "Deal one more hand after the cut",
               [procedure] { procedure().set_extra_hand(true); });
  command
      .Flag("--no-extra-hand", "Stop at the cut",
            [procedure] { procedure().set_extra_hand(false); })
      .Excludes("--extra-hand");
}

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

std::vector<std::string> HandCells(int number, const v1::BaccaratDealtHand& hand) {
  return {
      std::to_string(number), CardsText(hand.cards().player()), CardsText(hand.cards().banker()),
      fmt::format("{}-{} {}", hand.player_total(), hand.banker_total(), WinnerText(hand.winner()))};
}

std::string MoneyText(double amount) {
  std::string text = Fixed(amount, 6);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

std::string SignedMoneyText(double amount) { return (amount > 0 ? "+" : "") + MoneyText(amount); }

}  // namespace oddswright::cli
