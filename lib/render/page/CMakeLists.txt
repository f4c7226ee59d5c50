# HTML pages. Their script is bundled from apps/web, where npm can give its packages.
target_sources(ferry_render_objects PRIVATE looks.c page.c space_layout.c space_page.c trace_page.c)

include(${PROJECT_SOURCE_DIR}/apps/web/packages.cmake)
set(template ${CMAKE_CURRENT_BINARY_DIR}/template.c)
if(FERRY_PAGE_DATA_ONLY)
    # The studio has the script already.
    file(CONFIGURE OUTPUT ${template} @ONLY
        CONTENT "const unsigned char page_template[] = \"@\" \"DATA\" \"@\";\n")
elseif(FERRY_WEB_PACKAGES)
    file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/apps/web/explorer/*)
    set(template ${CMAKE_CURRENT_BINARY_DIR}/bundled_template.c)
    set(bundler ${PROJECT_SOURCE_DIR}/apps/web/bundle.mjs)
    add_custom_command(OUTPUT ${template} VERBATIM
        COMMAND ${FERRY_NODE} ${bundler} ${FERRY_WEB_PACKAGES} template ${template}
        DEPENDS ${sources} ${bundler} ${PROJECT_SOURCE_DIR}/apps/web/package-lock.json
            ${PROJECT_SOURCE_DIR}/apps/web/page/src/dom.js)
    # A rule is known only in the folder that has it.
    add_custom_target(ferry_page_template DEPENDS ${template})
    add_dependencies(ferry_render_objects ferry_page_template)
else()
    file(CONFIGURE OUTPUT ${template} CONTENT "const unsigned char page_template[] = \"\";\n")
endif()
target_sources(ferry_render_objects PRIVATE ${template})
