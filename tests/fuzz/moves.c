/* Moves. The head is a bundled model with any parameters. The body is played from its start as a
 * list of moves, and is also tried as the name of one. */
#include "fuzz.h"

static void try_as_one_move(ferry_position *position, const char *name)
{
    ferry_error error;
    ferry_move move = 0;
    if (ferry_position_find_move(position, name, &move, &error))
        fuzz_refused_by_library(&error);
    else
        REQUIRE(!ferry_position_play(position, move, &error), error.message);
}

bool target_read(const fuzz_input *input)
{
    ferry_error error;
    ferry_model *model = ferry_bundled_open(input->head, NULL, &error);
    if (!model) return fuzz_refused_by_library(&error);
    ferry_position *position = fuzz_position(model);
    uint32_t count = 0;
    ferry_position *start = fuzz_position(model);
    const ferry_move *moves = ferry_position_read_moves(start, input->body, &count, &error);
    const bool accepted = moves || fuzz_refused_by_library(&error);
    for (uint32_t i = 0; moves && i < count; i++)
        REQUIRE(!ferry_position_play(position, moves[i], &error), error.message);
    if (accepted) fuzz_check_position(model, position);
    try_as_one_move(position, input->body);
    ferry_position_destroy(start);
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
