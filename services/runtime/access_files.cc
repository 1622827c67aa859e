#include "services/runtime/access_files.h"

#include <algorithm>
#include <array>
#include <ctime>
#include <string>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "fmt/chrono.h"
#include "services/runtime/log.h"

namespace oddswright::runtime {
namespace {

std::string UtcText(std::time_t time) { return fmt::format("{:%FT%TZ}", fmt::gmtime(time)); }

}  // namespace

absl::Status AccessFiles::Load() {
  const Settings& settings = runtime_.settings();
  if (!settings.token_file.empty()) {
    ASSIGN_OR_RETURN(tokens_.last_read, ReadTokens());
    Use(*tokens_.last_read);
  }
  if (!(settings.cert_file + settings.key_file + settings.client_ca_file).empty()) {
    ASSIGN_OR_RETURN(identity_.last_read, TlsIdentity::Load(settings));
    Use(*identity_.last_read);
    WarnOfExpiry();
  }
  return absl::OkStatus();
}

template <typename Contents>
void AccessFiles::Follow(const char* what, Watched<Contents>& watched,
                         absl::StatusOr<Contents> read, bool at_once) {
  if (read != std::exchange(watched.last_read, read)) {
    watched.settled = false;
    if (!at_once) return;
  }
  if (std::exchange(watched.settled, true) && !at_once) return;
  runtime_.metrics().CountReload(read.ok());
  if (!read.ok()) {
    return Log(Level::kError, "reload refused",
               {{"of", what}, {"message", std::string(read.status().message())}});
  }
  if (*read != watched.in_use) Use(*read);
  Log(Level::kInfo, "reloaded", {{"of", what}});
}

void AccessFiles::Reload(bool at_once) {
  const Settings& settings = runtime_.settings();
  if (tokens_.in_use && !wire::IsReadOnce(settings.token_file)) {
    Follow("tokens", tokens_, ReadTokens(), at_once);
  }
  if (!identity_.in_use) return;
  const std::array paths = {settings.cert_file, settings.key_file, settings.client_ca_file};
  if (std::ranges::none_of(paths, wire::IsReadOnce)) {
    Follow("certificates", identity_, ReadReplacement(), at_once);
  }
  WarnOfExpiry();
}

absl::StatusOr<std::vector<wire::Token>> AccessFiles::ReadTokens() const {
  return Within("--token-file", wire::ReadTokens(runtime_.settings().token_file));
}

absl::StatusOr<TlsIdentity> AccessFiles::ReadReplacement() const {
  ASSIGN_OR_RETURN(TlsIdentity identity, TlsIdentity::Load(runtime_.settings()));
  if (identity.expiry >= std::min(std::time(nullptr), identity_.in_use->expiry)) return identity;
  return InvalidField("--cert-file", "it expired at " + UtcText(identity.expiry));
}

void AccessFiles::Use(const std::vector<wire::Token>& tokens) {
  runtime_.SetTokens(Tokens(tokens));
  tokens_.in_use = tokens;
}

void AccessFiles::Use(const TlsIdentity& identity) {
  tls_.Use(identity);
  runtime_.metrics().SetCertificateExpiry(static_cast<double>(identity.expiry));
  identity_.in_use = identity;
  warned_of_expiry_ = false;
}

void AccessFiles::WarnOfExpiry() {
  const std::time_t expiry = identity_.in_use->expiry;
  if (expiry >= std::time(nullptr) || std::exchange(warned_of_expiry_, true)) return;
  Log(Level::kWarning, "the certificate has expired", {{"at", UtcText(expiry)}});
}

}  // namespace oddswright::runtime
