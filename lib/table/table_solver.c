/* A plan is one hint after another, at a node each. */
#include "table/table_solver.h"

#include "table/table_reader.h"

typedef struct table_walk {
    solver base;
    table_reader reader; /* its state is the end of the plan so far */
} table_walk;

bool table_solver_fits(const ferry_table *table, model_context *ctx)
{
    return table_image_fits(table_image_of(table), ctx);
}

static bool begin(solver *base)
{
    table_reader *reader = &((table_walk *)base)->reader;
    if (!reader->ctx && !table_reader_open(reader, table_image_of(base->options->table), base->ctx))
        return false;
    state_copy(base->ctx, reader->state, base->root);
    return true;
}

static bool extend_plan(table_walk *self)
{
    solver *base = &self->base;
    search_result *found = base->found;
    table_advice advice;
    if (!table_reader_ask(&self->reader, &advice)) return false;
    if (advice.move && !LIST_PUSH(base->ctx->memory, &found->plan, advice.move->move)) return false;
    if (found->result.verdict == FERRY_UNKNOWN) found->result = advice.result;
    if (advice.move) state_copy(base->ctx, self->reader.state, advice.next);
    const bool ends = !advice.move || advice.result.moves_left == 1 ||
                      (found->result.moves_left < 0 && found->plan.count >= LONGEST_DRAWN_LINE);
    found->whole_plan = ends && found->result.optimal;
    base->finished = ends || !(base->ask & FERRY_ASK_PLAN);
    return true;
}

static bool step(solver *base, step_budget *budget)
{
    while (!base->finished && budget_take(budget))
        if (!extend_plan((table_walk *)base)) return false;
    return true;
}

static void close_solver(solver *base)
{
    table_reader_close(&((table_walk *)base)->reader);
}

const solver_type table_solver = {"table", sizeof(table_walk), begin, step, close_solver};
