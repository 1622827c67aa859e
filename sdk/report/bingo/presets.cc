#include "sdk/report/bingo/presets.h"

#include <map>
#include <string>

#include <algorithm>
#include <utility>
#include <vector>
#include "base/text.h"
#include "fmt/format.h"
#include "sdk/report/bingo/rules_report.h"
#include "sdk/report/table.h"

namespace oddswright::report {
namespace {

// As it is typed.
std::string PresetName(const v1::BingoPreset& preset) {
  std::string name = PatternName(preset.pattern(), preset.format());
  std::ranges::replace(name, ' ', '-');
  return name;
}

std::string Description(const v1::BingoPreset& preset) {
  if (preset.aliases().empty()) return preset.description();
  std::vector<std::string> others(preset.aliases().begin(), preset.aliases().end());
  std::ranges::replace(others, PresetName(preset), preset.pattern().name());
  return fmt::format("{} (also {})", preset.description(), fmt::join(others, ", "));
}

}  // namespace

void PrintPresets(const google::protobuf::RepeatedPtrField<v1::BingoPreset>& presets, Report& out) {
  std::map<std::pair<std::string, std::string>, std::string> formats;
  for (const v1::BingoPreset& preset : presets) {
    std::string& list = formats[{PresetName(preset), Description(preset)}];
    list += fmt::format("{}{}", list.empty() ? "" : " ", preset.format().balls());
  }
  Table table("Bingo patterns", {"<Pattern", "<Balls", "<What wins"});
  for (const v1::BingoPreset& preset : presets) {
    const auto entry = formats.extract({PresetName(preset), Description(preset)});
    if (entry) table.Add({entry.key().first, entry.mapped(), entry.key().second});
  }
  table.Print(out);
}

void PrintPreset(const v1::BingoPreset& preset, Report& out) {
  out.Title(fmt::format("{}, {}: {}", PresetName(preset), FormatText(preset.format()),
                        Printable(Description(preset))));
  DrawPattern(preset.format(), preset.pattern(), out);
}

}  // namespace oddswright::report
