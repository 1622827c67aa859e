#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "absl/status/statusor.h"
#include "services/handler/limits.h"

namespace oddswright::runtime {

// How much a server takes on at once. Past any of these, a call is refused with UNAVAILABLE.
struct Capacity {
  int cores = 0;    // Threads that play simulations; 0 is every available core.
  int workers = 0;  // Threads for all other work; 0 is twice the cores, and at least 4.
  int queue = 256;
  int simulations = 64;
  int streams = 1024;
  int64_t memory_bytes = int64_t{1} << 30;
};

// The flags say what each of these means.
struct Settings {
  std::string listen;
  std::string metrics_listen;
  std::string health_listen;

  std::string cert_file;
  std::string key_file;
  std::string client_ca_file;
  std::string token_file;
  bool allow_plaintext = false;

  Capacity capacity;
  services::Limits limits;
  double idle_seconds = 900;
  double connection_seconds = 0;
  double drain_delay_seconds = 0;
  double grace_seconds = 20;

  std::string log_level = "info";
  std::string vector_target;

  bool hosts_services = true;  // Unless a flag has put them elsewhere.
};

// A flag that only one program has.
struct OwnFlag {
  struct Number {
    std::variant<int64_t*, double*> value;
    double min = 0;
    double max = 0;
  };

  const char* name = "";
  const char* placeholder = "";  // Of a text, or of a list.
  std::variant<std::string*, std::vector<std::string>*, bool*, Number> value;
  const char* help = "";
  bool puts_services_elsewhere = false;  // So the flags that govern them cannot go with it.
};

struct FlagGroup {
  const char* title = "";
  std::vector<OwnFlag> flags;
};

struct Program {
  std::string name;
  std::string summary;
  int default_port = 0;
  int default_metrics_port = 0;
  std::vector<FlagGroup> own_flags;
};

// From flags, or else from the environment: --max-streams is ODDSWRIGHT_MAX_STREAMS. Empty if help
// or the version was asked for, and has been shown.
absl::StatusOr<std::optional<Settings>> ParseSettings(const Program& program, int argc,
                                                      const char* const* argv);

}  // namespace oddswright::runtime
