#include "session/answer.h"

#include "session/assumptions.h"

#include <math.h>
#include <stdlib.h>

void answer_buffer_free(answer_buffer *published, heap *memory)
{
    LIST_FREE(memory, &published->grades);
    text_free(&published->move_name);
    position_close(&published->reader);
}

static ferry_answer answer_of(const session_query *query, size_t question_index)
{
    const model_context *ctx = query->player->ctx;
    const search_result *found = query_view(query, question_index);
    const ferry_move *plan = result_plan(found);
    const bool was_searched = found->depth || found->playouts || found->result.value != 0;
    return (ferry_answer){.size = sizeof(ferry_answer),
                          .verdict = found->result.verdict,
                          .optimal = found->result.optimal,
                          .estimated = found->result.verdict == FERRY_UNKNOWN && was_searched &&
                                       model_declares(ctx, FERRY_MODEL_GAME) &&
                                       !query->sched->is_policy,
                          .moves_left = found->result.moves_left,
                          .cost = (double)found->result.cost / (double)ctx->model.cost_scale,
                          .value = found->result.value,
                          .has_move = plan != NULL,
                          .move = plan ? *plan : 0};
}

static int compare_grades(const void *left_grade, const void *right_grade)
{
    const graded_move *left = left_grade;
    const graded_move *right = right_grade;
    int order = outcome_compare(&left->result, &right->result);
    return order ? order : (left->order > right->order) - (left->order < right->order);
}

static bool write_grades(answer_buffer *published, const session_query *query)
{
    model_context *ctx = query->player->ctx;
    size_t count = query->questions.count - 1;
    if (count == 0) return true;
    if (!LIST_RESIZE(ctx->memory, &published->grades, count)) return false;
    for (size_t i = 0; i < count; i++) {
        ferry_answer grade = answer_of(query, i + 1);
        bool is_hint = published->answer.has_move && grade.move == published->answer.move;
        outcome rank = query_view(query, i + 1)->result;
        /* A move that no search has reached has no estimate to set against the others'. */
        if (grade.verdict == FERRY_UNKNOWN && !grade.estimated) {
            grade.estimated = is_hint && published->answer.estimated;
            grade.value = grade.estimated ? published->answer.value : 0;
            rank.value = is_hint ? grade.value : -INFINITY;
        }
        published->grades.items[i] = (graded_move){grade, rank, is_hint ? 0 : i + 1};
    }
    qsort(published->grades.items, count, sizeof *published->grades.items, compare_grades);
    published->answer.grade_count = (uint32_t)count;
    return true;
}

/* While a game is unproven, its hint is the move with the best grade. */
static void follow_best_grade(answer_buffer *published)
{
    ferry_answer *answer = &published->answer;
    if (answer->verdict != FERRY_UNKNOWN || !answer->has_move || !answer->grade_count) return;
    const ferry_answer *best = &published->grades.items[0].answer;
    answer->value = best->value;
    answer->estimated = best->estimated || best->verdict != FERRY_UNKNOWN;
    if (answer->move == best->move) return;
    answer->move = best->move;
    answer->arbitrary = false;
    if (!answer->plan) return;
    answer->plan = &best->move;
    answer->plan_length = 1;
}

/* Callers count on a move having a name, and on a verdict having its move. */
static bool withdraw_move(ferry_answer *answer)
{
    answer->verdict = FERRY_UNKNOWN;
    answer->optimal = answer->has_move = answer->has_guess = answer->arbitrary = false;
    answer->assumes = 0;
    answer->moves_left = -1;
    answer->plan = NULL;
    answer->plan_length = 0;
    return false;
}

/* An answer has a move or a guess, never both, so one text serves for the name. */
static bool name_move(answer_buffer *published, const ferry_position *player)
{
    ferry_answer *answer = &published->answer;
    if (!answer->has_move && !answer->has_guess) return true;
    const ferry_move move = answer->has_move ? answer->move : answer->guess;
    uint32_t index = 0;
    if (!position_index_of(player, move, &index) ||
        !position_name_move(player, index, &published->move_name))
        return withdraw_move(answer);
    *(answer->has_move ? &answer->move_name : &answer->guess_name) =
        text_string(&published->move_name);
    return true;
}

bool answer_buffer_write(answer_buffer *published, const session_query *query)
{
    const model_context *ctx = query->player->ctx;
    const search_result *found = query_view(query, QUESTION_MAIN);
    ferry_answer *answer = &published->answer;
    *answer = answer_of(query, QUESTION_MAIN);
    published->reader_at = 0;
    if (query->terms.ask & FERRY_ASK_PLAN) {
        answer->plan = result_plan(found);
        answer->plan_length = (uint32_t)result_plan_length(found);
    }
    answer->undo = history_undo_count(query->past);
    answer->reason = found->reason;
    answer->solver = found->solver ? found->solver : "rules";
    int64_t least_cost = found->result.optimal ? found->result.cost : query->least_cost;
    answer->least_cost = (double)least_cost / (double)ctx->model.cost_scale;
    answer->depth = found->depth;
    answer->peak_memory = ctx->memory->peak;
    answer->assumes = assumptions_of_result(found);
    if (answer->verdict == FERRY_UNKNOWN) {
        answer->arbitrary = answer->has_move && found->arbitrary;
        answer->has_guess = !answer->has_move && query->has_guess;
        answer->guess = answer->has_guess ? query->guess : 0;
        if (model_declares(ctx, FERRY_MODEL_GAME) ? answer->arbitrary : !answer->has_move)
            answer->advice = advice_for(ctx);
    }
    const bool graded = write_grades(published, query);
    if (!query->sched->is_policy) follow_best_grade(published);
    return name_move(published, query->player) && graded;
}

static bool rewind_reader(answer_buffer *published, const ferry_position *player)
{
    published->reader_at = 0;
    if (!published->reader.output && !position_open(&published->reader, player->ctx, false)) {
        position_close(&published->reader);
        published->reader = (ferry_position){0};
        return false;
    }
    return position_set(&published->reader, player->now.state);
}

const char *answer_buffer_plan_name(answer_buffer *published, const ferry_position *player,
                                    uint32_t index, ferry_error *error)
{
    const ferry_answer *answer = &published->answer;
    if (index >= answer->plan_length) {
        error_set(error, FERRY_BAD_INPUT, "the plan has %u moves, so none has the index %u",
                  (unsigned)answer->plan_length, (unsigned)index);
        return NULL;
    }
    if ((published->reader_at == 0 || published->reader_at > index) &&
        !rewind_reader(published, player)) {
        model_report(player->ctx, error);
        return NULL;
    }
    for (; published->reader_at < index; published->reader_at++)
        if (ferry_position_play(&published->reader, answer->plan[published->reader_at], error))
            return NULL;
    return ferry_position_move_name(&published->reader, answer->plan[index], error);
}
