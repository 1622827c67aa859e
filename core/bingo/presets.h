// The named patterns.

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "core/bingo/format.h"
#include "core/bingo/pattern.h"

namespace oddswright::bingo {

struct Preset {
  Pattern pattern;  // Bears the preset's name.
  std::vector<std::string> aliases;
  std::string description;
};

std::vector<Preset> Presets(const Format& format);

// By name or alias, in any letter case, with '-', '_' or ' ' between words. An error lists the
// format's presets.
absl::StatusOr<Pattern> PresetPattern(const Format& format, std::string_view name);

// What players call the pattern. A ticket's "coverall" is a "full house".
std::string SpokenName(const Pattern& pattern);

// "coverall" for 30 balls; otherwise "line".
std::string_view DefaultPresetName(const Format& format);

}  // namespace oddswright::bingo
