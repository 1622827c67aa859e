#pragma once

#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "services/runtime/runtime.h"
#include "services/runtime/tls_credentials.h"
#include "services/wire/secrets.h"

namespace oddswright::runtime {

// Keeps a server's tokens and certificates as their files have them. For one thread.
class AccessFiles {
 public:
  explicit AccessFiles(Runtime& runtime) : runtime_(runtime) {}

  // The first reading, in which a bad file is an error.
  absl::Status Load();

  // Null without TLS.
  TlsCredentials* tls() { return identity_.in_use ? &tls_ : nullptr; }

  const std::optional<TlsIdentity>& identity() const { return identity_.in_use; }

  // Takes what has changed. What is bad is logged, and the old stays in use. A file may be caught
  // half written, so a change must be seen twice running, unless it is wanted `at_once`.
  void Reload(bool at_once);

 private:
  template <typename Contents>
  struct Watched {
    std::optional<Contents> in_use;
    absl::StatusOr<Contents> last_read;
    bool settled = true;  // What was last read has been taken or refused.
  };

  template <typename Contents>
  void Follow(const char* what, Watched<Contents>& watched, absl::StatusOr<Contents> read,
              bool at_once);

  absl::StatusOr<std::vector<wire::Token>> ReadTokens() const;
  absl::StatusOr<TlsIdentity> ReadReplacement() const;
  void Use(const std::vector<wire::Token>& tokens);
  void Use(const TlsIdentity& identity);
  void WarnOfExpiry();

  Runtime& runtime_;
  TlsCredentials tls_;
  Watched<std::vector<wire::Token>> tokens_;
  Watched<TlsIdentity> identity_;
  bool warned_of_expiry_ = false;
};

}  // namespace oddswright::runtime
