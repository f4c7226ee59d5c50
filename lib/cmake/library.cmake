# ferry_library(NAME SOURCES file... [LINK target...])
#
# Compiles the sources once, as the target ferry_NAME_objects, and makes ferry::NAME (static) and
# ferry::NAME_shared from them. NAME is `ferry` for the core, which every other library links.
# LINK takes other libraries of Ferry's by their static names, and imported targets.
function(ferry_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK")
    set(file ferry)
    if(NOT name STREQUAL ferry)
        set(file ferry-${name})
        list(PREPEND arg_LINK ferry::ferry)
        list(REMOVE_DUPLICATES arg_LINK)
    endif()

    set(objects ferry_${name}_objects)
    add_library(${objects} OBJECT ${arg_SOURCES})
    target_include_directories(${objects} PRIVATE
        ${PROJECT_SOURCE_DIR}/lib ${PROJECT_SOURCE_DIR}/lib/include)
    target_link_libraries(${objects} PRIVATE ${arg_LINK})

    ferry_library_variant(${name} STATIC ${objects} ${file} "${arg_LINK}")
    if(name STREQUAL ferry)
        target_sources(ferry_ferry PRIVATE $<TARGET_OBJECTS:ferry_base_objects>)
    endif()
    if(FERRY_BUILD_SHARED)
        list(TRANSFORM arg_LINK APPEND _shared REGEX "^ferry::" OUTPUT_VARIABLE shared_links)
        ferry_library_variant(${name}_shared SHARED ${objects} ${file} "${shared_links}")
        target_link_libraries(ferry_${name}_shared PRIVATE $<BUILD_INTERFACE:ferry_base>)
        ferry_export(ferry_${name}_shared ${name})
    endif()
    if(FERRY_INSTALL)
        ferry_install_library(${name} ${file} "${arg_LINK}")
    endif()
endfunction()

function(ferry_library_variant name kind objects file links)
    set(target ferry_${name})
    add_library(${target} ${kind} $<TARGET_OBJECTS:${objects}>)
    add_library(ferry::${name} ALIAS ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} OUTPUT_NAME ${file}
        VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
    if(MSVC AND kind STREQUAL STATIC)
        # The DLL's import library takes the plain name.
        set_target_properties(${target} PROPERTIES OUTPUT_NAME ${file}-static)
    endif()
    target_include_directories(${target} INTERFACE
        $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/lib/include>
        $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

    # Ferry's headers include one another, but never a dependency's.
    set(own ${links})
    list(FILTER own INCLUDE REGEX "^ferry::")
    list(FILTER links EXCLUDE REGEX "^ferry::")
    target_link_libraries(${target} PUBLIC ${own} PRIVATE ${links} $<$<BOOL:${UNIX}>:m>)
endfunction()

# ferry_bundle(TARGET NAME...)
#
# One shared library that holds all of those libraries, for a host that loads a single file.
function(ferry_bundle target)
    add_library(${target} SHARED)
    foreach(name IN LISTS ARGN)
        target_sources(${target} PRIVATE $<TARGET_OBJECTS:ferry_${name}_objects>)
        target_link_libraries(${target} PRIVATE ferry::${name}) # for what it depends on
    endforeach()
    ferry_export(${target} ${ARGN})
    if(MINGW)
        # A player's machine has none of the compiler's own DLLs.
        set_target_properties(${target} PROPERTIES PREFIX "")
        target_link_options(${target} PRIVATE -static)
    endif()
endfunction()

# ferry_export(TARGET NAME...)
#
# On Windows, has TARGET export what the public headers of those libraries declare. The objects
# carry no dllexport, since in a static library that switches off a user's automatic exports.
function(ferry_export target)
    if(NOT WIN32)
        return()
    endif()
    set(include ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../include/ferry)
    file(STRINGS ${include}/ferry.h headers_of_ferry REGEX "^#include")
    list(TRANSFORM headers_of_ferry REPLACE ".*/(.*)\\.h>" "\\1")
    set(headers_of_models soccer)
    set(exports "EXPORTS\n")
    foreach(name IN LISTS ARGN)
        foreach(header ${name} ${headers_of_${name}})
            set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${include}/${header}.h)
            file(READ ${include}/${header}.h text)
            string(REGEX MATCHALL "\nFERRY_API [^(]*" declarations "${text}")
            list(TRANSFORM declarations REPLACE ".*[ *\n](ferry_[a-z0-9_]+)$" "\\1\n")
            string(APPEND exports ${declarations})
        endforeach()
    endforeach()
    file(CONFIGURE OUTPUT ${target}.def CONTENT "${exports}")
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}.def)
endfunction()
