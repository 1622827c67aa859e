// Telling a text's encoding from its bytes.

#pragma once

#include <string>
#include <string_view>

#include "absl/status/statusor.h"

struct UConverter;

namespace oddswright::io {

// The encoding that a file's first bytes prove, by a byte-order mark or by the zeros of UTF-16, or
// "" if they prove none. An old workbook or an archive is an error.
absl::StatusOr<std::string> EncodingFromStart(std::string_view start);

// The encoding of a sample that begins with a byte outside ASCII. Unless it is the `whole` of what
// is left, it may end inside a character. An error if GBK and Big5 are equally likely.
absl::StatusOr<std::string> GuessEncoding(std::string_view sample, bool whole);

// A converter that stops at bytes which do not decode, or null. The caller closes it.
UConverter* OpenStrictConverter(const std::string& encoding);

}  // namespace oddswright::io
