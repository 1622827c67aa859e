#include "core/bingo/presets.h"

#include <algorithm>
#include <cctype>
#include <utility>

#include "base/errors.h"
#include "base/text.h"
#include "fmt/format.h"

namespace oddswright::bingo {
namespace {

using Masks = std::vector<CellMask>;

constexpr Movement kRotated = {.rotate = true};
constexpr Movement kAnyWay = {.rotate = true, .anywhere = true};

// Gathers the presets of one format.
class Catalogue {
 public:
  explicit Catalogue(const Format& format) : format_(format) {
    AddLines();
    if (format.is_ticket()) {
      AddTambolaPrizes();
    } else {
      AddSquareShapes();
    }
    if (format.columns() == 5) AddFiveByFiveShapes();
    Add("coverall", "every cell", {format.AllCells()});
    Alias({"blackout", "full-house"});
  }

  std::vector<Preset> Take() && { return std::move(presets_); }

 private:
  void AddLines() {
    const Masks lines = LinesThat([](const Shape&) { return true; });
    Add("line", format_.is_ticket() ? "any row" : "any row, column or diagonal", lines);
    Add("two-lines", "any two lines", lines, 2);
    if (format_.columns() == 5) Add("three-lines", "any three lines", lines, 3);
  }

  void AddTambolaPrizes() {
    Add("top-line", "the top row", {format_.RowCells(0)});
    Add("middle-line", "the middle row", {format_.RowCells(1)});
    Add("bottom-line", "the bottom row", {format_.RowCells(2)});
    Add("early-five", "any five numbers", Drawn("X", {.anywhere = true}), 5);
    Alias({"jaldi-five"});
    Add("corners", "the first and last numbers of the top and bottom rows",
        Drawn("X...X/...../X...X"));
    Alias({"four-corners"});
  }

  void AddSquareShapes() {
    const Masks rows = LinesOf(ShapeKind::kRow);
    const Masks columns = LinesOf(ShapeKind::kColumn);
    const Masks diagonals = LinesOf(ShapeKind::kDiagonal);
    Add("row", "any row", rows);
    Add("column", "any column", columns);
    Add("diagonal", "either diagonal", diagonals);
    Add("corners", "the four corners",
        {(rows.front() | rows.back()) & (columns.front() | columns.back())});
    Alias({"four-corners"});
    Add("x", "both diagonals", {diagonals.front() | diagonals.back()});
    Alias({"letter-x"});
  }

  void AddFiveByFiveShapes() {
    const CellMask centre = CellBit(format_.cells() / 2);
    Add("top-row", "the top row", {format_.RowCells(0)});
    Add("hard-way", "any line that avoids the centre",
        LinesThat([&](const Shape& line) { return (line.cells & centre) == 0; }));
    Add("plus", "the middle row and the middle column", Drawn("..X../..X../XXXXX/..X../..X.."));
    Add("frame", "the outer square", Drawn("XXXXX/X...X/X...X/X...X/XXXXX"));
    Alias({"picture-frame"});
    Add("small-frame", "the inner square", Drawn("...../.XXX./.X.X./.XXX./....."));
    Add("diamond", "a diamond that touches each side", Drawn("..X../.X.X./X...X/.X.X./..X.."));
    Add("stamp", "a 2 by 2 block in any corner", Drawn("XX.../XX.../...../...../.....", kRotated));
    Alias({"postage-stamp"});
    Add("six-pack", "a 2 by 3 or 3 by 2 block anywhere", Drawn("XXX/XXX", kAnyWay));
    Add("nine-pack", "a 3 by 3 block anywhere", Drawn("XXX/XXX/XXX", kAnyWay));
    Add("t", "the letter T, any way up", Drawn("XXXXX/..X../..X../..X../..X..", kRotated));
    Alias({"crazy-t"});
    Add("l", "the letter L, any way up", Drawn("X..../X..../X..../X..../XXXXX", kRotated));
    Add("kite", "a corner stamp with a diagonal tail",
        Drawn("XX.../XX.../..X../...X./....X", kRotated));
  }

  void Add(std::string name, std::string description, const Masks& shapes, int at_least = 1) {
    presets_.push_back({Pattern::Create(format_, shapes, at_least, std::move(name)).value(),
                        {},
                        std::move(description)});
  }

  // What halls call the preset that was added last.
  void Alias(std::vector<std::string> names) { presets_.back().aliases = std::move(names); }

  Masks Drawn(std::string_view picture, Movement movement = {}) const {
    return PlacePicture(format_, picture, movement).value();
  }

  template <typename Predicate>
  Masks LinesThat(Predicate wanted) const {
    Masks masks;
    for (const Shape& line : Lines(format_)) {
      if (wanted(line)) masks.push_back(line.cells);
    }
    return masks;
  }

  Masks LinesOf(ShapeKind kind) const {
    return LinesThat([&](const Shape& line) { return line.kind == kind; });
  }

  Format format_;
  std::vector<Preset> presets_;
};

std::string Normalised(std::string_view name) {
  std::string normal;
  for (const unsigned char letter : name) {
    normal += letter == '_' || letter == ' ' ? '-' : static_cast<char>(std::tolower(letter));
  }
  return normal;
}

}  // namespace

std::vector<Preset> Presets(const Format& format) { return Catalogue(format).Take(); }

absl::StatusOr<Pattern> PresetPattern(const Format& format, std::string_view name) {
  const std::string wanted = Normalised(name);
  std::vector<std::string> names;
  for (Preset& preset : Presets(format)) {
    if (preset.pattern.name() == wanted ||
        std::count(preset.aliases.begin(), preset.aliases.end(), wanted) > 0) {
      return std::move(preset.pattern);
    }
    names.push_back(Normalised(SpokenName(preset.pattern)));
  }
  return InvalidField("", fmt::format("{} is not a {}-ball pattern; choose from {}", Quoted(name),
                                      format.balls(), fmt::join(names, ", ")));
}

std::string SpokenName(const Pattern& pattern) {
  const bool is_house = pattern.format().is_ticket() && pattern.name() == "coverall";
  return is_house ? "full house" : pattern.name();
}

std::string_view DefaultPresetName(const Format& format) {
  return format.balls() == 30 ? "coverall" : "line";
}

}  // namespace oddswright::bingo
