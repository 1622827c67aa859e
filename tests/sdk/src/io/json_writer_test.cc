#include <gmock/gmock.h>
#include <google/protobuf/descriptor.h>
#include <google/protobuf/struct.pb.h>
#include <google/protobuf/util/json_util.h>

#include <cmath>
#include <limits>
#include <memory>
#include <nlohmann/json.hpp>
#include <random>
#include <string>
#include <vector>

#include "oddswright/io/json.h"
#include "oddswright/messages.h"
#include "services/wire/methods.h"
#include "tests/support/protos.h"

namespace oddswright::io {
namespace {

// Sets about half of the fields, to values that are awkward for JSON.
void FillAtRandom(google::protobuf::Message& message, std::mt19937_64& random, int depth) {
  using Field = google::protobuf::FieldDescriptor;
  static const std::vector<std::string> texts = {"",      "plain",  "\"q\" \\",    "</script>",
                                                 "庄 😀", "\x1b\n", "\u0085\u2028"};
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  const auto& reflection = *message.GetReflection();
  for (int i = 0; i < message.GetDescriptor()->field_count(); ++i) {
    const Field* field = message.GetDescriptor()->field(i);
    for (uint64_t count = random() % (field->is_repeated() ? 3 : 2); count > 0; --count) {
      const uint64_t word = random();
      const double reals[] = {0.1,    3,          1e21,
                              5e-324, -kInfinity, std::ldexp(static_cast<double>(word), -70)};
#define ODDSWRIGHT_PUT(Type, value)                                    \
  (field->is_repeated() ? reflection.Add##Type(&message, field, value) \
                        : reflection.Set##Type(&message, field, value))
      switch (field->cpp_type()) {
        case Field::CPPTYPE_MESSAGE:
          if (depth == 0) break;
          FillAtRandom(field->is_repeated() ? *reflection.AddMessage(&message, field)
                                            : *reflection.MutableMessage(&message, field),
                       random, depth - 1);
          break;
        case Field::CPPTYPE_INT32:
          ODDSWRIGHT_PUT(Int32, static_cast<int32_t>(word));
          break;
        case Field::CPPTYPE_UINT32:
          ODDSWRIGHT_PUT(UInt32, static_cast<uint32_t>(word));
          break;
        case Field::CPPTYPE_INT64:
          ODDSWRIGHT_PUT(Int64, static_cast<int64_t>(word));
          break;
        case Field::CPPTYPE_UINT64:
          ODDSWRIGHT_PUT(UInt64, word);
          break;
        case Field::CPPTYPE_FLOAT:
          ODDSWRIGHT_PUT(Float, 0.25F);
          break;
        case Field::CPPTYPE_DOUBLE:
          ODDSWRIGHT_PUT(Double, reals[word % std::size(reals)]);
          break;
        case Field::CPPTYPE_BOOL:
          ODDSWRIGHT_PUT(Bool, word % 2 == 0);
          break;
        case Field::CPPTYPE_ENUM:  // Some that this version does not know, too.
          ODDSWRIGHT_PUT(EnumValue, static_cast<int>(word % 6));
          break;
        case Field::CPPTYPE_STRING:
          ODDSWRIGHT_PUT(String, texts[word % texts.size()]);
      }
#undef ODDSWRIGHT_PUT
    }
  }
}

void AskForZeros(auto& options) {
  if constexpr (requires { options.always_print_fields_with_no_presence; }) {
    options.always_print_fields_with_no_presence = true;
  } else {
    options.always_print_primitive_fields = true;
  }
}

void ExpectProtobufsJson(const google::protobuf::Message& kind) {
  google::protobuf::util::JsonPrintOptions options;
  AskForZeros(options);
  std::mt19937_64 random(1);
  for (int round = 0; round < 30; ++round) {
    const std::unique_ptr<google::protobuf::Message> message(kind.New());
    FillAtRandom(*message, random, 5);
    std::string expected;
    ASSERT_TRUE(google::protobuf::util::MessageToJsonString(*message, &expected, options).ok());
    for (const JsonStyle style : {JsonStyle::kIndented, JsonStyle::kOneLine}) {
      ASSERT_EQ(nlohmann::json::parse(ToJson(*message, style)), nlohmann::json::parse(expected));
    }
  }
}

TEST(JsonWriter, AgreesWithProtobufOnEveryRequestAndResponse){
#define ODDSWRIGHT_EXPECT_JSON(Service, Shape, Name, Client) \
  ExpectProtobufsJson(v1::Name##Request());                  \
  ExpectProtobufsJson(v1::Name##Response());
    ODDSWRIGHT_METHODS(ODDSWRIGHT_EXPECT_JSON)
#undef ODDSWRIGHT_EXPECT_JSON
}

TEST(JsonWriter, IndentsByOneSpaceAndEscapesWhatATerminalWouldActOn) {
  EXPECT_EQ(ToJson(test::Proto<v1::AuditBingoCardsRequest>(
                R"(format {} cards { numbers: [1, 2] ids: "<\033\302\233" })")),
            R"({
 "format": {
  "ticketColumns": "TICKET_COLUMNS_UNSPECIFIED"
 },
 "cards": {
  "numbers": [
   1,
   2
  ],
  "ids": [
   "\u003c\u001b\u009b"
  ],
  "owners": [],
  "rowsUnknown": false
 },
 "includeSimilarity": false
}
)");
}

TEST(JsonWriter, WritesAnAnswerLargerThanItsBufferWhole) {
  v1::BingoCards cards;
  for (int i = 0; i < 50'000; ++i) cards.add_numbers(i);
  EXPECT_EQ(nlohmann::json::parse(ToJson(cards))["numbers"].get<std::vector<int>>(),
            std::vector<int>(cards.numbers().begin(), cards.numbers().end()));
}

TEST(JsonWriter, GivesOthersMessagesTheirOwnForms) {
  google::protobuf::Struct object;
  (*object.mutable_fields())["a"].set_bool_value(true);
  EXPECT_EQ(ToJson(object, JsonStyle::kOneLine), "{\"a\":true}\n");
}

}  // namespace
}  // namespace oddswright::io
