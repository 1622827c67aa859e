#include "services/runtime/log.h"

#include <grpc/support/log.h>
#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <array>
#include <memory>

#include "base/text.h"
#include "fmt/core.h"

#if __has_include("absl/log/log_sink_registry.h")
#include "absl/log/globals.h"
#include "absl/log/initialize.h"
#include "absl/log/log_sink_registry.h"
#define ODDSWRIGHT_GRPC_USES_ABSL_LOG
#endif

namespace oddswright::runtime {
namespace {

spdlog::level::level_enum ToSpdlog(Level level) {
  constexpr std::array kLevels = {spdlog::level::debug, spdlog::level::info, spdlog::level::warn,
                                  spdlog::level::err};
  return kLevels[static_cast<size_t>(level)];
}

spdlog::logger& Logger() {
  static spdlog::logger* const logger = [] {
    auto* created = new spdlog::logger("", std::make_shared<spdlog::sinks::stderr_sink_mt>());
    created->set_pattern(R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l",%v})",
                         spdlog::pattern_time_type::utc);
    return created;
  }();
  return *logger;
}

std::string JsonString(std::string_view text) {
  std::string json = "\"";
  for (const char c : Printable(text)) {
    if (c == '"' || c == '\\') json += '\\';
    json += c;
  }
  return json + '"';
}

void LogFromGrpc(bool is_error, std::string_view message) {
  Log(is_error ? Level::kWarning : Level::kDebug, "grpc", {{"message", message}});
}

#ifdef ODDSWRIGHT_GRPC_USES_ABSL_LOG
void CaptureGrpcLog() {
  struct Sink final : absl::LogSink {
    void Send(const absl::LogEntry& entry) override {
      LogFromGrpc(entry.log_severity() >= absl::LogSeverity::kError, entry.text_message());
    }
  };
  absl::InitializeLog();
  absl::SetStderrThreshold(absl::LogSeverityAtLeast::kFatal);
  absl::AddLogSink(new Sink);
}
#else
void CaptureGrpcLog() {
  gpr_set_log_function([](gpr_log_func_args* entry) {
    LogFromGrpc(entry->severity == GPR_LOG_SEVERITY_ERROR, entry->message);
  });
}
#endif

}  // namespace

LogField::LogField(std::string_view key, std::string_view value)
    : json_(JsonString(key) + ":" + JsonString(value)) {}

LogField::LogField(std::string_view key, double value)
    : json_(fmt::format("{}:{}", JsonString(key), value)) {}

void StartLog(const std::string& level) {
  Logger().set_level(spdlog::level::from_str(level));
  CaptureGrpcLog();
}

bool IsLogged(Level level) { return Logger().should_log(ToSpdlog(level)); }

void Log(Level level, std::string_view event, std::initializer_list<LogField> fields) {
  if (!IsLogged(level)) return;
  std::string line = LogField("event", event).json();
  for (const LogField& field : fields) line += "," + field.json();
  Logger().log(ToSpdlog(level), spdlog::string_view_t(line));
}

}  // namespace oddswright::runtime
