/* Works out a puzzle's figures on a graph that it grows, and publishes them as it goes. */
#ifndef FERRY_DESIGN_SURVEY_H
#define FERRY_DESIGN_SURVEY_H

#include "design/absorption.h"
#include "design/best_paths.h"
#include "design/findings.h"
#include "design/forced.h"
#include "design/walks.h"

/* It has a heap of its own, so that all the memory of the work goes back to the host at its end. */
typedef struct survey {
    heap memory;
    model_context ctx;
    findings *found;
    const void *start;
    bool exhausts; /* FERRY_RATING_EXHAUST */

    uint32_t stage;
    bool has_begun_stage;
    uint64_t round_nodes; /* that a stage which has no end of its own gets in this round */
    uint64_t stage_nodes; /* that are left of those */
    bool is_done;

    level_graph graph; /* of positions */
    best_paths paths;
    fate_pass fates;
    walk_sample walks;
    bool walks_are_enough;
    absorption chances;
    forced_pass forced;

    /* Of states, for the difficulty of a model with symmetry. */
    level_graph unmerged;
    best_paths unmerged_paths;
    uint64_t positions_within_par;
    uint64_t positions_so_far; /* within the depth that `unmerged` has reached */
    uint32_t depths_so_far;
    bool has_too_many_states;

    /* A solution from another search, which is being added to the graph. */
    id_list plan;
    size_t plan_place;
    void *plan_state;
    moves plan_moves;
} survey;

/* `found` and `options->start` must outlive it. */
survey *survey_open(const ferry_model *model, const ferry_rating_options *options, findings *found,
                    ferry_error *error);
/* Accepts NULL. */
void survey_close(survey *self);

/* The failures of these two are recorded in `ctx`. After one, only the graph's census may be read.
 */
bool survey_offer_plan(survey *self, const ferry_move *plan, uint32_t length);
bool survey_step(survey *self, step_budget *budget);

#endif
