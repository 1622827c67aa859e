// A tour of the three services through the SDK.
//
//   oddswright-tour SERVER
//   oddswright-tour PROBABILITY_SERVER SIMULATION_SERVER ROADMAP_SERVER

#include <chrono>
#include <cinttypes>
#include <cstdio>
#include <string>
#include <vector>

#include "oddswright/client.h"
#include "oddswright/messages.h"
#include "oddswright/remote.h"

namespace {

namespace v1 = oddswright::v1;
using oddswright::Client;

absl::Status ShowBingoOdds(const Client& client) {
  v1::CalculateBingoOddsRequest request;
  request.set_cards(10'000);
  const auto odds = client.CalculateBingoOdds(request);
  if (!odds.ok()) return odds.status();

  const v1::ExactNumber& mean = odds->one_card().mean();
  std::printf("Bingo: one card has a line after %s/%s = %.4f calls on average.\n",
              mean.numerator().c_str(), mean.denominator().c_str(), mean.value());
  std::printf("  Among 10,000 cards it takes %.4f calls, and %.4f cards win.\n\n",
              odds->room().mean_calls(), odds->room().mean_winners());
  return absl::OkStatus();
}

absl::Status ShowBaccaratOdds(const Client& client) {
  const auto odds = client.CalculateBaccaratOdds({});
  if (!odds.ok()) return odds.status();

  const v1::BaccaratShoeOdds& shoe = odds->shoes(0);
  std::printf("Baccarat: banker wins %" PRId64 " of %" PRId64 " deals from 8 decks.\n",
              shoe.banker().ways(), shoe.deals());
  for (const v1::BaccaratShoeOdds::Bet& bet : shoe.bets()) {
    std::printf("  House edge on %-6s %8.4f%%\n", bet.name().c_str(),
                100 * bet.house_edge().value());
  }
  return absl::OkStatus();
}

absl::Status ShowPairsOdds(const Client& client) {
  const auto odds = client.CalculatePairsOdds({});
  if (!odds.ok()) return odds.status();

  std::printf("\nPairs: the mean score is %.9f, and the highest is %d.\n\n",
              odds->score().mean().value(), odds->highest_score());
  return absl::OkStatus();
}

absl::Status ShowSimulation(const Client& client) {
  v1::RunSimulationRequest request;
  request.mutable_experiment()->mutable_pairs();
  request.set_trials(200'000'000);
  request.set_seed(1);

  std::puts("The same game, simulated:");
  const auto show_progress = [](const v1::RunSimulationResponse& snapshot) {
    if (snapshot.completed_trials() == 0) return;
    std::printf("  %11" PRIu64 " games, mean score %.5f\n", snapshot.completed_trials(),
                snapshot.headlines(0).estimate().value());
    std::fflush(stdout);
  };
  const auto deadline = std::chrono::system_clock::now() + std::chrono::minutes(5);
  const auto result = client.RunSimulation(request, show_progress, {.deadline = deadline});
  if (!result.ok()) return result.status();

  const v1::Estimate& mean = result->pairs().score().mean();
  std::printf("  95%% interval %.5f to %.5f, exact %.5f, z = %.2f\n\n", mean.low(), mean.high(),
              mean.exact(), mean.z_score());
  return absl::OkStatus();
}

absl::Status ShowBigRoad(const Client& client) {
  v1::AnalyzeRoadmapRequest request;
  request.set_results("BBPBTBBPPPPPPPPBPBBBPPTBPBPBBBBP");
  const auto board = client.AnalyzeRoadmap(request);
  if (!board.ok()) return board.status();

  std::printf("The big road of %s:\n", request.results().c_str());
  std::vector<std::string> rows(board->style().rows(),
                                std::string(board->big_road().columns(), '.'));
  for (const v1::ResultCell& cell : board->big_road().cells()) {
    rows[cell.row()][cell.column()] = cell.winner() == v1::WINNER_BANKER ? 'B' : 'P';
  }
  for (const std::string& row : rows) std::printf("  %s\n", row.c_str());
  return absl::OkStatus();
}

absl::Status Tour(const std::vector<std::string>& servers) {
  const auto connection = oddswright::ConnectRemote(
      servers.size() == 1 ? oddswright::RemoteOptions{.target = servers[0]}
                          : oddswright::RemoteOptions{.probability_target = servers[0],
                                                      .simulation_target = servers[1],
                                                      .roadmap_target = servers[2]});
  if (!connection.ok()) return connection.status();

  const Client client(*connection);
  for (const auto show :
       {ShowBingoOdds, ShowBaccaratOdds, ShowPairsOdds, ShowSimulation, ShowBigRoad}) {
    if (absl::Status shown = show(client); !shown.ok()) return shown;
  }
  return absl::OkStatus();
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2 && argc != 4) {
    std::fputs("usage: oddswright-tour SERVER | PROBABILITY SIMULATION ROADMAP\n", stderr);
    return 2;
  }
  const absl::Status status = Tour({argv + 1, argv + argc});
  if (!status.ok()) std::fprintf(stderr, "%s\n", status.ToString().c_str());
  return status.ok() ? 0 : 1;
}
