#include "oddswright/io/text_input.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <deque>
#include <system_error>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "sdk/src/io/decoder.h"
#include "sdk/src/io/workbook.h"

namespace oddswright::io {
namespace {

constexpr size_t kReadBytes = 1 << 16;
constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
constexpr int kNoFile = -1;

absl::Status SystemError() {
  return InvalidField("", "cannot be read: " + std::generic_category().message(errno));
}

}  // namespace

class TextInput::State {
 public:
  State(int descriptor, std::string bytes, std::string file_name, const std::string& encoding)
      : name(std::move(file_name)),
        file_(descriptor),
        bytes_(std::move(bytes)),
        decoder_(encoding) {}
  State(const State&) = delete;
  State& operator=(const State&) = delete;
  ~State() {
    if (file_ > STDIN_FILENO) close(file_);
  }

  // The next line after those that were peeked at.
  absl::StatusOr<bool> ReadLine(std::string& line) {
    line.clear();
    while (!TakeText(line)) {
      if (line.size() > kMaxLineBytes) {
        return InvalidField("", fmt::format("the line is longer than {} bytes", kMaxLineBytes));
      }
      RETURN_IF_ERROR(failure_);
      if (at_end_ && line.empty()) return false;
      if (at_end_) break;
      failure_ = DecodeMore();
    }
    // Files that were joined keep a mark at the start of each part.
    if (line.starts_with(kByteOrderMark)) line.erase(0, kByteOrderMark.size());
    return true;
  }

  // A workbook that cannot be opened has no line at fault.
  absl::Status Locate(const absl::Status& status, int64_t line) const {
    const std::string place = PlaceInFile(name, is_workbook_ ? 0 : line);
    return InvalidField("", fmt::format("{}: {}", place, ProblemOf(status)));
  }

  const std::string name;
  TableChoices choices;
  std::string note;
  std::deque<std::string> peeked;
  int64_t line_number = 0;

 private:
  // Moves decoded text to `line`, and returns whether that ended it.
  bool TakeText(std::string& line) {
    if (taken_ < text_.size() && std::exchange(after_return_, false) && text_[taken_] == '\n') {
      ++taken_;
    }
    // Two searches for one byte are far quicker than one search for either.
    std::string_view part = std::string_view(text_).substr(taken_);
    for (const char ending : {'\n', '\r'}) part = part.substr(0, part.find(ending));
    line += part;
    taken_ += part.size();
    if (taken_ == text_.size()) return false;
    after_return_ = text_[taken_++] == '\r';
    return true;
  }

  absl::Status DecodeMore() {
    text_.clear();
    taken_ = 0;
    ASSIGN_OR_RETURN(const std::string_view bytes, ReadBytes());
    if (!std::exchange(has_begun_, true)) {
      if (bytes.starts_with(kZipMagic)) return Unpack(std::string(bytes));
      if (!choices.worksheet.empty()) note = "it is no workbook, so --worksheet does not apply";
    }
    at_end_ = bytes.empty();
    return decoder_.Decode(bytes, at_end_, text_);
  }

  absl::Status Unpack(std::string workbook) {
    is_workbook_ = at_end_ = true;
    for (size_t size = 0; workbook.size() > size && workbook.size() <= kMaxWorkbookBytes;) {
      size = workbook.size();
      ASSIGN_OR_RETURN(const std::string_view more, ReadBytes());
      workbook += more;
    }
    ASSIGN_OR_RETURN(Worksheet sheet,
                     ReadWorksheet(workbook, choices.worksheet, kMaxWorkbookBytes));
    text_ = std::move(sheet.csv);
    note = std::move(sheet.note);
    return absl::OkStatus();
  }

  absl::StatusOr<std::string_view> ReadBytes() {
    if (file_ == kNoFile) {
      const std::string_view bytes = std::string_view(bytes_).substr(bytes_read_, kReadBytes);
      bytes_read_ += bytes.size();
      return bytes;
    }
    bytes_.resize(kReadBytes);
    const ssize_t size = TEMP_FAILURE_RETRY(read(file_, bytes_.data(), bytes_.size()));
    if (size < 0) return SystemError();
    return std::string_view(bytes_.data(), size);
  }

  const int file_;
  std::string bytes_;  // The file's latest bytes; with no file, the whole input.
  size_t bytes_read_ = 0;
  Decoder decoder_;
  std::string text_;
  size_t taken_ = 0;
  bool after_return_ = false;
  bool has_begun_ = false;
  bool at_end_ = false;
  bool is_workbook_ = false;
  absl::Status failure_;  // Reported once the text before it has been taken.
};

TextInput::TextInput(std::unique_ptr<State> state) : state_(std::move(state)) {}
TextInput::TextInput(TextInput&&) noexcept = default;
TextInput& TextInput::operator=(TextInput&&) noexcept = default;
TextInput::~TextInput() = default;

absl::StatusOr<TextInput> TextInput::Open(const std::string& path, const std::string& encoding) {
  if (path == "-") {
    return TextInput(std::make_unique<State>(STDIN_FILENO, "", "standard input", encoding));
  }
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) {
    const std::string problem = ProblemOf(SystemError());
    return InvalidField("", fmt::format("{}: {}", Printable(path), problem));
  }
  return TextInput(std::make_unique<State>(file, "", path, encoding));
}

TextInput TextInput::FromBytes(std::string bytes, std::string name, const std::string& encoding) {
  return TextInput(std::make_unique<State>(kNoFile, std::move(bytes), std::move(name), encoding));
}

const std::string& TextInput::name() const { return state_->name; }

void TextInput::Choose(TableChoices choices) { state_->choices = std::move(choices); }

const TableChoices& TextInput::choices() const { return state_->choices; }

const std::string& TextInput::note() const { return state_->note; }

int64_t TextInput::line_number() const { return state_->line_number; }

absl::StatusOr<bool> TextInput::NextLine(std::string& line) {
  if (state_->peeked.empty()) {
    const absl::StatusOr<bool> read = state_->ReadLine(line);
    if (!read.ok()) return state_->Locate(read.status(), line_number() + 1);
    if (!*read) return false;
  } else {
    line = std::move(state_->peeked.front());
    state_->peeked.pop_front();
  }
  ++state_->line_number;
  return true;
}

absl::StatusOr<std::vector<std::string>> TextInput::PeekLines(size_t count) {
  std::deque<std::string>& peeked = state_->peeked;
  for (std::string line; peeked.size() < count; peeked.push_back(line)) {
    const absl::StatusOr<bool> read = state_->ReadLine(line);
    const int64_t number = line_number() + std::ssize(peeked) + 1;
    if (!read.ok()) return state_->Locate(read.status(), number);
    if (!*read) break;
  }
  const auto size = static_cast<ptrdiff_t>(std::min(count, peeked.size()));
  return std::vector<std::string>(peeked.begin(), peeked.begin() + size);
}

absl::StatusOr<std::string> TextInput::ReadAll(size_t max_bytes) {
  std::string text;
  for (std::string line; text.size() <= max_bytes; text.append(line).push_back('\n')) {
    ASSIGN_OR_RETURN(const bool read, NextLine(line));
    if (!read) return text;
  }
  return Error(fmt::format("the file is larger than {} bytes", max_bytes));
}

absl::Status TextInput::ErrorAt(int64_t line, std::string_view problem) const {
  return InvalidField("", fmt::format("{}: {}", PlaceInFile(name(), line), problem));
}

absl::Status TextInput::Error(std::string_view problem) const {
  return InvalidField("", fmt::format("{}: {}", Printable(name()), problem));
}

}  // namespace oddswright::io
