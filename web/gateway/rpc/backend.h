#pragma once

#include <functional>
#include <map>
#include <memory>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "oddswright/remote.h"
#include "web/gateway/rpc/call.h"
#include "web/gateway/rpc/relay.h"

namespace oddswright::web {

// The method at a path such as "/oddswright.v1.RoadmapService/WatchTable", or null.
const google::protobuf::MethodDescriptor* MethodAt(std::string_view path);

// The services, wherever they are.
class Backend {
 public:
  explicit Backend(int threads) : converters_{ThreadPool(threads)} {}

  // Call one of these first. Each route is SERVICE=ADDRESS, for a service that is not at the
  // target.
  void Use(std::shared_ptr<grpc::Channel> hosted) { channels_[""] = std::move(hosted); }
  absl::Status Connect(const RemoteOptions& options, const std::vector<std::string>& routes,
                       bool allow_plaintext);

  void Start(const Call& call, std::shared_ptr<ClientEnd> client);

  // Only the services know their tokens, so they are asked something cheap with the call's own.
  void CheckToken(Call call, std::function<void(const absl::Status&)> checked);

  // Call it every so often: a channel finds its server again only while a thread waits on it.
  void Reconnect() const;

  // From now on these end with UNAVAILABLE.
  void EndLiveCalls() { end_live_.request_stop(); }
  void EndOtherCalls() { end_others_.request_stop(); }

 private:
  std::map<std::string, std::shared_ptr<grpc::Channel>> channels_;  // By service; "" is the rest.
  std::stop_source end_live_;
  std::stop_source end_others_;
  Converters converters_;
};

}  // namespace oddswright::web
