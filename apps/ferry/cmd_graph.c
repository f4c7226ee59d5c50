/* ferry graph: its options and help. The work is in drawing.c. */
#include "heavy.h"

static const struct poptOption own_options[] = {
    {"output", 'o', POPT_ARG_STRING, NULL, OPTION_OWN + DRAWING_OUTPUT,
     "write here, not to standard output", "FILE"},
    {"format", 0, POPT_ARG_STRING, NULL, OPTION_OWN + DRAWING_FORMAT,
     "dot, png, svg, pdf or json (default: FILE's extension, else dot)", "NAME"},
    {"style", 0, POPT_ARG_STRING, NULL, OPTION_OWN + DRAWING_STYLE,
     "full, or plain: one node a state and one edge a move", "NAME"},
    POPT_TABLEEND};

const command cmd_graph = {
    .name = "graph",
    .summary = "the state diagram, as a picture or as data",
    .details = "Draws every state that can be reached and the moves between them. A puzzle shows "
               "a best solution and each state's moves to go; a game shows who wins from each "
               "state, and which moves are mistakes. A picture holds up to 1,000 states; JSON and "
               "plain DOT hold as many as fit in memory.",
    .examples = "  ferry graph river -o river.png\n"
                "  ferry graph tictactoe --depth 2 --symmetry -o openings.svg\n"
                "  ferry graph hanoi:discs=8 --style plain -o hanoi.dot\n"
                "  ferry graph jugs --format json\n",
    .groups = GROUP_POSITION | GROUP_SPACE | GROUP_BUDGET,
    .own_options = own_options,
    .run = drawing_run,
};
