oddswright_library(handler PUBLIC oddswright_base oddswright_proto PRIVATE OpenSSL::Crypto)
