# The one native library that the Python package loads. setup.py installs it into the package.
ferry_bundle(ferry_python ferry models puzzlescript lua request render)
install(FILES $<TARGET_FILE:ferry_python> DESTINATION ferry_hints COMPONENT python EXCLUDE_FROM_ALL)
