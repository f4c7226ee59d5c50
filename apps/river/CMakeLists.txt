pkg_check_modules(NCURSES REQUIRED IMPORTED_TARGET ncurses)

add_executable(ferry_river game.c main.c panel.c scene.c screen.c)
set_target_properties(ferry_river PROPERTIES OUTPUT_NAME ferry-river)
target_compile_definitions(ferry_river PRIVATE _POSIX_C_SOURCE=200809L)
target_link_libraries(ferry_river PRIVATE ferry::ferry ferry::models PkgConfig::NCURSES)
if(FERRY_INSTALL)
    install(TARGETS ferry_river)
endif()
