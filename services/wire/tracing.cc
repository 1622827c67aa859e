#include "services/wire/tracing.h"

#include <algorithm>

namespace oddswright::wire {

bool IsRequestId(std::string_view text) {
  return !text.empty() && text.size() <= 128 &&
         std::ranges::all_of(text, [](char c) { return c > ' ' && c <= '~'; });
}

bool IsTraceparent(std::string_view text) {
  constexpr std::string_view kForm = "vv-tttttttttttttttttttttttttttttttt-pppppppppppppppp-ff";
  const auto fits = [](char form, char c) {
    return form == '-' ? c == '-' : (c >= '0' && c <= '9') || (c >= 'a' && c <= 'f');
  };
  return IsRequestId(text) && std::ranges::equal(kForm, text.substr(0, kForm.size()), fits);
}

}  // namespace oddswright::wire
