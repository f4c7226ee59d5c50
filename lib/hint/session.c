/* The public handle: follows the player, and keeps the inquiry on their position. */
#include "agent/greedy.h"
#include "core/crew.h"
#include "core/sized.h"
#include "core/store.h"
#include "hint/carry.h"
#include "hint/opponent.h"
#include "hint/patterns.h"
#include "hint/report.h"
#include "hint/skill.h"
#include "hint/table_solver.h"
#include "search/random_move.h"

struct ferry_session {
    heap memory;
    rules game;
    ferry_session_options options;
    ferry_position player;
    history past;
    random_stream dice;
    lineup full_strength;
    race heat;
    opponent foe;
    inquiry quest;
    report news;
    finding by_rules;
    uint64_t nodes;
    /* Why steps do nothing at this position: a cancel, or no room even to put its questions. */
    ferry_stop halt;
};

static ferry_stop stop_of(const ferry_session *session, ferry_stop unfinished)
{
    if (session->halt) return session->halt;
    if (!inquiry_is_done(&session->quest)) return unfinished;
    return session->quest.starved ? FERRY_STOP_MEMORY : FERRY_STOP_DONE;
}

/* Drops the solvers' work, and keeps what they found. Gives whether memory was all that lacked. */
static bool shed_work(ferry_session *session)
{
    bool lacked_memory = rules_lack_memory(&session->game);
    if (lacked_memory) session->game.context.error.code = FERRY_OK;
    inquiry_pause(&session->quest);
    race_dismiss(&session->heat);
    race_dismiss(&session->foe.heat);
    return lacked_memory;
}

static bool publish(ferry_session *session, ferry_stop unfinished)
{
    bool ok = report_write(&session->news, &session->quest);
    if (!ok) {
        if (shed_work(session)) session->halt = FERRY_STOP_MEMORY;
        ok = report_write(&session->news, &session->quest) || rules_lack_memory(&session->game);
    }
    session->news.answer.stop = stop_of(session, unfinished);
    session->news.answer.finished = session->halt || inquiry_is_done(&session->quest);
    session->news.answer.nodes = session->nodes;
    if (!lineup_has(&session->full_strength, &greedy_solver))
        session->news.answer.against = opponent_faced(&session->foe, session->player.now.turn);
    return ok;
}

/* For calls that must not fail any more. A fault of the model shows again at the next step. */
static void publish_quietly(ferry_session *session)
{
    publish(session, FERRY_STOP_PENDING);
    rules_report(&session->game, NULL);
}

/* The player has moved, and the main finding has been made to fit. */
static void arrive(ferry_session *session)
{
    finding *known = inquiry_main(&session->quest);
    if (rules_ok(&session->game) && judge_by_rules(&session->by_rules, &session->player)) {
        if (outcome_is_final(&session->by_rules.result) || known->result.verdict == FERRY_UNKNOWN)
            finding_swap(known, &session->by_rules);
    } else {
        finding_clear(known);
    }
    if (known->result.verdict == FERRY_UNKNOWN && history_is_spoilt(&session->past))
        known->result = outcome_of_deadlock(false);
    session->nodes = 0;
    session->halt = FERRY_STOP_PENDING;
    const bool is_scripted = opponent_has_turn(&session->foe, session->player.now.turn);
    session->quest.heat = is_scripted ? &session->foe.heat : &session->heat;
    inquiry_restart(&session->quest);
    publish_quietly(session);
}

/* The player's own moves come before any search: if memory is short, the solvers give theirs. */
static bool place_player(ferry_session *session, const void *state, bool is_new)
{
    inquiry_pause(&session->quest);
    for (int attempt = 0; attempt < 2; attempt++) {
        if ((!is_new || history_reserve(&session->past)) && position_set(&session->player, state))
            return true;
        if (!shed_work(session)) break;
    }
    return false;
}

static ferry_code stay(ferry_session *session, ferry_error *error)
{
    ferry_code code = rules_report(&session->game, error);
    publish_quietly(session);
    return code;
}

static ferry_code jump_to(ferry_session *session, const void *state, bool keep_work,
                          ferry_error *error)
{
    if (!place_player(session, state, true)) return stay(session, error);
    if (!keep_work) race_dismiss(&session->heat);
    history_restart(&session->past, session->player.now.state);
    finding_clear(inquiry_main(&session->quest));
    arrive(session);
    return FERRY_OK;
}

