#include "oddswright/embedded.h"

#include <algorithm>

#include "core/random/vector_target.h"
#include "core/simulation/cores.h"
#include "oddswright/messages.h"
#include "sdk/src/client/signatures.h"
#include "sdk/src/embedded/call_shapes.h"
#include "services/handler/handlers.h"
#include "services/simulation/host.h"

namespace oddswright {
namespace {

class EmbeddedConnection final : public Connection {
 public:
#define ODDSWRIGHT_EMBEDDED(Service, Shape, Name, Client)               \
  ODDSWRIGHT_SIGNATURE_##Shape(Name, Name) override {                   \
    return direct_.Shape(services::Name, ODDSWRIGHT_ARGUMENTS_##Shape); \
  }
  ODDSWRIGHT_METHODS(ODDSWRIGHT_EMBEDDED)

 private:
  // Each thread has a tally, so more threads than cores would only cost memory.
  ThreadPool workers_{std::min(AvailableCores(), services::kMaxSimulationThreads)};
  services::SimulationHost host_{.workers = workers_, .default_threads = workers_.max_threads()};
  const DirectCalls direct_{host_};
};

}  // namespace

std::shared_ptr<Connection> ConnectEmbedded() { return std::make_shared<EmbeddedConnection>(); }

absl::Status PinVectorTarget(const std::string& name) { return UseVectorTarget(name); }

}  // namespace oddswright
