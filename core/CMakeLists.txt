oddswright_add_subdirectories()

# Every library of the core, for the services to link.
add_library(oddswright_core INTERFACE)
get_directory_property(folders SUBDIRECTORIES)
while(folders)
  list(POP_FRONT folders folder)
  get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
  target_link_libraries(oddswright_core INTERFACE ${targets})
  get_directory_property(subfolders DIRECTORY ${folder} SUBDIRECTORIES)
  list(APPEND folders ${subfolders})
endwhile()
