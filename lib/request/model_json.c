#include "request/model_json.h"

#include "base/compiler.h"
#include "formats/rule_files.h"
#include "request/json_out.h"

#include <ferry/agent.h>

#include <stdlib.h>
#include <string.h>

/* ---- Models ---- */

static json_t *params_json(const ferry_param *params, ferry_error *error)
{
    json_t *array = json_array();
    for (const ferry_param *param = params; param && param->name; param++)
        json_out_append(array,
                        json_pack("{so so* so*}", "name", json_out_text(param->name), "default",
                                  json_out_text(param->fallback), "help",
                                  json_out_text(param->help)),
                        error);
    return array;
}

static json_t *type_json(const ferry_model_type *type, const char *name, const ferry_param *params,
                         ferry_error *error)
{
    return json_pack("{so so* so so* so*}", "name", json_out_text(name), "summary",
                     json_out_text(type->summary), "params", params_json(params, error),
                     "state_notation", json_out_text(type->state_notation), "move_notation",
                     json_out_text(type->move_notation));
}

static void set_if_given(json_t *object, const char *key, const char *text, ferry_error *error)
{
    if (text) json_out_set(object, key, json_out_text(text), error);
}

/* Only opening a rule file tells what it is. */
static json_t *rule_file_json(const bundled_rule_file *rules, ferry_error *error)
{
    model_source source;
    ferry_model *model = source_open(&source, rules->name, NULL, &(source_access){0}, error)
                             ? source_model(&source, NULL, error)
                             : NULL;
    json_t *object = NULL;
    if (model)
        object = json_pack("{ss so* so ss}", "name", rules->name, "summary",
                           json_out_text(model->description ? model->description : model->title),
                           "params", params_json(model->params, error), "file", rules->file_name);
    ferry_model_close(model);
    source_close(&source);
    return object;
}

json_t *model_catalogue_json(const source_access *access, ferry_error *error)
{
    json_t *models = json_array();
    const ferry_model_type *type = NULL;
    for (uint32_t i = 0; (type = source_named_type(access, i)); i++)
        json_out_append(models, type_json(type, type->name, type->params, error), error);
    for (const bundled_rule_file *each = bundled_rule_files; each->name; each++)
        json_out_append(models, rule_file_json(each, error), error);
    return models;
}

static void add_row(json_t *object, const char *list, const char *name, json_t *value,
                    const char *help, ferry_error *error)
{
    if (!json_object_get(object, list)) json_out_set(object, list, json_array(), error);
    json_out_append(json_object_get(object, list),
                    json_pack("{so so* so*}", "name", json_out_text(name), "value", value, "help",
                              json_out_text(help)),
                    error);
}

json_t *model_json(const model_source *source, const ferry_model *model, ferry_position *cursor,
                   ferry_error *error)
{
    static const ferry_model_type untyped = {0};
    const ferry_model_type *type = source->type ? source->type : &untyped;
    const char *name = source->file_name || !source->type ? source->name : type->name;
    const bool game = model->flags & FERRY_MODEL_GAME;
    json_t *object = type_json(type, name, model->params ? model->params : type->params, error);
    json_out_set(object, "kind", json_string(game ? "game" : "puzzle"), error);
    set_if_given(object, "summary", model->description, error);
    set_if_given(object, "title", model->title, error);
    set_if_given(object, "legend", model->legend, error);
    if (!ferry_position_set(cursor, NULL, error))
        set_if_given(object, "start", ferry_position_text(cursor, error), error);
    if (model->player_names[0] && model->player_names[1])
        json_out_set(object, "players",
                     json_pack("[oo]", json_out_text(model->player_names[0]),
                               json_out_text(model->player_names[1])),
                     error);
    for (const ferry_script *each = model->scripts; each && each->name; each++)
        add_row(object, "scripts", each->name, NULL, each->help, error);
    for (const ferry_machine *each = model->machines; each && each->name; each++)
        add_row(object, "machines", each->name, NULL, each->title, error);
    for (const ferry_weight *each = model->weights; each && each->name; each++)
        add_row(object, "weights", each->name, json_out_number(each->value), each->help, error);
    /* A bundled rule file lies nowhere else, and is a good start for one's own. */
    for (const bundled_rule_file *each = bundled_rule_files; each->name; each++)
        if (source->file_name == each->file_name)
            set_if_given(object, "source", source->file.text, error);
    return object;
}

