#include "services/runtime/settings.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <cctype>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "base/errors.h"
#include "base/status_macros.h"
#include "base/version.h"
#include "core/simulation/cores.h"

namespace oddswright::runtime {
namespace {

constexpr int kHelpColumn = 40;
constexpr int kMaxThreads = 1024;

std::string EnvironmentName(const std::string& flag) {
  std::string name = "ODDSWRIGHT_";
  for (const char c : flag.substr(2)) name += c == '-' ? '_' : static_cast<char>(std::toupper(c));
  return name;
}

class Flags {
 public:
  explicit Flags(CLI::App& app) : app_(app) {}

  void Group(const std::string& name) { app_.option_defaults()->group(name); }

  template <typename T>
  CLI::Option* Add(const std::string& flag, const char* placeholder, T& value, const char* help) {
    const std::string shown = fmt::format("{}", value);
    return app_.add_option(flag, value, help)
        ->envname(EnvironmentName(flag))
        ->option_text(fmt::format("{}{}{}", placeholder, shown.empty() ? "" : "=", shown));
  }

  template <typename Number>
  void AddNumber(const std::string& flag, Number& value, double min, double max, const char* help) {
    const auto is_a_number = [](const std::string& text) {
      return absl::StrContains(absl::AsciiStrToLower(text), "nan") ? text + " is not a number" : "";
    };
    Add(flag, "N", value, help)
        ->check(is_a_number)
        ->check(CLI::Range(static_cast<Number>(min), static_cast<Number>(max)));
  }

  void AddSwitch(const std::string& flag, bool& value, const char* help) {
    app_.add_flag(flag, value, help)->envname(EnvironmentName(flag));
  }

  void AddOwn(const OwnFlag& flag) {
    std::visit([&](const auto& value) { AddOwn(flag, value); }, flag.value);
  }

 private:
  void AddOwn(const OwnFlag& flag, std::string* text) {
    Add(flag.name, flag.placeholder, *text, flag.help);
  }

  void AddOwn(const OwnFlag& flag, std::vector<std::string>* list) {
    app_.add_option(flag.name, *list, flag.help)
        ->envname(EnvironmentName(flag.name))
        ->delimiter(',')
        ->option_text(fmt::format("{},...", flag.placeholder));
  }

  void AddOwn(const OwnFlag& flag, bool* on) { AddSwitch(flag.name, *on, flag.help); }

  void AddOwn(const OwnFlag& flag, const OwnFlag::Number& number) {
    std::visit(
        [&](auto* value) { AddNumber(flag.name, *value, number.min, number.max, flag.help); },
        number.value);
  }

