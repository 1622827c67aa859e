#include "sdk/cli/command/parse.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <cmath>

#include "absl/strings/ascii.h"
#include "absl/strings/str_replace.h"
#include "base/errors.h"
#include "base/version.h"
#include "fmt/format.h"

namespace oddswright::cli {
namespace {

constexpr int kHelpColumn = 32;

void AddSettings(CLI::App& app, Settings& settings) {
  RemoteOptions& remote = settings.remote;
  app.option_defaults()->group("Options of every command");
  const auto text = [&](const char* name, const char* placeholder, std::string& value,
                        const char* help) {
    return app.add_option(name, value, help)->option_text(placeholder);
  };
  app.add_flag("--json", settings.json, "Write the response as proto JSON");
  text("--encoding", "NAME", settings.encoding,
       "Of input files, if it is told wrongly: GBK, Big5...");
  text("--worksheet", "NAME", settings.table.worksheet, "The sheet to read, of an .xlsx workbook");
  app.add_option("--column", settings.table.columns,
                 "A table's column for a role: result=Actual, id=title")
      ->option_text("ROLE=HEADING...")
      ->allow_extra_args(false);
  app.add_option("--timeout", settings.timeout_seconds, "Give up after this long")
      ->option_text("SECONDS")
      ->check(CLI::Range(0.0, 1e9));
  text("--server", "ADDRESS", remote.target, "Ask a server, in place of working in this process")
      ->envname("ODDSWRIGHT_SERVER");
  app.add_option("--patience", settings.patience_seconds,
                 "How long work in progress waits for a lost server (default 60)")
      ->option_text("SECONDS")
      ->check(CLI::Range(0.0, 1e9));
  text("--request-id", "ID", settings.request_id, "Names these calls in the server's log");
  app.add_flag("--tls", remote.tls, "Use TLS, trusting the system's authorities");
  text("--ca-file", "FILE", remote.ca_file, "Use TLS, trusting these authorities");
  text("--cert-file", "FILE", remote.certificate_file, "This client's certificate, for mutual TLS");
  text("--key-file", "FILE", remote.key_file, "Its private key");
  text("--server-name", "NAME", remote.server_name, "The name in the server's certificate");
  text("--token-file", "FILE", remote.token_file, "Holds a bearer token for the server");
}

void AddParameters(CLI::App& app, const Command& command) {
  for (const Parameter& parameter : command.parameters()) {
    if (parameter.placeholder.empty()) {
      app.add_flag(parameter.name, parameter.help)->disable_flag_override()->option_text(" ");
      continue;
    }
    CLI::Option* option = app.add_option(parameter.name, parameter.help);
    option->required(parameter.required);
    if (parameter.repeatable) option->take_all();
    if (parameter.repeatable && option->get_positional())
      option->expected(1, -1)->allow_extra_args();
    option->option_text((option->get_positional() ? "" : parameter.placeholder) +
                        (parameter.repeatable ? "..." : " "));
  }
  for (const Parameter& parameter : command.parameters()) {
    for (const std::string& other : parameter.excluded)
      app.get_option(parameter.name)->excludes(other);
  }
}

// Only the commands that the line names get their parameters, which keeps start-up short.
void Declare(CLI::App& app, const Command& command, const std::vector<std::string>& words,
             Settings& settings) {
  app.footer("Example:\n  " + command.example());
  AddParameters(app, command);
  if (command.action()) AddSettings(app, settings);
  app.require_subcommand(0, 1);
  for (const Command& subcommand : command.subcommands()) {
    CLI::App& child = *app.add_subcommand(subcommand.name(), subcommand.summary());
    if (std::find(words.begin(), words.end(), subcommand.name()) != words.end()) {
      Declare(child, subcommand, words, settings);
    }
  }
}

// The deepest command that was named.
std::pair<const CLI::App*, const Command*> Chosen(const CLI::App& app, const Command& command) {
  for (const Command& subcommand : command.subcommands()) {
    const CLI::App& child = *app.get_subcommand(subcommand.name());
    if (child.parsed()) return Chosen(child, subcommand);
  }
  return {&app, &command};
}

// "oddswright pairs odds".
std::string FullName(const CLI::App& app) {
  return (app.get_parent() == nullptr ? "" : FullName(*app.get_parent()) + " ") + app.get_name();
}

absl::Status UsageError(const CLI::App& root_app, const Command& root, std::string problem) {
  const auto [app, command] = Chosen(root_app, root);
  std::vector<std::string> choices;
  for (const Command& subcommand : command->subcommands()) choices.push_back(subcommand.name());
  if (!choices.empty()) problem += fmt::format("; start with one of {}", fmt::join(choices, ", "));
  return InvalidField("", fmt::format("{} (see {} --help)", problem, FullName(*app)));
}

std::string ShellWord(const std::string& text) {
  const auto plain = [](char c) {
    return absl::ascii_isalnum(c) || std::string_view("%+,-./:=@_").find(c) != std::string::npos;
  };
  if (!text.empty() && std::all_of(text.begin(), text.end(), plain)) return text;
  return "'" + absl::StrReplaceAll(text, {{"'", R"('\'')"}}) + "'";
}

std::string ArgumentText(const Parameter& parameter, const std::string& value) {
  if (parameter.placeholder.empty()) return parameter.name;
  if (!parameter.name.starts_with('-')) return ShellWord(value);
  return parameter.name + (value.starts_with('-') ? "=" : " ") + ShellWord(value);
}

}  // namespace

absl::StatusOr<Invocation> Parse(const Command& root, int argc, const char* const* argv) {
  Invocation invocation;
  CLI::App root_app(root.summary(), root.name());
  root_app.get_formatter()->column_width(kHelpColumn);
  root_app.set_version_flag("--version", root.name() + " " + Version());
  Declare(root_app, root, {argv + 1, argv + argc}, invocation.settings);
  try {
    root_app.parse(argc, argv);
  } catch (const CLI::Success& shown) {
    root_app.exit(shown);
    return invocation;
  } catch (const CLI::ParseError& error) {
    return UsageError(root_app, root, error.what());
  }

  const auto [app, command] = Chosen(root_app, root);
  if (!command->action()) return UsageError(root_app, root, "a command is missing");
  for (const auto& [flag, seconds] :
       {std::pair("--timeout", invocation.settings.timeout_seconds.value_or(0)),
        {"--patience", invocation.settings.patience_seconds}}) {
    if (std::isnan(seconds))
      return UsageError(root_app, root, fmt::format("{} is not a number", flag));
  }
  invocation.command = command;
  invocation.command_line = FullName(*app);
  for (const Parameter& parameter : command->parameters()) {
    const std::vector<std::string>& values = app->get_option(parameter.name)->results();
    if (values.size() > 1 && !parameter.repeatable && !parameter.placeholder.empty()) {
      return UsageError(root_app, root, parameter.name + " is given more than once");
    }
    for (const std::string& value : values) {
      invocation.arguments.push_back({&parameter, value});
      if (parameter.name == "--html") continue;
      invocation.command_line += " " + ArgumentText(parameter, value);
    }
  }
  return invocation;
}

}  // namespace oddswright::cli
