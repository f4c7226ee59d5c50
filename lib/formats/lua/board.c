#include "board.h"

#include "base/spelling.h"
#include "base/utf8.h"
#include "interpreter.h"

static const char *const colours[FERRY_COLOUR_COUNT] = {
    "ink", "blue", "orange", "green", "red", "yellow", "purple", "sky", "grey"};
static const char *const shapes[] = {"mark", "block", "disc"};

typedef struct drawing {
    lua_State *lua;
    ferry_board *out;
    uint32_t column, row;   /* of the next cell */
    uint32_t columns, rows; /* covered so far */
} drawing;

static void set_text(ferry_piece *piece, const char *text, size_t length)
{
    if (length >= sizeof piece->text) length = utf8_cut(text, sizeof piece->text - 1);
    memcpy(piece->text, text, length);
}

/* Takes the next cell, and draws the piece there unless it is a mark with no text. */
static void place(drawing *self, ferry_piece piece)
{
    piece.column = self->column++;
    piece.row = self->row;
    const uint32_t right = piece.column + (piece.width ? piece.width : 1);
    const uint32_t bottom = piece.row + (piece.height ? piece.height : 1);
    if (right > FERRY_MAX_BOARD_SIDE || bottom > FERRY_MAX_BOARD_SIDE)
        call_limits_stop(self->lua, "a board is past the limit of 1024 cells a side");
    if (right > self->columns) self->columns = right;
    if (bottom > self->rows) self->rows = bottom;
    if (piece.text[0] || piece.shape != FERRY_SHAPE_MARK) ferry_board_add(self->out, &piece);
}

static void place_text(drawing *self, const char *text, size_t length)
{
    ferry_piece piece = {0};
    const int only = length == 1 ? *text : 0;
    if (only == '#') piece = (ferry_piece){.shape = FERRY_SHAPE_BLOCK, .colour = FERRY_GREY};
    if (only == '.')
        self->out->flags |= FERRY_BOARD_LINES;
    else if (only != ' ')
        set_text(&piece, text, length);
    place(self, piece);
}

/* A character to a cell, and a line to a row. */
static void place_lines(drawing *self)
{
    const char *text = lua_tostring(self->lua, -1);
    for (size_t length = 1; *text; text += length) {
        for (length = 1; utf8_is_continuation(text[length]);) length++;
        if (*text == '\n' && text[1]) {
            self->row++;
            self->column = 0;
        } else if (*text != '\n' && *text != '\r') {
            place_text(self, text, length);
        }
    }
}

/* The place among `names` of the value on top of the stack. */
static int32_t choice(lua_State *lua, const char *field, const char *const *names, size_t count)
{
    const char *name = lua_isstring(lua, -1) ? lua_tostring(lua, -1) : luaL_typename(lua, -1);
    if (spelling_alike(name, "gray")) name = "grey";
    for (size_t i = 0; i < count; i++)
        if (spelling_alike(name, names[i])) return (int32_t)i;
    lua_pushfstring(lua, "a cell's %s cannot be \"%s\"; it is one of %s", field, name, names[0]);
    for (size_t i = 1; i < count; i++) {
        lua_pushfstring(lua, ", %s", names[i]);
        lua_concat(lua, 2);
    }
    return lua_error(lua);
}

static uint32_t extent(lua_State *lua, const char *field)
{
    const lua_Integer cells = lua_tointeger(lua, -1);
    if (cells < 1 || cells > FERRY_MAX_BOARD_SIDE)
        luaL_error(lua, "a cell's %s must be a whole number from 1 to %d", field,
                   FERRY_MAX_BOARD_SIDE);
    return (uint32_t)cells;
}

/* { "X", colour = "red", shape = "disc", width = 2, height = 1 } */
static ferry_piece read_piece(lua_State *lua)
{
    ferry_piece piece = {0};
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        const bool is_first = lua_isinteger(lua, -2) && lua_tointeger(lua, -2) == 1;
        const char *field = lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : "?";
        if (is_first || strcmp(field, "text") == 0) {
            const char *text = lua_tostring(lua, -1);
            if (!text) luaL_error(lua, "a cell's text must be a string or a number");
            if (text) set_text(&piece, text, strlen(text));
        } else if (strcmp(field, "colour") == 0 || strcmp(field, "color") == 0) {
            piece.colour = choice(lua, field, colours, COUNT_OF(colours));
        } else if (strcmp(field, "shape") == 0) {
            piece.shape = choice(lua, field, shapes, COUNT_OF(shapes));
        } else if (strcmp(field, "width") == 0) {
            piece.width = extent(lua, field);
        } else if (strcmp(field, "height") == 0) {
            piece.height = extent(lua, field);
        } else {
            luaL_error(lua,
                       "a cell has no field `%s`; it has text, colour, shape, width and height",
                       field);
        }
    }
    return piece;
}

