ferry_test(contract_contract SOURCES contract.c)
ferry_test(contract_parameters SOURCES parameters.c)
ferry_test(contract_fields SOURCES fields.c)
