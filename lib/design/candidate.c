#include "design/candidate.h"

#include "base/param_range.h"

void candidate_init(candidate *self, const ferry_generator_options *options, heap *memory)
{
    *self = (candidate){.options = options, .memory = memory, .miss = INFINITY};
}

static void drop_model(candidate *self)
{
    ferry_position_destroy(self->position);
    ferry_model_close(self->opened);
    self->position = NULL;
    self->model = self->opened = NULL;
}

void candidate_free(candidate *self)
{
    if (!self->memory) return;
    drop_model(self);
    LIST_FREE(self->memory, &self->params);
    text_free(&self->text);
}

static bool use_model(candidate *self, const ferry_model *model, ferry_error *error)
{
    if (model == self->model) return true;
    const ferry_position_options options = {
        .size = sizeof options, .past_goal = 1, .host = self->options->host};
    drop_model(self);
    self->position = ferry_position_create(model, &options, error);
    if (self->position) self->model = model;
    return self->position != NULL;
}

/* With the candidate's own parameters, if it has any. */
static bool open_model(candidate *self, const char *state, ferry_error *error)
{
    ferry_model_options options = *self->options->model_options;
    options.state = state;
    if (self->params.count) options.params = self->params.items;
    drop_model(self);
    ferry_model *model = ferry_model_open(self->options->type, &options, error);
    const bool ok = model && use_model(self, model, error);
    self->opened = model;
    return ok;
}

bool candidate_open(candidate *self, bool has_range, uint32_t index, ferry_error *error)
{
    const ferry_model_options *given = self->options->model_options;
    if (has_range) {
        const size_t room = strlen(given->params) + 1;
        if (!LIST_RESIZE(self->memory, &self->params, 2 * room)) return !error_no_memory(error);
        param_range_pick(given->params, index, self->params.items, self->params.items + room);
    }
    return (self->options->type ? open_model(self, given->state, error)
                                : use_model(self, self->options->model, error)) &&
           (!given->state || !ferry_position_parse(self->position, given->state, error));
}

bool candidate_copy(candidate *self, const candidate *from, const void *state, ferry_error *error)
{
    return use_model(self, from->model, error) && !ferry_position_set(self->position, state, error);
}

/* What a callback has written to the candidate's text; NULL if it failed. */
static const char *take_text(candidate *self, model_context *ctx, ferry_error *error)
{
    const char *text = model_ok(ctx) ? text_string(&self->text) : NULL;
    if (!text && model_ok(ctx)) context_lack_memory(&ctx->context);
    if (!text) model_report(ctx, error);
    return text;
}

bool candidate_make(candidate *self, const candidate *from, level_maker *make, uint64_t seed,
                    ferry_error *error)
{
    const ferry_model_type *type = self->options->type;
    model_context *ctx = from->position->ctx;
    text_begin(&self->text, self->memory);
    make(&ctx->context, candidate_state(from), seed, &self->text);
    const char *text = take_text(self, ctx, error);
    if (!text) return false;
    if (!LIST_RESIZE(self->memory, &self->params, from->params.count))
        return !error_no_memory(error);
    if (from->params.count) memcpy(self->params.items, from->params.items, from->params.count);

    const bool needs_own = from->params.count || (type && type->flags & FERRY_TYPE_SHAPED_BY_STATE);
    if ((needs_own ? open_model(self, text, error) : use_model(self, from->model, error)) &&
        !ferry_position_parse(self->position, text, error))
        return true;
    if (error->code == FERRY_BAD_INPUT)
        error_set(error, FERRY_BAD_MODEL, "the model dealt a level that it cannot read%s: %s",
                  type ? "" : " (it may need its type, to open a model for each)", error->message);
    return false;
}

bool candidate_go_to_goal(candidate *self, ferry_error *error)
{
    model_context *ctx = self->position->ctx;
    if (!ctx->model.goal) return true;
    void *goal = state_new(ctx);
    if (goal) ctx->model.goal(&ctx->context, goal);
    const bool ok = goal && model_ok(ctx) ? !ferry_position_set(self->position, goal, error)
                                          : !model_report(ctx, error);
    state_free(ctx, goal);
    return ok;
}

bool candidate_play_at_random(candidate *self, random_stream *random, ferry_error *error)
{
    ferry_position *position = self->position;
    const uint32_t count = ferry_position_move_count(position);
    const uint32_t first = random_below(random, count);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t index = (first + i) % count;
        if (model_turn(position->ctx, ferry_position_next(position, index)) != FERRY_END_LOST)
            return !ferry_position_play(position, ferry_position_move(position, index)->move,
                                        error);
    }
    return model_ok(position->ctx) || !model_report(position->ctx, error);
}

/* A state's text and not its bytes, which mean something else in each level's model. Par tells
 * apart most levels whose parameters change the goal and not the start. */
bool candidate_hash(candidate *self, uint32_t *hash, ferry_error *error)
{
    model_context *ctx = self->position->ctx;
    text_begin(&self->text, self->memory);
    model_format_state(ctx, model_representative(ctx, candidate_state(self)), &self->text);
    const char *text = take_text(self, ctx, error);
    const uint64_t salt = self->params.count ? (uint64_t)self->level.moves_left : 0;
    if (text) *hash = (uint32_t)hash_bytes(text, strlen(text), hash_mix64(salt));
    return text != NULL;
}

bool candidate_describe(candidate *self, ferry_error *error)
{
    model_context *ctx = self->position->ctx;
    ferry_level *level = &self->level;
    level->model = self->model;
    level->state = candidate_state(self);
    level->text = ferry_position_text(self->position, error);
    level->params = self->params.count ? self->params.items + self->params.count / 2 : NULL;
    if (!level->text || !ctx->model.format_level) return level->text != NULL;
    text_begin(&self->text, self->memory);
    ctx->model.format_level(&ctx->context, level->state, &self->text);
    level->file_text = take_text(self, ctx, error);
    return level->file_text != NULL;
}
