/* The Inferno Lord's phases, as a state machine. The rules follow the table that is drawn. */
#include "duel.h"

/* Event n is that health has fallen to the threshold of phase n + 1. */
static const ferry_transition transitions[] = {{PROBING, 0, ENRAGED}, {ENRAGED, 1, DESPERATE}};

uint32_t duel_next_phase(const duel *game)
{
    const uint32_t phase = game->now.phase;
    if (game->rules->enemy != INFERNO_LORD || !game->now.fighters[FOE].health) return phase;
    const double health = duel_health_percent(game, FOE);
    for (uint32_t event = 0; event < PHASES - 1; event++) {
        if (health > duel_weight(game, W_ENRAGED_FROM + event)) continue;
        const uint32_t next = ferry_machine_next(game->rules->machines, phase, event);
        if (next != phase) return next;
    }
    return phase;
}

static const char *describe_onset(ferry_setup *setup, const duel_rules *rules, uint32_t phase)
{
    const double health = rules->weights[W_ENRAGED_HEALTH + phase - 1];
    const uint32_t cast = rules->phase_casts[phase];
    return models_phrase(
        setup, "attack × %s%s%s%s%s",
        models_real(setup, rules->weights[W_ENRAGED_ATTACK + phase - 1]),
        phase > ENRAGED ? " more" : "",
        health == 1 ? "" : models_phrase(setup, ", health × %s", models_real(setup, health)),
        cast ? ", casts " : "", cast ? rules->skills[cast].name : "");
}

static const char *describe_phase(ferry_setup *setup, const duel_rules *rules, uint32_t phase)
{
    const char *note = phase == PROBING ? "from full health" : describe_onset(setup, rules, phase);
    const char *lead = "\n\nweighted choices:";
    for (const duel_lot *lot = duel_lots[phase]; lot->skill; lot++, lead = "")
        note = models_phrase(setup, "%s%s\n%s %s", note, lead, rules->skills[lot->skill].name,
                             models_real(setup, rules->weights[lot->weight]));
    return note;
}

void duel_build_machine(ferry_setup *setup, duel_rules *rules)
{
    for (uint32_t phase = 0; phase < PHASES; phase++)
        rules->phase_states[phase] =
            (ferry_machine_state){duel_phase_names[phase], describe_phase(setup, rules, phase)};
    for (uint32_t event = 0; event < PHASES - 1; event++)
        rules->phase_events[event] = models_phrase(
            setup, "health ≤ %s%%", models_real(setup, rules->weights[W_ENRAGED_FROM + event]));
    rules->machines[0] =
        (ferry_machine){.name = "phases",
                        .title = "The Inferno Lord's phases",
                        .states = rules->phase_states,
                        .state_count = PHASES,
                        .events = rules->phase_events,
                        .event_count = PHASES - 1,
                        .transitions = transitions,
                        .transition_count = sizeof transitions / sizeof transitions[0]};
}
