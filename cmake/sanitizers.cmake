# A build under sanitizers, which .ci/sanitize and tests/fuzz/run make.

if(NOT ODDSWRIGHT_SANITIZE)
  return()
endif()

set(CMAKE_CXX_FLAGS_RELEASE "-O1 -DNDEBUG")
add_compile_definitions(_GLIBCXX_ASSERTIONS)
add_compile_options(-fsanitize=${ODDSWRIGHT_SANITIZE} -fno-sanitize-recover=all
                    -fno-omit-frame-pointer)
add_link_options(-fsanitize=${ODDSWRIGHT_SANITIZE})

# From version 18, Clang names some templates differently from the g++ that built Debian's Abseil.
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 18)
  add_compile_options(-fclang-abi-compat=17)
endif()
