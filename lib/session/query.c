#include "session/query.h"

#define NO_QUESTION SIZE_MAX

enum { FIRST_QUOTA = 1024, QUOTA_GROWTH = 4 };

static heap *memory_of(const session_query *query)
{
    return query->player->ctx->memory;
}

static bool make_questions(session_query *query, size_t count)
{
    if (!LIST_RESERVE(memory_of(query), &query->questions, count)) return false;
    for (; query->questions_made < count; query->questions_made++)
        query->questions.items[query->questions_made] = (question){.known.result = UNKNOWN_OUTCOME};
    return true;
}

bool query_open(session_query *query, const ferry_position *player, history *past, scheduler *sched)
{
    *query = (session_query){.player = player, .past = past, .sched = sched};
    return make_questions(query, 1);
}

void query_close(session_query *query)
{
    if (!query->player) return;
    for (size_t i = 0; i < query->questions_made; i++)
        result_free(&query->questions.items[i].known, memory_of(query));
    LIST_FREE(memory_of(query), &query->questions);
    result_free(&query->running, memory_of(query));
}

const search_result *query_view(const session_query *query, size_t index)
{
    const search_result *known = &query->questions.items[index].known;
    bool is_live = query->searching && query->current == index;
    return is_live && result_is_better(&query->running, known) ? &query->running : known;
}

/* ---- What the questions tell one another ---- */

static void offer(session_query *query, size_t index, const search_result *found)
{
    search_result *known = &query->questions.items[index].known;
    if (result_is_better(found, known)) (void)result_copy(known, found, memory_of(query));
}

static void grade_from_main(session_query *query)
{
    const search_result *main = query_main(query);
    if (verdict_is_hopeless(main->result.verdict)) {
        for (size_t i = 1; i < query->questions.count; i++) {
            outcome *grade = &query->questions.items[i].known.result;
            if (grade->verdict == FERRY_UNKNOWN) *grade = outcome_of_deadlock(false);
        }
    } else if (main->result.verdict != FERRY_UNKNOWN && result_plan_length(main)) {
        size_t index = moves_find(&query->player->now.successors, *result_plan(main)) + 1;
        if (index < query->questions.count) offer(query, index, main);
    }
}

static void main_from_grades(session_query *query)
{
    /* Equal expectations do not tell a move that makes progress from one that stalls. */
    if (query->sched->is_policy || model_declares(query->sched->ctx, FERRY_MODEL_CHANCE)) return;
    const search_result *best = NULL;
    bool all_final = true;
    uint32_t assumes = 0;
    for (size_t i = 1; i < query->questions.count; i++) {
        const search_result *grade = &query->questions.items[i].known;
        assumes |= grade->assumes;
        all_final &= outcome_is_final(&grade->result);
        if (!best || outcome_compare(&grade->result, &best->result) < 0) best = grade;
    }
    if (!best) return;
    search_result conclusion = *best;
    ferry_verdict verdict = best->result.verdict;
    if (verdict_is_hopeless(verdict))
        conclusion = (search_result){outcome_of_deadlock(false), .solver = best->solver};
    else
        conclusion.result.optimal = all_final;
    conclusion.assumes = all_final || verdict == FERRY_LOSS ? assumes : best->assumes;
    /* One good move proves a solution or a win, and the best being a loss proves a loss. */
    if (all_final || verdict == FERRY_SOLVABLE || verdict == FERRY_WIN || verdict == FERRY_LOSS)
        offer(query, QUESTION_MAIN, &conclusion);
}

static void share_results(session_query *query)
{
    grade_from_main(query);
    main_from_grades(query);
    history_record(query->past, history_now(query->past), query_main(query));
}

void query_offer(session_query *query, const search_result *found)
{
    offer(query, QUESTION_MAIN, found);
    share_results(query);
}

/* Turns a result for the state after a move into that move's grade. */
static bool count_move(const session_query *query, size_t move, ferry_turn next,
                       search_result *found)
{
    const expanded_state *now = &query->player->now;
    model_context *ctx = query->player->ctx;
    const ferry_successor *played = &now->successors.out.items[move];
    int64_t cost = model_declares(ctx, FERRY_MODEL_GAME) ? 0 : model_cost(ctx, played);
    found->result = outcome_before(found->result, cost, now->turn, next);
    if (found->depth) found->depth++;
    return model_ok(ctx) && result_prepend(found, played->move, ctx->memory);
}

/* ---- Turns ---- */

void query_pause(session_query *query)
{
    if (!query->searching) return;
    query->searching = false;
    if (query->current == NO_QUESTION) {
        history_record(query->past, query->probe, &query->running);
        return;
    }
    search_result *known = &query->questions.items[query->current].known;
    if (result_is_better(&query->running, known)) result_swap(known, &query->running);
    share_results(query);
}

void query_reopen(session_query *query)
{
    for (size_t i = 0; i < query->questions.count; i++) query->questions.items[i].closed = false;
    query->current = NO_QUESTION;
    query->quota = FIRST_QUOTA;
    query->probe_closed = query->out_of_memory = false;
}

void query_restart(session_query *query)
{
    query->searching = false;
    query->least_cost = 0;
    query->has_guess = false;
    query->questions.count = 1;
    query_reopen(query);
    share_results(query);
}

void query_ask(session_query *query, answer_terms terms)
{
    if (terms.ask == query->terms.ask && terms.within == query->terms.within) return;
    query_pause(query);
    query->terms = terms;
    if (!(terms.ask & FERRY_ASK_GRADES)) query->questions.count = 1;
    query_reopen(query);
}

