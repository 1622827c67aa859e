#include "services/convert/bingo.h"

#include <algorithm>
#include <optional>
#include <unordered_set>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "core/bingo/presets.h"
#include "services/handler/digest.h"

namespace oddswright::services {
namespace {

using Names = google::protobuf::RepeatedPtrField<std::string>;

absl::StatusOr<bingo::Pattern> PresetFromProto(const v1::BingoPattern& proto,
                                               const bingo::Format& format) {
  const std::string_view name = proto.name().empty() ? DefaultPresetName(format) : proto.name();
  ASSIGN_OR_RETURN(bingo::Pattern preset, Within("name", PresetPattern(format, name)));
  if (!proto.has_at_least() || proto.at_least() == preset.at_least()) return preset;
  if (preset.at_least() != 1) {
    return InvalidField("at_least",
                        fmt::format("{} contradicts {}, which means at least {}", proto.at_least(),
                                    preset.name(), preset.at_least()));
  }
  std::vector<bingo::CellMask> shapes;
  for (const bingo::Shape& shape : preset.shapes()) shapes.push_back(shape.cells);
  return bingo::Pattern::Create(format, shapes, proto.at_least(), preset.name());
}

absl::StatusOr<std::vector<bingo::CellMask>> PlacesOf(const v1::BingoShape& shape,
                                                      const bingo::Format& format) {
  ASSIGN_OR_RETURN(auto places,
                   PlacePicture(format, shape.picture(), {shape.rotate(), shape.anywhere()}));
  for (const bingo::CellMask cells : places) RETURN_IF_ERROR(CheckShape(format, cells));
  return places;
}

absl::Status CheckNames(std::string_view field, const Names& names, int cards, size_t earlier) {
  if (!names.empty() && names.size() != cards) {
    return InvalidField(field, fmt::format("there are {} for {} cards; give one for each, or none",
                                           names.size(), cards));
  }
  for (int i = 0; i < names.size(); ++i) {
    if (names[i].size() <= kMaxNameBytes) continue;
    return CheckLimit(Element(field, earlier + i), names[i].size(), kMaxNameBytes, "bytes");
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<bingo::Format> FromProto(const v1::BingoFormat& proto) {
  std::optional<bingo::TicketColumns> columns;
  switch (proto.ticket_columns()) {
    case v1::BingoFormat::TICKET_COLUMNS_UNSPECIFIED:
      break;
    case v1::BingoFormat::TICKET_COLUMNS_TENS_FIRST:
      columns = bingo::TicketColumns::kTensFirst;
      break;
    case v1::BingoFormat::TICKET_COLUMNS_TENS_LAST:
      columns = bingo::TicketColumns::kTensLast;
      break;
    default:
      return InvalidField("ticket_columns",
                          fmt::format("{} is unknown; it must be TICKET_COLUMNS_TENS_FIRST or "
                                      "TICKET_COLUMNS_TENS_LAST",
                                      static_cast<int>(proto.ticket_columns())));
  }
  return bingo::Format::Create(
      proto.has_balls() ? proto.balls() : bingo::Format().balls(),
      proto.has_free_cell() ? std::optional(proto.free_cell()) : std::nullopt, columns);
}

v1::BingoFormat ToProto(const bingo::Format& format) {
  v1::BingoFormat proto;
  proto.set_balls(format.balls());
  proto.set_free_cell(format.has_free_cell());
  if (format.is_ticket()) {
    proto.set_ticket_columns(format.ticket_columns() == bingo::TicketColumns::kTensFirst
                                 ? v1::BingoFormat::TICKET_COLUMNS_TENS_FIRST
                                 : v1::BingoFormat::TICKET_COLUMNS_TENS_LAST);
  }
  return proto;
}

absl::StatusOr<bingo::Pattern> FromProto(const v1::BingoPattern& proto, const bingo::Format& format,
                                         const Limits& limits) {
  RETURN_IF_ERROR(CheckLimit("name", proto.name().size(), kMaxNameBytes, "bytes"));
  if (proto.shapes().empty()) return PresetFromProto(proto, format);

  RETURN_IF_ERROR(CheckLimit("shapes", proto.shapes_size(), limits.pattern_shapes, "shapes"));
  std::vector<bingo::CellMask> shapes;
  std::unordered_set<bingo::CellMask> seen;
  for (int i = 0; i < proto.shapes_size(); ++i) {
    ASSIGN_OR_RETURN(const auto places,
                     Within(Element("shapes", i) + ".picture", PlacesOf(proto.shapes(i), format)));
    for (const bingo::CellMask cells : places) {
      if (seen.insert(cells).second) shapes.push_back(cells);
    }
    RETURN_IF_ERROR(CheckLimit("shapes", shapes.size(), limits.pattern_shapes,
                               "shapes, counting each rotation and place,"));
  }
  return bingo::Pattern::Create(format, shapes, proto.has_at_least() ? proto.at_least() : 1,
                                proto.name());
}

v1::BingoPattern ToProto(const bingo::Pattern& pattern) {
  v1::BingoPattern proto;
  proto.set_name(pattern.name());
  for (const bingo::Shape& shape : pattern.shapes()) {
    proto.add_shapes()->set_picture(PictureOf(pattern.format(), shape.cells));
  }
  proto.set_at_least(pattern.at_least());
  return proto;
}

v1::BingoShapeKind ToProto(bingo::ShapeKind kind) {
  switch (kind) {
    case bingo::ShapeKind::kRow:
      return v1::BINGO_SHAPE_KIND_ROW;
    case bingo::ShapeKind::kColumn:
      return v1::BINGO_SHAPE_KIND_COLUMN;
    case bingo::ShapeKind::kDiagonal:
      return v1::BINGO_SHAPE_KIND_DIAGONAL;
    case bingo::ShapeKind::kOther:
      break;
  }
  return v1::BINGO_SHAPE_KIND_OTHER;
}

std::vector<v1::BingoPreset> BingoPresets() {
  std::vector<v1::BingoPreset> protos;
  for (const int balls : {75, 80, 30, 90}) {
    const bingo::Format format = bingo::Format::Create(balls).value();
    for (const bingo::Preset& preset : Presets(format)) {
      v1::BingoPreset& proto = protos.emplace_back();
      *proto.mutable_format() = ToProto(format);
      *proto.mutable_pattern() = ToProto(preset.pattern);
      for (const std::string& alias : preset.aliases) proto.add_aliases(alias);
      proto.set_description(preset.description);
    }
  }
  return protos;
}

absl::StatusOr<int> CountCards(const v1::BingoCards& proto, const bingo::Format& format,
                               size_t earlier) {
  if (proto.numbers_size() % format.cells() != 0) {
    return InvalidField("numbers",
                        fmt::format("{} numbers are not whole cards; a card for {} balls has {}",
                                    proto.numbers_size(), format.balls(), format.cells()));
  }
  if (proto.rows_unknown() && !format.is_ticket()) {
    return InvalidField("rows_unknown", "only 90-ball tickets can be given without their rows");
  }
  const int cards = proto.numbers_size() / format.cells();
  RETURN_IF_ERROR(CheckNames("ids", proto.ids(), cards, earlier));
  RETURN_IF_ERROR(CheckNames("owners", proto.owners(), cards, earlier));
  return cards;
}

std::span<const int> NumbersOf(const v1::BingoCards& proto, const bingo::Format& format, int card) {
  return {proto.numbers().data() + card * format.cells(), static_cast<size_t>(format.cells())};
}

absl::StatusOr<BingoCardSet> FromProto(const v1::BingoCards& proto, const bingo::Format& format,
                                       int64_t limit, int64_t earlier) {
  ASSIGN_OR_RETURN(const int count, CountCards(proto, format));
  RETURN_IF_ERROR(CheckLimit("numbers", earlier + count, limit, "cards"));
  const bingo::Rows rows = proto.rows_unknown() ? bingo::Rows::kUnknown : bingo::Rows::kKnown;
  BingoCardSet set;
  set.ids.reserve(count);
  set.owners.reserve(count);
  set.cards.reserve(count);
  for (int i = 0; i < count; ++i) {
    const bool named = !proto.ids().empty() && !proto.ids(i).empty();
    set.ids.push_back(named ? proto.ids(i) : std::to_string(earlier + i + 1));
    set.owners.push_back(proto.owners().empty() ? "" : proto.owners(i));
    const std::span<const int> numbers = NumbersOf(proto, format, i);
    const absl::StatusOr<bingo::Card> card = bingo::Card::Create(format, numbers, rows);
    if (!card.ok()) {
      const bingo::CardFault fault = FindCardFault(format, numbers, rows).value();
      return InvalidField(Element("numbers", i * format.cells() + fault.cell),
                          fmt::format("on card {}, {}", Quoted(set.ids.back()), fault.problem));
    }
    set.cards.push_back(*card);
  }
  return set;
}

void AppendCard(const bingo::Card& card, const bingo::Format& format, v1::BingoCards& proto) {
  for (int cell = 0; cell < format.cells(); ++cell) proto.add_numbers(card.number(cell));
}

absl::Status CheckCardsCanPlay(std::span<const bingo::Card> cards, const bingo::Pattern& pattern) {
  const auto has_rows = [](const bingo::Card& card) { return card.rows_known(); };
  if (std::all_of(cards.begin(), cards.end(), has_rows) || pattern.IgnoresRows()) return {};
  return InvalidField("rows_unknown",
                      fmt::format("the tickets' rows are unknown, so they cannot play {}; they can "
                                  "play only a full house (coverall) or early-five",
                                  pattern.name().empty() ? "for rows" : Quoted(pattern.name())));
}

std::string DigestOfCards(std::span<const bingo::Card> cards, const bingo::Format& format) {
  std::string bytes;
  bytes.reserve(cards.size() * format.cells());
  for (const bingo::Card& card : cards) {
    bytes.append(card.numbers().begin(), card.numbers().begin() + format.cells());
  }
  return Digest(bytes);
}

}  // namespace oddswright::services
