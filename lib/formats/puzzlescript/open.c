/* Opening a level: read the game, expand its rules, run the level's opening turn, find what can
 * follow from there, and fit the rules and the states to that. */
#include "model.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/text.h"

#include <ferry/puzzlescript.h>

#include <inttypes.h>

/* Returns 0 after a failure. */
static uint32_t pick_level(const ps_loader *loader, const ps_game *game)
{
    ferry_setup *setup = loader->setup;
    uint32_t count = (uint32_t)game->levels.count;
    if (!text_alike(ferry_setup_text(setup, "level"), "all")) {
        int64_t number = ferry_setup_int(setup, "level", 1, count);
        return setup->context->error.code ? 0 : (uint32_t)number;
    }
    ferry_bookmark *mark = setup->options->bookmark;
    if (!mark || mark->level >= count)
        return ps_mistake(loader, 0, "level=all cannot be used here; give one level's number");
    mark->more = ++mark->level < count;
    ferry_setup_settle(setup, "level", ps_phrase(loader, "%u", (unsigned)mark->level));
    return mark->level;
}

static bool new_position(const ps_loader *loader, const ps_model *model, ps_position *position)
{
    const ps_grid *grid = &model->level.grid;
    size_t objects = model->game.objects.count;
    position->board = ps_planes_new(loader, grid, objects);
    position->checkpoint = ps_planes_new(loader, grid, objects);
    if (!position->board || !position->checkpoint) return false;
    memcpy(position->board, model->level.board, objects * grid->words * sizeof(uint64_t));
    memcpy(position->checkpoint, model->level.board, objects * grid->words * sizeof(uint64_t));
    return true;
}

static bool fit_rules(const ps_loader *loader, ps_model *model, const uint64_t *const *boards,
                      size_t board_count)
{
    model->reach =
        (ps_reach){.game = &model->game, .rules = &model->rules, .grid = &model->level.grid};
    model->program = (ps_program){0};
    return ps_reach_find(loader, &model->reach, boards, board_count) &&
           ps_program_build(loader, &model->reach, &model->program);
}

/* What the opening turn builds and nothing changes later, such as the walls' edges, is then as good
 * as drawn in the level. */
static bool find_start(const ps_loader *loader, ps_model *model)
{
    bool *fired = ps_allocate(loader, model->game.rules.count, sizeof *fired);
    model->fired_at_start = fired;
    if (!fired || !new_position(loader, model, &model->start)) return false;
    if (!model->game.runs_rules_at_start) return true;
    const uint64_t *drawn = model->level.board;
    if (!fit_rules(loader, model, &drawn, 1)) return false;

    ps_machine machine;
    ps_fault fault = PS_FAULT_MEMORY;
    if (ps_machine_open(&machine, &model->program, &model->start, false)) {
        ps_machine_start_level(&machine);
        fault = machine.fault;
        ps_copy_position(&model->program, &model->start, &machine.now);
        memcpy(fired, machine.fired, model->game.rules.count * sizeof *fired);
    }
    if (fault) ps_describe_fault(model, fault, machine.fault_rule, &loader->setup->context->error);
    ps_machine_close(&machine);
    return !fault;
}

/* The model must hold the given state too. If its text is wrong, `parse_state` will say so. */
static bool fit_level(const ps_loader *loader, ps_model *model)
{
    const uint64_t *boards[4] = {model->start.board};
    size_t count = 1;
    if (model->start.saved) boards[count++] = model->start.checkpoint;
    const char *text = loader->setup->options->state;
    ps_position given = {0};
    ps_outcome outcome = PS_AS_IT_LOOKS;
    if (text && !new_position(loader, model, &given)) return false;
    if (text && ps_read_state(&model->level, text, &given, &outcome, NULL)) {
        boards[count++] = given.board;
        if (given.saved) boards[count++] = given.checkpoint;
    }
    return fit_rules(loader, model, boards, count) &&
           ps_packing_plan(loader, &model->reach, &model->packing) && ps_size_states(loader, model);
}

