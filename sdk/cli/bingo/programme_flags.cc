#include "sdk/cli/bingo/programme_flags.h"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "oddswright/io/bingo_programme.h"
#include "sdk/cli/command/command.h"

namespace oddswright::cli {
namespace {

// "300", or "100-1000:50" for every fiftieth. Without a step, a range has about ten.
absl::Status AppendRoomSizes(const std::string& text, std::vector<int>& sizes) {
  constexpr size_t kMostSizes = 10'000;  // The service says what its own limit is.
  const size_t colon = text.find(':');
  const size_t dash = text.find('-', 1);
  int first = 0;
  RETURN_IF_ERROR(ParseValue(text.substr(0, dash), first));
  int last = first;
  if (dash != std::string::npos) {
    RETURN_IF_ERROR(ParseValue(text.substr(dash + 1, colon - dash - 1), last));
  }
  int64_t step = std::max<int64_t>(1, (int64_t{last} - first) / 9);
  if (colon != std::string::npos) RETURN_IF_ERROR(ParseValue(text.substr(colon + 1), step));
  if (last < first || step < 1) {
    return InvalidField("", fmt::format("{} is not a rising range; write FIRST-LAST:STEP, such as "
                                        "100-1000:50",
                                        Quoted(text)));
  }
  const int64_t count = (int64_t{last} - first) / step + 1;
  RETURN_IF_ERROR(CheckLimit("", sizes.size() + count, kMostSizes, "sizes"));
  for (int64_t i = 0; i < count; ++i) sizes.push_back(static_cast<int>(first + i * step));
  return absl::OkStatus();
}

}  // namespace

absl::Status ProgrammeFlags::Locate(const absl::Status& status) const {
  return Relocate(status, "games", [&](size_t game) {
    return night.games_size() > 1 ? fmt::format("{}, game {}", file_name, game + 1) : file_name;
  });
}

v1::BingoFormat ProgrammeFlags::FormatOfCards(const v1::BingoFormat& format) const {
  v1::BingoFormat merged = night.games().empty() ? v1::BingoFormat() : night.games(0).format();
  merged.MergeFrom(format);
  return merged;
}

absl::Status NeedsProgramme(std::string_view flag) {
  return InvalidField(flag, "this needs a --programme");
}

absl::Status NotForProgramme(std::string_view flag) {
  return InvalidField(flag, "this is for a game of one pattern, not for a programme");
}

ProgrammeFlags& AddProgrammeFlags(Command& command, std::string help,
                                  const std::function<void()>& on_read) {
  auto& flags = command.State<ProgrammeFlags>();
  command.File("--programme", std::move(help),
               [&flags, on_read](io::TextInput& input) -> absl::Status {
                 ASSIGN_OR_RETURN(flags.night, io::ReadBingoProgramme(input));
                 flags.file_name = input.name();
                 on_read();
                 return absl::OkStatus();
               });
  command
      .Option<std::vector<std::string>>(
          "--room-sizes", "LIST",
          "Also price it for these numbers of cards: 60,100-1000:100 is 60, 100, 200... 1000",
          [&flags](const std::vector<std::string>& items) -> absl::Status {
            for (const std::string& item : items) {
              RETURN_IF_ERROR(AppendRoomSizes(item, flags.room_sizes));
            }
            return absl::OkStatus();
          })
      .Repeatable();
  return flags;
}

}  // namespace oddswright::cli
