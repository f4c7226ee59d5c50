/* Priests and devils: take everyone across a river, and never let devils outnumber the priests on
 * a bank. Here a move is a whole crossing, whose code holds the two counts of passengers. */
#include "river.h"

#include "models/bundled.h"

enum { MOST_PEOPLE = 10000, MOST_SEATS = 100, PRIEST_CODE = 256 };

static void start(ferry_context *context, void *bytes)
{
    const river_rules *rules = context->data;
    river_state state = {.priests = (uint16_t)rules->priests, .devils = (uint16_t)rules->devils};
    memcpy(bytes, &state, sizeof state);
}

/* Those aboard count with the bank where the boat lies. */
static bool is_outnumbered(const river_rules *rules, river_state state, bool across)
{
    river_party bank = river_ashore(rules, state, across);
    if (state.boat_across == across) {
        bank.priests += state.priests_aboard;
        bank.devils += state.devils_aboard;
    }
    return bank.priests > 0 && bank.devils > bank.priests;
}

static ferry_turn status(ferry_context *context, const void *bytes)
{
    const river_rules *rules = context->data;
    river_state state = river_load(bytes);
    river_party across = river_ashore(rules, state, true);
    if (across.priests == rules->priests && across.devils == rules->devils) return FERRY_END_SOLVED;
    if (is_outnumbered(rules, state, false) || is_outnumbered(rules, state, true))
        return FERRY_END_LOST;
    return FERRY_TURN_FIRST;
}

static ferry_move crossing_code(river_party party)
{
    return party.priests * PRIEST_CODE + party.devils;
}

static void emit_crossing(river_state state, river_party party, ferry_moves *out)
{
    bool back = state.boat_across;
    river_state next = {
        .priests = (uint16_t)(back ? state.priests + party.priests : state.priests - party.priests),
        .devils = (uint16_t)(back ? state.devils + party.devils : state.devils - party.devils),
        .boat_across = !back,
    };
    ferry_emit(out, crossing_code(party), 1, &next, sizeof next);
}

/* Devils come first (D, DD, P, PD, PP), so that the first best move is the textbook's. */
static void expand(ferry_context *context, const void *bytes, ferry_moves *out)
{
    const river_rules *rules = context->data;
    river_state state = river_load(bytes);
    river_party bank = river_ashore(rules, state, state.boat_across);
    for (uint32_t priests = 0; priests <= bank.priests && priests <= rules->seats; priests++) {
        uint32_t room = rules->seats - priests;
        for (uint32_t devils = priests ? 0 : 1; devils <= bank.devils && devils <= room; devils++)
            emit_crossing(state, (river_party){priests, devils}, out);
    }
}

static void format_move(ferry_context *context, const void *bytes, ferry_move move, ferry_text *out)
{
    (void)context, (void)bytes;
    river_format_party((river_party){move / PRIEST_CODE, move % PRIEST_CODE}, out);
}

static int32_t parse_move(ferry_context *context, const void *bytes, const char *text,
                          ferry_move *move)
{
    (void)context, (void)bytes;
    river_party party;
    if (!river_scan_party(&text, &party)) return 0;
    if (party.priests > MOST_SEATS || party.devils > MOST_SEATS) return 0;
    *move = crossing_code(party);
    return 1;
}

/* How many values the count of one kind aboard can take. */
static uint64_t load_count(const river_rules *rules)
{
    return rules->clicks ? rules->seats + 1 : 1;
}

static uint64_t rank(ferry_context *context, const void *bytes)
{
    const river_rules *rules = context->data;
    river_state state = river_load(bytes);
    uint64_t number = (uint64_t)state.priests * (rules->devils + 1) + state.devils;
    number = number * load_count(rules) + state.priests_aboard;
    number = number * load_count(rules) + state.devils_aboard;
    return number * 2 + state.boat_across;
}

static void create(ferry_setup *setup, ferry_model *model)
{
    river_rules rules = {0};
    rules.priests = (uint32_t)ferry_setup_int(setup, "priests", 0, MOST_PEOPLE);
    rules.devils = (uint32_t)ferry_setup_int(setup, "devils", 0, MOST_PEOPLE);
    rules.seats = (uint32_t)ferry_setup_int(setup, "boat", 1, MOST_SEATS);
    rules.clicks = ferry_setup_choice(setup, "clicks", "false|true");
    uint64_t loads = load_count(&rules) * load_count(&rules);

    *model = (ferry_model){
        .size = sizeof *model,
        .flags = FERRY_MODEL_UNIT_COST | FERRY_MODEL_THREAD_SAFE,
        .state_size = sizeof(river_state),
        .data = models_keep(setup, &rules, sizeof rules),
        .start = start,
        .status = status,
        .expand = expand,
        .title = models_phrase(setup, "Priests and devils (%u, %u, boat of %u%s)", rules.priests,
                               rules.devils, rules.seats, rules.clicks ? ", click by click" : ""),
        .legend = "A state lists what is on the start bank: priests (P), devils (D), the boat (B).",
        .format_state = river_format_state,
        .parse_state = river_parse_state,
        .format_move = format_move,
        .parse_move = parse_move,
        .draw = river_draw,
        .rank = rank,
        .rank_count = 2 * loads * (rules.priests + 1) * (rules.devils + 1),
    };
    if (!rules.clicks) return;
    model->expand = river_expand_clicks;
    model->format_move = river_format_click;
    model->parse_move = NULL;
    model->legend = "A state counts the priests (P) and devils (D) ashore on the start bank; B "
                    "means that the boat is there, and those after + are aboard.";
}

static const ferry_param params[] = {
    {"priests", "3", "how many priests, from 0 to 10000"},
    {"devils", "3", "how many devils, from 0 to 10000"},
    {"boat", "2", "how many the boat holds, from 1 to 100"},
    {"clicks", "false", "true makes boarding, sailing and landing separate moves"},
    {0},
};

const ferry_model_type river_type = {
    .size = sizeof river_type,
    .name = "river",
    .version = 1,
    .summary = "Ferry priests and devils across a river, never leaving priests outnumbered",
    .state_notation = "Who is on the start bank, then B if the boat is there: 3P3DB. With "
                      "clicks=true, + and who is aboard may follow: 1P3DB+PP.",
    .move_notation = "Who crosses: P, D, PP, PD, DD. With clicks=true: board-P, board-D, land-P, "
                     "land-D, sail.",
    .params = params,
    .create = create,
};
