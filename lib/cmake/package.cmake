# The manual's install rules, and a Debian package of all that is installed: the target `package`.
install(FILES README.md TYPE DOC)
install(DIRECTORY docs graphs TYPE DOC FILES_MATCHING PATTERN *.md PATTERN *.png)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "Ferry <ferry@example.org>" CACHE STRING
    "Who makes the Debian package; the default is a placeholder")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "diagrams, hints and solutions for puzzles and games")
set(CPACK_PACKAGE_DESCRIPTION "\
Ferry is a state-space search toolkit. From the rules of a puzzle or a
two-player game, it draws the state diagram and finds the next move.

This package has the command line, the C libraries and their headers.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
    GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_layout.cmake)
set(CPACK_POST_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_repack.cmake)
set(CPACK_FERRY_ARCHITECTURE ${CMAKE_LIBRARY_ARCHITECTURE})

file(CONFIGURE OUTPUT debian/triggers CONTENT "activate-noawait ldconfig\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_BINARY_DIR}/debian/triggers)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY >=)
# The libraries are read from the binaries. Only what is found at run time is listed here.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-dejavu-core, fonts-liberation")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-wqy-microhei)
# For linking ferry::render, ferry::lua and ferry::request.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "libexpat1-dev, libfontconfig-dev, libgraphviz-dev, libjansson-dev, liblua5.4-dev, pkg-config")
include(CPack)
