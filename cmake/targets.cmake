# How targets are made. A target's sources are the .cc files of its folders, so a new file needs no
# line here. .ci/layers.py says which folder may include which.

set(ODDSWRIGHT_WARNINGS
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
    -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wno-missing-field-initializers
    # g++ 12 reports overlapping copies inside std::string that cannot happen (GCC bug 105329).
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
    # It takes a file of a unit for a header, where a field of a private type would be a fault.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

# Compiles these sources of a target as one unit. Reading the headers is most of the cost of a file,
# and a unit reads them once; in return, its files cannot share a private name. A Highway kernel
# includes itself for each instruction set, so it stands alone.
function(oddswright_add_unit target unit)
  target_sources(${target} PRIVATE ${ARGN})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${ODDSWRIGHT_UNITY} UNITY_BUILD_MODE GROUP)
  string(MAKE_C_IDENTIFIER ${unit} unit)
  foreach(source IN LISTS ARGN)
    set(kernel "")
    if(EXISTS ${source})
      file(STRINGS ${source} kernel REGEX "^#define HWY_TARGET_INCLUDE")
    endif()
    if(NOT kernel)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
    endif()
  endforeach()
endfunction()

# Sets the variable named `result` to the sources of these folders, less any main.cc. "bingo/**"
# takes in the folders below it too.
function(oddswright_sources_in result)
  foreach(folder IN LISTS ARGN)
    if(folder MATCHES "(.*)/\\*\\*$")
      file(GLOB_RECURSE found CONFIGURE_DEPENDS ${CMAKE_MATCH_1}/*.cc)
    else()
      file(GLOB found CONFIGURE_DEPENDS ${folder}/*.cc)
    endif()
    list(APPEND all ${found})
  endforeach()
  list(FILTER all EXCLUDE REGEX "/main\\.cc$")
  set(${result} ${all} PARENT_SCOPE)
endfunction()

# Adds a unit for each folder.
function(oddswright_add_folders target)
  foreach(folder IN LISTS ARGN)
    oddswright_sources_in(sources ${folder})
    string(REGEX REPLACE "^\\./|/\\*\\*$" "" unit ${folder})
    oddswright_add_unit(${target} ${unit} ${sources})
  endforeach()
endfunction()

# Sets the variable named `result` to "<folder>/**" for each folder within `parent`.
function(oddswright_trees_in result parent)
  file(GLOB_RECURSE trees CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/${parent}
       ${parent}/*.cc)
  list(FILTER trees INCLUDE REGEX /)
  list(TRANSFORM trees REPLACE "^([^/]+)/.*" "${parent}/\\1/**")
  list(REMOVE_DUPLICATES trees)
  set(${result} ${trees} PARENT_SCOPE)
endfunction()

function(oddswright_compile_strictly target)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  # Fused multiply-adds would make doubles differ between vector targets.
  target_compile_options(${target} PRIVATE ${ODDSWRIGHT_WARNINGS} -ffp-contract=off
                                           $<$<BOOL:${ODDSWRIGHT_WERROR}>:-Werror>)
endfunction()

# Release builds are at -O3, which only the core repays.
function(oddswright_optimise target level)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O${level}>)
endfunction()

# oddswright_library(name FOLDERS folders... [OPTIMISE level] LINK [PUBLIC ...] [PRIVATE ...])
# makes oddswright_<name>. The level is 1 by default, for code that mostly moves messages about.
function(oddswright_library name)
  cmake_parse_arguments(arg "" OPTIMISE "FOLDERS;LINK" OPTIMISE 1 ${ARGN})
  add_library(oddswright_${name} STATIC)
  oddswright_add_folders(oddswright_${name} ${arg_FOLDERS})
  oddswright_compile_strictly(oddswright_${name})
  oddswright_optimise(oddswright_${name} ${arg_OPTIMISE})
  target_link_libraries(oddswright_${name} ${arg_LINK})
endfunction()

# oddswright_publish(library AS name) makes it Oddswright::<name>, here and once installed.
function(oddswright_publish library as name)
  add_library(Oddswright::${name} ALIAS ${library})
  set_target_properties(${library} PROPERTIES EXPORT_NAME ${name})
  target_compile_features(${library} INTERFACE cxx_std_20)
endfunction()

function(oddswright_program name source)
  add_executable(${name} ${source})
  oddswright_compile_strictly(${name})
  oddswright_optimise(${name} 1)
  target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()
