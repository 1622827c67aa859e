// The web page of any response that has one, for a front end that knows only descriptors. A new
// page is a line of the table in pages.cc.

#pragma once

#include <map>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"

namespace google::protobuf {
class Descriptor;
class Message;
}  // namespace google::protobuf

namespace oddswright::report {

// By name. "kind" picks among a response's pages, and the rest are that page's own.
using PageChoices = std::map<std::string, std::string>;

// Takes a choice out, so that any that are left can be refused. "" if it was not made.
inline std::string TakePageChoice(PageChoices& choices, const std::string& name) {
  const auto taken = choices.extract(name);
  return taken ? taken.mapped() : "";
}

// The type of that name, such as "AnalyzeRoadmapResponse". NOT_FOUND lists those that have pages.
absl::StatusOr<const google::protobuf::Descriptor*> TypeWithPage(std::string_view name);

// The response must be as a server gave it. A choice that its page does not have is refused.
absl::StatusOr<std::string> PageOf(const google::protobuf::Message& response, PageChoices choices);

}  // namespace oddswright::report
