add_executable(own_puzzle own_puzzle.c)
target_link_libraries(own_puzzle PRIVATE ferry::ferry)

# The programs of docs/embedding.md and docs/demos.md.
foreach(name hint_button own_allocator report_states saved_table soccer_controls)
    add_executable(${name} ${name}.c)
    target_link_libraries(${name} PRIVATE ferry::ferry ferry::models)
endforeach()

# The plug-in of docs/own-models.md, as lib/frogs.so. It takes Ferry's functions from its host.
add_library(frogs MODULE frogs_plugin.c)
set_target_properties(frogs PROPERTIES PREFIX "")
target_include_directories(frogs PRIVATE ${PROJECT_SOURCE_DIR}/lib/include)
if(WIN32)
    target_link_libraries(frogs PRIVATE ferry::ferry)
elseif(APPLE)
    target_link_options(frogs PRIVATE LINKER:-undefined,dynamic_lookup)
endif()
