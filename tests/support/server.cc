#include "tests/support/server.h"

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <sstream>
#include <stdexcept>
#include <thread>

namespace oddswright::test {
namespace {

std::vector<std::string> OnFreePorts(std::vector<std::string> environment) {
  environment.emplace_back("ODDSWRIGHT_LISTEN=127.0.0.1:0");
  environment.emplace_back("ODDSWRIGHT_METRICS_LISTEN=127.0.0.1:0");
  return environment;
}

std::string Scrape(const std::string& address) {
  const auto port = static_cast<uint16_t>(std::stoi(address.substr(address.rfind(':') + 1)));
  const sockaddr_in server{
      .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  const std::string request = "GET /metrics HTTP/1.0\r\n\r\n";
  const int connection = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  std::string page;
  if (connect(connection, reinterpret_cast<const sockaddr*>(&server), sizeof server) == 0 &&
      send(connection, request.data(), request.size(), MSG_NOSIGNAL) > 0) {
    std::array<char, 4096> bytes{};
    for (ssize_t size = 0; (size = read(connection, bytes.data(), bytes.size())) > 0;) {
      page.append(bytes.data(), size);
    }
  }
  close(connection);
  if (page.empty()) throw std::runtime_error("no metrics at " + address);
  return page;
}

}  // namespace

Server::Server(const std::vector<std::string>& flags, const std::string& program,
               const std::vector<std::string>& environment)
    : Process(program, flags, "", OnFreePorts(environment)) {
  WaitUntil([this] { return !Running() || !Announced("vector_target").empty(); });
  if (!Running()) throw std::runtime_error(program + " did not start: " + Err());
  address_ = Announced("listen");
}

std::string Server::Announced(const std::string& field) const {
  const std::string log = Err();
  const std::string key = '"' + field + "\":\"";
  const size_t found = log.find(key, log.find(R"("event":"serving")"));
  if (found == std::string::npos) return "";
  const size_t begin = found + key.size();
  return log.substr(begin, log.find('"', begin) - begin);
}

double Server::Metric(const std::string& name, const std::vector<std::string>& labels) const {
  std::istringstream page(Scrape(Announced("metrics_listen")));
  double sum = 0;
  for (std::string line; std::getline(page, line);) {
    const auto has = [&](const std::string& label) {
      return line.find(label) != std::string::npos;
    };
    if (line.substr(0, line.find_first_of("{ ")) == name &&
        std::all_of(labels.begin(), labels.end(), has)) {
      sum += std::stod(line.substr(line.rfind(' ')));
    }
  }
  return sum;
}

void WaitUntil(const std::function<bool()>& condition) {
  const auto give_up = std::chrono::steady_clock::now() + std::chrono::minutes(1);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > give_up) throw std::runtime_error("waited in vain");
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
}

}  // namespace oddswright::test
