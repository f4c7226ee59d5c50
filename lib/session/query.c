#include "session/query.h"

#define NO_QUESTION SIZE_MAX

enum { FIRST_ALLOWANCE = 1024, ALLOWANCE_GROWTH = 4 };

static heap *memory_of(const inquiry *quest)
{
    return quest->player->ctx->memory;
}

static bool make_questions(inquiry *quest, size_t count)
{
    if (!LIST_RESERVE(memory_of(quest), &quest->questions, count)) return false;
    for (; quest->questions_made < count; quest->questions_made++)
        quest->questions.items[quest->questions_made] = (question){.known.result = UNKNOWN_OUTCOME};
    return true;
}

bool inquiry_open(inquiry *quest, const ferry_position *player, history *past, race *heat)
{
    *quest = (inquiry){.player = player, .past = past, .heat = heat};
    return make_questions(quest, 1);
}

void inquiry_close(inquiry *quest)
{
    if (!quest->player) return;
    for (size_t i = 0; i < quest->questions_made; i++)
        result_free(&quest->questions.items[i].known, memory_of(quest));
    LIST_FREE(memory_of(quest), &quest->questions);
    result_free(&quest->fresh, memory_of(quest));
}

const search_result *inquiry_view(const inquiry *quest, size_t index)
{
    const search_result *known = &quest->questions.items[index].known;
    bool is_live = quest->racing && quest->current == index;
    return is_live && result_is_better(&quest->fresh, known) ? &quest->fresh : known;
}

/* ---- What the questions tell one another ---- */

static void offer(inquiry *quest, size_t index, const search_result *found)
{
    search_result *known = &quest->questions.items[index].known;
    if (result_is_better(found, known)) (void)result_copy(known, found, memory_of(quest));
}

static void grade_from_main(inquiry *quest)
{
    const search_result *main = inquiry_main(quest);
    if (verdict_is_hopeless(main->result.verdict)) {
        for (size_t i = 1; i < quest->questions.count; i++) {
            outcome *grade = &quest->questions.items[i].known.result;
            if (grade->verdict == FERRY_UNKNOWN) *grade = outcome_of_deadlock(false);
        }
    } else if (main->result.verdict != FERRY_UNKNOWN && result_plan_length(main)) {
        size_t index = moves_find(&quest->player->now.successors, *result_plan(main)) + 1;
        if (index < quest->questions.count) offer(quest, index, main);
    }
}

