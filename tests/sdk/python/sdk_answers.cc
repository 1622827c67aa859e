// The C++ SDK's answers to any RPC, for other clients to be held to.
//
//   sdk_answers NAME < REQUESTS
//
// Requests and answers are proto JSON, one to a line. An error is the line "! CODE FIELD".

#include <iostream>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "oddswright/io/json.h"
#include "oddswright/oddswright.h"
#include "services/wire/methods.h"

namespace oddswright {
namespace {

template <typename Request>
std::optional<Request> Next() {
  std::string line;
  if (!std::getline(std::cin, line)) return std::nullopt;
  io::TextInput input = io::TextInput::FromBytes(line);
  Request request;
  if (const absl::Status read = io::ReadJson(input, request); !read.ok()) {
    throw std::invalid_argument(read.ToString());
  }
  return request;
}

template <typename Response>
void Print(const absl::StatusOr<Response>& answer) {
  if (answer.ok()) return io::WriteJson(*answer, std::cout, io::JsonStyle::kOneLine);
  std::cout << "! " << answer.status().code() << ' ' << FieldAtFault(answer.status()) << '\n';
}

template <typename Result, typename... Arguments>
using Method = Result (Client::*)(Arguments...) const;

template <typename Request, typename Response>
void Ask(const Client& client,
         Method<absl::StatusOr<Response>, const Request&, const CallOptions&> unary) {
  Print((client.*unary)(Next<Request>().value(), {}));
}

template <typename Request, typename Response>
void Ask(const Client& client,
         Method<absl::StatusOr<Response>, const Producer<Request>&, const CallOptions&> upload) {
  Print((client.*upload)(Next<Request>, {}));
}

template <typename Request, typename Response>
void Ask(
    const Client& client,
    Method<absl::Status, const Request&, const Consumer<Response>&, const CallOptions&> download) {
  Response whole;
  const auto join = [&](const Response& part) {
    whole.MergeFrom(part);
    return absl::OkStatus();
  };
  const absl::Status status = (client.*download)(Next<Request>().value(), join, {});
  Print(status.ok() ? absl::StatusOr<Response>(whole) : status);
}

template <typename Request, typename Response>
void Ask(const Client& client, Method<LiveSession<Request, Response>, const CallOptions&> live) {
  LiveSession<Request, Response> session = (client.*live)({});
  while (const std::optional<Request> command = Next<Request>()) Print(session.Send(*command));
}

void Ask(const Client& client, decltype(&Client::RunSimulation) /*method*/) {
  Print(client.RunSimulation(Next<v1::RunSimulationRequest>().value()));
}

void Ask(const Client& client, decltype(&Client::MergeSimulations) /*method*/) {
  std::vector<std::string> checkpoints;
  while (const auto run = Next<v1::MergeSimulationsRequest>())
    checkpoints.push_back(run->checkpoint());
  Print(client.MergeSimulations(checkpoints));
}

void AskByName(std::string_view name) {
  const Client client(ConnectEmbedded());
#define ODDSWRIGHT_ASK(Service, Shape, Name, Own) \
  if (name == #Name) Ask(client, &Client::Name);
  ODDSWRIGHT_METHODS(ODDSWRIGHT_ASK)
}

}  // namespace
}  // namespace oddswright

int main(int argc, char** argv) try {
  oddswright::AskByName(argc == 2 ? argv[1] : "");
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
