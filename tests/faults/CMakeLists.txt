ferry_test(faults_sessions SOURCES sessions.c LINK ferry::lua ferry::models m LABELS slow threads)
ferry_test(faults_outputs SOURCES outputs.c LINK ferry::render ferry::lua ferry::models)
ferry_script_test(faults_limits limits.sh)
ferry_script_test(faults_writes writes.sh)
# A sanitizer's own memory would swamp the figure.
if(NOT FERRY_SANITIZE)
    ferry_script_test(faults_resident resident.sh LABELS slow)
endif()
