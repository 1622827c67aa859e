add_library(oddswright_load_callers STATIC EXCLUDE_FROM_ALL callers.cc ../../e2e/plain_grpc.cc)
target_link_libraries(
  oddswright_load_callers PUBLIC oddswright_test_support oddswright_proto
  PRIVATE oddswright_wire oddswright_descriptors gRPC::grpc++)
oddswright_optimise_lightly(oddswright_load_callers)
add_dependencies(oddswright_load_callers oddswright-probability oddswright-simulation
                 oddswright-roadmap)

foreach(name load saturation)
  oddswright_benchmark(${name} oddswright_load_callers)
  oddswright_optimise_lightly(${name}_benchmark)
endforeach()
