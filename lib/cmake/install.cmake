# Install rules: the headers, the libraries, a CMake package and a pkg-config file for each library.
# Every path in them is relative, so an installed tree can be moved.
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/ferry)
write_basic_package_version_file(ferry-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/ferry-config.cmake
    ${PROJECT_BINARY_DIR}/ferry-config-version.cmake DESTINATION ${package_dir})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/lib/include/ferry TYPE INCLUDE)

# What a .pc file calls each target that a library may link.
set(pc_name_ferry::ferry ferry)
set(pc_name_ferry::models ferry-models)
set(pc_name_ferry::puzzlescript ferry-puzzlescript)
set(pc_name_ferry::lua ferry-lua)
set(pc_name_PkgConfig::EXPAT expat)
set(pc_name_PkgConfig::GRAPHVIZ libgvc libcgraph fontconfig)
set(pc_name_PkgConfig::JANSSON jansson)
set(pc_name_PkgConfig::LUA ${LUA_MODULE_NAME})

# Each library is exported alone, so that a user of one needs nothing that the others depend on.
function(ferry_install_library name file links)
    install(TARGETS ferry_${name} EXPORT ${file}-targets)
    if(FERRY_BUILD_SHARED)
        set_target_properties(ferry_${name}_shared PROPERTIES
            INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)
        install(TARGETS ferry_${name}_shared EXPORT ${file}-targets)
    endif()
    install(EXPORT ${file}-targets NAMESPACE ferry:: DESTINATION ${package_dir})
    ferry_install_pc_file(${file} "${links}")
endfunction()

function(ferry_install_pc_file file links)
    set(requires "")
    set(private_requires "")
    set(private_libs -lm)
    foreach(link IN LISTS links)
        if(link MATCHES "^ferry::")
            list(APPEND requires ${pc_name_${link}})
        elseif(link STREQUAL Threads::Threads)
            string(APPEND private_libs " -pthread")
        elseif(link STREQUAL dl)
            string(APPEND private_libs " -ldl")
        elseif(DEFINED pc_name_${link})
            list(APPEND private_requires ${pc_name_${link}})
        elseif(NOT link STREQUAL m)
            message(FATAL_ERROR "Name ${link} in lib/cmake/install.cmake and ferry-config.cmake")
        endif()
    endforeach()
    list(JOIN requires " " requires)
    list(JOIN private_requires " " private_requires)
    file(RELATIVE_PATH to_headers
        ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})

    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/library.pc.in ${file}.pc @ONLY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${file}.pc
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()
