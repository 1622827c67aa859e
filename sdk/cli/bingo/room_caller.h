#pragma once

#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "oddswright/io/bingo_cards.h"
#include "oddswright/live_session.h"
#include "oddswright/v1/bingo_room.pb.h"
#include "sdk/cli/command/context.h"
#include "sdk/report/bingo/room_report.h"

namespace oddswright::cli {

// Plays a game, and shows each answer as it comes: under --json, a response to a line. Once the
// room is open, a refused command is reported and passed over.
class Caller {
 public:
  using Request = v1::WatchBingoRoomRequest;
  using Response = v1::WatchBingoRoomResponse;

  explicit Caller(Context& context);

  // First. The `setup` commands follow the cards, and the last of them gives a state.
  absl::Status Open(Request open, const io::CardFile& cards, std::vector<Request> setup);

  // Stops where the game ends.
  absl::Status CallAll(const std::vector<int>& balls);
  absl::Status TakeBack();

  // A command that changes the cards in play, and what to call that.
  absl::Status Change(Request command, const std::string& what);

  // Shows how a card stands. Claim also accepts a good claim, and takes "ID for PRIZE".
  absl::Status Check(const std::string& id);
  absl::Status Claim(std::string id);

  // Unless nothing has changed since they were last shown.
  void ShowStandings();

  // For an entry that could not be made into a command.
  void Refuse(const absl::Status& status);

  // INVALID_ARGUMENT if anything was refused.
  absl::Status Outcome() const;

 private:
  // Empty if the command was refused.
  absl::StatusOr<std::optional<Response>> Try(Request command);
  std::optional<int> TakePrizeFrom(std::string& claim) const;
  void WriteJson(const Response& answer);
  void Note(const std::string& message);

  Context& context_;
  LiveSession<Request, Response> session_;
  std::optional<report::RoomReport> report_;  // Not under --json.
  Response::Opened game_;
  v1::BingoRoomState state_;
  v1::BingoRoomState before_;  // The latest command.
  bool standings_shown_ = false;
  bool needs_gap_ = false;  // Between a table and the next line of commentary.
  int refusals_ = 0;
};

}  // namespace oddswright::cli
