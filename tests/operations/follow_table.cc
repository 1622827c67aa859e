// follow_table TARGET CA_FILE SERVER_NAME TOKEN_FILE follows a live table through the SDK. It takes
// B, P or T from standard input, and answers each with a line.

#include <iostream>

#include "oddswright/remote.h"
#include "oddswright/table_session.h"

int main(int argc, char** argv) {
  using namespace oddswright;  // NOLINT(google-build-using-namespace)
  if (argc != 5) return 2;
  const auto connection = ConnectRemote(
      {.target = argv[1], .ca_file = argv[2], .server_name = argv[3], .token_file = argv[4]});
  if (!connection.ok()) return 2;
  TableSession table(Client(*connection), {.on_wait = [](const absl::Status& why) {
                       std::cerr << "waiting: " << why << '\n';
                     }});
  for (char hand = 0; std::cin >> hand;) {
    const auto update = table.AddHand(hand == 'B'   ? v1::WINNER_BANKER
                                      : hand == 'P' ? v1::WINNER_PLAYER
                                                    : v1::WINNER_TIE);
    if (!update.ok()) {
      std::cerr << update.status() << '\n';
      return 1;
    }
    std::cout << update->ShortDebugString() << '\n' << std::flush;
  }
}
