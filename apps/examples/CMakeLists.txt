add_executable(own_puzzle own_puzzle.c)
target_link_libraries(own_puzzle PRIVATE ferry::ferry)
