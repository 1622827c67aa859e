// Every kind of file that can be read into messages of the API, for `oddswright read` and for the
// gateway. A new kind is a line of the table in file_kinds.cc.

#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "oddswright/io/history.h"
#include "oddswright/io/text_input.h"
#include "oddswright/v1/bingo.pb.h"

namespace oddswright::io {

struct KindOptions {
  v1::BingoFormat format;
  HistoryOptions history;
};

// What the user should be told of how a file was read. Both may be empty.
struct KindReading {
  std::string summary;
  std::vector<std::string> notes;
};

// An error ends the reading, which returns it.
using MessageSink = std::function<absl::Status(const google::protobuf::Message&)>;

struct FileKind {
  // Which of the options apply. Only a log to audit may keep its bad rows.
  enum class Takes { kNothing, kFormat, kLog, kLogToAudit };

  const char* name;
  const char* gives;
  const char* forms;
  const char* example;  // A file of docs/examples.
  Takes takes;
  absl::StatusOr<KindReading> (*read)(TextInput&, const KindOptions&, const MessageSink&);
};

std::span<const FileKind> FileKinds();

}  // namespace oddswright::io
