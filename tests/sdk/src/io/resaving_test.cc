// Every reader gives back what was written, however the file was saved.

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <sstream>
#include <string>
#include <vector>

#include "absl/strings/str_join.h"
#include "fmt/core.h"
#include "oddswright/io/baccarat_bets.h"
#include "oddswright/io/bingo_calls.h"
#include "oddswright/io/bingo_card_writer.h"
#include "oddswright/io/bingo_cards.h"
#include "oddswright/io/bingo_pattern.h"
#include "oddswright/io/history.h"
#include "oddswright/io/json.h"
#include "oddswright/io/pairs.h"
#include "oddswright/v1/simulation.pb.h"
#include "tests/sdk/src/io/resave.h"
#include "tests/support/matchers.h"

namespace oddswright::io {
namespace {

using test::AnyCard;
using test::Between;
using test::Draw;
using test::Must;
using test::Table;

TextInput Open(const std::string& bytes) {
  RC_LOG() << bytes;
  return TextInput::FromBytes(bytes);
}

bool Same(const google::protobuf::Message& one, const google::protobuf::Message& other) {
  return one.SerializeAsString() == other.SerializeAsString();
}

v1::GenerateBingoCardsResponse AnyCardSet() {
  v1::GenerateBingoCardsResponse set;
  const int balls = *rc::gen::element(75, 80, 30, 90);
  set.mutable_request()->mutable_format()->set_balls(balls);
  set.mutable_request()->set_single_tickets(balls == 90);
  for (int card = Between(1, 3); card > 0; --card) {
    set.mutable_cards()->add_ids("A" + std::to_string(card));
    for (const int number : AnyCard(balls)) set.mutable_cards()->add_numbers(number);
  }
  return set;
}

std::string Written(CardFileKind kind, const v1::GenerateBingoCardsResponse& set) {
  std::ostringstream out;
  const std::unique_ptr<CardWriter> writer = Must(CardWriter::Start(kind, set, out));
  Must(writer->Write(set.cards()));
  Must(writer->Finish());
  return out.str();
}

Table TableOf(const std::string& csv) {
  Table table;
  std::istringstream lines(csv);
  for (std::string line; std::getline(lines, line);) {
    std::istringstream cells(line + ",");
    table.emplace_back();
    for (std::string cell; std::getline(cells, cell, ',');) table.back().push_back(cell);
  }
  return table;
}

RC_GTEST_PROP(Resaving, KeepsCards, ()) {
  const v1::GenerateBingoCardsResponse set = AnyCardSet();
  for (const std::string& bytes : {test::ResavedTable(TableOf(Written(CardFileKind::kCsv, set))),
                                   test::ResavedJson(Written(CardFileKind::kJson, set)),
                                   test::Resaved(Written(CardFileKind::kText, set)),
                                   test::Resaved(Written(CardFileKind::kResponse, set))}) {
    TextInput input = Open(bytes);
    const CardFile file = Must(ReadCardFile(input));
    RC_ASSERT(file.format.balls() == set.request().format().balls());
    RC_ASSERT(Same(file.Cards(), set.cards()));
  }
}

RC_GTEST_PROP(Resaving, KeepsCalls, ()) {
  const std::vector<int> balls = Draw(Between(3, 12), 1, 75);
  const bool lettered = Between(0, 1) == 1;
  std::vector<std::string> calls;
  Table table = {{"call", "ball"}};
  for (const int ball : balls) {
    calls.push_back(std::string(lettered ? 1 : 0, "BINGO"[(ball - 1) / 15]) + std::to_string(ball));
    table.push_back({std::to_string(calls.size()), calls.back()});
  }
  const auto between = *rc::gen::element<std::string>(" ", ", ", ";", "\n", "、", "\u00A0");
  for (const std::string& bytes :
       {test::ResavedTable(table), test::Resaved(absl::StrJoin(calls, between))}) {
    TextInput input = Open(bytes);
    RC_ASSERT(Must(ReadCallFile(input)).balls == balls);
  }
}

RC_GTEST_PROP(Resaving, KeepsAPattern, ()) {
  const auto between = *rc::gen::element<std::string>("", " ", ",", ";", "\t", "，");
  const std::string blank = between.empty() || between == " " ? "." : "";
  std::vector<std::string> picture(5);
  std::string text;
  for (std::string& row : picture) {
    std::vector<std::string> cells;
    for (int column = 0; column < 5; ++column) {
      row += "X."[Between(0, 1)];
      cells.push_back(row.back() == 'X' ? *rc::gen::element<std::string>("X", "x", "Ｘ") : blank);
    }
    text += absl::StrJoin(cells, between) + "\n";
  }
  v1::BingoPattern pattern;
  pattern.add_shapes()->set_picture(absl::StrJoin(picture, "/"));
  for (const std::string& bytes : {test::Resaved(text), test::ResavedJson(ToJson(pattern))}) {
    TextInput input = Open(bytes);
    RC_ASSERT(Same(Must(ReadBingoPattern(input)), pattern));
  }
}

// The winners of each shoe, as digits.
std::vector<std::string> ShoesIn(const std::string& bytes) {
  TextInput input = Open(bytes);
  HistoryReader reader = Must(HistoryReader::Create(input));
  std::vector<std::string> shoes;
  while (const std::optional<HistoryShoe> shoe = Must(reader.NextShoe())) {
    shoes.emplace_back();
    for (const v1::HandRecord& hand : shoe->hands) shoes.back() += std::to_string(hand.winner());
  }
  return shoes;
}

RC_GTEST_PROP(Resaving, KeepsAHistory, ()) {
  const auto words = *rc::gen::elementOf(
      Table{{"B", "P", "T"}, {"banker", "player", "tie"}, {"庄", "闲", "和"}, {"莊", "閒", "和"}});
  const auto between = *rc::gen::element<std::string>("", " ", ",", "、");
  std::vector<std::string> shoes(Between(1, 3));
  std::string lines;
  Table table = {{"shoe", "hand", "result"}};
  std::vector<std::string> objects;
  for (size_t shoe = 0; shoe < shoes.size(); ++shoe) {
    for (int hand = 1, hands = Between(2, 6); hand <= hands; ++hand) {
      const int winner = Between(v1::WINNER_BANKER, v1::WINNER_TIE);
      const std::string& word = words[winner - 1];
      shoes[shoe] += std::to_string(winner);
      lines += word + (hand < hands ? between : "\n");
      table.push_back({std::to_string(shoe), std::to_string(hand), word});
      objects.push_back(fmt::format(R"({{"shoe": {}, "result": "{}"}})", shoe, word));
    }
  }
  RC_ASSERT(ShoesIn(test::Resaved(lines)) == shoes);
  RC_ASSERT(ShoesIn(test::ResavedTable(table)) == shoes);
  RC_ASSERT(ShoesIn(test::ResavedJson("[" + absl::StrJoin(objects, ",") + "]")) == shoes);
}

v1::BaccaratBet AnyBet() {
  v1::BaccaratBet bet;
  bet.set_name(*rc::gen::element<std::string>("plain", "龙 \"7\"", "a\x1b[31mb"));
  for (int lines = Between(1, 3); lines > 0; --lines) {
    v1::BaccaratBet::Line& line = *bet.add_lines();
    line.mutable_when()->set_winner(static_cast<v1::Winner>(Between(0, 3)));
    for (const int margin : Draw(Between(0, 3), 0, 10)) line.mutable_when()->add_margins(margin);
    line.mutable_when()->mutable_banker()->set_pair(Between(0, 1) == 1);
    line.mutable_pays()->set_win(Between(1, 1000));
    line.mutable_pays()->set_stake(Between(1, 20));
    if (Between(0, 3) == 0) line.set_push(true);
  }
  return bet;
}

RC_GTEST_PROP(Resaving, KeepsABet, ()) {
  const v1::BaccaratBet bet = AnyBet();
  for (const std::string& json : {BetFileText(bet), ToJson(bet)}) {
    TextInput input = Open(test::ResavedJson(json));
    RC_ASSERT(Same(Must(ReadBets(input)).at(0), bet));
  }
}

RC_GTEST_PROP(Resaving, KeepsPairsRules, ()) {
  v1::PairsRules rules;
  if (Between(0, 1) == 1) rules.set_numbers(Between(0, 100));
  if (Between(0, 1) == 1) rules.set_luck_cards(Between(0, 100));
  if (Between(0, 1) == 1) rules.set_bonus_repeats(Between(0, 1) == 1);
  TextInput input = Open(test::ResavedJson(ToJson(rules)));
  RC_ASSERT(Same(Must(ReadPairsRules(input)), rules));
}

v1::RunSimulationRequest AnyRequest() {
  v1::RunSimulationRequest request;
  *request.mutable_experiment()->mutable_baccarat()->add_bets() = AnyBet();
  request.set_seed(*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<uint64_t>()));
  request.mutable_precision()->set_half_width(1.0 / Between(3, 1000));
  request.set_checkpoint(*rc::gen::arbitrary<std::string>());
  return request;
}

RC_GTEST_PROP(Resaving, KeepsARequestAndItsCheckpoint, ()) {
  const v1::RunSimulationRequest request = AnyRequest();
  TextInput input = Open(test::ResavedJson(ToJson(request)));
  v1::RunSimulationRequest read;
  Must(ReadJson(input, read));
  RC_ASSERT(Same(read, request));
}

RC_GTEST_PROP(Resaving, ARequestCutShortIsRefusedOrTheSame, ()) {
  const v1::RunSimulationRequest request = AnyRequest();
  const std::string bytes = test::ResavedJson(ToJson(request));
  TextInput input = Open(bytes.substr(0, Between(0, static_cast<int>(bytes.size()))));
  v1::RunSimulationRequest read;
  const absl::Status status = ReadJson(input, read);
  RC_ASSERT(absl::IsInvalidArgument(status) || (status.ok() && Same(read, request)));
}

}  // namespace
}  // namespace oddswright::io
