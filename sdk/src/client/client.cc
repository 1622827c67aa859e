#include "oddswright/client.h"

#include <algorithm>
#include <utility>

#include "base/errors.h"
#include "oddswright/messages.h"
#include "sdk/src/client/retry_streams.h"
#include "sdk/src/client/signatures.h"
#include "services/wire/checkpoint_bundle.h"

namespace oddswright {
namespace {

constexpr size_t kPieceBytes = 1'000'000;

}  // namespace

std::string FieldAtFault(const absl::Status& status) { return FieldOf(status); }

Client::Client(std::shared_ptr<Connection> connection, RetryPolicy policy)
    : connection_(std::move(connection)), policy_(policy) {}

#define ODDSWRIGHT_Usual_Unary(Name)                                                     \
  ODDSWRIGHT_SIGNATURE_Unary(Client::Name, Name) const {                                 \
    return Retry(policy_, options, [&] { return connection_->Name(request, options); }); \
  }
#define ODDSWRIGHT_Usual_Upload(Name)                                                \
  ODDSWRIGHT_SIGNATURE_Upload(Client::Name, Name) const {                            \
    return RetryUpload(*connection_, &Connection::Name, requests, policy_, options); \
  }
#define ODDSWRIGHT_Usual_Download(Name)                                                          \
  ODDSWRIGHT_SIGNATURE_Download(Client::Name, Name) const {                                      \
    return RetryDownload(*connection_, &Connection::Name, request, responses, policy_, options); \
  }
#define ODDSWRIGHT_Usual_Live(Name)                                                             \
  LiveSession<v1::Name##Request, v1::Name##Response> Client::Name(const CallOptions& options)   \
      const {                                                                                   \
    return {[connection = connection_, options] { return connection->Name(options); }, policy_, \
            options};                                                                           \
  }
#define ODDSWRIGHT_Own_Upload(Name)
#define ODDSWRIGHT_Own_Progress(Name)

#define ODDSWRIGHT_CLIENT(Service, Shape, Name, Client) ODDSWRIGHT_##Client##_##Shape(Name)
ODDSWRIGHT_METHODS(ODDSWRIGHT_CLIENT)

absl::StatusOr<v1::RunSimulationResponse> Client::MergeSimulations(
    const std::vector<std::string>& checkpoints, const CallOptions& options) const {
  std::vector<std::string_view> unbundled;
  for (const std::string& given : checkpoints) {
    for (const std::string_view checkpoint : wire::CheckpointsIn(given))
      unbundled.push_back(checkpoint);
  }
  absl::StatusOr<v1::MergeSimulationsResponse> merged = Retry(policy_, options, [&] {
    auto checkpoint = unbundled.begin();
    size_t sent = 0;
    const auto pieces = [&]() -> std::optional<v1::MergeSimulationsRequest> {
      if (checkpoint == unbundled.end()) return std::nullopt;
      v1::MergeSimulationsRequest piece;
      piece.set_checkpoint(std::string(checkpoint->substr(sent, kPieceBytes)));
      sent += kPieceBytes;
      piece.set_continued(sent < checkpoint->size());
      if (!piece.continued()) {
        ++checkpoint;
        sent = 0;
      }
      return piece;
    };
    return connection_->MergeSimulations(pieces, options);
  });
  if (!merged.ok()) return merged.status();
  return std::move(*merged->mutable_simulation());
}

}  // namespace oddswright
