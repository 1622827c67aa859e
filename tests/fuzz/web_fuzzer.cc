// What the gateway parses itself. HTTP and WebSocket frames are Beast's.

#include "oddswright/v1/simulation.pb.h"
#include "tests/fuzz/harness.h"
#include "web/gateway/access.h"
#include "web/gateway/jobs/job.h"
#include "web/gateway/rpc/protocol.h"
#include "web/gateway/rpc/serve_call.h"

namespace oddswright::fuzz {
namespace {

void FuzzMessage(const std::string& text) {
  const google::protobuf::Descriptor& type = *v1::RunSimulationRequest::descriptor();
  const absl::StatusOr<std::string> bytes = web::ToWire(type, web::Codec::kJson, text);
  if (!Accepted(bytes)) return RequirePrintable(web::ErrorJson(bytes.status()));
  const absl::StatusOr<std::string> json = web::FromWire(type, web::Codec::kJson, *bytes);
  Require(json.ok() && web::ToWire(type, web::Codec::kJson, *json).ok(), "JSON is read back");
}

void FuzzEnvelopes(const std::string& bytes) {
  std::string_view rest = bytes;
  std::string again;
  while (true) {
    const absl::StatusOr<std::string_view> message = web::TakeEnvelope(rest);
    if (!Accepted(message)) break;
    again += web::Enveloped(*message);
  }
  Require(again + std::string(rest) == bytes, "no byte is lost");
}

void FuzzHeaders(const std::string& value) {
  for (const char* name : {"authorization", "sec-websocket-protocol", "connect-timeout-ms"}) {
    const absl::StatusOr<web::Call> call = web::CallOf({.headers = {{name, value}}}, {});
    if (!call.ok()) continue;
    for (const auto& field : call->metadata) {
      for (const char c : field.second) Require(c >= ' ' && c <= '~', "gRPC can carry it");
    }
  }
  const web::Access access;
  const absl::Status host = access.Check({.headers = {{"host", value}}});
  if (!host.ok()) RequirePrintable(std::string(host.message()));
  if (access.Check({.headers = {{"host", "localhost"}, {"origin", value}}}).ok()) {
    Require(value.empty() || value == "http://localhost" || value == "https://localhost",
            "only its own origin is served");
  }
}

}  // namespace

void Fuzz(const std::string& bytes) {
  FuzzMessage(bytes);
  FuzzEnvelopes(bytes);
  FuzzHeaders(bytes);
  for (const char* path : {"/read/cards", "/read/history"}) {
    Accepted(web::DoJob({.path = path, .query = bytes, .body = "BPB"}, 1000));
  }
}

}  // namespace oddswright::fuzz
