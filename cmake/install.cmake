# `cmake --install`, in two components: the programs are "runtime", and the rest is "sdk".

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(programs oddswright oddswright-server oddswright-probability oddswright-simulation
             oddswright-roadmap oddswright-web)
install(TARGETS ${programs} COMPONENT runtime)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME sdk)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Oddswright)

# Each part is a CMake file of its own, so that a user needs only the dependencies of those in use.
function(oddswright_install_part part)
  install(TARGETS ${ARGN} EXPORT ${part}
          ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/oddswright
          INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(EXPORT ${part} NAMESPACE Oddswright:: DESTINATION ${package_folder})
endfunction()

oddswright_install_part(client oddswright_client oddswright_api oddswright_stubs oddswright_proto
                        oddswright_wire oddswright_base)
oddswright_install_part(io oddswright_io)
oddswright_install_part(embedded oddswright_embedded oddswright_handlers oddswright_core)

configure_file(cmake/OddswrightConfig.cmake.in OddswrightConfig.cmake @ONLY)
# Every later release keeps a program working.
write_basic_package_version_file(OddswrightConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/OddswrightConfig.cmake
              ${PROJECT_BINARY_DIR}/OddswrightConfigVersion.cmake DESTINATION ${package_folder})

install(DIRECTORY sdk/include/oddswright TYPE INCLUDE)
install(DIRECTORY ${PROJECT_BINARY_DIR}/proto/generated/oddswright/v1
        DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/oddswright FILES_MATCHING PATTERN *.h)
install(DIRECTORY proto/oddswright/v1 DESTINATION ${CMAKE_INSTALL_DATADIR}/oddswright/proto/oddswright)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/oddswright)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/oddswright)

# All that is installed, for those who build nothing else.
add_custom_target(installed DEPENDS ${programs})
