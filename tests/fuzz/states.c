/* States. The head is a bundled model with any parameters, and the body a state of it. The head
 * "rule file" stands for one with no notation of its own, whose states are any JSON. */
#include "fuzz.h"

#include <ferry/lua.h>

static const char RULE_FILE[] = "return { start = {}, solved = function() return false end, "
                                "moves = function(state, emit) emit('stay', copy(state)) end }";

static ferry_model *open_for(const char *spec, const char *state, ferry_error *error)
{
    ferry_model_options options = {.size = sizeof options, .state = state};
    if (strcmp(spec, "rule file") != 0) return ferry_bundled_open(spec, &options, error);
    options.source = RULE_FILE;
    options.source_size = sizeof RULE_FILE - 1;
    return ferry_model_open(ferry_lua_type(), &options, error);
}

/* A state that Ferry has printed must bring back the same rules when it is typed in. */
static void check_reopening(const char *spec, const ferry_model *model,
                            const ferry_position *position)
{
    ferry_error error;
    ferry_model *again = open_for(spec, ferry_position_text(position, NULL), &error);
    REQUIRE(again, error.message);
    REQUIRE(strcmp(again->identity, model->identity) == 0, again->identity);
    ferry_model_close(again);
}

bool target_read(const fuzz_input *input)
{
    ferry_error error;
    ferry_model *model = open_for(input->head, input->body, &error);
    if (!model) return fuzz_refused_by_library(&error);
    ferry_position *position = fuzz_position(model);
    const bool accepted =
        !ferry_position_parse(position, input->body, &error) || fuzz_refused_by_library(&error);
    if (accepted) {
        fuzz_check_position(model, position);
        check_reopening(input->head, model, position);
    }
    ferry_position_destroy(position);
    ferry_model_close(model);
    return accepted;
}

void target_example(uint64_t seed, FILE *out)
{
    const char *name = fuzz_any_type(&seed)->name;
    ferry_model *model = fuzz_model(name);
    ferry_position *position = fuzz_position(model);
    fuzz_walk(position, &seed, NULL);
    fprintf(out, "%s\n%s", name, ferry_position_text(position, NULL));
    ferry_position_destroy(position);
    ferry_model_close(model);
}
