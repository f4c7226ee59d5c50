/* Whose skill applies: the session's own, or that of its scripted side. */
#include "session/session.h"

static void forget_answer(ferry_session *session)
{
    result_clear(query_main(&session->query));
    session_arrive(session);
}

ferry_code ferry_session_set_skill(ferry_session *session, ferry_skill skill, ferry_error *error)
{
    if (character_check_skill(skill, error)) return FERRY_BAD_INPUT;
    const bool matters =
        model_declares(&session->ctx, FERRY_MODEL_GAME) || session->sched.is_policy;
    if (skill == session->options.skill || !matters) return FERRY_OK;
    session_close_solvers(session);
    session->options.skill = skill;
    session_apply_skill(session);
    forget_answer(session);
    return FERRY_OK;
}

static ferry_code set_scripts_skill(ferry_session *session, ferry_skill skill, ferry_error *error)
{
    scripted_opponent *opponent = &session->opponent;
    if (character_check_skill(skill, error)) return FERRY_BAD_INPUT;
    if (session->options.scripted == FERRY_SCRIPTED_NONE || skill == opponent->options.skill)
        return FERRY_OK;
    session_close_solvers(session);
    opponent->options.skill = opponent->fixed.who.skill = skill;
    forget_answer(session);
    return FERRY_OK;
}

ferry_code ferry_session_set_opponent_skill(ferry_session *session, ferry_skill skill,
                                            ferry_error *error)
{
    const ferry_code code = set_scripts_skill(session, skill, error);
    if (!code) session->options.opponent_skill = skill;
    return code;
}

ferry_code ferry_session_set_difficulty(ferry_session *session, ferry_skill skill,
                                        ferry_error *error)
{
    if (ferry_session_set_opponent_skill(session, skill, error)) return FERRY_BAD_INPUT;
    const bool searches_against_script =
        session->options.scripted != FERRY_SCRIPTED_NONE && !session->sched.is_policy;
    return ferry_session_set_skill(session, searches_against_script ? FERRY_SKILL_PERFECT : skill,
                                   error);
}

ferry_code ferry_session_set_movers_skill(ferry_session *session, ferry_skill skill,
                                          ferry_error *error)
{
    if (ferry_session_is_scripts_turn(session)) return set_scripts_skill(session, skill, error);
    if (ferry_session_set_skill(session, skill, error)) return FERRY_BAD_INPUT;
    return set_scripts_skill(session, session->options.opponent_skill, error);
}

ferry_skill ferry_session_hint_skill(const ferry_session *session)
{
    return ferry_session_is_scripts_turn(session) ? session->options.opponent_skill
                                                  : FERRY_SKILL_PERFECT;
}
