# ferry_page_test(PAGE [LABELS slow])
#
# Checks the marked code blocks of a Markdown page; page.sh says how to mark them.
function(ferry_page_test page)
    cmake_path(GET page STEM name)
    ferry_script_test(docs_${name} page.sh ${ARGN})
    set_property(TEST docs_${name} APPEND PROPERTY ENVIRONMENT
        FERRY_PAGE=${PROJECT_SOURCE_DIR}/${page})
endfunction()

ferry_script_test(docs_checker checker.sh)

ferry_page_test(docs/embedding.md)
ferry_page_test(docs/csharp.md LABELS slow)
ferry_page_test(docs/analysis.md)
ferry_page_test(docs/chance.md)
ferry_page_test(docs/own-models.md)
ferry_page_test(docs/tutorial.md)
ferry_page_test(README.md)
ferry_page_test(docs/rule-files.md)
ferry_page_test(docs/level-files.md)
ferry_page_test(docs/games.md)
ferry_page_test(docs/soccer.md)
ferry_page_test(docs/skirmish.md)
ferry_page_test(docs/opponents.md)
ferry_page_test(docs/duel.md)
ferry_page_test(docs/diagrams.md)
