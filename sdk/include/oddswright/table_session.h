#pragma once

#include <vector>

#include "absl/status/statusor.h"
#include "oddswright/client.h"
#include "oddswright/live_session.h"
#include "oddswright/v1/live_table.pb.h"
#include "oddswright/v1/roadmap.pb.h"

namespace oddswright {

// A live baccarat table. Each command returns what it changed, and board() has the sum.
//
//   TableSession table(client);
//   auto update = table.AddHand(v1::WINNER_BANKER);
//
// A command that fails has not counted, and the session goes on. After a lost connection the
// present shoe is replayed on a new one. For one thread at a time.
class TableSession {
 public:
  using Update = absl::StatusOr<v1::WatchTableResponse>;

  // The options hold for the session's whole life.
  explicit TableSession(const Client& client, const CallOptions& options = {})
      : session_(client.WatchTable(options)) {}

  Update StartShoe(const v1::WatchTableRequest::StartShoe& shoe = {});

  // As StartShoe, but a shoe with `watch_returns` carries on the returns of the shoes before it.
  Update NextShoe(v1::WatchTableRequest::StartShoe shoe);

  Update AddHand(const v1::HandRecord& record);
  Update AddHand(v1::Winner winner);

  // Hands count from 0. After a void, the later ones move up.
  Update CorrectHand(int hand, const v1::HandRecord& record);
  Update VoidHand(int hand, bool discard_cards = false);

  // Cards that left the shoe face up, outside any hand.
  Update DiscardCards(const std::vector<v1::PlayingCard>& cards);

  // The style, counts, roads and ask roads that AnalyzeRoadmap gives for the shoe's hands.
  const v1::AnalyzeRoadmapResponse& board() const { return board_; }

 private:
  Update Send(v1::WatchTableRequest command);

  LiveSession<v1::WatchTableRequest, v1::WatchTableResponse> session_;
  v1::AnalyzeRoadmapResponse board_;
  google::protobuf::RepeatedPtrField<v1::RunningReturn> returns_;
};

}  // namespace oddswright
