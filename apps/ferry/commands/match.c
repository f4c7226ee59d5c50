/* ferry match: two players against each other. */
#include "play/match.h"
#include "play/player_spec.h"
#include "request/quantity.h"

#include <stdlib.h>

enum { OWN_FIRST, OWN_SECOND, OWN_GAMES, OWN_FIXED_SIDES, OWN_OPENING, OWN_MAX_MOVES };
enum { DEFAULT_GAMES = 100, DEFAULT_MOST_MOVES = 1000, LARGEST_COUNT = 1000000 };

static const command_option own_options[] = {
    {"first", 0, OPTION_OWN + OWN_FIRST, "a player (default: auto)", "SPEC"},
    {"second", 0, OPTION_OWN + OWN_SECOND, "the other (default: random)", "SPEC"},
    {"games", 0, OPTION_OWN + OWN_GAMES, "how many to play (default: 100)", "N"},
    {"fixed-sides", 0, OPTION_OWN + OWN_FIXED_SIDES, "--first has the first side in every game",
     NULL},
    {"opening", 0, OPTION_OWN + OWN_OPENING, "start each game with N random moves", "N"},
    {"max-moves", 0, OPTION_OWN + OWN_MAX_MOVES, "a longer game is a draw (default: 1000)", "N"},
    {0}};

static bool read_count(const command_options *options, int own, uint64_t least, uint64_t *count,
                       ferry_error *error)
{
    const char *text = options->own[own];
    return !text || quantity_count(text, least, LARGEST_COUNT, count, error) ||
           failure_locate(error, "--%s", own_options[own].name);
}

static bool read_player(const command_options *options, int own, match_player *player,
                        ferry_error *error)
{
    if (options->own[own]) player->spec = options->own[own];
    player->options = *options;
    player->options.memory -= options->memory / 2;
    return player_spec_read(player->spec, &player->options, error) ||
           failure_locate(error, "%s", player->option);
}

static bool read_terms(const command_options *options, match *series, ferry_error *error)
{
    series->fixed_sides = options->own[OWN_FIXED_SIDES] != NULL;
    return read_count(options, OWN_GAMES, 1, &series->games, error) &&
           read_count(options, OWN_OPENING, 0, &series->opening_moves, error) &&
           read_count(options, OWN_MAX_MOVES, 1, &series->most_moves, error) &&
           read_player(options, OWN_FIRST, &series->players[0], error) &&
           read_player(options, OWN_SECOND, &series->players[1], error);
}

static bool check_playable(const command_context *context, ferry_error *error)
{
    if (!context_is_game(context))
        return failure_set(error, FERRY_BAD_INPUT,
                           "%.200s is a puzzle, and a match needs a two-player game",
                           context->source.name);
    return ferry_position_move_count(context->position) > 0 ||
           failure_set(error, FERRY_BAD_INPUT, "the game is already over in that state");
}

static exit_status run(const command_options *options, ferry_error *error)
{
    command_context context = {0};
    match series = {
        &context,
        {{.option = "--first", .spec = "auto"}, {.option = "--second", .spec = "random"}},
        .games = DEFAULT_GAMES,
        .most_moves = DEFAULT_MOST_MOVES};
    if (read_terms(options, &series, error) &&
        context_open(&context, options, WITHOUT_SESSION, error) &&
        check_playable(&context, error) && match_play(&series, error))
        match_print(&series, error);
    for (size_t i = 0; i < 2; i++) free((void *)series.players[i].options.solver);
    context_close(&context);
    return failure_status(error);
}

const command cmd_match = {
    .name = "match",
    .summary = "two computer players against each other",
    .details =
        "Plays a series of games, with sides alternating, and gives the first player's score "
        "with a 95% confidence interval. A SPEC is a solver that `ferry list` names, then "
        "any of nodes, time, skill, threads, memory, script and against after a colon; "
        "against=script counts on the other player to follow its script. Budgets are for each "
        "move; a player that has none gets --time and --nodes, or else 100 ms.",
    .examples = "  ferry match tictactoe --first minimax:nodes=2000 --second random\n"
                "  ferry match connect4 --first auto:skill=normal --second auto:skill=easy\n"
                "  ferry match pig:target=10 --first auto:time=1s --games 10 --fixed-sides\n",
    .groups = GROUP_POSITION | GROUP_BUDGET | GROUP_JSON,
    .own_options = own_options,
    .run = run,
};
