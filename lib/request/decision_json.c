#include "request/decision_json.h"

#include "request/json_out.h"

#include <stdlib.h>

typedef struct decision_log {
    const ferry_position *position;
    const ferry_decision *made;
} decision_log;

/* Those in the running come first, and then the highest scores. */
static int compare_candidates(const void *left_item, const void *right_item)
{
    const ferry_candidate *left = *(const ferry_candidate *const *)left_item;
    const ferry_candidate *right = *(const ferry_candidate *const *)right_item;
    if (!left->ruled_out != !right->ruled_out) return left->ruled_out ? 1 : -1;
    if (left->score != right->score) return left->score < right->score ? 1 : -1;
    return (left > right) - (left < right);
}

static const char *name_of(const decision_log *log, ferry_move move, ferry_error *error)
{
    const char *name = ferry_position_move_name(log->position, move, error);
    return name ? name : "";
}

/* The candidate's own terms, and then the difficulty's, so that they add up to its score. */
static bool term_at(const decision_log *log, const ferry_candidate *candidate, uint32_t index,
                    ferry_score_term *term)
{
    const uint32_t own = candidate->term_count;
    const uint32_t offsets = log->made->offset != 0;
    if (index < own)
        *term = candidate->terms[index];
    else if (index < own + offsets)
        *term = (ferry_score_term){"difficulty", log->made->offset};
    else
        *term = (ferry_score_term){"noise", candidate->noise};
    return index < own + offsets + (log->made->noise > 0);
}

static json_t *candidate_json(const decision_log *log, const ferry_candidate *candidate,
                              ferry_error *error)
{
    json_t *terms = json_array();
    ferry_score_term term;
    for (uint32_t i = 0; term_at(log, candidate, i, &term); i++)
        json_out_append(terms,
                        json_pack("{so so}", "name", json_out_text(term.name), "value",
                                  json_out_number(term.value)),
                        error);
    return json_pack(
        "{so so so so so* so*}", "move", json_out_text(name_of(log, candidate->move, error)),
        "score", json_out_number(candidate->score), "chance", json_out_number(candidate->chance),
        "terms", terms, "forced", json_out_text(candidate->forced), "ruled_out",
        json_out_text(candidate->ruled_out));
}

static json_t *log_json(const decision_log *log, ferry_error *error)
{
    const ferry_decision *made = log->made;
    const size_t size = sizeof(const ferry_candidate *);
    const ferry_candidate **ranked = (const ferry_candidate **)calloc(made->candidate_count, size);
    if (!ranked) return NULL;
    for (uint32_t i = 0; i < made->candidate_count; i++) ranked[i] = &made->candidates[i];
    qsort((void *)ranked, made->candidate_count, size, compare_candidates);
    json_t *candidates = json_array();
    for (uint32_t i = 0; i < made->candidate_count; i++)
        json_out_append(candidates, candidate_json(log, ranked[i], error), error);
    free((void *)ranked);
    return json_pack("{so so sb so* so}", "script", json_out_text(made->script), "move",
                     json_out_text(name_of(log, made->move, error)), "by_lot", made->by_lot, "note",
                     json_out_text(made->note), "candidates", candidates);
}

static bool has_choice(const ferry_model *model, const ferry_position *position)
{
    return (model->scripts || ((model->flags & FERRY_MODEL_GAME) && model->evaluate)) &&
           ferry_position_turn(position) != FERRY_TURN_CHANCE &&
           ferry_position_move_count(position) > 0;
}

void decision_add_json(const ferry_model *model, const ferry_position *position,
                       ferry_agent_options script, json_t *object, ferry_error *error)
{
    if (!has_choice(model, position)) return;
    script.size = sizeof script;
    script.odds = 1;
    ferry_agent *agent = ferry_agent_create(model, &script, error);
    if (!agent) return;
    const decision_log log = {position,
                              ferry_agent_decide(agent, ferry_position_state(position), error)};
    if (log.made) json_out_set(object, "decision", log_json(&log, error), error);
    ferry_agent_destroy(agent);
}
