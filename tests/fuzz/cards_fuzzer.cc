#include <algorithm>

#include "oddswright/io/bingo_cards.h"
#include "tests/fuzz/harness.h"

namespace oddswright::fuzz {

void Fuzz(const std::string& bytes) {
  v1::BingoFormat format;
  if (bytes.starts_with("90")) format.set_balls(90);
  if (bytes.starts_with("75")) format.set_balls(75);
  io::TextInput input = io::TextInput::FromBytes(bytes);
  if (bytes.size() % 7 == 0) input.Choose({.columns = {"id=2", "cells=numbers"}});
  if (bytes.starts_with(':')) input.Choose({.columns = {bytes.substr(0, bytes.find('\n'))}});
  const absl::StatusOr<io::CardFile> file = bytes.size() % 2 == 0
                                                ? io::ReadCardFile(input, format)
                                                : io::ReadCardFileToAudit(input, format);
  if (!Accepted(file)) return;
  std::ranges::for_each(file->notes, RequirePrintable);
  RequirePrintable(file->summary);
  for (const auto& [card, problem] : file->bad_cards) RequirePrintable(problem);
  Require(!format.has_balls() || file->format.balls() == format.balls(), "the format is obeyed");
  const v1::BingoCards cards = file->Cards();
  Require(file->size() > 0 && cards.numbers_size() == std::ssize(file->numbers), "cards are whole");
  for (int card = 0; card < file->size(); ++card) {
    const int64_t line = file->LineOf(card, file->cells - 1);
    Require(line >= 1 && line <= input.line_number(), "cards know their lines");
  }
}

}  // namespace oddswright::fuzz
