# What scripts/package makes: a .deb and a tarball of all that is installed.

set(CPACK_PACKAGE_NAME oddswright)
set(CPACK_PACKAGE_VENDOR Oddswright)
set(CPACK_PACKAGE_CONTACT Oddswright)
set(CPACK_PACKAGE_DESCRIPTION "A command line, three gRPC services, their C++ SDK, and a web console.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_FILE_NAME oddswright-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What a program needs to build against the SDK.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    libabsl-dev libcsv-dev libexpat1-dev libfmt-dev libgmp-dev libgrpc++-dev libhwy-dev libicu-dev
    libprotobuf-dev libssl-dev libzip-dev pkg-config protobuf-compiler-grpc)
list(JOIN CPACK_DEBIAN_PACKAGE_RECOMMENDS ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS)

include(CPack)
