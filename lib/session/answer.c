#include "session/answer.h"

#include <math.h>
#include <stdlib.h>

void report_free(report *news, heap *memory)
{
    LIST_FREE(memory, &news->grades);
    text_free(&news->move_name);
    position_close(&news->reader);
}

static ferry_answer answer_of(const inquiry *quest, size_t question_index)
{
    const model_context *ctx = quest->player->ctx;
    const search_result *found = inquiry_view(quest, question_index);
    const ferry_move *plan = result_plan(found);
    const bool was_searched = found->depth || found->playouts || found->result.value != 0;
    return (ferry_answer){.size = sizeof(ferry_answer),
                          .verdict = found->result.verdict,
                          .optimal = found->result.optimal,
                          .estimated = found->result.verdict == FERRY_UNKNOWN && was_searched &&
                                       model_declares(ctx, FERRY_MODEL_GAME) &&
                                       !race_only_chooses(quest->heat),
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

static bool write_grades(report *news, const inquiry *quest)
{
    model_context *ctx = quest->player->ctx;
    size_t count = quest->questions.count - 1;
    if (count == 0) return true;
    if (!LIST_RESIZE(ctx->memory, &news->grades, count)) return false;
    for (size_t i = 0; i < count; i++) {
        ferry_answer grade = answer_of(quest, i + 1);
        bool is_hint = news->answer.has_move && grade.move == news->answer.move;
        outcome rank = inquiry_view(quest, i + 1)->result;
        /* A move that no search has reached has no estimate to set against the others'. */
        if (grade.verdict == FERRY_UNKNOWN && !grade.estimated) {
            grade.estimated = is_hint && news->answer.estimated;
            grade.value = grade.estimated ? news->answer.value : 0;
            rank.value = is_hint ? grade.value : -INFINITY;
        }
        news->grades.items[i] = (graded_move){grade, rank, is_hint ? 0 : i + 1};
    }
    qsort(news->grades.items, count, sizeof *news->grades.items, compare_grades);
    news->answer.grade_count = (uint32_t)count;
    return true;
}

/* While a game is unproven, its hint is the move with the best grade. */
static void follow_best_grade(report *news)
{
    ferry_answer *answer = &news->answer;
    if (answer->verdict != FERRY_UNKNOWN || !answer->has_move || !answer->grade_count) return;
    const ferry_answer *best = &news->grades.items[0].answer;
    answer->value = best->value;
    answer->estimated = best->estimated || best->verdict != FERRY_UNKNOWN;
    if (answer->move == best->move) return;
    answer->move = best->move;
    if (!answer->plan) return;
    answer->plan = &best->move;
    answer->plan_length = 1;
}

/* Callers count on a move having a name, and on a verdict having its move. */
static bool withdraw_move(ferry_answer *answer)
{
    answer->verdict = FERRY_UNKNOWN;
    answer->optimal = answer->has_move = false;
    answer->moves_left = -1;
    answer->plan = NULL;
    answer->plan_length = 0;
    return false;
}

static bool name_move(report *news, const ferry_position *player)
{
    if (!news->answer.has_move) return true;
    text_begin(&news->move_name, player->ctx->memory);
    if (!model_format_move(player->ctx, player->now.state, news->answer.move, &news->move_name))
        return withdraw_move(&news->answer);
    news->answer.move_name = text_string(&news->move_name);
    return true;
}

bool report_write(report *news, const inquiry *quest)
{
    const model_context *ctx = quest->player->ctx;
    const search_result *found = inquiry_view(quest, QUESTION_MAIN);
    ferry_answer *answer = &news->answer;
    *answer = answer_of(quest, QUESTION_MAIN);
    news->reader_at = 0;
    if (quest->ask & FERRY_ASK_PLAN) {
        answer->plan = result_plan(found);
        answer->plan_length = (uint32_t)result_plan_length(found);
    }
    answer->undo = history_undo_count(quest->past);
    answer->reason = found->reason;
    answer->solver = found->solver ? found->solver : "rules";
    int64_t least_cost = found->result.optimal ? found->result.cost : quest->least_cost;
    answer->least_cost = (double)least_cost / (double)ctx->model.cost_scale;
    answer->depth = found->depth;
    answer->peak_memory = ctx->memory->peak;
    const bool graded = write_grades(news, quest);
    if (!race_only_chooses(quest->heat)) follow_best_grade(news);
    return name_move(news, quest->player) && graded;
}

static bool rewind_reader(report *news, const ferry_position *player)
{
    news->reader_at = 0;
    if (!news->reader.output && !position_open(&news->reader, player->ctx, false)) {
        position_close(&news->reader);
        news->reader = (ferry_position){0};
        return false;
    }
    return position_set(&news->reader, player->now.state);
}

const char *report_plan_name(report *news, const ferry_position *player, uint32_t index,
                             ferry_error *error)
{
    const ferry_answer *answer = &news->answer;
    if (index >= answer->plan_length) {
        error_set(error, FERRY_BAD_INPUT, "the plan has %u moves, so none has the index %u",
                  (unsigned)answer->plan_length, (unsigned)index);
        return NULL;
    }
    if ((news->reader_at == 0 || news->reader_at > index) && !rewind_reader(news, player)) {
        model_report(player->ctx, error);
        return NULL;
    }
    for (; news->reader_at < index; news->reader_at++)
        if (ferry_position_play(&news->reader, answer->plan[news->reader_at], error)) return NULL;
    return ferry_position_move_name(&news->reader, answer->plan[index], error);
}
