// The input is tried as an archive, and as each XML part of one, since checksums would stop nearly
// every change to an archive short of its parts.

#include <zip.h>

#include <array>

#include "sdk/src/io/workbook.h"
#include "tests/fuzz/harness.h"

namespace oddswright::fuzz {
namespace {

constexpr size_t kLimit = 1 << 16;

struct Part {
  const char* name;
  std::string_view xml;
};

constexpr std::array<Part, 5> kParts = {{
    {"xl/workbook.xml", R"(<workbook><sheet name="a" r:id="a"/></workbook>)"},
    {"xl/_rels/workbook.xml.rels", R"(<Relationships><Relationship Id="a" Target="a"/>
        <Relationship Type="sharedStrings" Target="b"/><Relationship Type="styles" Target="c"/>
        </Relationships>)"},
    {"xl/a", R"(<row><c t="s"><v>0</v></c><c s="0"><v>1.5</v></c></row>)"},
    {"xl/b", "<si><t>B</t></si>"},
    {"xl/c", R"(<cellXfs><xf numFmtId="14"/></cellXfs>)"},
}};

std::string WorkbookWith(const Part& replaced, std::string_view xml) {
  zip_source_t* memory = zip_source_buffer_create(nullptr, 0, 0, nullptr);
  zip_source_keep(memory);
  zip_t* archive = zip_open_from_source(memory, ZIP_TRUNCATE, nullptr);
  for (const Part& part : kParts) {
    const std::string_view text = &part == &replaced ? xml : part.xml;
    const zip_int64_t index = zip_file_add(
        archive, part.name, zip_source_buffer(archive, text.data(), text.size(), 0), 0);
    zip_set_file_compression(archive, index, ZIP_CM_STORE, 0);
  }
  zip_close(archive);
  zip_stat_t written;
  zip_source_stat(memory, &written);
  std::string bytes(written.size, '\0');
  zip_source_open(memory);
  zip_source_read(memory, bytes.data(), bytes.size());
  zip_source_free(memory);
  return bytes;
}

void FuzzWorkbook(const std::string& bytes) {
  const absl::StatusOr<io::Worksheet> sheet = io::ReadWorksheet(bytes, "", kLimit);
  if (!Accepted(sheet)) return;
  Require(sheet->csv.ends_with('\n') && sheet->csv.size() <= kLimit, "whole rows within the limit");
  if (!sheet->note.empty()) RequirePrintable(sheet->note);
}

}  // namespace

void Fuzz(const std::string& bytes) {
  FuzzWorkbook(bytes);
  for (const Part& part : kParts) FuzzWorkbook(WorkbookWith(part, bytes));
}

}  // namespace oddswright::fuzz
