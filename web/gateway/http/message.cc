#include "web/gateway/http/message.h"

#include <algorithm>
#include <charconv>
#include <cstdint>

#include "absl/strings/ascii.h"
#include "absl/strings/str_split.h"
#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"

namespace oddswright::web {
namespace {

constexpr size_t kMaxFormFields = 100;

absl::StatusOr<std::string> PercentDecoded(std::string_view text) {
  std::string decoded;
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '%') {
      decoded += text[i] == '+' ? ' ' : text[i];
      continue;
    }
    const std::string_view digits = text.substr(i + 1, 2);
    uint8_t byte = 0;
    if (std::from_chars(digits.begin(), digits.end(), byte, 16).ptr - digits.begin() != 2) {
      return InvalidField("", fmt::format("{} is not an escape; write a per cent sign as %25",
                                          Quoted(text.substr(i, 3))));
    }
    decoded += static_cast<char>(byte);
    i += digits.size();
  }
  return decoded;
}

}  // namespace

std::string Request::Header(std::string_view name) const {
  std::string values;
  for (const auto& [key, value] : headers) {
    if (key == name) values += (values.empty() ? "" : ", ") + value;
  }
  return values;
}

std::string Request::MediaType() const {
  const std::string type = Header("content-type");
  return absl::AsciiStrToLower(absl::StripAsciiWhitespace(type.substr(0, type.find(';'))));
}

std::vector<std::string> ListItems(const std::string& header) {
  std::vector<std::string> items = absl::StrSplit(header, ',', absl::SkipWhitespace());
  for (std::string& item : items) absl::StripAsciiWhitespace(&item);
  return items;
}

absl::StatusOr<Fields> ParseForm(std::string_view form) {
  RETURN_IF_ERROR(CheckLimit("", std::ranges::count(form, '&') + 1, kMaxFormFields, "parameters"));
  Fields fields;
  while (!form.empty()) {
    const std::string_view field = form.substr(0, form.find('&'));
    form.remove_prefix(std::min(field.size() + 1, form.size()));
    if (field.empty()) continue;
    const size_t equals = field.find('=');
    ASSIGN_OR_RETURN(std::string name, PercentDecoded(field.substr(0, equals)));
    ASSIGN_OR_RETURN(std::string value,
                     PercentDecoded(equals == field.npos ? "" : field.substr(equals + 1)));
    fields.emplace_back(std::move(name), std::move(value));
  }
  return fields;
}

}  // namespace oddswright::web
