oddswright_add_subdirectories()

# Every folder of the core, for the services to link.
add_library(oddswright_core INTERFACE)
get_directory_property(folders SUBDIRECTORIES)
foreach(folder IN LISTS folders)
  get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
  target_link_libraries(oddswright_core INTERFACE ${targets})
endforeach()
