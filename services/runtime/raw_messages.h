// Streams are read as bytes. Left to gRPC, a message that does not parse would look like the end of
// the stream, and the answer would be for part of the input.

#pragma once

#include <google/protobuf/message.h>
#include <grpcpp/support/byte_buffer.h>

#include "absl/status/status.h"

namespace oddswright::runtime {

// INVALID_ARGUMENT if the bytes are no such message.
absl::Status ParseMessage(grpc::ByteBuffer& bytes, google::protobuf::Message& message);

grpc::ByteBuffer BytesOf(const google::protobuf::Message& message);

}  // namespace oddswright::runtime