static void place_cell(drawing *self)
{
    lua_State *lua = self->lua;
    size_t length = 0;
    const char *text = lua_tolstring(lua, -1, &length);
    if (text)
        place_text(self, text, length);
    else if (lua_istable(lua, -1))
        place(self, read_piece(lua));
    else if (!lua_toboolean(lua, -1))
        place(self, (ferry_piece){0});
    else if (lua_isboolean(lua, -1))
        place(self, (ferry_piece){.shape = FERRY_SHAPE_BLOCK, .colour = FERRY_YELLOW, .text = "*"});
    else
        luaL_error(lua, "a cell of the board cannot be a %s", luaL_typename(lua, -1));
}

/* The greatest place in the list on top of the stack, which may have holes. */
static lua_Integer last_place(lua_State *lua)
{
    lua_Integer last = 0;
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1))
        if (lua_isinteger(lua, -2) && lua_tointeger(lua, -2) > last) last = lua_tointeger(lua, -2);
    if (last > FERRY_MAX_BOARD_SIDE)
        call_limits_stop(lua, "a board is past the limit of 1024 cells a side");
    return last;
}

static void place_row(drawing *self)
{
    for (lua_Integer i = 1, last = last_place(self->lua); i <= last; i++, lua_pop(self->lua, 1)) {
        lua_rawgeti(self->lua, -1, i);
        place_cell(self);
    }
}

/* Whether the list on top of the stack is a single row: it has a cell that could not be a row. */
static bool is_one_row(lua_State *lua)
{
    bool found = false;
    for (lua_Integer i = 1, last = last_place(lua); i <= last && !found; i++, lua_pop(lua, 1)) {
        const int type = lua_rawgeti(lua, -1, i);
        found = type == LUA_TNUMBER || type == LUA_TBOOLEAN;
        if (type != LUA_TTABLE) continue;
        for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1))
            found |= lua_type(lua, -2) == LUA_TSTRING;
    }
    return found;
}

static void place_rows(drawing *self)
{
    lua_State *lua = self->lua;
    for (lua_Integer i = 1, last = last_place(lua); i <= last; i++, lua_pop(lua, 1)) {
        const int type = lua_rawgeti(lua, -1, i);
        if (type == LUA_TSTRING) place_lines(self);
        if (type == LUA_TTABLE) place_row(self);
        if (type == LUA_TFUNCTION) luaL_error(lua, "a row of the board cannot be a function");
        self->row++;
        self->column = 0;
    }
}

static void read_option(drawing *self, const char *name, uint32_t flag)
{
    if (lua_getfield(self->lua, -1, name) != LUA_TNIL)
        self->out->flags = (self->out->flags & ~flag) | (lua_toboolean(self->lua, -1) ? flag : 0);
    lua_pop(self->lua, 1);
}

static int board_job(lua_State *lua)
{
    drawing *self = interpreter_of(lua)->call.argument;
    self->lua = lua;
    const int type = interpreter_ask(interpreter_of(lua), RULE_BOARD);
    if (type == LUA_TSTRING) {
        place_lines(self);
        return 0;
    }
    if (type != LUA_TTABLE) return interpreter_refuse_result(lua, "a string or a list of rows");
    if (is_one_row(lua))
        place_row(self);
    else
        place_rows(self);
    read_option(self, "lines", FERRY_BOARD_LINES);
    read_option(self, "fine", FERRY_BOARD_FINE);
    return 0;
}

void rule_board_draw(ferry_context *context, const void *state, ferry_board *out)
{
    drawing self = {.out = out, .columns = 1, .rows = 1};
    /* Pieces must fit as they are added, and the size is known only after the last. */
    out->columns = out->rows = FERRY_MAX_BOARD_SIDE;
    interpreter_run(context, RULE_BOARD, board_job, state, &self);
    out->columns = self.columns;
    out->rows = self.rows;
}