static ferry_code go_forward(ferry_session *session, uint32_t move_index, ferry_error *error)
{
    history *past = &session->past;
    ferry_successor played = *ferry_position_move(&session->player, move_index);
    if (!place_player(session, ferry_position_next(&session->player, move_index), true))
        return stay(session, error);
    carry_along(inquiry_main(&session->quest), history_state(past, history_now(past)), &played,
                &session->player);
    history_push(past, session->player.now.state);
    arrive(session);
    return FERRY_OK;
}

static ferry_code go_back(ferry_session *session, size_t index, ferry_error *error)
{
    history *past = &session->past;
    if (!place_player(session, history_state(past, index), false)) return stay(session, error);
    carry_over(inquiry_main(&session->quest), history_state(past, history_now(past)),
               &session->player);
    while (history_now(past) > index) history_pop(past);
    arrive(session);
    return FERRY_OK;
}

/* Apart from the solvers' own series, which must not foretell the rolls. */
static void seed_dice(ferry_session *session)
{
    session->dice.counter = hash_bytes("dice", 4, hash_mix64(session->options.seed));
}

ferry_code ferry_session_reset(ferry_session *session, const void *state, ferry_error *error)
{
    ferry_code code = jump_to(session, state, false, error);
    if (!code) seed_dice(session);
    return code;
}

ferry_code ferry_session_play(ferry_session *session, ferry_move move, ferry_error *error)
{
    uint32_t index = 0;
    if (!position_index_of(&session->player, move, &index))
        return rules_report(&session->game, error);
    return go_forward(session, index, error);
}

ferry_code ferry_session_undo(ferry_session *session, ferry_error *error)
{
    size_t now = history_now(&session->past);
    if (now == 0) return error_set(error, FERRY_BAD_INPUT, "there is no move to take back");
    return go_back(session, now - 1, error);
}

ferry_code ferry_session_roll(ferry_session *session, ferry_move *move, ferry_error *error)
{
    const standing *now = &session->player.now;
    if (now->turn != FERRY_TURN_CHANCE || now->successors.out.count == 0)
        return error_set(error, FERRY_BAD_INPUT, "chance has no move to make here");
    *move = now->successors.out.items[draw_by_likelihood(&now->successors, &session->dice)].move;
    return rules_ok(&session->game) ? FERRY_OK : rules_report(&session->game, error);
}

/* Of the moves that lead to `state`, the hint if that is one; the count if there is none. */
static uint32_t move_leading_to(const ferry_session *session, const void *state)
{
    const ferry_position *player = &session->player;
    uint32_t count = ferry_position_move_count(player);
    uint32_t found = count;
    for (uint32_t i = 0; i < count; i++)
        if (rules_same(&session->game, ferry_position_next(player, i), state) &&
            (found == count || ferry_position_move(player, i)->move == session->news.answer.move))
            found = i;
    return found;
}

ferry_code ferry_session_set_state(ferry_session *session, const void *state, ferry_error *error)
{
    if (!state) return error_set(error, FERRY_BAD_INPUT, "the state is NULL");
    if (rules_same(&session->game, session->player.now.state, state)) return FERRY_OK;
    uint32_t move = move_leading_to(session, state);
    if (move < ferry_position_move_count(&session->player)) return go_forward(session, move, error);
    for (size_t i = history_now(&session->past); i-- > 0;)
        if (rules_same(&session->game, history_state(&session->past, i), state))
            return go_back(session, i, error);
    return jump_to(session, state, true, error);
}

static ferry_code check_skill(ferry_skill skill, ferry_error *error)
{
    if (skill >= FERRY_SKILL_PERFECT && skill <= FERRY_SKILL_HARD) return FERRY_OK;
    return error_set(error, FERRY_BAD_INPUT, "no skill has the code %d", (int)skill);
}

static const lineup *team_of(const ferry_session *session)
{
    static const lineup amateur = {{{&skill_solver, .share = 1}}, 1};
    bool holds_back = session->options.skill != FERRY_SKILL_PERFECT &&
                      rules_declare(&session->game, FERRY_MODEL_GAME) &&
                      !lineup_has(&session->full_strength, &greedy_solver);
    return holds_back ? &amateur : &session->full_strength;
}

