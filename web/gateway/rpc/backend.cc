#include "web/gateway/rpc/backend.h"

#include <google/protobuf/descriptor.h>
#include <grpcpp/channel.h>

#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "sdk/src/client/channel.h"
#include "sdk/src/client/target.h"

namespace oddswright::web {
namespace {

constexpr std::chrono::seconds kTokenCheckTime{10};

// Sends an empty request, and keeps only how the call ends.
class Knock final : public ClientEnd {
 public:
  explicit Knock(std::function<void(const absl::Status&)> ended) : ended_(std::move(ended)) {}

  void NextRequest(std::function<void(Next)> take) override { take(std::exchange(request_, {})); }
  void Deliver(std::string /*response*/, std::function<void()> delivered) override { delivered(); }
  void Conclude(const absl::Status& status) override { ended_(status); }

 private:
  std::optional<std::string> request_ = "";
  const std::function<void(const absl::Status&)> ended_;
};

const google::protobuf::ServiceDescriptor* ServiceNamed(std::string_view name) {
  return google::protobuf::DescriptorPool::generated_pool()->FindServiceByName(
      fmt::format("oddswright.v1.{}", name));
}

absl::StatusOr<std::shared_ptr<grpc::Channel>> ChannelTo(const std::string& target,
                                                         const RemoteOptions& options,
                                                         bool allow_plaintext) {
  ASSIGN_OR_RETURN(const Channel channel, OpenChannel(target, options));
  if (UsesTls(options) || IsLocalTarget(target) || allow_plaintext) return channel.grpc;
  return InvalidField("", fmt::format("{} is beyond loopback, and is sent callers' tokens; give "
                                      "--server-tls, --server-ca-file or --allow-plaintext",
                                      Quoted(target)));
}

}  // namespace

const google::protobuf::MethodDescriptor* MethodAt(std::string_view path) {
  constexpr std::string_view kPackage = "/oddswright.v1.";
  if (!path.starts_with(kPackage)) return nullptr;
  path.remove_prefix(kPackage.size());
  const size_t slash = path.find('/');
  const auto* service = slash == path.npos ? nullptr : ServiceNamed(path.substr(0, slash));
  if (service == nullptr) return nullptr;
  return service->FindMethodByName(std::string(path.substr(slash + 1)));
}

absl::Status Backend::Connect(const RemoteOptions& options, const std::vector<std::string>& routes,
                              bool allow_plaintext) {
  ASSIGN_OR_RETURN(channels_[""],
                   Within("--server", ChannelTo(options.target, options, allow_plaintext)));
  for (const std::string& route : routes) {
    const size_t equals = route.find('=');
    const std::string service = route.substr(0, equals);
    if (equals == route.npos || ServiceNamed(service) == nullptr) {
      return InvalidField("--route", Quoted(route) +
                                         " is not a service and an address, such as "
                                         "SimulationService=127.0.0.1:50053");
    }
    const std::string target = route.substr(equals + 1);
    ASSIGN_OR_RETURN(channels_[service],
                     Within("--route", ChannelTo(target, options, allow_plaintext)));
  }
  return absl::OkStatus();
}

void Backend::Start(const Call& call, std::shared_ptr<ClientEnd> client) {
  const std::string service(call.method->service()->name());
  const bool is_live = call.method->client_streaming() && call.method->server_streaming();
  StartRelay(call, std::move(client), channels_.at(channels_.contains(service) ? service : ""),
             converters_, (is_live ? end_live_ : end_others_).get_token());
}

void Backend::CheckToken(Call call, std::function<void(const absl::Status&)> checked) {
  call.method = MethodAt("/oddswright.v1.ProbabilityService/ListPresets");
  call.codec = Codec::kProto;
  call.timeout = kTokenCheckTime;
  Start(call, std::make_shared<Knock>(std::move(checked)));
}

void Backend::Reconnect() const {
  for (const auto& [service, channel] : channels_) {
    if (channel->GetState(/*try_to_connect=*/false) != GRPC_CHANNEL_TRANSIENT_FAILURE) continue;
    channel->WaitForConnected(std::chrono::system_clock::now() + std::chrono::milliseconds(150));
  }
}

}  // namespace oddswright::web
