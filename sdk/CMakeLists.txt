# What every SDK library shows its users: the public headers, and the messages that they speak.
add_library(oddswright_api INTERFACE)
target_include_directories(oddswright_api
                           INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(oddswright_api INTERFACE oddswright_proto absl::status absl::statusor)
oddswright_publish(oddswright_stubs AS proto)

oddswright_library(client FOLDERS src/client
                   LINK PUBLIC oddswright_api PRIVATE oddswright_stubs oddswright_wire absl::cord)
oddswright_publish(oddswright_client AS client)
if(ODDSWRIGHT_CLIENT_ONLY)
  return()
endif()

oddswright_library(embedded FOLDERS src/embedded
                   LINK PUBLIC oddswright_client PRIVATE oddswright_handlers)
oddswright_publish(oddswright_embedded AS embedded)

oddswright_trees_in(readers src/io)
oddswright_library(
  io FOLDERS src/io ${readers} OPTIMISE 2
  LINK PUBLIC oddswright_api
       PRIVATE oddswright_base absl::cleanup absl::flat_hash_map absl::strings absl::time ICU::uc
               ${CSV_LIBRARY} ${EXPAT_LIBRARY} ${ZIP_LIBRARY}
               $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
# Or position-independent code could inline none of the small functions that every cell goes through.
target_compile_options(oddswright_io PRIVATE -fno-semantic-interposition)
oddswright_publish(oddswright_io AS io)

oddswright_trees_in(reports report)
oddswright_library(report FOLDERS report ${reports}
                   LINK PUBLIC oddswright_base oddswright_io
                        PRIVATE absl::strings ICU::uc ${XLSXWRITER_LIBRARY})

oddswright_trees_in(commands cli)
oddswright_library(cli FOLDERS cli ${commands}
                   LINK PUBLIC oddswright_client oddswright_report PRIVATE oddswright_embedded CLI11::CLI11)
oddswright_program(oddswright cli/main.cc oddswright_cli)
# A third of a small command's time is the loader's, which seeks each symbol in one library after
# another. So the libraries that define the most come first.
target_link_options(
  oddswright PRIVATE LINKER:--push-state,--no-as-needed $<TARGET_FILE:gRPC::grpc>
  $<TARGET_FILE:OpenSSL::Crypto> $<TARGET_FILE:protobuf::libprotobuf>
  $<$<CXX_COMPILER_ID:GNU>:-lstdc++> LINKER:--pop-state)

oddswright_program(oddswright-tour examples/tour.cc oddswright_client)
