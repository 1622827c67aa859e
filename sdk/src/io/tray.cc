#include "oddswright/io/tray.h"

#include "absl/strings/str_replace.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {

std::vector<std::string> ParseTrayPieces(std::string_view text) {
  return ListItems(absl::StrReplaceAll(Folded(text), {{".", " "}, {"。", " "}}));
}

}  // namespace oddswright::io
