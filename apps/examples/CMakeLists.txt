add_executable(own_puzzle own_puzzle.c)
target_link_libraries(own_puzzle PRIVATE ferry::ferry)

# The programs of docs/embedding.md.
foreach(name hint_button own_allocator report_states saved_table)
    add_executable(${name} ${name}.c)
    target_link_libraries(${name} PRIVATE ferry::ferry ferry::models)
endforeach()
