# The .deb, which `./run package` builds.

# The project has no address, and .invalid says so. Whoever publishes a package gives their own.
set(HUDSCOPE_MAINTAINER "The Hudscope contributors <nobody@hudscope.invalid>"
    CACHE STRING "The maintainer that the .deb names")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/package)
set(CPACK_PACKAGE_CONTACT ${HUDSCOPE_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "game HUD for a second screen, a stream or a test")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Hudscope takes health and other bars, status effects and a pet from a game or
a recording, and draws them on a second screen, a phone, a stream or over the
game itself. Testers can rewind it, and see which message made a value go
wrong.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_HUDSCOPE_STRIP ${CMAKE_STRIP})
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/DebLayout.cmake)

set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS runtime-packages.txt)
foreach(need depends recommends suggests)
    file(STRINGS runtime-packages.txt packages REGEX "^${need} ")
    list(TRANSFORM packages REPLACE "^${need} +([^ ]+).*" "\\1")
    string(TOUPPER ${need} field)
    list(JOIN packages ", " CPACK_DEBIAN_PACKAGE_${field})
endforeach()

include(CPack)
