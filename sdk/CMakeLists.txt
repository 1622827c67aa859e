# What every SDK library shows its users: the public headers, and the messages that they speak.
add_library(oddswright_api INTERFACE)
target_include_directories(oddswright_api
                           INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(oddswright_api INTERFACE oddswright_proto absl::status absl::statusor)
oddswright_publish(oddswright_stubs AS proto)

add_subdirectory(src/client)
if(NOT ODDSWRIGHT_CLIENT_ONLY)
  oddswright_add_subdirectories(src/io src/embedded cli examples)
endif()
