#include "sdk/src/io/records/row.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "base/text.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {

int Row::Width() const {
  const auto is_filled = [](const std::string& cell) { return !cell.empty(); };
  return static_cast<int>(cells.rend() - std::find_if(cells.rbegin(), cells.rend(), is_filled));
}

size_t Row::FilledCells() const { return cells.size() - std::ranges::count(cells, std::string()); }

std::string Row::Joined() const {
  std::string joined;
  for (const std::string& cell : cells)
    joined += joined.empty() || cell.empty() ? cell : " " + cell;
  return joined;
}

std::string Row::Shown() const {
  return Quoted(text.empty() || FilledCells() == 1 ? Joined() : std::string(Trimmed(text)));
}

std::vector<const Envelope*> Row::Envelopes() const {
  std::vector<const Envelope*> all;
  for (const Envelope* around = envelope.get(); around != nullptr; around = around->outer.get())
    all.push_back(around);
  return all;
}

bool Row::IsUnder(const std::function<bool(const std::string&)>& test) const {
  return test(name) || std::ranges::any_of(Envelopes(), test, &Envelope::key);
}

bool Row::Repeats(const Row& header) const {
  const auto lower = [](char letter) { return absl::ascii_tolower(letter); };
  for (size_t column = 0; column < std::max(cells.size(), header.cells.size()); ++column) {
    if (!std::ranges::equal(Cell(column), header.Cell(column), {}, lower, lower)) return false;
  }
  return header.FilledCells() > 0;
}

}  // namespace oddswright::io
