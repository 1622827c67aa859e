#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "oddswright/io/text_input.h"
#include "sdk/src/io/records/row.h"

namespace oddswright::io {

// Whether a JSON value, written as a row, is one record of the kind that is sought.
using IsRecord = std::function<bool(const Row&)>;

// The rows of a JSON document, or of a file with a JSON value on each line. A row is the outermost
// value that is a record; or a member of a list that holds none, so that nothing listed is lost.
// What surrounds the rows is their envelope.
class JsonRows final : public RowSource {
 public:
  // `input` must outlive the result. Of an object's members that hold rows, any with one of the
  // `chosen` keys are read to the exclusion of the others.
  static absl::StatusOr<std::unique_ptr<JsonRows>> Open(TextInput& input, IsRecord is_record,
                                                        std::vector<std::string> chosen);

  JsonRows(TextInput& input, IsRecord is_record, std::vector<std::string> chosen);

  absl::StatusOr<bool> Next(Row& row) override;

  // Empty if there is a value on each line.
  const std::string& document() const { return text_; }

 private:
  struct Member {
    std::string_view key;  // As written; empty in a list.
    std::string_view json;
  };
  struct Level {
    std::vector<Member> members;
    std::shared_ptr<const Envelope> envelope;
    bool is_list = false;
    size_t next = 0;
  };

  static std::vector<Member> MembersOf(std::string_view json);
  static std::string CellOf(std::string_view json);
  static void Flatten(std::string_view json, const std::string& path, Row& row);
  static void Write(const Member& member, Row& row);
  bool IsOneRecord(const Member& member, bool in_list, Row& row) const;
  bool HoldsRecords(const Member& member, bool in_list) const;
  bool Enter(const Member& member, bool in_list);

  TextInput& input_;
  IsRecord is_record_;
  std::vector<std::string> chosen_;
  std::string text_;  // The document, or the latest line.
  std::vector<Level> levels_;
  size_t counted_ = 0;  // The bytes of text_ before line_.
  int64_t line_ = 1;
  bool list_begun_ = false;
};

}  // namespace oddswright::io
