# The gallery. `cmake --build BUILD --target gallery` redraws it, here in the source tree. It needs
# pngquant, which makes each image about a third of its size.
set(commands COMMAND ferry_cli graph river -o river.dot)

# picture(NAME ARGUMENT...): NAME.png, from `ferry graph ARGUMENT...`. README.md lists the same.
macro(picture name)
    list(APPEND commands
        COMMAND ferry_cli graph ${ARGN} -o ${name}.png
        COMMAND pngquant --force --nofs --ext .png 256 ${name}.png)
endmacro()

file(READ ../docs/tutorial.md tutorial)
string(REGEX MATCH "save=frogs.lua\n([^`]*)" found "${tutorial}")
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/frogs.lua "${CMAKE_MATCH_1}")

picture(river river)
picture(river-zh river --labels boards --lang zh --size 1920x1080)
picture(frogs ${CMAKE_CURRENT_BINARY_DIR}/frogs.lua)
picture(wolf-goat-cabbage ../apps/examples/wolf-goat-cabbage.lua)
picture(jugs jugs)
picture(hanoi3 hanoi --past-goal)
picture(hanoi5 hanoi:discs=5 --past-goal)
picture(tictactoe tictactoe --depth 2 --symmetry)
picture(rushhour rushhour --state BBCCCDooEFFDAAEoGHIIJJGHKoLLLHKoMMNN)
picture(klotski klotski --past-goal)
picture(duel-phases duel --machine phases)
picture(soccer-player soccer --machine player)

# The same, from `ferry trace`.
foreach(name romania minimax)
    list(APPEND commands
        COMMAND ferry_cli trace ../apps/examples/${name}.dot --size 1600x900 -o ${name}-trace.png
        COMMAND pngquant --force --nofs --ext .png 256 ${name}-trace.png)
endforeach()

add_custom_target(gallery ${commands} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} VERBATIM)
