// Files of tokens, bundles of checkpoints, and the metadata that a server echoes.

#include <string>
#include <string_view>
#include <vector>

#include "services/wire/checkpoint_bundle.h"
#include "services/wire/secrets.h"
#include "services/wire/tracing.h"
#include "tests/fuzz/harness.h"

namespace oddswright::fuzz {
namespace {

void FuzzTokens(const std::string& text) {
  const absl::StatusOr<std::vector<wire::Token>> tokens = wire::ParseTokens(text);
  if (!Accepted(tokens)) return;
  std::string named;
  for (const wire::Token& token : *tokens) {
    RequirePrintable(token.name);
    RequirePrintable(token.secret);
    named += token.name + ": " + token.secret + "\n";
  }
  Require(wire::ParseTokens(named) == tokens, "tokens are read back");
}

void FuzzBundle(const std::string& bytes) {
  const std::vector<std::string_view> parts = wire::CheckpointsIn(bytes);
  Require(!parts.empty(), "a bundle has a checkpoint");
  const std::string again = wire::BundleCheckpoints({parts.begin(), parts.end()});
  Require(wire::CheckpointsIn(again) == parts, "a bundle is read back");
}

}  // namespace

void Fuzz(const std::string& bytes) {
  FuzzTokens(bytes);
  FuzzBundle(bytes);
  if (wire::IsRequestId(bytes) || wire::IsTraceparent(bytes)) RequirePrintable(bytes);
}

}  // namespace oddswright::fuzz
