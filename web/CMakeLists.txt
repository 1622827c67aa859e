# The console is built by npm, and its files become arrays in the gateway.
set(assets ${CMAKE_CURRENT_BINARY_DIR}/embedded_assets.cc)
set(embed -P ${CMAKE_CURRENT_SOURCE_DIR}/embed_assets.cmake)
if(ODDSWRIGHT_CONSOLE)
  find_program(NPM npm REQUIRED)
  set(console ${CMAKE_CURRENT_SOURCE_DIR}/console)
  set(built ${CMAKE_CURRENT_BINARY_DIR}/assets)
  add_custom_command(
    OUTPUT ${console}/node_modules/.package-lock.json
    COMMAND ${NPM} ci --no-audit --no-fund
    DEPENDS console/package-lock.json
    WORKING_DIRECTORY ${console}
    COMMENT "Installing the console's packages")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS console/src/* console/static/* console/tools/*
       ${PROJECT_SOURCE_DIR}/proto/*.proto)
  add_custom_command(
    OUTPUT ${assets}
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${built}
    COMMAND ${NPM} run --silent build -- ${built}
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${built} -DOUTPUT=${assets} ${embed}
    DEPENDS ${console}/node_modules/.package-lock.json ${sources} embed_assets.cmake
    WORKING_DIRECTORY ${console}
    COMMENT "Building the console")
else()
  add_custom_command(OUTPUT ${assets} COMMAND ${CMAKE_COMMAND} -DOUTPUT=${assets} ${embed}
                     DEPENDS embed_assets.cmake)
endif()

oddswright_library(
  gateway FOLDERS gateway gateway/http gateway/jobs gateway/rpc
  LINK PUBLIC oddswright_runtime oddswright_client oddswright_report
       PRIVATE absl::strings Boost::headers nlohmann_json::nlohmann_json OpenSSL::SSL
               prometheus-cpp::core)
target_sources(oddswright_gateway PRIVATE ${assets})
oddswright_program(oddswright-web gateway/main.cc oddswright_gateway)
