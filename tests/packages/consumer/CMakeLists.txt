# Someone else's project. .ci/packages copies it out of the checkout, beside the sources of its
# programs, and builds it against an installed SDK or, given REPOSITORY, against a fetched one.

cmake_minimum_required(VERSION 3.25)
project(Consumer LANGUAGES C CXX)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(Oddswright GIT_REPOSITORY ${REPOSITORY} GIT_TAG ${COMMIT})
  FetchContent_MakeAvailable(Oddswright)
elseif(ODDSWRIGHT_CLIENT_ONLY)
  find_package(Oddswright 1.0 REQUIRED COMPONENTS client)
else()
  find_package(Oddswright 1.0 REQUIRED)
endif()

add_executable(remote tour.cc)
target_link_libraries(remote PRIVATE Oddswright::client)

if(NOT ODDSWRIGHT_CLIENT_ONLY)
  add_executable(embedded program.cc)
  target_link_libraries(embedded PRIVATE Oddswright::embedded Oddswright::io Oddswright::proto)
endif()
