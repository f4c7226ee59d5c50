/* Saved tables and pattern databases. The head names one of a few small models, and the body is
 * the file. It is tried as it is, and then with its size and checksum put right, as a forger would
 * have them; only the second reading counts as accepted or refused. */
#include "fuzz.h"

#include "session/fixtures/rules.h"
#include "table/table_format.h"

#include <ferry/render.h>

#define PATTERNS "patterns"

enum { STATES_ASKED = 48, SEARCH_NODES = 200 };
/* Offsets, from lib/table/README.md. */
enum { TABLE_SIZE_AT = 16, PATTERNS_CHECKSUM_AT = 8, PATTERNS_CHECKED_FROM = 16, WORD = 8 };

/* Among them are costs, states of varying size, symmetry, cycles and chance. */
static const char *const NAMES[] = {
    "stairs", "nim", "dice", "river", "jugs", "hanoi:discs=2,pegs=4", PATTERNS};

static const char DICE[] = "digraph { a [turn=1] b [turn=chance] c [turn=2] w [payoff=1] "
                           "l [payoff=-2] a -> {b l} b -> {a c w} c -> {a b w} }";

typedef struct solved_model {
    const ferry_model *model;
    ferry_space *space;
} solved_model;

static const ferry_model *open_model(const char *name)
{
    const ferry_model_options dice = {
        .size = sizeof dice, .source = DICE, .source_size = sizeof DICE - 1};
    if (strcmp(name, "stairs") == 0) return &stairs_model;
    if (strcmp(name, "nim") == 0) return &nim_model;
    if (strcmp(name, "dice") == 0) return ferry_model_open(ferry_dot_type(), &dice, NULL);
    return fuzz_model(strcmp(name, PATTERNS) == 0 ? "tiles:size=3x2" : name);
}

/* Each is solved once, and kept. NULL if there is none of that name. */
static const solved_model *find_model(const char *name)
{
    static solved_model all[COUNT_OF(NAMES)];
    size_t index = 0;
    while (index < COUNT_OF(NAMES) && strcmp(NAMES[index], name) != 0) index++;
    if (index == COUNT_OF(NAMES)) return NULL;
    solved_model *own = &all[index];
    if (own->model) return own;
    const ferry_space_options options = {.size = sizeof options,
                                         .flags = FERRY_SPACE_SOLVE | FERRY_SPACE_SYMMETRY};
    ferry_error error;
    own->model = open_model(name);
    own->space = ferry_space_create(own->model, &options, &error);
    REQUIRE(own->space && !ferry_space_step(own->space, NULL, &error), error.message);
    return own;
}

/* A session may find that a table lies, but any plan that it gives is legal. */
static void check_session(const ferry_model *model, const ferry_table *table,
                          const ferry_patterns *patterns)
{
    const ferry_session_options options = {.size = sizeof options, .table = table};
    const ferry_budget budget = {.size = sizeof budget, .nodes = SEARCH_NODES};
    ferry_error error;
    ferry_session *session = ferry_session_create(model, &options, &error);
    REQUIRE(session, error.message);
    if (patterns) REQUIRE(!ferry_session_use_patterns(session, patterns, &error), error.message);
    ferry_session_ask(session, FERRY_ASK_PLAN | FERRY_ASK_GRADES);
    if (ferry_session_step(session, &budget, &error)) fuzz_refused(&error);
    const ferry_answer *answer = ferry_session_answer(session);
    ferry_position *position = fuzz_position(model);
    for (uint32_t i = 0; i < answer->plan_length; i++)
        REQUIRE(!ferry_position_play(position, answer->plan[i], &error), error.message);
    ferry_position_destroy(position);
    ferry_session_destroy(session);
}

/* Its moves are legal, and where it gives a distance, that falls. */
static void check_hint(ferry_table *table, ferry_position *position)
{
    ferry_error error;
    ferry_table_hint hint = {.size = sizeof hint};
    ferry_table_hint next = {.size = sizeof next};
    if (ferry_table_lookup(table, ferry_position_state(position), &hint, &error)) {
        fuzz_refused(&error);
    } else if (hint.has_move) {
        REQUIRE(!ferry_position_play(position, hint.move, &error), error.message);
        if (hint.moves_left > 0 &&
            !ferry_table_lookup(table, ferry_position_state(position), &next, NULL))
            REQUIRE(next.moves_left == hint.moves_left - 1, "a hint brings the end no nearer");
    }
}

