/* Specs. The head is tried as a bundled model with parameters, as a match's player, and as each
 * kind of quantity. The body, if there is one, is the model's file of weights. */
#include "fuzz.h"

#include "play/player_spec.h"
#include "request/quantity.h"
#include "request/weights.h"

#include <math.h>

enum { MOST_WEIGHTS = 48 }; /* of an example */

static bool read_quantity(const char *text)
{
    ferry_error error;
    uint64_t count = 1;
    uint64_t bytes = 1;
    double seconds = 0;
    ferry_skill skill = 0;
    ferry_scripted side = 0;
    int readings = quantity_count(text, 1, INT64_MAX, &count, &error) || fuzz_refused(&error);
    readings += quantity_size(text, &bytes, &error) || fuzz_refused(&error);
    readings += quantity_duration(text, &seconds, &error) || fuzz_refused(&error);
    readings += quantity_skill(text, &skill, &error) || fuzz_refused(&error);
    readings += quantity_scripted(text, &side, &error) || fuzz_refused(&error);
    REQUIRE(count >= 1 && count <= INT64_MAX && bytes >= 1 && bytes <= INT64_MAX, text);
    REQUIRE(isfinite(seconds) && seconds >= 0, text);
    return readings > 0;
}

static bool is_solver(const char *name)
{
    for (uint32_t i = 0; ferry_solver_name(i); i++)
        if (strcmp(ferry_solver_name(i), name) == 0) return true;
    return false;
}

static bool read_player(const char *spec)
{
    ferry_error error;
    command_options player = {0};
    const bool read = player_spec_read(spec, &player, &error) || fuzz_refused(&error);
    REQUIRE(player.threads <= FERRY_MAX_THREADS && isfinite(player.seconds), spec);
    const bool accepted = read && is_solver(player.solver);
    free((void *)player.solver);
    return accepted;
}

/* Figures that pass as parameters or weights must also make a game that can be played. */
static bool open_and_play(const char *spec, const weight_list *weights)
{
    const ferry_model_options options = {
        .size = sizeof options, .weights = weights->items, .weight_count = weights->count};
    ferry_error error;
    ferry_model *model = ferry_bundled_open(spec, &options, &error);
    if (!model) return fuzz_refused_by_library(&error);
    ferry_position *position = fuzz_position(model);
    uint64_t seed = strlen(spec) + weights->count;
    fuzz_walk(position, &seed, NULL);
    fuzz_check_position(model, position);
    ferry_position_destroy(position);
    ferry_model_close(model);
    return true;
}

static bool read_model(const fuzz_input *input)
{
    ferry_error error;
    weight_list weights = {0};
    const bool weighed = input->size == 0 ||
                         weights_read_file(&weights, fuzz_body_as_file(input), &error) ||
                         fuzz_refused(&error);
    const bool accepted = weighed && open_and_play(input->head, &weights);
    weights_free(&weights);
    return accepted;
}

bool target_read(const fuzz_input *input)
{
    const bool is_quantity = read_quantity(input->head);
    const bool is_player = read_player(input->head);
    return read_model(input) || is_quantity || is_player;
}

static bool opens(const ferry_model_type *type, const ferry_model_options *options)
{
    ferry_model *model = ferry_model_open(type, options, NULL);
    const bool opened = model != NULL;
    ferry_model_close(model);
    return opened;
}

static double end_of_range(const ferry_weight *weight, bool upper)
{
    if (weight->least == 0 && weight->most == 0)
        return upper ? FERRY_MAX_WEIGHT : -FERRY_MAX_WEIGHT;
    return upper ? weight->most : weight->least;
}

/* Some weights at the ends of their ranges, which changing bytes would seldom hit. */
static void write_weights(const ferry_model_type *type, const ferry_weight *all, uint64_t *seed,
                          FILE *out)
{
    ferry_weight chosen[MOST_WEIGHTS];
    ferry_model_options options = {.size = sizeof options, .weights = chosen};
    const uint32_t rarity = 2 + fuzz_below(seed, 16);
    for (; all->name && options.weight_count < MOST_WEIGHTS; all++)
        if (fuzz_below(seed, rarity) == 0)
            chosen[options.weight_count++] =
                (ferry_weight){.name = all->name, .value = end_of_range(all, fuzz_below(seed, 2))};
    while (options.weight_count && !opens(type, &options)) options.weight_count--;
    fputc('{', out);
    for (uint32_t i = 0; i < options.weight_count; i++)
        fprintf(out, "%s\"%s\":%.17g", i ? "," : "", chosen[i].name, chosen[i].value);
    fputc('}', out);
}

/* Some parameters are only for a file. */
static bool stands_alone(const ferry_model_type *type, const ferry_param *param)
{
    char text[200];
    snprintf(text, sizeof text, "%s=%s", param->name, param->fallback);
    const ferry_model_options options = {.size = sizeof options, .params = text};
    return opens(type, &options);
}

void target_example(uint64_t seed, FILE *out)
{
    const ferry_model_type *type = fuzz_any_type(&seed);
    char separator = ':';
    fputs(type->name, out);
    for (const ferry_param *param = type->params; param && param->name; param++) {
        if (!param->fallback || !stands_alone(type, param)) continue;
        fprintf(out, "%c%s=%s", separator, param->name, param->fallback);
        separator = ',';
    }
    fputc('\n', out);
    ferry_model *model = fuzz_model(type->name);
    if (model->weights) write_weights(type, model->weights, &seed, out);
    ferry_model_close(model);
}
