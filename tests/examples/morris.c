/* Prints every state of three men's morris that is not over, with its result for the player to move
 * and the plies that it takes. It shares nothing with Ferry or the rule file: states are decided in
 * rounds, by the definition, and those that never are are draws. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { POINTS = 9, ALL = (1 << POINTS) - 1, CENTRE = 4, STATES = 2 << 2 * POINTS, MOST_MOVES = 24 };

/* A state is the mover's men, the other's above them, and on top a bit for O to move. */
static bool reachable[STATES];
static int decided[STATES]; /* the plies to the end plus 1; so an even number is a win */

static bool has_mill(int men)
{
    static const int mills[] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
    for (size_t i = 0; i < sizeof mills / sizeof *mills; i++)
        if ((men & mills[i]) == mills[i]) return true;
    return false;
}

static bool are_joined(int from, int to)
{
    return from == CENTRE || to == CENTRE || abs(from / 3 - to / 3) + abs(from % 3 - to % 3) == 1;
}

/* A state with no moves is lost. */
static int moves_of(int state, int *next)
{
    int own = state & ALL;
    int other = state >> POINTS & ALL;
    int handed_over = other | (~state & STATES / 2);
    int placed = 0;
    int count = 0;
    for (int at = 0; at < POINTS; at++) placed += own >> at & 1;
    for (int to = 0; to < POINTS && !has_mill(other); to++) {
        if ((own | other) >> to & 1) continue;
        if (placed < 3) next[count++] = handed_over | (own | 1 << to) << POINTS;
        for (int from = 0; placed == 3 && from < POINTS; from++)
            if (own >> from & 1 && are_joined(from, to))
                next[count++] = handed_over | (own ^ 1 << from ^ 1 << to) << POINTS;
    }
    return count;
}

static int list_states(int *states)
{
    int count = 1;
    reachable[0] = true;
    for (int i = 0; i < count; i++) {
        int next[MOST_MOVES];
        for (int move = moves_of(states[i], next); move-- > 0;) {
            if (!reachable[next[move]]) states[count++] = next[move];
            reachable[next[move]] = true;
        }
    }
    return count;
}

/* Even rounds find wins, and odd ones losses. */
static bool is_decided_in(int state, int round)
{
    int next[MOST_MOVES];
    bool wins = false;
    bool loses = true;
    for (int move = moves_of(state, next); move-- > 0;) {
        wins |= decided[next[move]] % 2 == 1;
        loses &= decided[next[move]] && decided[next[move]] % 2 == 0;
    }
    return round % 2 ? loses : wins;
}

static void print_state(int state)
{
    const char *marks = state & STATES / 2 ? ".OX" : ".XO";
    for (int at = 0; at < POINTS; at++)
        printf("%s%c", at == 3 || at == 6 ? "/" : "",
               marks[(state >> at & 1) + 2 * (state >> (POINTS + at) & 1)]);
    if (decided[state])
        printf(" %c\t%s\t%d\n", marks[1], decided[state] % 2 ? "loss" : "win", decided[state] - 1);
    else
        printf(" %c\tdraw\t\n", marks[1]);
}

int main(void)
{
    static int states[STATES];
    int count = list_states(states);
    for (int round = 1, last_news = 0; round <= last_news + 1; round++)
        for (int i = 0; i < count; i++) {
            if (decided[states[i]] || !is_decided_in(states[i], round)) continue;
            decided[states[i]] = last_news = round;
        }
    for (int i = 0; i < count; i++)
        if (decided[states[i]] != 1) print_state(states[i]);
    return 0;
}