static bool read_table(const solved_model *solved, const unsigned char *file, size_t size)
{
    ferry_error error;
    ferry_table *table = ferry_table_open(solved->model, file, size, NULL, &error);
    if (!table) return fuzz_refused(&error);
    ferry_position *position = fuzz_position(solved->model);
    ferry_node node = {.size = sizeof node};
    for (uint32_t id = 0; id < STATES_ASKED && !ferry_space_node(solved->space, id, &node, NULL);
         id++) {
        REQUIRE(!ferry_position_set(position, node.state, &error), error.message);
        check_hint(table, position);
    }
    check_session(solved->model, table, NULL);
    ferry_position_destroy(position);
    ferry_table_close(table);
    return true;
}

static ferry_patterns *new_patterns(const ferry_model *model)
{
    ferry_error error;
    ferry_patterns *patterns = ferry_patterns_create(model, NULL, &error);
    REQUIRE(patterns, error.message);
    return patterns;
}

static bool read_patterns(const solved_model *solved, const unsigned char *file, size_t size)
{
    ferry_error error;
    ferry_patterns *patterns = new_patterns(solved->model);
    const bool accepted =
        !ferry_patterns_load(patterns, file, size, &error) || fuzz_refused(&error);
    if (accepted) {
        REQUIRE(!ferry_patterns_step(patterns, NULL, &error), error.message);
        check_session(solved->model, NULL, patterns);
    } else {
        REQUIRE(ferry_patterns_status(patterns)->finished == 0, error.message);
    }
    ferry_patterns_destroy(patterns);
    return accepted;
}

static void repair_table(unsigned char *file, size_t size)
{
    if (size < TABLE_HEADER_SIZE) return;
    table_put_number(file + TABLE_SIZE_AT, WORD, size);
    table_put_number(file + size - WORD, WORD, table_checksum(file, size - WORD));
}

static void repair_patterns(unsigned char *file, size_t size)
{
    if (size < PATTERNS_CHECKED_FROM) return;
    table_put_number(file + PATTERNS_CHECKSUM_AT, WORD,
                     table_hash(0, file + PATTERNS_CHECKED_FROM, size - PATTERNS_CHECKED_FROM));
}

bool target_read(const fuzz_input *input)
{
    const solved_model *solved = find_model(input->head);
    if (!solved || input->size == 0) return false;
    const bool is_patterns = strcmp(input->head, PATTERNS) == 0;
    unsigned char *file = malloc(input->size); /* with no zero after it to hide a long read */
    REQUIRE(file, "out of memory");
    memcpy(file, input->body, input->size);
    (is_patterns ? read_patterns : read_table)(solved, file, input->size);
    (is_patterns ? repair_patterns : repair_table)(file, input->size);
    const bool accepted = (is_patterns ? read_patterns : read_table)(solved, file, input->size);
    free(file);
    return accepted;
}

static int32_t write_to(void *out, const void *bytes, size_t size)
{
    return fwrite(bytes, 1, size, out) != size;
}

void target_example(uint64_t seed, FILE *out)
{
    const char *name = NAMES[fuzz_below(&seed, COUNT_OF(NAMES))];
    const solved_model *solved = find_model(name);
    ferry_error error;
    fprintf(out, "%s\n", name);
    if (strcmp(name, PATTERNS) != 0) {
        REQUIRE(!ferry_table_write(solved->space, NULL, write_to, out, &error), error.message);
        return;
    }
    ferry_patterns *patterns = new_patterns(solved->model);
    REQUIRE(!ferry_patterns_step(patterns, NULL, &error), error.message);
    REQUIRE(!ferry_patterns_write(patterns, write_to, out, &error), error.message);
    ferry_patterns_destroy(patterns);
}
