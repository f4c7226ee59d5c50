/* A null-window test, on as many threads as the handle has.
 *
 * Every thread searches the whole test, over one table, and the first to finish has the answer.
 * They spread out because each puts off the states that another has marked, and finds them in the
 * table when it comes back. So none waits for another, and any of them can stop at any node. */
#ifndef FERRY_SEARCH_GAME_MINIMAX_TEAM_H
#define FERRY_SEARCH_GAME_MINIMAX_TEAM_H

#include "base/budget.h"
#include "search/game/minimax_window.h"

typedef struct team_member team_member;

typedef struct window_team {
    model_context *ctx;
    transposition_table table;
    team_member *members; /* one for each worker */
    window_marks *marks;  /* NULL where there is one worker */
    window_test test;
    uint64_t spent; /* on this test */
    bool is_done;
    bound answer;
} window_team;

/* Closing is needed after a failure too, and accepts a zeroed team. */
bool team_open(window_team *team, model_context *ctx, uint64_t table_bytes);
void team_close(window_team *team);

/* Replaces the test. Its state must stay in place until it is done. */
void team_pose(window_team *team, window_test test);
/* Works until the test is done, or the meter grants no more. */
bool team_step(window_team *team, step_budget *budget);

#endif
