# The bundled puzzles and games. Of the core they see only the public headers, and lib/base.
ferry_library(models SOURCES bundled.c scan.c support.c text_lines.c)
foreach(folder puzzles games demos)
    add_subdirectory(${folder})
endforeach()

# A model that is left out of the table is dropped by the linker.
set(FERRY_MODELS "" CACHE STRING "The models to bundle, such as river;tiles. Empty means all")
if(FERRY_MODELS)
    file(READ bundled.h declarations)
    foreach(name IN LISTS FERRY_MODELS)
        if(NOT declarations MATCHES "ferry_model_type ${name}_type")
            message(FATAL_ERROR "FERRY_MODELS: no bundled model is named '${name}'")
        endif()
        string(APPEND types "&${name}_type,")
    endforeach()
    set_source_files_properties(bundled.c PROPERTIES COMPILE_DEFINITIONS BUNDLED_TYPES=${types})
endif()
