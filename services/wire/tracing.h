// The metadata by which a call is found in its caller's logs and in the server's.

#pragma once

#include <string_view>

namespace oddswright::wire {

inline constexpr char kRequestIdKey[] = "x-request-id";
inline constexpr char kTraceparentKey[] = "traceparent";

// From 1 to 128 characters of printable ASCII, with no spaces.
bool IsRequestId(std::string_view text);

// Version 00 of W3C Trace Context, or a later one that begins in the same way.
bool IsTraceparent(std::string_view text);

}  // namespace oddswright::wire
