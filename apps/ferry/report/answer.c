/* The work that `hint` and `solve` share: ask, run, and choose how to print. */
#include "answer.h"

#include "io/json_out.h"
#include "subject/thinking.h"
#include "verdict.h"

bool answer_find(answer *self, subject *about, uint32_t ask, ferry_error *error)
{
    return subject_session(about, error) && answer_continue(self, about, ask, error);
}

bool answer_continue(answer *self, subject *about, uint32_t ask, ferry_error *error)
{
    ferry_session *session = about->session;
    *self = (answer){.about = about,
                     .found = ferry_session_answer(session),
                     .planned = (ask & FERRY_ASK_PLAN) != 0};
    ferry_session_ask(session, about->options->all ? ask | FERRY_ASK_GRADES : ask);
    return thinking_run(about, &self->seconds, error);
}

const char *answer_next_state(const answer *self, ferry_move move, ferry_error *error)
{
    ferry_position *cursor = self->about->cursor;
    if (!subject_rewind(self->about, error) || ferry_position_play(cursor, move, error))
        return NULL;
    return ferry_position_text(cursor, error);
}

exit_status answer_print(const answer *self, answer_detail detail, ferry_error *error)
{
    const command_options *options = self->about->options;
    if (options->json)
        json_out_print(answer_json(self, error), error);
    else if (subject_is_one_of_many(self->about))
        answer_text_line(self, detail, error);
    else
        answer_text_page(self, detail, error);
    return error->code ? failure_status(error) : verdict_exit_status(self->found);
}
