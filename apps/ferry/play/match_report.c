/* A match's result, for people and as JSON. */
#include "match.h"

#include "io/json_print.h"
#include "io/terminal.h"

#include <inttypes.h>
#include <math.h>

/* The first player's share of the points, a draw being half a win. */
typedef struct score {
    double share, low, high;
} score;

/* Wilson's 95% interval, which stays sound near 0 and 1. It takes the variance to be that of games
 * without draws, so draws make it err on the wide side. */
static score score_of(const match *self)
{
    const double z = 1.959964;
    const double games = (double)self->played;
    const double points = (double)self->players[0].wins + (double)self->draws / 2;
    const double centre = (points + z * z / 2) / (games + z * z);
    const double reach = z * sqrt(points * (games - points) / games + z * z / 4) / (games + z * z);
    return (score){points / games, fmax(centre - reach, 0), fmin(centre + reach, 1)};
}

static json_t *player_json(const match_player *player)
{
    return json_pack("{so sI sI so}", "spec", json_out_text(player->spec), "moves",
                     (json_int_t)player->moves, "nodes", (json_int_t)player->nodes, "seconds",
                     json_out_rounded(player->seconds));
}

static json_t *match_json(const match *self, ferry_error *error)
{
    const score result = score_of(self);
    json_t *object = json_object();
    json_out_set(object, "first", json_integer((json_int_t)self->players[0].wins), error);
    json_out_set(object, "second", json_integer((json_int_t)self->players[1].wins), error);
    json_out_set(object, "draws", json_integer((json_int_t)self->draws), error);
    json_out_set(object, "games", json_integer((json_int_t)self->played), error);
    json_out_set(object, "capped", json_integer((json_int_t)self->capped), error);
    json_out_set(object, "distinct", json_integer((json_int_t)self->distinct), error);
    json_out_set(object, "score", json_out_rounded(result.share), error);
    json_out_set(object, "interval",
                 json_pack("[oo]", json_out_rounded(result.low), json_out_rounded(result.high)),
                 error);
    json_out_set(object, "payoff", json_out_rounded(self->payoff / (double)self->played), error);
    if (self->played < self->games)
        json_out_set(object, "stopped", json_string(ferry_stop_name(FERRY_STOP_CANCELLED)), error);
    json_out_set(object, "stats",
                 json_pack("{so so}", "first", player_json(&self->players[0]), "second",
                           player_json(&self->players[1])),
                 error);
    return object;
}

static void print_player(const match_player *player, int width)
{
    const double moves = fmax((double)player->moves, 1);
    const uint64_t nodes = (uint64_t)((double)player->nodes / moves);
    fputs("  ", stdout);
    terminal_column(STYLE_STRONG, player->spec, width);
    printf(" %7s won", terminal_count(player->wins).text);
    terminal_line(stdout, STYLE_FAINT, "   (%s node%s and %.3g ms a move)",
                  terminal_count(nodes).text, terminal_plural(nodes),
                  player->seconds * 1e3 / moves);
}

static void print_cautions(const match *self)
{
    if (self->capped)
        printf("%s of the draws reached the cap of %s move%s.\n", terminal_count(self->capped).text,
               terminal_count(self->most_moves).text, terminal_plural(self->most_moves));
    if (self->distinct * 2 <= self->played)
        terminal_line(
            stdout, STYLE_DOUBTFUL,
            "Most games were repeats (%s distinct), so the interval says little: try --opening 4.",
            terminal_count(self->distinct).text);
    if (self->played < self->games) puts("The match was interrupted.");
}

static void print_text(const match *self)
{
    const match_player *players = self->players;
    const char *title = self->context->model->title;
    if (title) terminal_print(stdout, STYLE_STRONG, "%s: ", title);
    printf("%s game%s, sides %s, seed %" PRIu64 "\n\n", terminal_count(self->played).text,
           terminal_plural(self->played), self->fixed_sides ? "fixed" : "alternating",
           self->context->options->seed);
    const int width = (int)fmax(terminal_width(players[0].spec), terminal_width(players[1].spec));
    print_player(&players[0], width);
    print_player(&players[1], width);
    printf("  %*s %7s drawn\n\n", width, "", terminal_count(self->draws).text);
    const score result = score_of(self);
    terminal_line(stdout, STYLE_PLAIN, "%s scores %.1f%%; with 95%% confidence, %.1f%% to %.1f%%.",
                  players[0].spec, 100 * result.share, 100 * result.low, 100 * result.high);
    print_cautions(self);
}

bool match_print(const match *self, ferry_error *error)
{
    if (!self->played)
        return failure_set(error, FERRY_PAST_LIMIT, "the match was interrupted in its first game");
    if (self->context->options->json) return json_out_print(match_json(self, error), error);
    print_text(self);
    return true;
}
