# Each <name>_fuzzer.cc is a libFuzzer program where the compiler is Clang and ASan is on. In any
# other build it is a target that nothing asks for, so that clang-tidy knows how to read it.

add_custom_target(fuzzers)
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND ODDSWRIGHT_SANITIZE MATCHES address)
  set(coverage -fsanitize=fuzzer-no-link -gline-tables-only)
endif()

# The core parses nothing and tells the fuzzers nothing of its coverage, so it keeps its speed.
foreach(library io wire handlers cli gateway)
  target_compile_options(oddswright_${library} PRIVATE ${coverage})
endforeach()

add_library(fuzz_harness OBJECT EXCLUDE_FROM_ALL harness.cc)
target_link_libraries(fuzz_harness PUBLIC oddswright_base)

function(oddswright_fuzzer name)
  if(coverage)
    add_executable(${name}_fuzzer EXCLUDE_FROM_ALL ${name}_fuzzer.cc)
    target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzers ${name}_fuzzer)
  else()
    add_library(${name}_fuzzer OBJECT EXCLUDE_FROM_ALL ${name}_fuzzer.cc)
  endif()
  target_link_libraries(${name}_fuzzer PRIVATE fuzz_harness ${ARGN})
endfunction()

foreach(name bets calls cards history json odds pairs pattern playing_cards programme rows workbook)
  oddswright_fuzzer(${name} oddswright_io)
endforeach()
oddswright_fuzzer(address oddswright_wire)
oddswright_fuzzer(wire oddswright_wire)
oddswright_fuzzer(request_texts oddswright_handlers oddswright_io)
oddswright_fuzzer(checkpoint oddswright_handlers)
oddswright_fuzzer(sold oddswright_handlers)
oddswright_fuzzer(flag_values oddswright_cli oddswright_embedded)
oddswright_fuzzer(web oddswright_gateway)
