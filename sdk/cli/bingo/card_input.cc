#include "sdk/cli/bingo/card_input.h"

#include "base/status_macros.h"
#include "oddswright/io/bingo_calls.h"
#include "sdk/cli/command/context.h"
#include "sdk/report/numbers.h"

namespace oddswright::cli {

absl::StatusOr<io::CardFile> ReadCards(io::TextInput& input, const v1::BingoFormat& format,
                                       decltype(&io::ReadCardFile) read) {
  ASSIGN_OR_RETURN(io::CardFile file, read(input, format));
  SayWhatWasRead(input, file.summary, file.notes);
  return file;
}

absl::StatusOr<std::vector<int>> ReadCalls(io::TextInput& input) {
  ASSIGN_OR_RETURN(const io::CallFile file, io::ReadCallFile(input));
  SayWhatWasRead(input, report::Counted(std::ssize(file.balls), "call"), file.notes);
  return file.balls;
}

}  // namespace oddswright::cli
