# ferry-bench, which is run from the build tree and not installed. It finds the programs that it
# times beside itself.
add_executable(ferry_bench
    boards.c
    browser.c
    connect4.c
    deadline.c
    design.c
    diagram.c
    explore.c
    frames.c
    growth.c
    hanoi.c
    korf.c
    lua.c
    main.c
    measure.c
    microban.c
    pig.c
    plans.c
    playouts.c
    process.c
    puzzlescript.c
    report.c
    rushhour.c
    skills.c
    skirmish.c
    startup.c
    table.c
    threads.c
)
set_target_properties(ferry_bench PROPERTIES OUTPUT_NAME ferry-bench)
target_compile_definitions(ferry_bench PRIVATE _GNU_SOURCE
    BENCH_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(ferry_bench PRIVATE ferry::lua ferry::models ferry::puzzlescript PkgConfig::POPT m)
add_dependencies(ferry_bench ferry_cli)

foreach(name empty hanoi_uthash tiles_ida)
    add_executable(yardstick-${name} yardsticks/${name}.c)
    # They leave their memory to the system, which a sanitizer would call a leak.
    set_target_properties(yardstick-${name} PROPERTIES LINK_OPTIONS "")
    target_compile_options(yardstick-${name} PRIVATE -O2 -fno-sanitize=all)
    add_dependencies(ferry_bench yardstick-${name})
endforeach()
target_compile_options(yardstick-tiles_ida PRIVATE -O3)
