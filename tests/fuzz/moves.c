/* Moves. The head is a bundled model with any parameters. The body is played from its start as a
 * list of moves, and is also tried as the name of one. */
#include "fuzz.h"

#include "subject/move_list.h"

static void try_as_one_move(ferry_position *position, const char *name)
{
    ferry_error error;
    ferry_move move = 0;
    if (ferry_position_find_move(position, name, &move, &error))
        fuzz_refused_by_library(&error);
    else
        REQUIRE(!ferry_position_play(position, move, &error), error.message);
}

/* Even after a refusal, the moves that were recorded lead to where the list stopped. */
static void check_record(const ferry_model *model, const ferry_move *moves, size_t count,
                         const ferry_position *end)
{
    ferry_error error;
    ferry_position *again = fuzz_position(model);
    for (size_t i = 0; i < count; i++)
        REQUIRE(!ferry_position_play(again, moves[i], &error), error.message);
    const char *reached = ferry_position_text(again, NULL);
    REQUIRE(strcmp(reached, ferry_position_text(end, NULL)) == 0, reached);
    ferry_position_destroy(again);
}

bool target_read(const fuzz_input *input)
{
    ferry_error error;
    ferry_model *model = ferry_bundled_open(input->head, NULL, &error);
    if (!model) return fuzz_refused_by_library(&error);
    ferry_position *position = fuzz_position(model);
    ferry_move *moves = calloc(strlen(input->body) + 1, sizeof *moves);
    REQUIRE(moves, "out of memory");
    size_t count = 0;
    const bool accepted = move_list_play(position, input->body, moves, &count, &error) ||
                          fuzz_refused_by_library(&error);
    check_record(model, moves, count, position);
    if (accepted) fuzz_check_position(model, position);
    try_as_one_move(position, input->body);
    free(moves);
    ferry_position_destroy(position);
    ferry_model_close(model);
    return accepted;
}

void target_example(uint64_t seed, FILE *out)
{
    const char *name = fuzz_any_type(&seed)->name;
    ferry_model *model = fuzz_model(name);
    ferry_position *position = fuzz_position(model);
    fprintf(out, "%s\n", name);
    fuzz_walk(position, &seed, out);
    ferry_position_destroy(position);
    ferry_model_close(model);
}
