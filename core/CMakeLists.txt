oddswright_add_subdirectories()

# Every library of the core, for the services to link.
oddswright_targets_under(libraries ${CMAKE_CURRENT_SOURCE_DIR})
add_library(oddswright_core INTERFACE)
target_link_libraries(oddswright_core INTERFACE ${libraries})
