/* Sokoban's moves in words: their names, and the walk that each stands for. */
#include "sokoban.h"

static const char *const WAY_NAMES[SOKOBAN_WAYS] = {"left", "up", "right", "down"};
static const char STEP_LETTERS[] = "lurd", PUSH_LETTERS[] = "LURD";

void sokoban_format_move(ferry_context *context, const void *state, ferry_move move,
                         ferry_text *out)
{
    (void)state;
    const sokoban_rules *rules = context->data;
    if (!rules->counts_steps) {
        const sokoban_square *box = &rules->squares[move / SOKOBAN_WAYS];
        ferry_text_add_char(out, 'r');
        ferry_text_add_int(out, box->row + 1);
        ferry_text_add_char(out, 'c');
        ferry_text_add_int(out, box->column + 1);
        ferry_text_add_char(out, '-');
    }
    ferry_text_add(out, WAY_NAMES[move % SOKOBAN_WAYS]);
}

int32_t sokoban_parse_step(ferry_context *context, const void *state, const char *text,
                           ferry_move *move)
{
    (void)context;
    (void)state;
    for (*move = 0; *move < SOKOBAN_WAYS; ++*move)
        if (scan_take(&text, PUSH_LETTERS[*move])) return !scan_peek(&text);
    return false;
}

/* Spells a shortest walk between two cells that are connected, and returns its length. The search
 * starts from the far end, so that the ways it leaves behind read forwards. */
static size_t spell_walk(const sokoban_rules *rules, sokoban_marks *marks, sokoban_cell from,
                         sokoban_cell to, char *letters)
{
    uint8_t onward[SOKOBAN_MOST_FLOOR] = {0};
    sokoban_cell queue[SOKOBAN_MOST_FLOOR] = {to};
    marks->at[to] = SOKOBAN_WALKED;
    for (size_t done = 0, count = 1; done < count; done++) {
        for (uint32_t way = 0; way < SOKOBAN_WAYS; way++) {
            sokoban_cell next = rules->squares[queue[done]].next[way];
            if (marks->at[next] != SOKOBAN_FREE) continue;
            marks->at[next] = SOKOBAN_WALKED;
            onward[next] = (uint8_t)sokoban_opposite(way);
            queue[count++] = next;
        }
    }
    size_t length = 0;
    for (; from != to; from = rules->squares[from].next[onward[from]])
        letters[length++] = STEP_LETTERS[onward[from]];
    return length;
}

void sokoban_describe_move(ferry_context *context, const void *state, ferry_move move,
                           ferry_fields *out)
{
    const sokoban_rules *rules = context->data;
    const sokoban_cell *cells = state;
    uint32_t way = move % SOKOBAN_WAYS;
    sokoban_marks marks;
    sokoban_mark_boxes(rules, cells, &marks);
    char letters[SOKOBAN_MOST_FLOOR + 1] = "";
    if (rules->counts_steps) {
        bool pushes = marks.at[rules->squares[cells[0]].next[way]] == SOKOBAN_BLOCKED;
        letters[0] = (pushes ? PUSH_LETTERS : STEP_LETTERS)[way];
    } else {
        sokoban_cell behind = rules->squares[move / SOKOBAN_WAYS].next[sokoban_opposite(way)];
        letters[spell_walk(rules, &marks, cells[0], behind, letters)] = PUSH_LETTERS[way];
    }
    ferry_fields_part(out, "lurd", letters);
}