static void main_from_grades(inquiry *quest)
{
    /* Equal expectations do not tell a move that makes progress from one that stalls. */
    if (model_declares(quest->player->ctx, FERRY_MODEL_CHANCE)) return;
    const search_result *best = NULL;
    bool all_final = true;
    for (size_t i = 1; i < quest->questions.count; i++) {
        const search_result *grade = &quest->questions.items[i].known;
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
    /* One good move proves a solution or a win, and the best being a loss proves a loss. */
    if (all_final || verdict == FERRY_SOLVABLE || verdict == FERRY_WIN || verdict == FERRY_LOSS)
        offer(quest, QUESTION_MAIN, &conclusion);
}

static void share_findings(inquiry *quest)
{
    grade_from_main(quest);
    if (!race_only_chooses(quest->heat)) main_from_grades(quest);
    history_record(quest->past, history_now(quest->past), inquiry_main(quest)->result.verdict);
}

void inquiry_offer(inquiry *quest, const search_result *found)
{
    offer(quest, QUESTION_MAIN, found);
    share_findings(quest);
}

/* Turns a finding for the state after a move into that move's grade. */
static bool count_move(const inquiry *quest, size_t move, ferry_turn next, search_result *found)
{
    const standing *now = &quest->player->now;
    model_context *ctx = quest->player->ctx;
    const ferry_successor *played = &now->successors.out.items[move];
    int64_t cost = model_declares(ctx, FERRY_MODEL_GAME) ? 0 : model_cost(ctx, played);
    found->result = outcome_before(found->result, cost, now->turn, next);
    if (found->depth) found->depth++;
    return model_ok(ctx) && result_prepend(found, played->move, ctx->memory);
}

/* ---- Turns ---- */

void inquiry_pause(inquiry *quest)
{
    if (!quest->racing) return;
    quest->racing = false;
    if (quest->current == NO_QUESTION) {
        history_record(quest->past, quest->doubt, quest->fresh.result.verdict);
        return;
    }
    search_result *known = &quest->questions.items[quest->current].known;
    if (result_is_better(&quest->fresh, known)) result_swap(known, &quest->fresh);
    share_findings(quest);
}

void inquiry_reopen(inquiry *quest)
{
    for (size_t i = 0; i < quest->questions.count; i++) quest->questions.items[i].closed = false;
    quest->current = NO_QUESTION;
    quest->allowance = FIRST_ALLOWANCE;
    quest->doubt_closed = quest->starved = false;
}

void inquiry_restart(inquiry *quest)
{
    quest->racing = false;
    quest->least_cost = 0;
    quest->questions.count = 1;
    inquiry_reopen(quest);
    share_findings(quest);
}

void inquiry_ask(inquiry *quest, uint32_t ask)
{
    if (ask == quest->ask) return;
    inquiry_pause(quest);
    quest->ask = ask;
    if (!(ask & FERRY_ASK_GRADES)) quest->questions.count = 1;
    inquiry_reopen(quest);
}

static bool lacks_grades(const inquiry *quest)
{
    return (quest->ask & FERRY_ASK_GRADES) &&
           quest->questions.count <= ferry_position_move_count(quest->player);
}

/* Moves that end the game are graded here, before any search. */
static bool add_grades(inquiry *quest)
{
    model_context *ctx = quest->player->ctx;
    const moves *successors = &quest->player->now.successors;
    if (!make_questions(quest, successors->out.count + 1)) return false;
    for (size_t i = 0; i < successors->out.count; i++) {
        question *grade = &quest->questions.items[i + 1];
        const void *state = moves_state(successors, i);
        ferry_turn turn = model_turn(ctx, state);
        grade->closed = false;
        result_clear(&grade->known);
        grade->known.solver = "rules";
        grade->known.whole_plan = turn_is_end(turn);
        if (turn_is_end(turn))
            grade->known.result =
                outcome_of_end(turn, turn == FERRY_END_OVER ? model_payoff(ctx, state) : 0);
        if (!count_move(quest, i, turn, &grade->known)) return false;
    }
    quest->questions.count = successors->out.count + 1;
    share_findings(quest);
    return true;
}

static uint32_t ask_of(const inquiry *quest, size_t index)
{
    return quest->ask & (FERRY_ASK_VERDICT_ONLY | (index == QUESTION_MAIN ? FERRY_ASK_PLAN : 0U));
}

static bool is_open(const inquiry *quest, size_t index)
{
    const question *item = &quest->questions.items[index];
    return !item->closed && !result_answers(&item->known, ask_of(quest, index));
}

static size_t first_open(const inquiry *quest, size_t from)
{
    for (size_t i = from; i < quest->questions.count; i++)
        if (is_open(quest, i)) return i;
    return NO_QUESTION;
}

bool inquiry_is_done(const inquiry *quest)
{
    return !quest->racing && !lacks_grades(quest) && first_open(quest, 0) == NO_QUESTION &&
           (quest->doubt_closed || history_undo_count(quest->past) >= 0);
}

static bool pose_next(inquiry *quest)
{
    size_t next = first_open(quest, quest->current + 1); /* after NO_QUESTION comes the first */
    if (next == NO_QUESTION) {
        next = first_open(quest, 0);
        quest->allowance *= ALLOWANCE_GROWTH;
    }
    quest->current = next;
    quest->allowance_left = UINT64_MAX;
    if (next == NO_QUESTION) {
        quest->doubt = history_doubt(quest->past);
        return race_ask(quest->heat, history_state(quest->past, quest->doubt),
                        FERRY_ASK_VERDICT_ONLY, true);
    }
    if (first_open(quest, 0) != next || first_open(quest, next + 1) != NO_QUESTION)
        quest->allowance_left = quest->allowance;
    const standing *now = &quest->player->now;
    const void *state =
        next == QUESTION_MAIN ? now->state : moves_state(&now->successors, next - 1);
    bool many = quest->questions.count > 1 || history_now(quest->past) > 0;
    return race_ask(quest->heat, state, ask_of(quest, next), many);
}

static void note_progress(inquiry *quest)
{
    search_result *known = inquiry_main(quest);
    quest->least_cost = MAX(quest->least_cost, quest->heat->least_cost);
    if (known->result.verdict == FERRY_UNKNOWN && known->depth == 0)
        known->solver = quest->heat->last_solver;
}

static bool run_race(inquiry *quest, step_budget *budget)
{
    uint64_t before = budget->spent;
    uint64_t outer = budget_pause_after(budget, quest->allowance_left);
    bool ok = race_step(quest->heat, budget);
    budget_resume(budget, outer);
    quest->allowance_left -= MIN(quest->allowance_left, budget->spent - before);
    if (!ok || !result_copy(&quest->fresh, race_best(quest->heat), memory_of(quest))) return false;
    if (quest->current == QUESTION_MAIN) note_progress(quest);
    if (quest->current == QUESTION_MAIN || quest->current == NO_QUESTION) return true;
    if (count_move(quest, quest->current - 1, quest->heat->root.now.turn, &quest->fresh))
        return true;
    result_clear(&quest->fresh);
    return false;
}

static void close_question(inquiry *quest)
{
    quest->starved |= quest->heat->starved;
    if (quest->current == NO_QUESTION)
        quest->doubt_closed = quest->fresh.result.verdict == FERRY_UNKNOWN;
    else
        quest->questions.items[quest->current].closed = true;
}

bool inquiry_step(inquiry *quest, step_budget *budget)
{
    if (lacks_grades(quest) && !add_grades(quest)) return false;
    while (!inquiry_is_done(quest) && budget_available(budget, 1)) {
        if (!quest->racing) {
            result_clear(&quest->fresh);
            if (!pose_next(quest)) return false;
            quest->racing = true;
        }
        if (!run_race(quest, budget)) return false;
        if (quest->heat->over) close_question(quest);
        if (quest->heat->over || quest->allowance_left == 0) inquiry_pause(quest);
    }
    return true;
}