static bool lacks_grades(const session_query *query)
{
    return (query->terms.ask & FERRY_ASK_GRADES) &&
           query->questions.count <= ferry_position_move_count(query->player);
}

/* Moves that end the game are graded here, before any search. */
static bool add_grades(session_query *query)
{
    model_context *ctx = query->player->ctx;
    const moves *successors = &query->player->now.successors;
    if (!make_questions(query, successors->out.count + 1)) return false;
    for (size_t i = 0; i < successors->out.count; i++) {
        question *grade = &query->questions.items[i + 1];
        const void *state = moves_state(successors, i);
        ferry_turn turn = model_turn(ctx, state);
        grade->closed = false;
        result_clear(&grade->known);
        grade->known.solver = "rules";
        grade->known.whole_plan = turn_is_end(turn);
        if (turn_is_end(turn))
            grade->known.result =
                outcome_of_end(turn, turn == FERRY_END_OVER ? model_payoff(ctx, state) : 0);
        if (!count_move(query, i, turn, &grade->known)) return false;
    }
    query->questions.count = successors->out.count + 1;
    share_results(query);
    return true;
}

static answer_terms terms_of(const session_query *query, size_t index)
{
    if (index == QUESTION_MAIN)
        return (answer_terms){query->terms.ask & ~(uint32_t)FERRY_ASK_GRADES, query->terms.within};
    return (answer_terms){.ask = query->terms.ask & FERRY_ASK_VERDICT_ONLY};
}

static bool is_open(const session_query *query, size_t index)
{
    const question *item = &query->questions.items[index];
    return !item->closed && !result_answers(&item->known, terms_of(query, index));
}

static size_t first_open(const session_query *query, size_t from)
{
    for (size_t i = from; i < query->questions.count; i++)
        if (is_open(query, i)) return i;
    return NO_QUESTION;
}

bool query_is_done(const session_query *query)
{
    return !query->searching && !lacks_grades(query) && first_open(query, 0) == NO_QUESTION &&
           (query->probe_closed || history_undo_count(query->past) >= 0);
}

static bool begin_next_question(session_query *query)
{
    size_t next = first_open(query, query->current + 1); /* after NO_QUESTION comes the first */
    if (next == NO_QUESTION) {
        next = first_open(query, 0);
        query->quota *= QUOTA_GROWTH;
    }
    query->current = next;
    query->quota_left = UINT64_MAX;
    if (next == NO_QUESTION) {
        query->probe = history_probe(query->past);
        return scheduler_ask(query->sched, history_state(query->past, query->probe),
                             (answer_terms){.ask = FERRY_ASK_VERDICT_ONLY}, true);
    }
    if (first_open(query, 0) != next || first_open(query, next + 1) != NO_QUESTION)
        query->quota_left = query->quota;
    const expanded_state *now = &query->player->now;
    const void *state =
        next == QUESTION_MAIN ? now->state : moves_state(&now->successors, next - 1);
    bool many = query->questions.count > 1 || history_now(query->past) > 0;
    if (!scheduler_ask(query->sched, state, terms_of(query, next), many)) return false;
    if (next == QUESTION_MAIN) query->sched->carried = query_main(query);
    return true;
}

static void note_progress(session_query *query)
{
    search_result *known = query_main(query);
    query->least_cost = MAX(query->least_cost, query->sched->least_cost);
    query->has_guess |= scheduler_guess(query->sched, &query->guess);
    if (known->result.verdict == FERRY_UNKNOWN && known->depth == 0)
        known->solver = query->sched->last_solver;
}

static bool run_scheduler(session_query *query, step_budget *budget)
{
    uint64_t before = budget->spent;
    uint64_t outer = budget_pause_after(budget, query->quota_left);
    bool ok = scheduler_step(query->sched, budget);
    budget_resume(budget, outer);
    query->quota_left -= MIN(query->quota_left, budget->spent - before);
    if (!ok || !result_copy(&query->running, scheduler_best(query->sched), memory_of(query)))
        return false;
    if (query->current == QUESTION_MAIN) note_progress(query);
    if (query->current == QUESTION_MAIN || query->current == NO_QUESTION) return true;
    if (count_move(query, query->current - 1, query->sched->root.now.turn, &query->running))
        return true;
    result_clear(&query->running);
    return false;
}

static void close_question(session_query *query)
{
    query->out_of_memory |= query->sched->out_of_memory;
    if (query->current == NO_QUESTION)
        query->probe_closed = query->running.result.verdict == FERRY_UNKNOWN;
    else
        query->questions.items[query->current].closed = true;
}

/* The scheduler may have a context of its own. */
static bool take_over_failure(const session_query *query)
{
    model_context *from = query->sched->ctx;
    model_context *to = query->player->ctx;
    if (from != to && !model_ok(from)) model_report(from, &to->context.error);
    return false;
}

bool query_step(session_query *query, step_budget *budget)
{
    if (lacks_grades(query) && !add_grades(query)) return false;
    while (!query_is_done(query) && budget_available(budget, 1)) {
        if (!query->searching) {
            result_clear(&query->running);
            if (!begin_next_question(query)) return take_over_failure(query);
            query->searching = true;
        }
        if (!run_scheduler(query, budget)) return take_over_failure(query);
        if (query->sched->over) close_question(query);
        if (query->sched->over || query->quota_left == 0) query_pause(query);
    }
    return true;
}