/* ---- Moves ---- */

double model_unit_weight(const ferry_model *model, const ferry_position *position)
{
    if (ferry_position_turn(position) != FERRY_TURN_CHANCE)
        return model->flags & FERRY_MODEL_GAME ? 1 : (double)MAX(model->cost_scale, 1);
    double total = 0;
    for (uint32_t i = 0; i < ferry_position_move_count(position); i++)
        total += (double)ferry_position_move(position, i)->weight;
    return total;
}

void model_add_move(const ferry_position *position, uint32_t index, double unit_weight,
                    json_t *object, ferry_error *error)
{
    const ferry_successor move = *ferry_position_move(position, index);
    const bool by_chance = ferry_position_turn(position) == FERRY_TURN_CHANCE;
    json_out_set(object, "move",
                 json_out_text(ferry_position_move_name(position, move.move, error)), error);
    json_out_set(object, by_chance ? "probability" : "cost",
                 json_out_number((double)move.weight / unit_weight), error);
}

/* ---- Boards ---- */

static json_t *piece_json(const ferry_piece *piece)
{
    static const char *const shapes[] = {
        [FERRY_SHAPE_MARK] = "mark", [FERRY_SHAPE_BLOCK] = "block", [FERRY_SHAPE_DISC] = "disc"};
    static const char *const colours[FERRY_COLOUR_COUNT] = {
        "ink", "blue", "orange", "green", "red", "yellow", "purple", "sky", "grey"};
    return json_pack("{si si si si ss ss so}", "column", (int)piece->column, "row", (int)piece->row,
                     "width", (int)MAX(piece->width, 1U), "height", (int)MAX(piece->height, 1U),
                     "shape", shapes[piece->shape], "colour", colours[piece->colour], "text",
                     json_out_text(piece->text));
}

/* Each row of pixels is one string, with six hexadecimal digits for each. */
static void add_pixels(const ferry_board *board, json_t *picture, ferry_error *error)
{
    const size_t width = (size_t)board->columns * board->cell_pixels;
    char *digits = malloc(6 * width);
    json_t *rows = digits ? json_array() : NULL;
    for (size_t y = 0; rows && y < (size_t)board->rows * board->cell_pixels; y++) {
        for (size_t i = 0; i < 6 * width; i++)
            digits[i] =
                "0123456789abcdef"[board->pixels[y * width + i / 6] >> (20 - i % 6 * 4) & 15];
        json_out_append(rows, json_stringn_nocheck(digits, 6 * width), error);
    }
    free(digits);
    json_out_count(picture, "cell_pixels", board->cell_pixels, error);
    json_out_set(picture, "pixels", rows, error);
}

void model_add_board(const ferry_position *position, json_t *object, ferry_error *error)
{
    const ferry_board *board = ferry_position_board(position, error);
    if (!board || !board->columns) return;
    json_t *pieces = json_array();
    for (uint32_t i = 0; i < board->piece_count; i++)
        json_out_append(pieces, piece_json(&board->pieces[i]), error);
    json_t *picture = json_pack("{si si sb sb so* so}", "columns", (int)board->columns, "rows",
                                (int)board->rows, "lines", (board->flags & FERRY_BOARD_LINES) != 0,
                                "fine", (board->flags & FERRY_BOARD_FINE) != 0, "legend",
                                json_out_text(board->legend), "pieces", pieces);
    if (board->pixels) add_pixels(board, picture, error);
    json_out_set(object, "board", picture, error);
}
