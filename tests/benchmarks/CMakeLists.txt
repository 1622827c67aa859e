# Nothing here is built unless it is asked for.
set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL ON)
add_custom_target(benchmarks)

# The baseline of every speed ratio, built as it is defined: plain -O2.
add_executable(textbook textbook.cc)
target_compile_options(textbook PRIVATE -O2)
add_dependencies(benchmarks textbook)

add_library(oddswright_load_callers STATIC load/callers.cc ../e2e/plain_grpc.cc)
target_link_libraries(
  oddswright_load_callers PUBLIC oddswright_test_support oddswright_client
  PRIVATE oddswright_wire oddswright_descriptors gRPC::grpc++)
oddswright_optimise(oddswright_load_callers 1)
add_dependencies(oddswright_load_callers ${servers})

# Each <name>_benchmark.cc is a program.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_benchmark.cc)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE benchmark::benchmark_main)
  if(source MATCHES "/load/[^/]*$")
    target_link_libraries(${name} PRIVATE oddswright_load_callers)
    oddswright_optimise(${name} 1)
  else()
    target_link_libraries(${name} PRIVATE oddswright_handlers oddswright_io)
  endif()
  add_dependencies(benchmarks ${name})
endforeach()
