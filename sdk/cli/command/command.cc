#include "sdk/cli/command/command.h"

#include "base/status_macros.h"

namespace oddswright::cli {

Parameter& Command::File(std::string name, std::string help,
                         std::function<absl::Status(io::TextInput&)> read) {
  return Add(std::move(name), "FILE", std::move(help),
             [read = std::move(read)](const std::string& path, Context& context) -> absl::Status {
               ASSIGN_OR_RETURN(io::TextInput input, context.Open(path));
               return read(input);
             });
}

Parameter& Command::OfferQuantiles(std::string help,
                                   google::protobuf::RepeatedField<double>& levels) {
  const auto add = [&levels](const std::vector<double>& more) {
    levels.Add(more.begin(), more.end());
  };
  return Option<std::vector<double>>("--quantile", "LEVELS", std::move(help), add).Repeatable();
}

void Command::OfferPage() {
  Add("--html", "FILE", "Also write the report as a web page, with pictures",
      [](const std::string& path, Context& context) { return context.SetPagePath(path); });
}

Parameter& Command::Add(std::string name, std::string placeholder, std::string help,
                        std::function<absl::Status(const std::string&, Context&)> apply) {
  return parameters_.emplace_back(
      Parameter{std::move(name), std::move(placeholder), std::move(help), std::move(apply)});
}

void Command::AddRequestFlag(google::protobuf::Message& request) {
  File("--request", "Start from this request, as proto JSON; other flags change it",
       [&request](io::TextInput& input) { return io::ReadJson(input, request); });
}

}  // namespace oddswright::cli