static bool open_session(ferry_session *session, const ferry_model *model, ferry_error *error)
{
    rules *game = &session->game;
    lineup *team = &session->full_strength;
    if (check_skill(session->options.skill, error) ||
        !rules_open(game, model, &session->memory, error) ||
        store_check_kind(game, session->options.store, error) ||
        !opponent_open(&session->foe, game, &session->options, error) ||
        !crew_open(game, session->options.threads, error) ||
        lineup_choose(team, session->options.solver, game, error))
        return false;
    session->options.solver = NULL; /* the caller's string need not last */
    session->past.game = game;
    const ferry_table *table = session->options.table;
    if (table) lineup_lead_with_table(team);
    seed_dice(session);
    if ((!table || table_solver_fits(table, game)) &&
        position_open(&session->player, game, false) &&
        race_open(&session->heat, game, &session->options, team_of(session)) &&
        inquiry_open(&session->quest, &session->player, &session->past, &session->heat) &&
        history_reserve(&session->past)) {
        history_restart(&session->past, session->player.now.state);
        arrive(session);
        return true;
    }
    rules_report(game, error);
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
    finding_free(&session->by_rules, &session->memory);
    report_free(&session->news, &session->memory);
    inquiry_close(&session->quest);
    race_close(&session->heat);
    race_close(&session->foe.heat);
    history_free(&session->past);
    position_close(&session->player);
    crew_close(&session->game);
    rules_close(&session->game);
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
    publish_quietly(session);
}

ferry_code ferry_session_set_skill(ferry_session *session, ferry_skill skill, ferry_error *error)
{
    if (check_skill(skill, error)) return FERRY_BAD_INPUT;
    bool matters = rules_declare(&session->game, FERRY_MODEL_GAME) ||
                   lineup_has(&session->full_strength, &greedy_solver);
    if (skill == session->options.skill || !matters) return FERRY_OK;
    shed_work(session);
    session->options.skill = skill;
    race_field(&session->heat, team_of(session));
    finding_clear(inquiry_main(&session->quest));
    arrive(session);
    return FERRY_OK;
}

ferry_code ferry_session_set_opponent_skill(ferry_session *session, ferry_skill skill,
                                            ferry_error *error)
{
    opponent *foe = &session->foe;
    if (check_skill(skill, error)) return FERRY_BAD_INPUT;
    if (session->options.scripted == FERRY_SCRIPTED_NONE || skill == foe->options.skill)
        return FERRY_OK;
    shed_work(session);
    foe->options.skill = foe->fixed.who.skill = skill;
    finding_clear(inquiry_main(&session->quest));
    arrive(session);
    return FERRY_OK;
}

ferry_code ferry_session_offer_plan(ferry_session *session, const ferry_move *plan, uint32_t length,
                                    ferry_error *error)
{
    if (rules_declare(&session->game, FERRY_MODEL_GAME))
        return error_set(error, FERRY_BAD_INPUT, "only a puzzle has a plan to keep");
    inquiry_pause(&session->quest);
    finding offered = {0};
    bool ok = carry_in(&offered, plan, length, &session->player);
    if (ok) inquiry_offer(&session->quest, &offered);
    finding_free(&offered, &session->memory);
    if (!ok) return stay(session, error);
    publish_quietly(session);
    return FERRY_OK;
}

ferry_code ferry_session_use_patterns(ferry_session *session, const ferry_patterns *patterns,
                                      ferry_error *error)
{
    if (!patterns) return error_set(error, FERRY_BAD_INPUT, "the pattern databases are NULL");
    if (!patterns_attach(patterns, &session->game)) return rules_report(&session->game, error);
    shed_work(session);
    publish_quietly(session);
    return FERRY_OK;
}

void ferry_session_cancel(ferry_session *session)
{
    if (session->halt || inquiry_is_done(&session->quest)) return;
    shed_work(session);
    session->halt = FERRY_STOP_CANCELLED;
    publish_quietly(session);
}

ferry_code ferry_session_step(ferry_session *session, const ferry_budget *budget,
                              ferry_error *error)
{
    meter gauge;
    if (!meter_start(&gauge, budget, &session->memory, error)) return FERRY_BAD_INPUT;
    session->foe.fixed.as_chance = session->quest.heat == &session->heat;
    bool ok = session->halt || inquiry_step(&session->quest, &gauge);
    session->foe.fixed.as_chance = false;
    session->nodes += gauge.spent;
    if (!ok && shed_work(session)) {
        session->halt = FERRY_STOP_MEMORY;
        ok = true;
    }
    if (!ok || !publish(session, gauge.stop)) return stay(session, error);
    rules_report(&session->game, NULL);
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
