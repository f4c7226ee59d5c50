#include "player.h"

#include <stdio.h>
#include <stdlib.h>

bool player_open(player *self, const char *source, unsigned level, const char *state)
{
    char params[32];
    snprintf(params, sizeof params, "level=%u", level);
    ferry_model_options options = {.size = sizeof options,
                                   .params = params,
                                   .state = state,
                                   .source = source,
                                   .source_size = strlen(source),
                                   .source_name = "game.txt"};
    *self = (player){0};
    self->model = ferry_model_open(ferry_puzzlescript_type(), &options, &self->error);
    if (self->model) self->position = ferry_position_create(self->model, NULL, &self->error);
    return self->position != NULL;
}

void player_close(player *self)
{
    ferry_position_destroy(self->position);
    ferry_model_close(self->model);
    self->position = NULL;
    self->model = NULL;
}

bool player_press(player *self, const char *input)
{
    ferry_move move = 0;
    return !ferry_position_find_move(self->position, input, &move, &self->error) &&
           !ferry_position_play(self->position, move, &self->error);
}

bool player_has_won(const player *self)
{
    return ferry_position_turn(self->position) == FERRY_END_SOLVED;
}

/* Of a state's text, without the words that may follow the board. */
static size_t board_length(const char *text)
{
    size_t length = 0;
    for (bool in_cell = false; text[length] && (in_cell || text[length] != ' '); length++)
        in_cell = text[length] == '(' || (in_cell && text[length] != ')');
    return length;
}

bool player_sees(player *self, const char *rows)
{
    ferry_position *other = ferry_position_create(self->model, NULL, &self->error);
    bool same = other && !ferry_position_parse(other, rows, &self->error);
    if (same) {
        const char *wanted = ferry_position_text(other, NULL);
        const char *found = ferry_position_text(self->position, NULL);
        same = board_length(wanted) == board_length(found) &&
               memcmp(wanted, found, board_length(found)) == 0;
        size_t at = 0;
        while (!same && wanted[at] == found[at]) at++;
        at = at > 100 ? at - 100 : 0;
        if (!same)
            snprintf(self->error.message, sizeof self->error.message,
                     "from byte %zu, expected\n%.300s\nbut found\n%.300s", at, wanted + at,
                     found + at);
    }
    ferry_position_destroy(other);
    return same;
}

char *read_whole_file(const char *folder, const char *name)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "rb");
    if (!file) return NULL;
    long size = fseek(file, 0, SEEK_END) ? -1 : ftell(file);
    char *text = size < 0 || fseek(file, 0, SEEK_SET) ? NULL : calloc((size_t)size + 1, 1);
    if (text && fread(text, 1, (size_t)size, file) != (size_t)size) text[0] = '\0';
    fclose(file);
    return text;
}

char *read_game(const char *folder, const char *name)
{
    static const char mark[] = "(common)";
    char *text = read_whole_file(folder, name);
    const char *place = text ? strstr(text, mark) : NULL;
    if (!place) return text;
    char *common = read_whole_file(folder, "common.part");
    size_t size = common ? strlen(text) + strlen(common) : 0;
    char *whole = common ? malloc(size) : NULL;
    if (whole)
        snprintf(whole, size, "%.*s%s%s", (int)(place - text), text, common, place + strlen(mark));
    free(common);
    free(text);
    return whole;
}
