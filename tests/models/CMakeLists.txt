foreach(suite conformance whole_spaces bad_input river jugs hanoi tiles tictactoe)
    ferry_test(models_${suite} SOURCES ${suite}.c fixture.c LINK ferry::models Threads::Threads)
endforeach()
ferry_test(models_hanoi_large SOURCES hanoi_large.c fixture.c LINK ferry::models LABELS slow)
