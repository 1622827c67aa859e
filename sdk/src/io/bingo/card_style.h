// What the kinds of card file have in common.

#pragma once

#include <array>
#include <memory>
#include <string>
#include <utility>

#include "oddswright/io/bingo_card_writer.h"
#include "oddswright/v1/bingo_cards.pb.h"
#include "sdk/src/io/bingo/reading.h"

namespace oddswright::io {

struct CardSetInfo {
  Reading grid;  // As printed: a ticket has its blanks.
  bool in_strips;
  v1::GenerateBingoCardsRequest request;
  std::string design;  // "fair".
  std::string scheme;
  CardPrinting printing;
};

struct PrintedCard {
  const std::string& id;
  int position;  // In the set, from 0.
  int width;
  std::array<int, kTicketRows * kTicketColumns>
      cells;  // In reading order, with kBlank where there is no number.

  int At(int row, int place) const { return cells[row * width + place]; }
  int strip() const { return position / 6 + 1; }
};

// Each function appends to `text`.
class CardStyle {
 public:
  explicit CardStyle(CardSetInfo set) : set_(std::move(set)) {}
  virtual ~CardStyle() = default;

  virtual void Begin(std::string& /*text*/) {}
  virtual void Add(const PrintedCard& card, std::string& text) = 0;
  virtual void End(std::string& /*text*/) {}

  const CardSetInfo& set() const { return set_; }
  const Reading& grid() const { return set_.grid; }

 private:
  CardSetInfo set_;
};

std::unique_ptr<CardStyle> MakePageStyle(CardSetInfo set);

}  // namespace oddswright::io
