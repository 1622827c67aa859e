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

  // First. The cards give the format.
  absl::Status Open(Request open, const io::CardFile& cards, const v1::BingoRoomView& view);

  // Stops where the game ends.
  absl::Status CallAll(const std::vector<int>& balls);
  absl::Status TakeBack();
  absl::Status Claim(const std::string& id);

  // Unless nothing has changed since they were last shown.
  void ShowCards();

  // For an entry that could not be made into a command.
  void Refuse(const absl::Status& status);

  // INVALID_ARGUMENT if anything was refused.
  absl::Status Outcome() const;

 private:
  // Empty if the command was refused.
  absl::StatusOr<std::optional<Response>> Try(Request command,
                                              Effect effect = Effect::kChangesState);
  void WriteJson(const Response& answer);
  void Note(const std::string& message);

  Context& context_;
  LiveSession<Request, Response> session_;
  std::optional<report::RoomReport> report_;  // Not under --json.
  v1::BingoRoomState state_;
  bool cards_shown_ = false;
  int refusals_ = 0;
};

}  // namespace oddswright::cli
