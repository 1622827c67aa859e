#pragma once

#include <ctime>
#include <string>

#include "absl/status/statusor.h"
#include "services/runtime/settings.h"

namespace oddswright::runtime {

// What a server shows and trusts, as PEM.
struct TlsIdentity {
  std::string chain;
  std::string key;
  std::string client_authorities;  // Or "", if clients need no certificate.
  std::time_t expiry = 0;          // Of the first certificate of the chain to expire.

  // Reads the settings' files, and checks that they are whole and that the key fits.
  static absl::StatusOr<TlsIdentity> Load(const Settings& settings);

  bool operator==(const TlsIdentity&) const = default;
};

}  // namespace oddswright::runtime
