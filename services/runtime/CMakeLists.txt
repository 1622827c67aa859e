oddswright_library(
  runtime
  PUBLIC oddswright_handler oddswright_wire oddswright_simulation oddswright_stubs
  INTERFACE $<TARGET_OBJECTS:oddswright_descriptors>
  PRIVATE absl::synchronization gRPC::grpc++_reflection prometheus-cpp::pull spdlog::spdlog
          CLI11::CLI11 OpenSSL::Crypto)
oddswright_optimise_lightly(oddswright_runtime)
