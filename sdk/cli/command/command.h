// Commands are declared as data, which Main hands to CLI11: that is slow to compile, and stays in
// one file.
//
//   Command& odds = pairs.Subcommand("odds", "Exact odds", "oddswright pairs odds --copies 4");
//   auto& request = odds.Request<v1::CalculatePairsOddsRequest>();
//   odds.Option<int>("--copies", "N", "Copies of each number", [&](int n) { ... });
//   odds.Run([&](Context& context) {
//     return context.Answer(context.client().CalculatePairsOdds(request, context.call()), Print);
//   });
//
// First --request is read, then the flags that were given are applied in the order of their
// declaration, and then the command runs. A setter returns nothing, or a Status.

#pragma once

#include <functional>
#include <list>
#include <memory>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "google/protobuf/repeated_field.h"
#include "sdk/cli/command/context.h"
#include "sdk/cli/command/values.h"

namespace oddswright::cli {

// A flag, or a positional argument if its name has no dashes.
struct Parameter {
  std::string name;
  std::string placeholder;  // Empty for a flag that takes no value.
  std::string help;
  std::function<absl::Status(const std::string&, Context&)> apply;
  bool repeatable = false;
  bool required = false;
  bool replaceable = false;
  std::vector<std::string> excluded;

  // The setter is called for each value, in order.
  Parameter& Repeatable() {
    repeatable = true;
    return *this;
  }
  Parameter& Required() {
    required = true;
    return *this;
  }
  // --output may name this file, since the result holds all that was in it.
  Parameter& Replaceable() {
    replaceable = true;
    return *this;
  }
  Parameter& Excludes(std::string other) {
    excluded.push_back(std::move(other));
    return *this;
  }
};

class Command {
 public:
  using Action = std::function<absl::Status(Context&)>;

  Command(std::string name, std::string summary, std::string example)
      : name_(std::move(name)), summary_(std::move(summary)), example_(std::move(example)) {}

  // The example is a whole command line that works from the repository's root.
  Command& Subcommand(std::string name, std::string summary, std::string example) {
    return subcommands_.emplace_back(std::move(name), std::move(summary), std::move(example));
  }

  // A value that lives as long as the command, for setters and the action to share.
  template <typename T>
  T& State() {
    return *static_cast<T*>(state_.emplace_back(std::make_shared<T>()).get());
  }

  // State that --request FILE.json fills. Declare it before the flags that change it.
  template <typename Message>
  Message& Request() {
    auto& request = State<Message>();
    AddRequestFlag(request);
    return request;
  }

  // set(value), for any Value that ParseValue reads.
  template <typename Value>
  Parameter& Option(std::string name, std::string placeholder, std::string help, const auto& set) {
    return Add(std::move(name), std::move(placeholder), std::move(help),
               [set](const std::string& text, Context&) {
                 Value value{};
                 const absl::Status parsed = ParseValue(text, value);
                 return parsed.ok() ? Invoke(set, std::move(value)) : parsed;
               });
  }

  // set(), for a flag without a value.
  Parameter& Flag(std::string name, std::string help, const auto& set) {
    return Add(std::move(name), "", std::move(help),
               [set](const std::string&, Context&) { return Invoke(set); });
  }

  // read(input), for a value that names a text file.
  Parameter& File(std::string name, std::string help,
                  std::function<absl::Status(io::TextInput&)> read);

  // Adds --quantile LEVELS, whose levels are appended to a request's.
  Parameter& OfferQuantiles(std::string help, google::protobuf::RepeatedField<double>& levels);

  // Adds --html FILE, for a command whose action writes a page through its Context.
  void OfferPage();

  void Run(Action action) { action_ = std::move(action); }

  const std::string& name() const { return name_; }
  const std::string& summary() const { return summary_; }
  const std::string& example() const { return example_; }
  const std::list<Command>& subcommands() const { return subcommands_; }
  const std::list<Parameter>& parameters() const { return parameters_; }
  const Action& action() const { return action_; }

 private:
  template <typename Setter, typename... Values>
  static absl::Status Invoke(const Setter& set, Values&&... values) {
    if constexpr (std::is_same_v<std::invoke_result_t<Setter, Values...>, absl::Status>) {
      return set(std::forward<Values>(values)...);
    } else {
      set(std::forward<Values>(values)...);
      return absl::OkStatus();
    }
  }

  Parameter& Add(std::string name, std::string placeholder, std::string help,
                 std::function<absl::Status(const std::string&, Context&)> apply);
  void AddRequestFlag(google::protobuf::Message& request);

  std::string name_;
  std::string summary_;
  std::string example_;
  std::list<Command> subcommands_;
  std::list<Parameter> parameters_;
  std::vector<std::shared_ptr<void>> state_;
  Action action_;
};

}  // namespace oddswright::cli
