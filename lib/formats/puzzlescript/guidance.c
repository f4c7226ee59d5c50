/* What steers a search: an estimate taken from the win conditions, and atoms.
 *
 * The estimate adds up how far each unmet thing is from what it should be on, and how far the
 * player is from the nearest. Rules may move anything any distance, so it proves nothing. */
#include "model.h"

/* Planes of the scratch's `work`. */
enum { UNMET, SPARE, PLAYERS, REACHED, FRONTIER, GOALS };

/* A game that is won by a rule aims for what that rule names, as in `[ Player Exit ] -> win`. */
static bool add_aim_of_rule(const ps_loader *loader, ps_model *model, const ps_source_rule *rule)
{
    const ps_game *game = &model->game;
    ps_condition aim = {PS_SOME, PS_NONE, PS_NONE};
    for (uint32_t cell = rule->cells.first; cell < rule->cells.end; cell++) {
        ps_span left = game->cells.items[cell].sides[0];
        for (uint32_t i = left.first; i < left.end && aim.place == PS_NONE; i++)
            if (game->mentions.items[i].modifier != PS_NO)
                *(aim.subject == PS_NONE ? &aim.subject : &aim.place) =
                    game->mentions.items[i].name;
    }
    return aim.place == PS_NONE || PS_PUSH(loader, &model->aims, aim);
}

/* Whether something other than the player may turn up where it is not at first. */
static bool can_be_fetched(const ps_model *model, uint32_t index)
{
    const ps_grid *grid = &model->level.grid;
    const ps_name *name = &model->game.names.items[index];
    for (uint32_t word = 0; index != model->game.player && word < grid->words; word++)
        if (ps_named(grid, model->reach.may, name, word) &
            ~ps_named(grid, model->start.board, name, word))
            return true;
    return false;
}

bool ps_plan_guidance(const ps_loader *loader, ps_model *model)
{
    const ps_game *game = &model->game;
    const ps_grid *grid = &model->level.grid;
    for (size_t i = 0; i < game->conditions.count; i++)
        if (!PS_PUSH(loader, &model->aims, game->conditions.items[i])) return false;
    for (size_t i = 0; model->aims.count == 0 && i < model->program.instructions.count; i++) {
        const ps_instruction *each = &model->program.instructions.items[i];
        if (each->commands & PS_WIN &&
            !add_aim_of_rule(loader, model, &game->rules.items[each->source]))
            return false;
    }
    model->open_cells = ps_planes_new(loader, grid, 1);
    model->place_is_loose = ps_allocate(loader, model->aims.count, sizeof(bool));
    if (!model->open_cells || !model->place_is_loose) return false;
    for (size_t i = 0; i < model->aims.count; i++) {
        const ps_condition *aim = &model->aims.items[i];
        model->place_is_loose[i] = aim->place != PS_NONE && can_be_fetched(model, aim->place) &&
                                   !can_be_fetched(model, aim->subject);
    }
    for (uint32_t word = 0; word < grid->words; word++)
        model->open_cells[word] =
            ps_named(grid, model->reach.may, &game->names.items[game->player], word);
    return true;
}

/* Spreads from some cells through the open ones, and adds up the steps to each of the goals, or to
 * the first only. One that cannot be reached counts as just beyond the last cell that can. */
static int64_t sum_distances(const ps_model *model, uint64_t *work, const uint64_t *from,
                             const uint64_t *to, bool first_only)
{
    const ps_grid *grid = &model->level.grid;
    uint64_t *reached = PS_PLANE(grid, work, REACHED), *frontier = PS_PLANE(grid, work, FRONTIER);
    memcpy(reached, from, grid->words * sizeof *reached);
    int64_t sum = 0;
    for (bool spreads = true; spreads;) {
        uint32_t left = 0;
        for (uint32_t word = 0; word < grid->words; word++) {
            if (first_only && to[word] & reached[word]) return sum;
            left += ps_count_bits(to[word] & ~reached[word]);
            frontier[word] = reached[word] & (model->open_cells[word] | from[word]);
        }
        if (left == 0) break;
        sum += first_only ? 1 : left;
        spreads = false;
        for (uint32_t word = 0; word < grid->words; word++) {
            uint64_t next = reached[word];
            for (uint32_t direction = 0; direction < PS_DIRECTIONS; direction++)
                next |= ps_stepped(grid, frontier, word, direction);
            spreads |= next != reached[word];
            reached[word] = next;
        }
    }
    return sum;
}

