// Reading the pieces of the tray. Whether they make a game is for the service to say.

#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace oddswright::io {

// Reads "3, 7, H", "Red Blue Red" or "红、蓝、隐藏": names with commas, semicolons, stops or spaces
// between them. They come back in lower case, with full-width forms made plain.
std::vector<std::string> ParseTrayPieces(std::string_view text);

}  // namespace oddswright::io
