// The network's arithmetic. It is in whole numbers, so every machine makes the same choices.
//
// Three hidden layers are shared by two styles of play: the best that training found, and an
// imitation of the rule-of-thumb player. Each style gives every move a score.

#pragma once

#include "sight.h"

enum { WIDE = 256, NARROW = 128, STYLES = 2 };
enum { UNIT_BITS = 9, WEIGHT_BITS = 11 };  // Where the binary point lies in a unit and a weight.

#ifdef __wasm__  // Training builds this code for its own processor, with wider vectors.
#define VECTOR_BYTES 16
#define multiply_pairs __builtin_wasm_dot_s_i32x4_i16x8
#endif
typedef int16_t Shorts __attribute__((vector_size(VECTOR_BYTES), aligned(2), may_alias));
typedef int32_t Longs __attribute__((vector_size(VECTOR_BYTES), aligned(2), may_alias));
enum { LONGS = VECTOR_BYTES / 4, SHORTS = 2 * LONGS, HELD = 8 };  // HELD sums stay in registers.

// The layout of weights.bin. A later layer's weights are by pair of inputs, and then by output.
static struct {
    int16_t first[INPUTS][WIDE];
    int16_t second[WIDE * NARROW], second_bias[NARROW];
    int16_t third[NARROW * NARROW], third_bias[NARROW];
    int16_t last[STYLES][MOVES][NARROW];
} weights __attribute__((aligned(64)));

INLINE void first_layer(const Sight *sight, int16_t *out) {
    for (int from = 0; from < WIDE; from += HELD * SHORTS) {
        Shorts sums[HELD] = {0};
        for (int at = 0; at < sight->count; at++) {
            const Shorts *row = (const Shorts *)&weights.first[sight->on[at]][from];
            for (int n = 0; n < HELD; n++) sums[n] += row[n];
        }
        for (int n = 0; n < HELD; n++) ((Shorts *)&out[from])[n] = sums[n] & (sums[n] > 0);
    }
}

// Most units are 0, so only the pairs with one that is not are multiplied.
INLINE void layer(const int16_t *in, int size, const int16_t *rows, const int16_t *bias, int16_t *out) {
    int32_t pairs[WIDE / 2], places[WIDE / 2], live = 0;
    for (int at = 0; at < size; at += 2) {
        __builtin_memcpy(&pairs[live], &in[at], sizeof *pairs);
        places[live] = at * NARROW;
        live += pairs[live] != 0;
    }
    for (int from = 0; from < NARROW; from += HELD * LONGS) {
        Longs sums[HELD] = {0};
        for (int at = 0; at < live; at++) {
            const Shorts *row = (const Shorts *)&rows[places[at] + 2 * from];
            Shorts pair = (Shorts)((Longs){0} + pairs[at]);
            for (int n = 0; n < HELD; n++) sums[n] += multiply_pairs(pair, row[n]);
        }
        int32_t totals[HELD * LONGS];
        __builtin_memcpy(totals, sums, sizeof totals);
        for (int n = 0; n < HELD * LONGS; n++)
            out[from + n] = min(max((totals[n] >> WEIGHT_BITS) + bias[from + n], 0), INT16_MAX);
    }
}

// What the seat to act makes of its view, from which either style scores the moves.
typedef struct {
    Sight sight;
    int16_t units[NARROW];
} Thought;

static void think(const Table *table, Thought *thought) {
    int16_t wide[WIDE], narrow[NARROW];
    look(table, table->seat, &thought->sight);
    first_layer(&thought->sight, wide);
    layer(wide, WIDE, weights.second, weights.second_bias, narrow);
    layer(narrow, NARROW, weights.third, weights.third_bias, thought->units);
}

// A move's chance of being picked in this style is in proportion to e to the power of its score.
INLINE float score(const Thought *thought, int style, int move) {
    const Shorts *row = (const Shorts *)weights.last[style][output_for(&thought->sight, move)];
    Longs sums = {0};
    for (int n = 0; n < NARROW / SHORTS; n++)
        sums += multiply_pairs(((const Shorts *)thought->units)[n], row[n]);
    int32_t total = 0;
    for (int n = 0; n < LONGS; n++) total += sums[n];
    return (float)total / (1 << (UNIT_BITS + WEIGHT_BITS));
}

INLINE int style_of(const Table *table) { return table->setup->casual >> table->seat & 1; }

static int favourite(const Table *table) {
    uint8_t moves[MOST_OPTIONS];
    int found = options(table, moves), best = 0;
    if (found == 1) return moves[0];
    Thought thought;
    think(table, &thought);
    float scores[MOST_OPTIONS];
    for (int at = 0; at < found; at++) {
        scores[at] = score(&thought, style_of(table), moves[at]);
        if (scores[at] > scores[best]) best = at;
    }
    return moves[best];
}

// Two stand-ins for a first move: whichever the seat likes, and the same unless the declarers stop.
enum { PLAY_ON = MOVES, STOP_OR_PLAY_ON };

typedef struct {
    uint8_t ending;  // When the deal ended or was stopped.
    uint8_t points;  // The declarers', had they not stopped.
    uint8_t length;  // Of the line, up to the end or the stop.
    uint8_t line[4 + CARDS + 1];
} Result;

// Finishes the deal after `move`, with every seat choosing from its own view.
INLINE void play_out(Table table, int move, int choose(const Table *), Result *result) {
    bool stopped = false;
    for (int made = 0;; made++, move = STOP_OR_PLAY_ON) {
        if (!stopped) result->ending = ending(&table), result->length = made;
        if (table.over) break;
        if (move == STOP_OR_PLAY_ON && between_tricks(&table))
            stopped |= table.setup->stops >> ending(&table) & 1;
        if (move >= MOVES) move = choose(&table);
        result->line[made] = move;
        // The rule of thumb signals honestly. The best style gives no signal, as a hint gives none.
        make(&table, move, made && style_of(&table) ? honest_signal(move) : NO_SIGNAL);
    }
    result->points = table.points[0];
}
