#pragma once

#include <gmock/gmock.h>
#include <google/protobuf/text_format.h>
#include <google/protobuf/util/message_differencer.h>

#include <stdexcept>
#include <string>

#include "oddswright/v1/values.pb.h"

namespace oddswright::test {

// A message from its text format.
template <typename Message>
Message Proto(const std::string& text) {
  Message message;
  if (!google::protobuf::TextFormat::ParseFromString(text, &message)) {
    throw std::invalid_argument("not a message: " + text);
  }
  return message;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): inside gMock's macro.
MATCHER_P(EqualsProto, expected, "") {
  std::string differences;
  bool equal = false;
  {
    google::protobuf::util::MessageDifferencer differencer;
    differencer.ReportDifferencesToString(&differences);
    equal = differencer.Compare(expected, arg);
  }
  *result_listener << differences;
  return equal;
}

// "3/4" or "18", as the reference files write fractions.
inline std::string FractionText(const v1::ExactNumber& number) {
  return number.numerator() + (number.denominator() == "1" ? "" : "/" + number.denominator());
}

}  // namespace oddswright::test
