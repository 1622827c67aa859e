# One target per folder: a folder's sources are its .cc files, and its links are all it may use.

set(ODDSWRIGHT_WARNINGS
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
    -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wno-missing-field-initializers
    # g++ 12 reports overlapping copies inside std::string that cannot happen (GCC bug 105329).
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)

# Adds those of the given folders that hold a CMakeLists.txt; with no arguments, every such folder.
function(oddswright_add_subdirectories)
  set(folders ${ARGN})
  if(NOT folders)
    file(GLOB lists CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
    list(TRANSFORM lists REPLACE "/CMakeLists.txt" "" OUTPUT_VARIABLE folders)
  endif()
  foreach(folder IN LISTS folders)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
      add_subdirectory(${folder})
    endif()
  endforeach()
endfunction()

# Sets the variable named `result` to the targets of a folder and of all below it.
function(oddswright_targets_under result folder)
  get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
  get_directory_property(subfolders DIRECTORY ${folder} SUBDIRECTORIES)
  foreach(subfolder IN LISTS subfolders)
    oddswright_targets_under(more ${subfolder})
    list(APPEND targets ${more})
  endforeach()
  set(${result} ${targets} PARENT_SCOPE)
endfunction()

function(oddswright_compile_strictly target)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  # Fused multiply-adds would make doubles differ between vector targets.
  target_compile_options(${target} PRIVATE ${ODDSWRIGHT_WARNINGS} -ffp-contract=off
                                           $<$<BOOL:${ODDSWRIGHT_WERROR}>:-Werror>)
endfunction()

# For code that only moves messages about, where -O3 costs minutes of building and gains nothing.
function(oddswright_optimise_lightly target)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endfunction()

# oddswright_library(name [PUBLIC libraries...] [PRIVATE libraries...]) builds the current folder,
# less its main.cc, as oddswright_<name>.
function(oddswright_library name)
  file(GLOB sources CONFIGURE_DEPENDS *.cc)
  list(FILTER sources EXCLUDE REGEX "/main\\.cc$")
  add_library(oddswright_${name} STATIC ${sources})
  oddswright_compile_strictly(oddswright_${name})
  target_link_libraries(oddswright_${name} ${ARGN})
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
  oddswright_optimise_lightly(${name})
  target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()
