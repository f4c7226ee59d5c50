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
    if (!inquiry_is_done(&session->quest)) return unfinished;
    return session->quest.starved ? FERRY_STOP_MEMORY : FERRY_STOP_DONE;
}

bool session_shed_work(ferry_session *session)
{
    bool lacked_memory = model_lacks_memory(&session->ctx);
    if (lacked_memory) session->ctx.context.error.code = FERRY_OK;
    inquiry_pause(&session->quest);
    race_dismiss(&session->heat);
    race_dismiss(&session->foe.heat);
    return lacked_memory;
}

static bool publish(ferry_session *session, ferry_stop unfinished)
{
    bool ok = report_write(&session->news, &session->quest);
    if (!ok) {
        if (session_shed_work(session)) session->halt = FERRY_STOP_MEMORY;
        ok = report_write(&session->news, &session->quest) || model_lacks_memory(&session->ctx);
    }
    session->news.answer.stop = stop_of(session, unfinished);
    session->news.answer.finished = session->halt || inquiry_is_done(&session->quest);
    session->news.answer.nodes = session->nodes;
    if (!lineup_has(&session->full_strength, &greedy_solver))
        session->news.answer.against = opponent_faced(&session->foe, session->player.now.turn);
    return ok;
}

void session_publish_quietly(ferry_session *session)
{
    publish(session, FERRY_STOP_PENDING);
    model_report(&session->ctx, NULL);
}

static const lineup *team_of(const ferry_session *session)
{
    static const lineup amateur = {{{&skill_solver, .share = 1}}, 1};
    bool holds_back = session->options.skill != FERRY_SKILL_PERFECT &&
                      model_declares(&session->ctx, FERRY_MODEL_GAME) &&
                      !lineup_has(&session->full_strength, &greedy_solver);
    return holds_back ? &amateur : &session->full_strength;
}

static bool open_session(ferry_session *session, const ferry_model *model, ferry_error *error)
{
    model_context *ctx = &session->ctx;
    lineup *team = &session->full_strength;
    if (character_check_skill(session->options.skill, error) ||
        !model_context_open(ctx, model, &session->memory, error) ||
        store_check_kind(ctx, session->options.store, error) ||
        !opponent_open(&session->foe, ctx, &session->options, error) ||
        !thread_pool_open(ctx, session->options.threads, error) ||
        lineup_choose(team, session->options.solver, ctx, error))
        return false;
    session->options.solver = NULL; /* the caller's string need not last */
    session->past.ctx = ctx;
    const ferry_table *table = session->options.table;
    if (table) lineup_lead_with_table(team);
    session_seed_dice(session);
    if ((!table || table_solver_fits(table, ctx)) && position_open(&session->player, ctx, false) &&
        race_open(&session->heat, ctx, &session->options, team_of(session)) &&
        inquiry_open(&session->quest, &session->player, &session->past, &session->heat) &&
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
    report_free(&session->news, &session->memory);
    inquiry_close(&session->quest);
    race_close(&session->heat);
    race_close(&session->foe.heat);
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
    if (ask == session->quest.ask && session->halt != FERRY_STOP_CANCELLED) return;
    inquiry_ask(&session->quest, ask);
    session->halt = FERRY_STOP_PENDING;
    session_publish_quietly(session);
}

ferry_code ferry_session_set_skill(ferry_session *session, ferry_skill skill, ferry_error *error)
{
    if (character_check_skill(skill, error)) return FERRY_BAD_INPUT;
    bool matters = model_declares(&session->ctx, FERRY_MODEL_GAME) ||
                   lineup_has(&session->full_strength, &greedy_solver);
    if (skill == session->options.skill || !matters) return FERRY_OK;
    session_shed_work(session);
    session->options.skill = skill;
    race_field(&session->heat, team_of(session));
    result_clear(inquiry_main(&session->quest));
    session_arrive(session);
    return FERRY_OK;
}

ferry_code ferry_session_set_opponent_skill(ferry_session *session, ferry_skill skill,
                                            ferry_error *error)
{
    opponent *foe = &session->foe;
    if (character_check_skill(skill, error)) return FERRY_BAD_INPUT;
    if (session->options.scripted == FERRY_SCRIPTED_NONE || skill == foe->options.skill)
        return FERRY_OK;
    session_shed_work(session);
    foe->options.skill = foe->fixed.who.skill = skill;
    result_clear(inquiry_main(&session->quest));
    session_arrive(session);
    return FERRY_OK;
}

ferry_code ferry_session_offer_plan(ferry_session *session, const ferry_move *plan, uint32_t length,
                                    ferry_error *error)
{
    if (model_declares(&session->ctx, FERRY_MODEL_GAME))
        return error_set(error, FERRY_BAD_INPUT, "only a puzzle has a plan to keep");
    inquiry_pause(&session->quest);
    search_result offered = {0};
    bool ok = carry_in(&offered, plan, length, &session->player);
    if (ok) inquiry_offer(&session->quest, &offered);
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
    session_shed_work(session);
    inquiry_reopen(&session->quest);
    session_publish_quietly(session);
    return FERRY_OK;
}

void ferry_session_cancel(ferry_session *session)
{
    if (session->halt || inquiry_is_done(&session->quest)) return;
    session_shed_work(session);
    session->halt = FERRY_STOP_CANCELLED;
    session_publish_quietly(session);
}

ferry_code ferry_session_step(ferry_session *session, const ferry_budget *budget,
                              ferry_error *error)
{
    step_budget remaining;
    if (!budget_start(&remaining, budget, &session->memory, error)) return FERRY_BAD_INPUT;
    session->foe.fixed.as_chance = session->quest.heat == &session->heat;
    bool ok = session->halt || inquiry_step(&session->quest, &remaining);
    session->foe.fixed.as_chance = false;
    session->nodes += remaining.spent;
    if (!ok && session_shed_work(session)) {
        session->halt = FERRY_STOP_MEMORY;
        ok = true;
    }
    if (!ok || !publish(session, remaining.stop)) return session_stay(session, error);
    model_report(&session->ctx, NULL);
    return FERRY_OK;
}

const ferry_answer *ferry_session_answer(const ferry_session *session)
{
    return &session->news.answer;
}

const char *ferry_session_plan_name(ferry_session *session, uint32_t index, ferry_error *error)
{
    return report_plan_name(&session->news, &session->player, index, error);
}

const ferry_answer *ferry_session_grade(const ferry_session *session, uint32_t index)
{
    if (index >= session->news.answer.grade_count) return NULL;
    return &session->news.grades.items[index].answer;
}
