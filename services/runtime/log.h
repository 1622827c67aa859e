// The log: one JSON object a line, on standard error.

#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace oddswright::runtime {

enum class Level { kDebug, kInfo, kWarning, kError };

// One key of a line's object. Any text is safe as a value.
class LogField {
 public:
  LogField(std::string_view key, std::string_view value);
  LogField(std::string_view key, double value);

  const std::string& json() const { return json_; }

 private:
  std::string json_;
};

// `level` is the name of the lowest to keep. gRPC's own messages join the log too.
void StartLog(const std::string& level);

bool IsLogged(Level level);
void Log(Level level, std::string_view event, std::initializer_list<LogField> fields = {});

}  // namespace oddswright::runtime
