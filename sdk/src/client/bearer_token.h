#pragma once

#include <memory>
#include <mutex>
#include <string>

#include "absl/status/statusor.h"

namespace oddswright {

// A client's token. Its file is read again when a server refuses it, so a long-lived client
// outlasts a rotation.
class BearerToken {
 public:
  static absl::StatusOr<std::shared_ptr<BearerToken>> Read(const std::string& path);

  BearerToken(std::string path, std::string secret);

  std::string secret() const;

  // Whether there is now another to try. A file that has gone bad changes nothing.
  bool Replace(const std::string& refused);

 private:
  const std::string path_;
  mutable std::mutex mutex_;
  std::string secret_;
};

}  // namespace oddswright
