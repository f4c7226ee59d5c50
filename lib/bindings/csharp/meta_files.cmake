# Run at install time, with `package`, `library`, `system` and `processor` set. Unity ignores a
# package's files that have no .meta, and only a .meta says which players a library belongs in.
set(package $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/${package})
get_filename_component(package ${package} ABSOLUTE)

set(player_of_Linux "Standalone: Linux64")
set(player_of_Windows "Standalone: Win64")
set(player_of_Darwin "Standalone: OSXUniversal")
set(player_of_Android "Android: Android")
set(editor_of_Linux Linux)
set(editor_of_Windows Windows)
set(editor_of_Darwin OSX)
string(REGEX REPLACE "aarch64|arm64" ARM64 cpu "${processor}")
string(REGEX REPLACE "^armv7.*" ARMv7 cpu "${cpu}")

set(platforms "  - first:\n      Any:\n    second:\n      enabled: 0\n")
set(enabled "    second:\n      enabled: 1\n      settings:\n        CPU: ${cpu}\n")
if(player_of_${system})
    string(APPEND platforms "  - first:\n      ${player_of_${system}}\n${enabled}")
endif()
if(editor_of_${system})
    string(APPEND platforms "  - first:\n      Editor: Editor\n${enabled}"
        "        DefaultValueInitialized: true\n        OS: ${editor_of_${system}}\n")
endif()

file(GLOB_RECURSE paths LIST_DIRECTORIES true RELATIVE ${package} ${package}/*)
list(FILTER paths EXCLUDE REGEX "\\.meta$|^Samples~")
foreach(path IN LISTS paths)
    string(MD5 guid dev.ferry.hints/${path}) # the same in every project and every version
    set(meta "fileFormatVersion: 2\nguid: ${guid}\n")
    if(IS_DIRECTORY ${package}/${path})
        string(APPEND meta "folderAsset: yes\n")
    elseif(path STREQUAL library)
        string(APPEND meta "PluginImporter:\n  serializedVersion: 2\n  platformData:\n${platforms}")
    endif()
    if(NOT EXISTS ${package}/${path}.meta) # Unity adds to them, and scenes refer to them
        file(WRITE ${package}/${path}.meta "${meta}")
    endif()
endforeach()
