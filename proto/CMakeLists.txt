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

# Each generated file gives its own tables the same names, which a unit must tell apart. They change
# with protobuf's version, so the files of a later one are compiled singly.
if(Protobuf_VERSION VERSION_GREATER_EQUAL 3.22)
  set(ODDSWRIGHT_UNITY OFF)
endif()
set(rename_tables [[
#define ODDSWRIGHT_PASTE(a, b) a##b
#define ODDSWRIGHT_OF_FILE(name, file) ODDSWRIGHT_PASTE(name, file)
#define schemas ODDSWRIGHT_OF_FILE(schemas, ODDSWRIGHT_FILE)
#define file_default_instances ODDSWRIGHT_OF_FILE(file_default_instances, ODDSWRIGHT_FILE)]])

function(oddswright_generated_library name kind)
  add_library(oddswright_${name} ${kind})
  # The two large games have a unit each, so that a change to one leaves the rest built.
  set(rest ${ARGN})
  foreach(game baccarat bingo)
    set(sources ${rest})
    list(FILTER sources INCLUDE REGEX /${game}[^/]*$)
    list(FILTER rest EXCLUDE REGEX /${game}[^/]*$)
    oddswright_add_unit(oddswright_${name} ${game} ${sources})
  endforeach()
  oddswright_add_unit(oddswright_${name} rest ${rest})
  oddswright_optimise(oddswright_${name} 1)
  set_target_properties(
    oddswright_${name}
    PROPERTIES UNITY_BUILD_UNIQUE_ID ODDSWRIGHT_FILE
               UNITY_BUILD_CODE_BEFORE_INCLUDE "${rename_tables}")
endfunction()

oddswright_generated_library(proto STATIC ${messages})
target_include_directories(oddswright_proto SYSTEM PUBLIC $<BUILD_INTERFACE:${generated}>)
target_link_libraries(oddswright_proto PUBLIC protobuf::libprotobuf)

oddswright_generated_library(stubs STATIC ${stubs})
target_link_libraries(oddswright_stubs PUBLIC oddswright_proto gRPC::grpc++)

# What reflection says about the services, gRPC's health service among them. No code refers to these,
# so a server links the objects themselves: from an archive, the linker would leave them out.
find_path(GRPC_PROTO_DIR grpc/health/v1/health.proto PATH_SUFFIXES share/grpc-proto REQUIRED)
oddswright_generate(descriptors cpp ${GRPC_PROTO_DIR} grpc/health/v1/health.proto)
oddswright_generated_library(descriptors OBJECT ${descriptors})
target_link_libraries(oddswright_descriptors PUBLIC oddswright_proto)
add_dependencies(oddswright_stubs oddswright_descriptors)

# The generated files alone, for tools that read the source without building it.
add_custom_target(oddswright_generated DEPENDS ${messages} ${stubs} ${descriptors})
