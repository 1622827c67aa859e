#include "oddswright/client.h"

#include <utility>

#include "base/errors.h"
#include "oddswright/messages.h"
#include "sdk/src/client/retry_streams.h"
#include "sdk/src/client/signatures.h"

namespace oddswright {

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

}  // namespace oddswright