static uint64_t hash_words(uint64_t hash, const uint64_t *words, size_t count)
{
    for (size_t i = 0; i < count; i++) hash = hash_mix64(hash ^ words[i]) + 1;
    return hash;
}

/* A saved table fits while play and the states' bytes stay the same, whatever becomes of comments,
 * sprites, sounds and other levels. */
static void settle_identity(const ps_loader *loader, const ps_model *model)
{
    const ps_game *game = &model->game;
    size_t board = game->objects.count * model->level.grid.words;
    uint64_t switches[] = {
        game->no_action,           game->real_time,          game->needs_player_movement,
        game->runs_rules_at_start, model->level.grid.height, model->level.grid.width};
    uint64_t hash = hash_words(game->logic_hash, switches, COUNT_OF(switches));
    hash = hash_words(hash, model->level.board, board);
    hash = hash_words(hash, model->reach.may, board);
    hash = hash_words(hash, model->reach.must, board);
    for (size_t i = 0; i < game->objects.count; i++) {
        const char *name = game->objects.items[i].name;
        hash = hash_fnv_word(hash_fnv(hash, name, strlen(name) + 1), model->reach.most[i]);
    }
    ferry_setup_settle(loader->setup, "#rules", ps_phrase(loader, "%016" PRIx64, hash));
}

static const char *const *name_rules(const ps_loader *loader, const ps_game *game)
{
    const char **names = (const char **)ps_allocate(loader, game->rules.count + 1, sizeof *names);
    for (size_t i = 0; names && i < game->rules.count; i++) names[i] = game->rules.items[i].name;
    return names;
}

static void create(ferry_setup *setup, ferry_model *out)
{
    const char *file = setup->options->source_name;
    ps_loader loader = {setup, file ? file : "the game"};
    ps_model *model = ps_allocate(&loader, 1, sizeof *model);
    if (!model || !ps_game_read(&loader, &model->game)) return;
    const ps_game *game = &model->game;
    model->file = ps_phrase(&loader, "%.300s", loader.file);
    if (!ps_expand_rules(&loader, game, &model->rules)) return;
    uint32_t number = pick_level(&loader, game);
    if (!number || !ps_level_read(&loader, game, number, &model->level) ||
        !find_start(&loader, model) || !fit_level(&loader, model) ||
        !ps_plan_guidance(&loader, model))
        return;
    settle_identity(&loader, model);
    *out = (ferry_model){
        .flags = FERRY_MODEL_UNIT_COST | FERRY_MODEL_THREAD_SAFE,
        .state_size = (uint32_t)model->state_size,
        .data = model,
        .start = ps_start,
        .status = ps_status,
        .expand = ps_expand,
        .title = ps_phrase(&loader, "%s, level %u", game->title ? game->title : model->file,
                           (unsigned)number),
        .format_state = ps_format_state,
        .parse_state = ps_parse_state,
        .format_move = ps_format_move,
        .parse_move = ps_parse_move,
        .draw = ps_draw,
        .open_scratch = ps_open_scratch,
        .close_scratch = ps_close_scratch,
        .estimate = model->aims.count ? ps_estimate : NULL,
        .atoms = ps_atoms,
        .is_idle = ps_is_idle,
        .rule_names = name_rules(&loader, game),
        .mark_rules = ps_mark_rules,
    };
}

const ferry_model_type *ferry_puzzlescript_type(void)
{
    static const ferry_param params[] = {
        {"level", "1", "which level, from 1, not counting messages; or all"}, {0}};
    static const char *const extensions[] = {".txt", NULL};
    static const ferry_model_type type = {
        .size = sizeof type,
        .flags = FERRY_TYPE_SHAPED_BY_STATE,
        .name = "puzzlescript",
        .version = 1,
        .summary = "A level of a PuzzleScript game",
        .state_notation = "The rows, joined by /. A cell is a legend character, or its objects in "
                          "parentheses: #P(background crate target)#/#..#",
        .move_notation = "up, left, down, right or action; and tick in a real-time game",
        .params = params,
        .create = create,
        .extensions = extensions,
    };
    return &type;
}
