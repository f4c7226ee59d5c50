# Installs the packages that package.json pins, in the build folder, and sets FERRY_WEB_PACKAGES to
# where they are. If it cannot, it says so and leaves that empty: all but HTML output still builds.
option(FERRY_HTML "Let ferry::render write HTML pages (needs Node.js and npm)" ON)
set(FERRY_NPM_FOLDER ${PROJECT_BINARY_DIR}/npm CACHE PATH "Where the pages' npm packages go")
set(FERRY_WEB_PACKAGES "")
if(NOT FERRY_HTML OR FERRY_PAGE_DATA_ONLY)
    return()
endif()

# They run on this machine, even in a cross build.
find_program(FERRY_NODE NAMES node nodejs NO_CMAKE_FIND_ROOT_PATH)
find_program(FERRY_NPM NAMES npm.cmd npm NO_CMAKE_FIND_ROOT_PATH)
set(lock ${CMAKE_CURRENT_LIST_DIR}/package-lock.json)
set(stamp ${FERRY_NPM_FOLDER}/node_modules/installed.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${lock})
execute_process(COMMAND ${CMAKE_COMMAND} -E compare_files ${lock} ${stamp}
    RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)

if(NOT FERRY_NODE OR (failed AND NOT FERRY_NPM))
    set(failed "Node.js or npm was not found")
elseif(failed)
    message(STATUS "Installing the pages' packages with npm")
    foreach(file package.json package-lock.json)
        configure_file(${CMAKE_CURRENT_LIST_DIR}/${file} ${FERRY_NPM_FOLDER}/${file} COPYONLY)
    endforeach()
    execute_process(
        COMMAND ${FERRY_NPM} ci --ignore-scripts --no-audit --no-fund --prefer-offline
            --fetch-retries=0
        WORKING_DIRECTORY ${FERRY_NPM_FOLDER} TIMEOUT 180
        RESULT_VARIABLE failed OUTPUT_QUIET ERROR_VARIABLE complaint)
    if(failed)
        set(failed "npm could not install its packages (${failed}):\n${complaint}")
    else()
        file(COPY_FILE ${lock} ${stamp})
    endif()
endif()

if(failed)
    message(WARNING "This build will not write .html pages, since ${failed}\n"
        "Mend that and run CMake again, or give -DFERRY_HTML=OFF to do without them.")
else()
    set(FERRY_WEB_PACKAGES ${FERRY_NPM_FOLDER})
endif()