/* Adds the cells that the player has business with to GOALS. */
static int64_t estimate_aim(const ps_model *model, const ps_condition *aim, const uint64_t *board,
                            uint64_t *work)
{
    const ps_grid *grid = &model->level.grid;
    const ps_name *names = model->game.names.items;
    uint64_t *unmet = PS_PLANE(grid, work, UNMET), *spare = PS_PLANE(grid, work, SPARE);
    uint64_t met = 0;
    for (uint32_t word = 0; word < grid->words; word++) {
        uint64_t subject = ps_named(grid, board, &names[aim->subject], word);
        uint64_t place = aim->place == PS_NONE ? grid->all[word]
                                               : ps_named(grid, board, &names[aim->place], word);
        met |= subject & place;
        unmet[word] = subject & (aim->quantifier == PS_NOT_ANY ? place : ~place);
        spare[word] = place & ~subject;
    }
    if (aim->quantifier == PS_SOME ? met != 0 : ps_is_empty(grid, unmet)) return 0;
    if (aim->quantifier == PS_SOME && aim->place == PS_NONE) return 1;

    uint64_t *goals = PS_PLANE(grid, work, GOALS);
    bool spare_is_loose = aim->quantifier != PS_NOT_ANY && !ps_is_empty(grid, spare) &&
                          model->place_is_loose[aim - model->aims.items];
    for (uint32_t word = 0; word < grid->words; word++)
        goals[word] |= spare_is_loose ? spare[word] : unmet[word];
    if (aim->quantifier == PS_NOT_ANY) return 2 * (int64_t)ps_count_cells(grid, unmet);
    if (aim->quantifier == PS_SOME) return 1 + sum_distances(model, work, spare, unmet, true);
    return ps_count_cells(grid, unmet) + sum_distances(model, work, spare, unmet, false);
}

int64_t ps_estimate(ferry_context *context, const void *state)
{
    const ps_model *model = context->data;
    const ps_grid *grid = &model->level.grid;
    const ps_position *position = ps_unpack_state(context, state);
    if (!position || position->won) return 0;
    uint64_t *work = ((ps_scratch *)context->scratch)->work;
    uint64_t *players = PS_PLANE(grid, work, PLAYERS), *goals = PS_PLANE(grid, work, GOALS);
    for (uint32_t word = 0; word < grid->words; word++) {
        players[word] =
            ps_named(grid, position->board, &model->game.names.items[model->game.player], word);
        goals[word] = 0;
    }
    int64_t sum = 0;
    for (size_t i = 0; i < model->aims.count; i++)
        sum += estimate_aim(model, &model->aims.items[i], position->board, work);
    return sum + sum_distances(model, work, players, goals, true);
}

/* An atom is an object in a cell, or its absence from where it started. Objects that stay where
 * they started are left out, unless they are few: a large level would be little else. */
size_t ps_atoms(ferry_context *context, const void *state, ferry_atom *out, size_t room)
{
    enum { FEW = 8 };
    const ps_model *model = context->data;
    const ps_grid *grid = &model->level.grid;
    const ps_position *position = ps_unpack_state(context, state);
    size_t count = 0;
    for (size_t i = 0; position && i < model->packing.objects.count; i++) {
        uint32_t object = model->packing.objects.items[i];
        const uint64_t *now = PS_PLANE(grid, position->board, object);
        const uint64_t *start = PS_PLANE(grid, model->start.board, object);
        bool few = model->reach.most[object] <= FEW;
        for (uint32_t word = 0; word < grid->words; word++) {
            for (uint64_t cells = few ? now[word] : now[word] ^ start[word]; cells;
                 cells &= cells - 1, count++)
                if (count < room)
                    out[count] =
                        (ferry_atom){object * grid->cells + 64 * word + ps_lowest_bit(cells), 1};
        }
    }
    return count;
}
