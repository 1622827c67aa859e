#include "sdk/cli/bingo/card_input.h"

#include "base/status_macros.h"
#include "sdk/cli/command/context.h"

namespace oddswright::cli {

absl::StatusOr<io::CardFile> ReadCards(io::TextInput& input, const v1::BingoFormat& format) {
  ASSIGN_OR_RETURN(io::CardFile file, io::ReadCardFile(input, format));
  for (const std::string& note : file.notes) Warn(file.name + ": " + note);
  return file;
}

}  // namespace oddswright::cli
