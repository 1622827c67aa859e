// HTTP's messages, as plain values.

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"

namespace oddswright::web {

using Fields = std::vector<std::pair<std::string, std::string>>;

// Why a request is not served.
struct Refusal {
  int http_status = 0;
  absl::Status why;
};

struct Request {
  std::string method;
  std::string path;
  std::string query;  // Without its question mark.
  Fields headers;     // Their names are in lower case.
  std::string body;
  std::string peer;
  bool wants_web_socket = false;
  std::optional<Refusal> refusal;  // If it could not be read whole; the rest is what was.

  // Every value of the header, with commas between them; or "".
  std::string Header(std::string_view name) const;

  // The Content-Type without its parameters, in lower case.
  std::string MediaType() const;
};

struct Response {
  int status = 200;
  std::string content_type;
  std::string body;
  Fields headers;
};

// The items of a header's list, without the spaces around them.
std::vector<std::string> ListItems(const std::string& header);

// Reads "a=1&b=x%20y&c", as a query or a form has it.
absl::StatusOr<Fields> ParseForm(std::string_view form);

}  // namespace oddswright::web
