/* The public handle: opens a session, and works out and publishes its answer. */
#include "session/session.h"

#include "base/sized.h"
#include "model/audit.h"
#include "model/thread_pool.h"
#include "search/game/weak_player.h"
#include "session/carry.h"
#include "store/store.h"
#include "table/patterns.h"
#include "table/table_solver.h"

static ferry_stop stop_of(const ferry_session *session, ferry_stop unfinished)
{
    if (session->halt) return session->halt;
    if (!query_is_done(&session->query)) return unfinished;
    return session->query.out_of_memory ? FERRY_STOP_MEMORY : FERRY_STOP_DONE;
}

bool session_close_solvers(ferry_session *session)
{
    bool lacked_memory = model_lacks_memory(&session->ctx);
    if (lacked_memory) model_recover(&session->ctx);
    query_pause(&session->query);
    scheduler_close_solvers(&session->sched);
    scheduler_close_solvers(&session->opponent.sched);
    return lacked_memory;
}

static bool publish(ferry_session *session, ferry_stop unfinished)
{
    bool ok = answer_buffer_write(&session->published, &session->query);
    if (!ok) {
        if (session_close_solvers(session)) session->halt = FERRY_STOP_MEMORY;
        ok = answer_buffer_write(&session->published, &session->query) ||
             model_lacks_memory(&session->ctx);
    }
    ferry_answer *answer = &session->published.answer;
    answer->stop = stop_of(session, unfinished);
    answer->finished = session->halt || query_is_done(&session->query);
    answer->nodes = session->nodes;
    answer->building = !answer->finished && session->patterns.stage == PATTERNS_BUILDING;
    if (session->patterns.warning.characters.count)
        answer->warning = text_string(&session->patterns.warning);
    if (session->query.sched->ctx == &session->opponent.as_chance &&
        !turn_is_end(session->player.now.turn))
        answer->against = opponent_name(&session->opponent);
    return ok;
}

void session_publish_quietly(ferry_session *session)
{
    publish(session, FERRY_STOP_PENDING);
    model_recover(&session->ctx);
}

void session_apply_skill(ferry_session *session)
{
    static const portfolio weak_player = {{{&skill_solver, .share = 1}}, 1};
    const bool holds_back = session->options.skill != FERRY_SKILL_PERFECT &&
                            model_declares(&session->ctx, FERRY_MODEL_GAME) &&
                            !session->sched.is_policy;
    scheduler_set_portfolio(&session->sched, holds_back ? &weak_player : &session->full_strength);
}

/* Before anything else expands it, since rules that remember a state differ only the second time.
 */
static bool audit_start(model_context *ctx)
{
    void *start = state_new(ctx);
    const bool ok = start && state_load(ctx, start, NULL) && model_audit_state(ctx, start);
    state_free(ctx, start);
    return ok;
}

/* A search sees a scripted side as chance. A policy plays by the game's own rules. */
static bool open_scheduler(ferry_session *session, ferry_error *error)
{
    const ferry_session_options *options = &session->options;
    portfolio *solvers = &session->full_strength;
    model_context *ctx =
        options->scripted == FERRY_SCRIPTED_NONE ? &session->ctx : &session->opponent.as_chance;
    if (portfolio_choose(solvers, options->solver, ctx, error)) return false;
    if (solvers->entries[0].traits & ENTRY_POLICY) ctx = &session->ctx;
    if (options->table) portfolio_prepend_table(solvers);
    if (!thread_pool_open(ctx, options->threads, error)) return false;
    if ((!options->table || table_solver_fits(options->table, ctx)) &&
        scheduler_open(&session->sched, ctx, options, solvers))
        return true;
    return !model_report(ctx, error);
}

static bool open_session(ferry_session *session, const ferry_model *model, ferry_error *error)
{
    model_context *ctx = session->past.ctx = &session->ctx;
    if (character_check_skill(session->options.skill, error) ||
        !model_context_open(ctx, model, &session->memory, error) ||
        store_check_kind(ctx, session->options.store, error))
        return false;
    if (!audit_start(ctx)) return !model_report(ctx, error);
    if (!opponent_open(&session->opponent, ctx, &session->options, error) ||
        !open_scheduler(session, error))
        return false;
    if (!position_open(&session->player, ctx, false) ||
        !pattern_policy_open(&session->patterns, ctx, &session->options) ||
        !query_open(&session->query, &session->player, &session->past, &session->sched) ||
        !history_reserve(&session->past))
        return !model_report(ctx, error);
    /* The caller's strings need not last. */
    session->options.solver = session->options.cache_folder = NULL;
    session_seed_dice(session);
    session_apply_skill(session);
    history_restart(&session->past, session->player.now.state);
    session_arrive(session);
    return true;
}

ferry_session *ferry_session_create(const ferry_model *model, const ferry_session_options *options,
                                    ferry_error *error)
{
    ferry_session_options own;
    if (!sized_read(&own, sizeof own, options, "ferry_session_options", error)) return NULL;
    ferry_session *session = heap_open_handle(own.host, own.memory, sizeof *session, error);
    if (!session) return NULL;
    session->options = own;
    session->options.host = &session->memory.host;
    if (open_session(session, model, error)) return session;
    ferry_session_destroy(session);
    return NULL;
}