  CLI::App& app_;
};

void AddAccess(Flags& flags, Settings& settings) {
  flags.Group("Addresses (port 0 takes a free one, and the log names it)");
  flags.Add("--listen", "HOST:PORT", settings.listen, "Where clients connect");
  flags.Add("--metrics-listen", "HOST:PORT", settings.metrics_listen,
            "Prometheus metrics, or \"none\"");
  flags.Add("--health-listen", "HOST:PORT", settings.health_listen,
            "Health alone, without TLS, for probes");
  flags.Group("Access (the files are read again when they change, and on SIGHUP)");
  flags.Add("--cert-file", "FILE", settings.cert_file, "Serve TLS with this certificate chain");
  flags.Add("--key-file", "FILE", settings.key_file, "Its private key");
  flags.Add("--client-ca-file", "FILE", settings.client_ca_file,
            "Require client certificates from these authorities");
  flags.Add("--token-file", "FILE", settings.token_file,
            "Require one of these bearer tokens: a line each, TOKEN or NAME: TOKEN");
  flags.AddSwitch("--allow-plaintext", settings.allow_plaintext,
                  "Serve beyond loopback without TLS");
}

void AddCapacity(Flags& flags, Capacity& capacity) {
  flags.Group("Capacity (past it, calls are refused with UNAVAILABLE)");
  flags.AddNumber("--cores", capacity.cores, 0, kMaxThreads,
                  "Threads that play simulations; 0 is every core");
  flags.AddNumber(
      "--workers", capacity.workers, 0, kMaxThreads,
      "Threads for other work, and as many for live commands; 0 is twice the cores, at least 4");
  flags.AddNumber("--max-queue", capacity.queue, 0, 1e6, "Calls that wait for a worker");
  flags.AddNumber("--max-simulations", capacity.simulations, 1, kMaxThreads,
                  "Simulations that share the cores");
  flags.AddNumber("--max-streams", capacity.streams, 1, 1e6, "Open streams of all kinds");
  flags.AddNumber("--max-memory-bytes", capacity.memory_bytes, 1, 1e15,
                  "Held by open calls between steps");
}

// The ceilings keep every count, and the products that the handlers form, within their types.
void AddLimits(Flags& flags, services::Limits& limits) {
  flags.Group("Limits (past them, a request is INVALID_ARGUMENT)");
  flags.AddNumber("--limit-exact-room-cards", limits.exact_room_cards, 1, 1e9,
                  "Cards in an exact room");
  flags.AddNumber("--limit-cards", limits.cards, 1, 1e7,
                  "Cards generated, audited or in a live room");
  flags.AddNumber("--limit-simulated-cards", limits.simulated_cards, 1, 1e6,
                  "Cards in a simulation");
  flags.AddNumber("--limit-pattern-shapes", limits.pattern_shapes, 1, 65535, "Shapes in a pattern");
  flags.AddNumber("--limit-design-steps", limits.design_steps, 1, 1e12,
                  "Steps to design a fair set");
  flags.AddNumber("--limit-decks", limits.decks, 1, 24, "Decks in a shoe");
  flags.AddNumber("--limit-bets", limits.bets, 1, 1000, "Bets in a request");
  flags.AddNumber("--limit-bet-lines", limits.bet_lines, 1, 100, "Pay lines in a bet");
  flags.AddNumber("--limit-shoes", limits.shoes, 1, 1e6, "Shoes in a request");
  flags.AddNumber("--limit-session-hands", limits.session_hands, 1, 1e7,
                  "Hands in a betting session");
  flags.AddNumber("--limit-road-hands", limits.road_hands, 1, 1e5, "Hands in a shoe's roads");
  flags.AddNumber("--limit-history-hands", limits.history_hands, 1, 1e9, "Hands in a log");
  flags.AddNumber("--limit-pairs-states", limits.pairs_states, 1, 1e9,
                  "States for exact pairs odds");
  flags.AddNumber("--limit-tray-steps", limits.tray_steps, 1, 1e12, "Steps for exact tray odds");
  flags.AddNumber("--limit-trials", limits.trials, 1, 1e16, "Trials in a simulation");
  flags.AddNumber("--limit-message-bytes", limits.message_bytes, 1024, 1 << 30,
                  "Bytes in a request");
}

void AddLifetime(Flags& flags, Settings& settings) {
  flags.Group("Running");
  flags.AddNumber("--idle-seconds", settings.idle_seconds, 0.1, 1e7,
                  "End a stream whose client neither reads nor writes");
  flags.AddNumber("--max-connection-seconds", settings.connection_seconds, 0, 1e6,
                  "Then have a client reconnect, and so find new servers; 0 is never");
  flags.AddNumber("--drain-delay-seconds", settings.drain_delay_seconds, 0, 3600,
                  "After SIGTERM, go on serving for this long");
  flags.AddNumber("--grace-seconds", settings.grace_seconds, 0, 3600,
                  "Then give open calls this long to end");
  flags
      .Add("--log-level", "LEVEL", settings.log_level, "debug (every call), info, warning or error")
      ->check(CLI::IsMember({"debug", "info", "warning", "error"}));
  flags.Add("--vector-target", "NAME", settings.vector_target,
            "Hold kernels to one instruction set, such as AVX2");
}

bool GovernsServices(const CLI::Option* option) {
  const std::string name = option->get_name();
  return option->get_group().starts_with("Capacity") || name.starts_with("--limit-") ||
         name == "--token-file" || name == "--idle-seconds" || name == "--vector-target";
}

// False if a flag has put them elsewhere. A setting of theirs would then do nothing, in silence.
absl::StatusOr<bool> HostsServices(const Program& program, const CLI::App& app) {
  for (const FlagGroup& group : program.own_flags) {
    for (const OwnFlag& flag : group.flags) {
      if (!flag.puts_services_elsewhere || app.count(flag.name) == 0) continue;
      for (const CLI::Option* option : app.get_options(GovernsServices)) {
        if (option->empty()) continue;
        return InvalidField(option->get_name(),
                            fmt::format("give it to the servers that {} names", flag.name));
      }
      return false;
    }
  }
  return true;
}

}  // namespace

absl::StatusOr<std::optional<Settings>> ParseSettings(const Program& program, int argc,
                                                      const char* const* argv) {
  Settings settings{.listen = fmt::format("127.0.0.1:{}", program.default_port),
                    .metrics_listen = fmt::format("127.0.0.1:{}", program.default_metrics_port)};
  CLI::App app(program.summary, program.name);
  app.get_formatter()->column_width(kHelpColumn);
  app.set_version_flag("--version", program.name + " " + Version());
  app.footer(fmt::format(
      "Each flag may come from the environment: --max-streams is ODDSWRIGHT_MAX_STREAMS.\n\n"
      "Example:\n  {} --listen 127.0.0.1:{}",
      program.name, program.default_port));
  Flags flags(app);
  AddAccess(flags, settings);
  for (const FlagGroup& group : program.own_flags) {
    flags.Group(group.title);
    for (const OwnFlag& flag : group.flags) flags.AddOwn(flag);
  }
  AddCapacity(flags, settings.capacity);
  AddLimits(flags, settings.limits);
  AddLifetime(flags, settings);
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& shown) {
    app.exit(shown);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    return InvalidField("", fmt::format("{} (see {} --help)", error.what(), program.name));
  }
  ASSIGN_OR_RETURN(settings.hosts_services, HostsServices(program, app));
  Capacity& capacity = settings.capacity;
  if (capacity.cores == 0) capacity.cores = std::min(AvailableCores(), kMaxThreads);
  if (capacity.workers == 0) capacity.workers = std::max(4, 2 * capacity.cores);
  return settings;
}

}  // namespace oddswright::runtime
