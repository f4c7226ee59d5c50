# What every library here may use. It is part of libferry, but not exported, so each other shared
# library takes its own copy of what it calls from the archive ferry_base.
add_library(ferry_base_objects OBJECT
    budget.c c_locale.c column.c error.c files.c grid_text.c heap.c list.c param_range.c pasted_text.c
    platform.c queue.c sized.c sparse.c spelling.c text.c utf8.c)
target_include_directories(ferry_base_objects PRIVATE .. ../include)
add_library(ferry_base STATIC $<TARGET_OBJECTS:ferry_base_objects>)
