#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "services/runtime/call.h"
#include "services/runtime/runtime.h"

namespace grpc {
class Service;
}

namespace oddswright::runtime {

// One gRPC service's methods within a runtime.
class Methods {
 public:
  // `service` is the full name of a service that is linked in.
  Methods(Runtime& runtime, const std::string& service);

  Arrival At(std::string_view method, grpc::CallbackServerContext* context) const {
    return {runtime_, methods_.find(method)->second, *context};
  }

 private:
  Runtime& runtime_;
  std::map<std::string, MethodMetrics, std::less<>> methods_;
};

struct HostedService {
  std::string name;
  std::shared_ptr<grpc::Service> service;
};

using ServiceFactory = HostedService (*)(Runtime&);

}  // namespace oddswright::runtime
