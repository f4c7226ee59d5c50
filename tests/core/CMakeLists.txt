ferry_test(core_contract SOURCES contract.c)
ferry_test(core_parameters SOURCES parameters.c)
ferry_test(core_fields SOURCES fields.c)
