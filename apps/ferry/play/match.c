/* Each player has a session of its own. A third, the referee, rolls the dice and draws the opening
 * moves. Each game has new seeds for all three, so that games are independent. */
#include "match.h"

#include "base/hash.h"
#include "context/runner.h"
#include "io/terminal.h"

#include <stdlib.h>

enum { REFEREE = 2, SEEDS_PER_GAME };

typedef struct game {
    match *series;
    ferry_session *referee;
    size_t starter;     /* the player who has the model's first side */
    uint64_t signature; /* a hash of the moves */
} game;

static uint64_t seed_of(const match *self, uint64_t role)
{
    const uint64_t spread =
        UINT64_C(0x9E3779B97F4A7C15); /* keeps neighbouring seeds' games apart */
    return self->context->options->seed * spread + self->played * SEEDS_PER_GAME + role;
}

/* A player's own side is never the scripted one, or the script would play in its place. */
static ferry_scripted scripted_for(const match_player *player, const ferry_model *model,
                                   bool moves_first)
{
    const ferry_scripted wish = player->options.scripted;
    const bool by_default = moves_first && (model->flags & FERRY_MODEL_SCRIPTED_SECOND);
    if (wish ? wish == FERRY_SCRIPTED_NONE : !by_default) return FERRY_SCRIPTED_NONE;
    return moves_first ? FERRY_SCRIPTED_SECOND : FERRY_SCRIPTED_FIRST;
}

/* What a player worked out in one game would make it stronger in the next, unless it was already
 * playing perfectly. Only then is the work kept, which spares solving a game again and again. */
static bool prepare_player(match *self, size_t index, bool moves_first, ferry_error *error)
{
    match_player *player = &self->players[index];
    command_options options = player->options;
    options.seed = seed_of(self, index);
    options.scripted = scripted_for(player, self->context->model, moves_first);
    options.opponent = &self->players[!index].options;
    if (!player->session || player->guessed ||
        ferry_session_scripted(player->session) != options.scripted) {
        ferry_session_destroy(player->session);
        player->session = context_new_session(self->context, &options, error);
        player->guessed = false;
    }
    if (!player->session) return failure_locate(error, "%s", player->option);
    return !ferry_session_set_state(player->session, ferry_position_state(self->context->position),
                                    error);
}

static bool search(match_player *player, ferry_move *move, ferry_error *error)
{
    double seconds = 0;
    if (!runner_session(player->session, &player->options, &seconds, error)) return false;
    const ferry_answer *found = ferry_session_answer(player->session);
    player->guessed |= !found->optimal || player->options.skill != FERRY_SKILL_PERFECT;
    player->moves++;
    player->nodes += found->nodes;
    player->seconds += seconds;
    *move = found->move;
    return found->has_move || failure_set(error, FERRY_PAST_LIMIT, "%s has no move, as %s",
                                          player->option, runner_stop_cause(found->stop));
}

static bool choose(const game *now, ferry_move *move, ferry_error *error)
{
    const ferry_turn turn = ferry_position_turn(ferry_session_position(now->referee));
    if (turn == FERRY_TURN_CHANCE) return !ferry_session_roll(now->referee, move, error);
    if (ferry_session_history_length(now->referee) >= now->series->opening_moves)
        return search(&now->series->players[now->starter ^ (turn == FERRY_TURN_SECOND)], move,
                      error);
    if (ferry_session_step(now->referee, NULL, error)) return false;
    *move = ferry_session_answer(now->referee)->move;
    return true;
}

static bool play_move(game *now, ferry_error *error)
{
    const match_player *players = now->series->players;
    ferry_move move = 0;
    if (!choose(now, &move, error)) return false;
    now->signature = hash_fnv_word(now->signature, move) + 1;
    return !ferry_session_play(now->referee, move, error) &&
           !ferry_session_play(players[0].session, move, error) &&
           !ferry_session_play(players[1].session, move, error);
}

static void record(const game *now)
{
    match *self = now->series;
    const ferry_position *end = ferry_session_position(now->referee);
    const double payoff = ferry_position_payoff(end) * (now->starter ? -1 : 1);
    if (payoff == 0)
        self->draws++;
    else
        self->players[payoff < 0].wins++;
    self->capped += ferry_position_move_count(end) > 0;
    self->payoff += payoff;
    self->played++;
}

static bool play_out(game *now, ferry_error *error)
{
    match *self = now->series;
    if (ferry_session_reset(now->referee, ferry_position_state(self->context->position), error) ||
        !prepare_player(self, 0, now->starter == 0, error) ||
        !prepare_player(self, 1, now->starter == 1, error))
        return false;
    const ferry_position *board = ferry_session_position(now->referee);
    for (uint64_t i = 0; i < self->most_moves && ferry_position_move_count(board); i++)
        if (!play_move(now, error) || runner_interrupted()) return false;
    record(now);
    return true;
}

static bool play_game(match *self, uint64_t *signature, ferry_error *error)
{
    const ferry_session_options at_random = {.size = sizeof at_random,
                                             .solver = "random",
                                             .scripted = FERRY_SCRIPTED_NONE,
                                             .seed = seed_of(self, REFEREE)};
    game now = {self, ferry_session_create(self->context->model, &at_random, error),
                .starter = self->fixed_sides ? 0 : self->played % 2};
    now.signature = (uint64_t)now.starter << 63;
    const bool finished = now.referee && play_out(&now, error);
    ferry_session_destroy(now.referee);
    *signature = now.signature;
    return finished;
}

static int compare_signatures(const void *left_item, const void *right_item)
{
    const uint64_t left = *(const uint64_t *)left_item;
    const uint64_t right = *(const uint64_t *)right_item;
    return (left > right) - (left < right);
}

static uint64_t count_distinct(uint64_t *signatures, size_t count)
{
    qsort(signatures, count, sizeof *signatures, compare_signatures);
    uint64_t distinct = 0;
    for (size_t i = 0; i < count; i++) distinct += i == 0 || signatures[i] != signatures[i - 1];
    return distinct;
}

static void show_progress(const match *self)
{
    if (!terminal_is_live(stderr)) return;
    fputs(TERMINAL_ERASE_LINE, stderr);
    terminal_print(stderr, STYLE_FAINT, "Game %s of %s (Ctrl-C stops)",
                   terminal_count(self->played + 1).text, terminal_count(self->games).text);
}

bool match_play(match *self, ferry_error *error)
{
    uint64_t *signatures = calloc(self->games, sizeof *signatures);
    if (!signatures) return failure_of_memory(error);
    do show_progress(self);
    while (play_game(self, &signatures[self->played], error) && self->played < self->games);
    if (terminal_is_live(stderr)) fputs(TERMINAL_ERASE_LINE, stderr);
    self->distinct = count_distinct(signatures, self->played);
    free(signatures);
    for (size_t i = 0; i < 2; i++) ferry_session_destroy(self->players[i].session);
    return !error->code;
}