void ferry_session_destroy(ferry_session *session)
{
    if (!session) return;
    result_free(&session->by_rules, &session->memory);
    answer_buffer_free(&session->published, &session->memory);
    query_close(&session->query);
    scheduler_close(&session->sched);
    opponent_close(&session->opponent);
    pattern_policy_close(&session->patterns);
    history_free(&session->past);
    position_close(&session->player);
    thread_pool_close(&session->ctx);
    model_context_close(&session->ctx);
    heap_close_handle(&session->memory, sizeof *session);
}

const ferry_position *ferry_session_position(const ferry_session *session)
{
    return &session->player;
}

ferry_scripted ferry_session_scripted(const ferry_session *session)
{
    return session->options.scripted;
}

int32_t ferry_session_is_scripts_turn(const ferry_session *session)
{
    return opponent_has_turn(&session->opponent, session->player.now.turn);
}

uint32_t ferry_session_history_length(const ferry_session *session)
{
    return (uint32_t)history_now(&session->past);
}

static void set_terms(ferry_session *session, answer_terms terms)
{
    query_ask(&session->query, terms);
    session->halt = FERRY_STOP_PENDING;
    session_publish_quietly(session);
}

void ferry_session_ask(ferry_session *session, uint32_t ask)
{
    if (ask != session->query.terms.ask || session->halt == FERRY_STOP_CANCELLED)
        set_terms(session, (answer_terms){ask, session->query.terms.within});
}

ferry_code ferry_session_set_within(ferry_session *session, double cost, ferry_error *error)
{
    if (!(cost >= 0)) return error_set(error, FERRY_BAD_INPUT, "a cost cannot be negative");
    if (cost > 0 && model_declares(&session->ctx, FERRY_MODEL_GAME))
        return error_set(error, FERRY_BAD_INPUT, "only a puzzle's plan has a cost to stay within");
    /* The margin lets a cost of 0.3 count as within 0.3, however the two were rounded. */
    const double scaled = cost * (double)session->ctx.model.cost_scale * (1 + 4 * DBL_EPSILON);
    const int64_t within = (int64_t)MIN(scaled, (double)MAX_COST);
    if (within != session->query.terms.within)
        set_terms(session, (answer_terms){session->query.terms.ask, within});
    return FERRY_OK;
}

ferry_code ferry_session_expect(ferry_session *session, const ferry_budget *whole,
                                ferry_error *error)
{
    ferry_budget own;
    if (!sized_read(&own, sizeof own, whole, "ferry_budget", error)) return FERRY_BAD_INPUT;
    session->patterns.whole =
        (ferry_budget){sizeof own, .nodes = own.nodes, .seconds = own.seconds};
    pattern_policy_restart(&session->patterns);
    return FERRY_OK;
}

ferry_code ferry_session_offer_plan(ferry_session *session, const ferry_move *plan, uint32_t length,
                                    ferry_error *error)
{
    if (model_declares(&session->ctx, FERRY_MODEL_GAME))
        return error_set(error, FERRY_BAD_INPUT, "only a puzzle has a plan to keep");
    query_pause(&session->query);
    search_result offered = {0};
    bool ok = carry_offered_plan(&offered, plan, length, &session->player);
    if (ok) query_offer(&session->query, &offered);
    result_free(&offered, &session->memory);
    if (!ok) return session_stay(session, error);
    session_publish_quietly(session);
    return FERRY_OK;
}

static bool start_using(ferry_session *session, const ferry_patterns *patterns)
{
    if (!patterns_attach(patterns, &session->ctx)) return false;
    session->patterns.stage = PATTERNS_OFF;
    session_close_solvers(session);
    query_reopen(&session->query);
    return true;
}

ferry_code ferry_session_use_patterns(ferry_session *session, const ferry_patterns *patterns,
                                      ferry_error *error)
{
    if (!patterns) return error_set(error, FERRY_BAD_INPUT, "the pattern databases are NULL");
    if (!start_using(session, patterns)) return model_report(&session->ctx, error);
    session_publish_quietly(session);
    return FERRY_OK;
}

void ferry_session_cancel(ferry_session *session)
{
    if (session->halt || query_is_done(&session->query)) return;
    session_close_solvers(session);
    session->halt = FERRY_STOP_CANCELLED;
    session_publish_quietly(session);
}

static bool work(ferry_session *session, step_budget *budget)
{
    if (!pattern_policy_step(&session->patterns, &session->query, budget)) return false;
    const ferry_patterns *built = pattern_policy_take(&session->patterns);
    return (!built || start_using(session, built)) && query_step(&session->query, budget);
}

ferry_code ferry_session_step(ferry_session *session, const ferry_budget *budget,
                              ferry_error *error)
{
    step_budget remaining;
    if (!budget_start(&remaining, budget, &session->memory, error)) return FERRY_BAD_INPUT;
    remaining.uneven_pace = model_has_uneven_pace(&session->ctx);
    bool ok = session->halt || work(session, &remaining);
    session->nodes += remaining.spent;
    if (!ok && session_close_solvers(session)) {
        session->halt = FERRY_STOP_MEMORY;
        ok = true;
    }
    if (!ok || !publish(session, remaining.stop)) return session_stay(session, error);
    model_recover(&session->ctx);
    return FERRY_OK;
}

const ferry_answer *ferry_session_answer(const ferry_session *session)
{
    return &session->published.answer;
}

const char *ferry_session_plan_name(ferry_session *session, uint32_t index, ferry_error *error)
{
    return answer_buffer_plan_name(&session->published, &session->player, index, error);
}

const ferry_answer *ferry_session_grade(const ferry_session *session, uint32_t index)
{
    if (index >= session->published.answer.grade_count) return NULL;
    return &session->published.grades.items[index].answer;
}
