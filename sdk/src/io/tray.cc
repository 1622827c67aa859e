#include "oddswright/io/tray.h"

#include "sdk/src/io/tokens.h"

namespace oddswright::io {

std::vector<std::string> ParseTrayPieces(std::string_view text) {
  return ListItems(WithPlainSeparators(text));
}

}  // namespace oddswright::io
