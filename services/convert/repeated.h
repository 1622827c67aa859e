#pragma once

#include <google/protobuf/repeated_field.h>

#include <cstddef>
#include <span>

namespace oddswright::services {

// A repeated number field as the core takes it. Older protobufs do not convert on their own.
template <typename Number>
std::span<const Number> SpanOf(const google::protobuf::RepeatedField<Number>& field) {
  return {field.data(), static_cast<size_t>(field.size())};
}

}  // namespace oddswright::services
