add_subdirectory(ferry)
add_subdirectory(bench)
add_subdirectory(examples)
add_subdirectory(river)
