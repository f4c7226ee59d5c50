/* What the player does: keeps a session's position, history and query in step with them. */
#include "search/random_move.h"
#include "session/carry.h"
#include "session/session.h"

void session_arrive(ferry_session *session)
{
    search_result *known = query_main(&session->query);
    if (model_ok(&session->ctx) && result_from_rules(&session->by_rules, &session->player)) {
        if (outcome_is_final(&session->by_rules.result) || known->result.verdict == FERRY_UNKNOWN)
            result_swap(known, &session->by_rules);
    } else {
        result_clear(known);
    }
    if (known->result.verdict == FERRY_UNKNOWN && history_is_dead(&session->past)) {
        known->result = outcome_of_deadlock(false);
        known->assumes = session->past.dead_assumes;
    }
    pattern_policy_restart(&session->patterns);
    session->nodes = 0;
    session->halt = FERRY_STOP_PENDING;
    const bool is_scripted = opponent_has_turn(&session->opponent, session->player.now.turn);
    session->query.sched = is_scripted ? &session->opponent.sched : &session->sched;
    query_restart(&session->query);
    session_publish_quietly(session);
}

/* The player's own moves come before any search: if memory is short, the solvers give theirs. */
static bool place_player(ferry_session *session, const void *state, bool is_new)
{
    query_pause(&session->query);
    for (int attempt = 0; attempt < 2; attempt++) {
        if ((!is_new || history_reserve(&session->past)) && position_set(&session->player, state))
            return true;
        if (!session_close_solvers(session)) break;
    }
    return false;
}

ferry_code session_stay(ferry_session *session, ferry_error *error)
{
    ferry_code code = model_report(&session->ctx, error);
    session_publish_quietly(session);
    return code;
}

static ferry_code jump_to(ferry_session *session, const void *state, bool keep_work,
                          ferry_error *error)
{
    if (!place_player(session, state, true)) return session_stay(session, error);
    if (!keep_work) scheduler_close_solvers(&session->sched);
    history_restart(&session->past, session->player.now.state);
    result_clear(query_main(&session->query));
    session_arrive(session);
    return FERRY_OK;
}

static ferry_code go_forward(ferry_session *session, uint32_t move_index, ferry_error *error)
{
    history *past = &session->past;
    ferry_successor played = *ferry_position_move(&session->player, move_index);
    if (!place_player(session, ferry_position_next(&session->player, move_index), true))
        return session_stay(session, error);
    carry_along(query_main(&session->query), history_state(past, history_now(past)), &played,
                &session->player);
    history_push(past, session->player.now.state);
    session_arrive(session);
    return FERRY_OK;
}

static ferry_code go_back(ferry_session *session, size_t index, ferry_error *error)
{
    history *past = &session->past;
    if (!place_player(session, history_state(past, index), false))
        return session_stay(session, error);
    carry_over(query_main(&session->query), history_state(past, history_now(past)),
               &session->player);
    while (history_now(past) > index) history_pop(past);
    session_arrive(session);
    return FERRY_OK;
}

/* Apart from the solvers' own series, which must not foretell the rolls. */
void session_seed_dice(ferry_session *session)
{
    session->dice.counter = hash_bytes("dice", 4, hash_mix64(session->options.seed));
}

ferry_code ferry_session_reset(ferry_session *session, const void *state, ferry_error *error)
{
    ferry_code code = jump_to(session, state, false, error);
    if (!code) session_seed_dice(session);
    return code;
}

ferry_code ferry_session_play(ferry_session *session, ferry_move move, ferry_error *error)
{
    if (position_is_idle(&session->player, move)) return FERRY_OK;
    uint32_t index = 0;
    if (!position_index_of(&session->player, move, &index))
        return model_report(&session->ctx, error);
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
    const expanded_state *now = &session->player.now;
    if (now->turn != FERRY_TURN_CHANCE || now->successors.out.count == 0)
        return error_set(error, FERRY_BAD_INPUT, "chance has no move to make here");
    *move = now->successors.out.items[draw_by_likelihood(&now->successors, &session->dice)].move;
    return model_ok(&session->ctx) ? FERRY_OK : model_report(&session->ctx, error);
}

/* Chance's roll, or the script's choice. */
static ferry_code play_one_automatic(ferry_session *session, ferry_move_observer observer,
                                     void *user, ferry_error *error)
{
    ferry_move move = 0;
    if (session->player.now.turn == FERRY_TURN_CHANCE) {
        const ferry_code code = ferry_session_roll(session, &move, error);
        if (code) return code;
    } else {
        ferry_session_ask(session, session->query.terms.ask); /* which lifts a cancel */
        const ferry_code code = ferry_session_step(session, NULL, error);
        if (code) return code;
        if (session->published.answer.stop == FERRY_STOP_MEMORY) return error_no_memory(error);
        move = session->published.answer.move;
    }
    if (observer && observer(user, move))
        return error_set(error, FERRY_SYSTEM, "the observer refused a move");
    return ferry_session_play(session, move, error);
}

ferry_code ferry_session_play_automatic(ferry_session *session, ferry_move_observer observer,
                                        void *user, ferry_error *error)
{
    enum { MAX_ROLLS = 100 }; /* chance may have endless turns */
    const size_t first = history_now(&session->past);
    const random_stream dice = session->dice;
    ferry_code code = FERRY_OK;
    for (int rolls = 0; !code && ferry_position_move_count(&session->player); rolls++) {
        const bool is_scripted = ferry_session_is_scripts_turn(session);
        if (!is_scripted && (session->player.now.turn != FERRY_TURN_CHANCE || rolls == MAX_ROLLS))
            break;
        code = play_one_automatic(session, observer, user, error);
        if (is_scripted) break;
    }
    if (!code) return FERRY_OK;
    session->dice = dice;
    if (history_now(&session->past) > first) (void)go_back(session, first, NULL);
    return code;
}

/* Of the moves that lead to `state`, the hint if that is one; the count if there is none. */
static uint32_t move_leading_to(const ferry_session *session, const void *state)
{
    const ferry_position *player = &session->player;
    uint32_t count = ferry_position_move_count(player);
    uint32_t found = count;
    for (uint32_t i = 0; i < count; i++)
        if (states_equal(&session->ctx, ferry_position_next(player, i), state) &&
            (found == count ||
             ferry_position_move(player, i)->move == session->published.answer.move))
            found = i;
    return found;
}

ferry_code ferry_session_set_state(ferry_session *session, const void *state, ferry_error *error)
{
    if (!state) return error_set(error, FERRY_BAD_INPUT, "the state is NULL");
    if (states_equal(&session->ctx, session->player.now.state, state)) return FERRY_OK;
    uint32_t move = move_leading_to(session, state);
    if (move < ferry_position_move_count(&session->player)) return go_forward(session, move, error);
    for (size_t i = history_now(&session->past); i-- > 0;)
        if (states_equal(&session->ctx, history_state(&session->past, i), state))
            return go_back(session, i, error);
    return jump_to(session, state, true, error);
}
