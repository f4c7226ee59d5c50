/* Hands models, positions and answers to JavaScript, which builds an object field by field. */
#include "bridge.h"

/* A list's members have a NULL name. A NULL text becomes null. */
IMPORT(view, number) void put_number(const char *name, double number);
IMPORT(view, flag) void put_flag(const char *name, bool flag);
IMPORT(view, text) void put_text(const char *name, const char *text);
IMPORT(view, object) void begin_object(const char *name);
IMPORT(view, list) void begin_list(const char *name);
IMPORT(view, end) void end(void);

static const char *const TURNS[] = {"first", "second", "chance", "solved", "lost", "over"};
static const char *const SHAPES[] = {"mark", "block", "disc"};
static const char *const COLOURS[FERRY_COLOUR_COUNT] = {
    "ink", "blue", "orange", "green", "red", "yellow", "purple", "sky", "grey"};

static void put_count(const char *name, int64_t count)
{
    if (count < 0)
        put_text(name, NULL);
    else
        put_number(name, (double)count);
}

EXPORT(viewModel) void bridge_view_model(const ferry_model *model)
{
    put_text("title", model->title ? model->title : "");
    put_flag("isGame", model->flags & FERRY_MODEL_GAME);
    begin_list("players");
    for (int side = 0; side < 2; side++)
        put_text(NULL, model->player_names[side] ? model->player_names[side] : TURNS[side]);
    end();
}

static void put_piece(const ferry_piece *piece)
{
    begin_object(NULL);
    put_number("column", piece->column);
    put_number("row", piece->row);
    put_number("width", piece->width ? piece->width : 1);
    put_number("height", piece->height ? piece->height : 1);
    put_text("shape", SHAPES[piece->shape]);
    put_text("colour", COLOURS[piece->colour]);
    put_text("text", piece->text);
    end();
}

static void put_board(const ferry_board *board)
{
    if (!board || !board->columns) {
        put_text("board", NULL);
        return;
    }
    begin_object("board");
    put_number("columns", board->columns);
    put_number("rows", board->rows);
    put_flag("lines", board->flags & FERRY_BOARD_LINES);
    put_flag("fine", board->flags & FERRY_BOARD_FINE);
    begin_list("pieces");
    for (uint32_t i = 0; i < board->piece_count; i++) put_piece(&board->pieces[i]);
    end();
    end();
}

/* `spare` is another position of the model, for spelling the states that moves lead to. */
EXPORT(viewPosition)
void bridge_view_position(const ferry_model *model, const ferry_position *position,
                          ferry_position *spare)
{
    const double scale = model->cost_scale ? (double)model->cost_scale : 1;
    put_text("state", ferry_position_text(position, &bridge_error));
    put_text("label", ferry_position_label(position, &bridge_error));
    put_text("turn", TURNS[ferry_position_turn(position)]);
    put_number("payoff", ferry_position_payoff(position));
    put_board(ferry_position_board(position, &bridge_error));
    begin_list("moves");
    for (uint32_t i = 0; i < ferry_position_move_count(position); i++) {
        const ferry_successor *move = ferry_position_move(position, i);
        if (ferry_position_set(spare, ferry_position_next(position, i), &bridge_error)) break;
        begin_object(NULL);
        put_text("name", ferry_position_move_name(position, move->move, &bridge_error));
        put_text("next", ferry_position_text(spare, &bridge_error));
        put_number("weight", (double)move->weight / scale);
        end();
    }
    end();
}

static void put_result(const ferry_answer *answer, const char *move)
{
    put_text("move", move);
    put_text("verdict", ferry_verdict_name(answer->verdict));
    put_flag("optimal", answer->optimal);
    put_count("movesLeft", answer->moves_left);
    put_number("cost", answer->cost);
    put_number("value", answer->value);
    put_flag("estimated", answer->estimated);
}

static void put_grades(const ferry_session *session)
{
    const ferry_position *position = ferry_session_position(session);
    const ferry_answer *grade = NULL;
    begin_list("grades");
    for (uint32_t i = 0; (grade = ferry_session_grade(session, i)); i++) {
        begin_object(NULL);
        put_result(grade, ferry_position_move_name(position, grade->move, &bridge_error));
        end();
    }
    end();
}

EXPORT(viewAnswer) void bridge_view_answer(ferry_session *session)
{
    const ferry_answer *answer = ferry_session_answer(session);
    put_result(answer, answer->move_name);
    put_flag("finished", answer->finished);
    put_text("stop", ferry_stop_name(answer->stop));
    begin_list("plan");
    for (uint32_t i = 0; i < answer->plan_length && !bridge_error.code; i++)
        put_text(NULL, ferry_session_plan_name(session, i, &bridge_error));
    end();
    put_grades(session);
    put_count("undo", answer->undo);
    put_text("reason", answer->reason);
    put_text("solver", answer->solver);
    put_number("leastCost", answer->least_cost);
    put_number("depth", answer->depth);
    put_number("nodes", (double)answer->nodes);
    put_number("peakMemory", (double)answer->peak_memory);
}
