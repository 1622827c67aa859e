// A bundle is its heading, and then for each checkpoint its size in decimal, a colon and its bytes.

#include "services/wire/checkpoint_bundle.h"

#include <charconv>

namespace oddswright::wire {
namespace {

constexpr std::string_view kHeading = "oddswright-bundle-1:";

}  // namespace

std::string BundleCheckpoints(const std::vector<std::string>& checkpoints) {
  std::string bundle(kHeading);
  for (const std::string& checkpoint : checkpoints) {
    bundle.append(std::to_string(checkpoint.size())).append(":").append(checkpoint);
  }
  return bundle;
}

std::vector<std::string_view> CheckpointsIn(std::string_view bytes) {
  if (!bytes.starts_with(kHeading)) return {bytes};
  std::vector<std::string_view> checkpoints;
  std::string_view rest = bytes.substr(kHeading.size());
  do {
    size_t size = 0;
    const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), size);
    rest.remove_prefix(end - rest.data());
    if (error != std::errc() || !rest.starts_with(':') || size >= rest.size()) return {bytes};
    checkpoints.push_back(rest.substr(1, size));
    rest.remove_prefix(1 + size);
  } while (!rest.empty());
  return checkpoints;
}

}  // namespace oddswright::wire
