# oddswright_proto holds the messages and oddswright_stubs the gRPC services, so that code which
# needs no transport links none.

set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
file(MAKE_DIRECTORY ${generated})

# Compiles `proto`, a path under `root`, and appends the sources to the list named `sources`.
# `kind` is cpp for messages and grpc for services.
function(oddswright_generate sources kind root proto)
  string(REGEX REPLACE "\\.proto$" "" stem ${generated}/${proto})
  if(kind STREQUAL grpc)
    string(APPEND stem .grpc)
    set(plugin --plugin=protoc-gen-grpc=$<TARGET_FILE:gRPC::grpc_cpp_plugin>)
  endif()
  add_custom_command(
    OUTPUT ${stem}.pb.cc ${stem}.pb.h
    COMMAND protobuf::protoc --proto_path=${root} --${kind}_out=${generated} ${plugin} ${proto}
    DEPENDS ${root}/${proto}
    COMMENT "Generating ${kind} code for ${proto}")
  set(${sources} ${${sources}} ${stem}.pb.cc PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE protos CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.proto)
foreach(proto IN LISTS protos)
  if(proto MATCHES "_service\\.proto$")
    oddswright_generate(descriptors cpp ${CMAKE_CURRENT_SOURCE_DIR} ${proto})
    oddswright_generate(stubs grpc ${CMAKE_CURRENT_SOURCE_DIR} ${proto})
  else()
    oddswright_generate(messages cpp ${CMAKE_CURRENT_SOURCE_DIR} ${proto})
  endif()
endforeach()

add_library(oddswright_proto STATIC ${messages})
target_include_directories(oddswright_proto SYSTEM PUBLIC $<BUILD_INTERFACE:${generated}>)
target_link_libraries(oddswright_proto PUBLIC protobuf::libprotobuf)
oddswright_optimise_lightly(oddswright_proto)

add_library(oddswright_stubs STATIC ${stubs})
target_link_libraries(oddswright_stubs PUBLIC oddswright_proto gRPC::grpc++)
oddswright_optimise_lightly(oddswright_stubs)

# What reflection says about the services, gRPC's health service among them. No code refers to these,
# so a server links the objects themselves: from an archive, the linker would leave them out.
find_path(GRPC_PROTO_DIR grpc/health/v1/health.proto PATH_SUFFIXES share/grpc-proto REQUIRED)
oddswright_generate(descriptors cpp ${GRPC_PROTO_DIR} grpc/health/v1/health.proto)
add_library(oddswright_descriptors OBJECT ${descriptors})
target_link_libraries(oddswright_descriptors PUBLIC oddswright_proto)
oddswright_optimise_lightly(oddswright_descriptors)
add_dependencies(oddswright_stubs oddswright_descriptors)
