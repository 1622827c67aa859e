#include "sdk/report/bingo/presets.h"

#include <map>
#include <string>

#include "base/text.h"
#include "fmt/format.h"
#include "sdk/report/bingo/rules_report.h"
#include "sdk/report/table.h"

namespace oddswright::report {
namespace {

std::string Description(const v1::BingoPreset& preset) {
  if (preset.aliases().empty()) return preset.description();
  return fmt::format("{} (also {})", preset.description(), fmt::join(preset.aliases(), ", "));
}

}  // namespace

void PrintPresets(const google::protobuf::RepeatedPtrField<v1::BingoPreset>& presets, Report& out) {
  std::map<std::string, std::string> formats;
  for (const v1::BingoPreset& preset : presets) {
    std::string& list = formats[preset.pattern().name()];
    list += fmt::format("{}{}", list.empty() ? "" : " ", preset.format().balls());
  }
  Table table({"<Pattern", "<Balls", "<What wins"});
  for (const v1::BingoPreset& preset : presets) {
    const auto entry = formats.extract(preset.pattern().name());
    if (entry) table.Add({entry.key(), entry.mapped(), Description(preset)});
  }
  table.Print(out);
}

void PrintPreset(const v1::BingoPreset& preset, Report& out) {
  out.Title(fmt::format("{}, {}: {}", Printable(preset.pattern().name()),
                        FormatText(preset.format()), Printable(Description(preset))));
  DrawPattern(preset.format(), preset.pattern(), out);
}

}  // namespace oddswright::report
