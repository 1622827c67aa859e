# What both ends of a call must agree on. The client links this, and nothing else of the services.
oddswright_library(wire FOLDERS wire OPTIMISE 2 LINK PUBLIC oddswright_base oddswright_proto)
if(ODDSWRIGHT_CLIENT_ONLY)
  return()
endif()

set(services probability simulation roadmap)

# A program takes from these archives only the services that it hosts.
oddswright_library(handlers FOLDERS handler convert ${services}
                   LINK PUBLIC oddswright_core oddswright_wire PRIVATE OpenSSL::Crypto)

list(TRANSFORM services APPEND /grpc OUTPUT_VARIABLE adapters)
oddswright_library(
  runtime FOLDERS runtime ${adapters}
  LINK PUBLIC oddswright_handlers oddswright_stubs
       INTERFACE $<TARGET_OBJECTS:oddswright_descriptors>
       PRIVATE absl::synchronization gRPC::grpc++_reflection prometheus-cpp::core spdlog::spdlog
               CLI11::CLI11 OpenSSL::Crypto PkgConfig::HTTPLIB)

oddswright_program(oddswright-server server/main.cc oddswright_runtime)
foreach(service IN LISTS services)
  oddswright_program(oddswright-${service} ${service}/grpc/main.cc oddswright_runtime)
endforeach()
