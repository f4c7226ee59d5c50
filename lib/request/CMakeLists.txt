# Requests as JSON, and the opening of models by name, which lies in ../formats. It needs Jansson,
# takes Lua where that is built, and never needs Graphviz.
set(rule_files "")
set(formats "")
if(FERRY_BUILD_LUA)
    file(GLOB rule_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/apps/examples/*.lua)
    if(FERRY_MODELS)
        list(JOIN FERRY_MODELS | names)
        list(FILTER rule_files INCLUDE REGEX "/(${names})\\.lua$")
    endif()
    list(APPEND formats ferry::lua)
endif()
if(FERRY_WITH_EXPAT)
    list(APPEND formats PkgConfig::EXPAT)
endif()
set(generator ${PROJECT_SOURCE_DIR}/lib/formats/rule_files.cmake)
add_custom_command(OUTPUT rule_files.c DEPENDS ${rule_files} ${generator} VERBATIM
    COMMAND ${CMAKE_COMMAND} "-DFILES=${rule_files}" -DOUTPUT=rule_files.c -P ${generator})

ferry_library(request
    SOURCES
        analysis_json.c answer_json.c call.c check_json.c decision_json.c draw_method.c
        design_methods.c fields_json.c hints.c json_out.c
        model_json.c open_methods.c pack.c play_methods.c quantity.c request.c rpc.c server.c
        space_json.c space_methods.c trace_json.c trace_methods.c weights.c
        ../formats/failure.c ../formats/slc.c ../formats/source.c ../formats/system.c ../formats/text_file.c
        ${CMAKE_CURRENT_BINARY_DIR}/rule_files.c
    LINK ferry::models ferry::puzzlescript ${formats} PkgConfig::JANSSON ${CMAKE_DL_LIBS})
target_compile_definitions(ferry_request_objects PRIVATE
    _XOPEN_SOURCE=700 FERRY_WITH_EXPAT=$<BOOL:${FERRY_WITH_EXPAT}>
    FERRY_WITH_LUA=$<BOOL:${FERRY_BUILD_LUA}>)
