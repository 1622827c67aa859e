#include "services/runtime/tls_identity.h"

#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/x509.h>

#include <algorithm>
#include <limits>
#include <memory>
#include <vector>

#include "base/errors.h"
#include "base/status_macros.h"
#include "services/wire/secrets.h"

namespace oddswright::runtime {
namespace {

using Certificate = std::unique_ptr<X509, decltype(&X509_free)>;

std::unique_ptr<BIO, decltype(&BIO_free)> ReaderOf(const std::string& pem) {
  return {BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())), BIO_free};
}

absl::StatusOr<std::vector<Certificate>> CertificatesIn(const std::string& pem) {
  const auto reader = ReaderOf(pem);
  std::vector<Certificate> certificates;
  while (X509* read = PEM_read_bio_X509_AUX(reader.get(), nullptr, nullptr, nullptr)) {
    certificates.emplace_back(read, X509_free);
  }
  const bool at_the_end = ERR_GET_REASON(ERR_peek_last_error()) == PEM_R_NO_START_LINE;
  ERR_clear_error();
  if (!at_the_end) return InvalidField("", "a certificate in it is cut short or damaged");
  if (certificates.empty()) return InvalidField("", "it holds no certificate");
  return certificates;
}

absl::Status CheckKeyFits(const std::string& pem, const X509& certificate) {
  std::string no_passphrase;  // Or OpenSSL would ask for one.
  const std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)> key(
      PEM_read_bio_PrivateKey(ReaderOf(pem).get(), nullptr, nullptr, no_passphrase.data()),
      EVP_PKEY_free);
  const bool fits = key != nullptr && X509_check_private_key(&certificate, key.get()) == 1;
  ERR_clear_error();
  if (key == nullptr)
    return InvalidField("", "it holds no private key, or one that needs a passphrase");
  return fits ? absl::OkStatus() : InvalidField("", "the key does not fit the certificate");
}

std::time_t ExpiryOf(const std::vector<Certificate>& chain) {
  std::time_t soonest = std::numeric_limits<std::time_t>::max();
  for (const Certificate& certificate : chain) {
    std::tm time{};
    ASN1_TIME_to_tm(X509_get0_notAfter(certificate.get()), &time);
    soonest = std::min(soonest, timegm(&time));
  }
  return soonest;
}

}  // namespace

absl::StatusOr<TlsIdentity> TlsIdentity::Load(const Settings& settings) {
  if (settings.cert_file.empty() || settings.key_file.empty()) {
    return InvalidField("", "TLS needs both --cert-file and --key-file");
  }
  TlsIdentity identity;
  ASSIGN_OR_RETURN(identity.chain, Within("--cert-file", wire::ReadPem(settings.cert_file)));
  ASSIGN_OR_RETURN(const auto chain, Within("--cert-file", CertificatesIn(identity.chain)));
  identity.expiry = ExpiryOf(chain);
  ASSIGN_OR_RETURN(identity.key, Within("--key-file", wire::ReadPem(settings.key_file)));
  RETURN_IF_ERROR(Within("--key-file", CheckKeyFits(identity.key, *chain.front())));
  if (settings.client_ca_file.empty()) return identity;
  ASSIGN_OR_RETURN(identity.client_authorities,
                   Within("--client-ca-file", wire::ReadPem(settings.client_ca_file)));
  RETURN_IF_ERROR(Within("--client-ca-file", CertificatesIn(identity.client_authorities).status()));
  return identity;
}

}  // namespace oddswright::runtime
