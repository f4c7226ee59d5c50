# The gallery. `cmake --build BUILD --target gallery` redraws it, here in the source tree.
add_custom_target(gallery
    COMMAND ferry_cli graph river -o river.dot
    COMMAND ferry_cli graph river -o river.png
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    VERBATIM)
