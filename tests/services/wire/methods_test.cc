#include "services/wire/methods.h"

#include <gmock/gmock.h>
#include <google/protobuf/descriptor.h>

#include <map>
#include <string>
#include <vector>

#include "fmt/core.h"

namespace oddswright::wire {
namespace {

// Each as "Service/Name(stream Request) returns (Response)".
std::vector<std::string> ListedMethods() {
  const std::map<std::string, std::pair<std::string, std::string>> streams = {
      {"Unary", {"", ""}},
      {"Upload", {"stream ", ""}},
      {"Download", {"", "stream "}},
      {"Progress", {"", "stream "}},
      {"Live", {"stream ", "stream "}}};
  const auto describe = [&](const char* service, const char* shape, const char* name) {
    return fmt::format("{0}Service/{1}({2}{1}Request) returns ({3}{1}Response)", service, name,
                       streams.at(shape).first, streams.at(shape).second);
  };
#define ODDSWRIGHT_DESCRIBE(Service, Shape, Name, Client) describe(#Service, #Shape, #Name),
  return {ODDSWRIGHT_METHODS(ODDSWRIGHT_DESCRIBE)};
}

TEST(Methods, AreThoseOfTheDescriptors) {
  std::vector<std::string> described;
  for (const std::string name : {"ProbabilityService", "SimulationService", "RoadmapService"}) {
    const auto* service = google::protobuf::DescriptorPool::generated_pool()->FindServiceByName(
        "oddswright.v1." + name);
    ASSERT_NE(service, nullptr) << name;
    for (int i = 0; i < service->method_count(); ++i) {
      const google::protobuf::MethodDescriptor& method = *service->method(i);
      described.push_back(fmt::format(
          "{}/{}({}{}) returns ({}{})", name, std::string(method.name()),
          method.client_streaming() ? "stream " : "", std::string(method.input_type()->name()),
          method.server_streaming() ? "stream " : "", std::string(method.output_type()->name())));
    }
  }
  EXPECT_THAT(ListedMethods(), testing::UnorderedElementsAreArray(described));
}

}  // namespace
}  // namespace oddswright::wire
