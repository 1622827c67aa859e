#include "services/runtime/service.h"

#include <google/protobuf/descriptor.h>

#include <stdexcept>

namespace oddswright::runtime {

Methods::Methods(Runtime& runtime, const std::string& service) : runtime_(runtime) {
  const auto* described =
      google::protobuf::DescriptorPool::generated_pool()->FindServiceByName(service);
  if (described == nullptr) throw std::logic_error(service + " is not linked in");
  for (int i = 0; i < described->method_count(); ++i) {
    const std::string method(described->method(i)->name());
    methods_.emplace(method, runtime.metrics().AddMethod(service, method));
  }
}

}  // namespace oddswright::runtime
