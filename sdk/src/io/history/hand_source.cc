#include "sdk/src/io/history/hand_source.h"

#include "base/text.h"
#include "fmt/core.h"

namespace oddswright::io {

void SourceContext::NoteTitle(int64_t line, std::string_view text) const {
  constexpr size_t kMaxNotes = 10;
  if (notes.size() > kMaxNotes) return;
  notes.push_back(notes.size() == kMaxNotes
                      ? "more lines were skipped before the first hand"
                      : fmt::format("line {} was skipped as a title: {}", line, Quoted(text)));
}

}  // namespace oddswright::io
