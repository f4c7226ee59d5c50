/* The public handle: opens a session, and works out and publishes its answer. */
#include "session/session.h"

#include "base/sized.h"
#include "model/thread_pool.h"
#include "script/greedy.h"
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
    if (lacked_memory) session->ctx.context.error.code = FERRY_OK;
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
    session->published.answer.stop = stop_of(session, unfinished);
    session->published.answer.finished = session->halt || query_is_done(&session->query);
    session->published.answer.nodes = session->nodes;
    if (!portfolio_has(&session->full_strength, &greedy_solver))
        session->published.answer.against =
            opponent_faced(&session->opponent, session->player.now.turn);
    return ok;
}

void session_publish_quietly(ferry_session *session)
{
    publish(session, FERRY_STOP_PENDING);
    model_report(&session->ctx, NULL);
}

static const portfolio *portfolio_for_skill(const ferry_session *session)
{
    static const portfolio weak_player = {{{&skill_solver, .share = 1}}, 1};
    bool holds_back = session->options.skill != FERRY_SKILL_PERFECT &&
                      model_declares(&session->ctx, FERRY_MODEL_GAME) &&
                      !portfolio_has(&session->full_strength, &greedy_solver);
    return holds_back ? &weak_player : &session->full_strength;
}

static bool open_session(ferry_session *session, const ferry_model *model, ferry_error *error)
{
    model_context *ctx = &session->ctx;
    portfolio *solvers = &session->full_strength;
    if (character_check_skill(session->options.skill, error) ||
        !model_context_open(ctx, model, &session->memory, error) ||
        store_check_kind(ctx, session->options.store, error) ||
        !opponent_open(&session->opponent, ctx, &session->options, error) ||
        !thread_pool_open(ctx, session->options.threads, error) ||
        portfolio_choose(solvers, session->options.solver, ctx, error))
        return false;
    session->options.solver = NULL; /* the caller's string need not last */
    session->past.ctx = ctx;
    const ferry_table *table = session->options.table;
    if (table) portfolio_prepend_table(solvers);
    session_seed_dice(session);
    if ((!table || table_solver_fits(table, ctx)) && position_open(&session->player, ctx, false) &&
        scheduler_open(&session->sched, ctx, &session->options, portfolio_for_skill(session)) &&
        query_open(&session->query, &session->player, &session->past, &session->sched) &&
        history_reserve(&session->past)) {
        history_restart(&session->past, session->player.now.state);
        session_arrive(session);
        return true;
    }
    model_report(ctx, error);
    return false;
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
    scheduler_close(&session->opponent.sched);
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

uint32_t ferry_session_history_length(const ferry_session *session)
{
    return (uint32_t)history_now(&session->past);
}

void ferry_session_ask(ferry_session *session, uint32_t ask)
{
    if (ask == session->query.ask && session->halt != FERRY_STOP_CANCELLED) return;
    query_ask(&session->query, ask);
    session->halt = FERRY_STOP_PENDING;
    session_publish_quietly(session);
}

ferry_code ferry_session_set_skill(ferry_session *session, ferry_skill skill, ferry_error *error)
{
    if (character_check_skill(skill, error)) return FERRY_BAD_INPUT;
    bool matters = model_declares(&session->ctx, FERRY_MODEL_GAME) ||
                   portfolio_has(&session->full_strength, &greedy_solver);
    if (skill == session->options.skill || !matters) return FERRY_OK;
    session_close_solvers(session);
    session->options.skill = skill;
    scheduler_set_portfolio(&session->sched, portfolio_for_skill(session));
    result_clear(query_main(&session->query));
    session_arrive(session);
    return FERRY_OK;
}

ferry_code ferry_session_set_opponent_skill(ferry_session *session, ferry_skill skill,
                                            ferry_error *error)
{
    scripted_opponent *opponent = &session->opponent;
    if (character_check_skill(skill, error)) return FERRY_BAD_INPUT;
    if (session->options.scripted == FERRY_SCRIPTED_NONE || skill == opponent->options.skill)
        return FERRY_OK;
    session_close_solvers(session);
    opponent->options.skill = opponent->fixed.who.skill = skill;
    result_clear(query_main(&session->query));
    session_arrive(session);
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

ferry_code ferry_session_use_patterns(ferry_session *session, const ferry_patterns *patterns,
                                      ferry_error *error)
{
    if (!patterns) return error_set(error, FERRY_BAD_INPUT, "the pattern databases are NULL");
    if (!patterns_attach(patterns, &session->ctx)) return model_report(&session->ctx, error);
    session_close_solvers(session);
    query_reopen(&session->query);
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

ferry_code ferry_session_step(ferry_session *session, const ferry_budget *budget,
                              ferry_error *error)
{
    step_budget remaining;
    if (!budget_start(&remaining, budget, &session->memory, error)) return FERRY_BAD_INPUT;
    session->opponent.fixed.as_chance = session->query.sched == &session->sched;
    bool ok = session->halt || query_step(&session->query, &remaining);
    session->opponent.fixed.as_chance = false;
    session->nodes += remaining.spent;
    if (!ok && session_close_solvers(session)) {
        session->halt = FERRY_STOP_MEMORY;
        ok = true;
    }
    if (!ok || !publish(session, remaining.stop)) return session_stay(session, error);
    model_report(&session->ctx, NULL);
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
