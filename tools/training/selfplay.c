// Makes the examples that the network learns from, with the code that plays it in the coach.

#include <math.h>
#include <stdint.h>
#include <stdlib.h>

#if defined __AVX512BW__
#define VECTOR_BYTES 64
#define multiply_pairs __builtin_ia32_pmaddwd512
#elif defined __AVX2__
#define VECTOR_BYTES 32
#define multiply_pairs __builtin_ia32_pmaddwd256
#else
#define VECTOR_BYTES 16
#define LOW(shorts) ((Longs)(shorts) << 16 >> 16)
#define multiply_pairs(a, b) (LOW(a) * LOW(b) + ((Longs)(a) >> 16) * ((Longs)(b) >> 16))
#endif

#include "network.h"

// One decision. examples.py reads this.
typedef struct {
    uint32_t deal;
    uint8_t seat, options, knocking, chosen;
    uint8_t outputs[MOST_OPTIONS], endings[MOST_OPTIONS], points[MOST_OPTIONS];
    uint8_t inputs[INPUTS];
} Example;

void *weights_address(void) { return &weights; }

static float chance(uint64_t *seed) {
    *seed = *seed * 6364136223846793005u + 1442695040888963407u;
    return ((*seed >> 41) + 0.5f) / (1 << 23);
}

static void note(const Table *table, const Sight *sight, const uint8_t *moves, int found, int deal,
                 Example *example) {
    *example = (Example){deal, table->seat, found, table->knocking};
    for (int at = 0; at < sight->count; at++) example->inputs[sight->on[at]] = 1;
    for (int at = 0; at < found; at++) example->outputs[at] = output_for(sight, moves[at]);
}

// The play-outs of one deal often come to the same view, so each seat's choice in it is kept.
enum { MEMORY_BITS = 12 };
static struct { uint64_t view; int move; } memory[1 << MEMORY_BITS];
static uint64_t deals_begun;

static int remembered(const Table *table) {
    uint64_t view = (deals_begun * 4 + table->seat) * 0x9E3779B97F4A7C15u;
#define MIX(part) view = ((view ^ view >> 29) + (part)) * 0x9E3779B97F4A7C15u
    MIX(table->answers | table->face_down << 8 | table->signal << 9 | table->points[0] << 16);
    for (int seat = 0; seat < 4; seat++) MIX((uint64_t)table->hands[seat] << 32 | table->barred[seat]);
    for (int back = 1; back <= table->played; back++) MIX(1 + table->cards[(table->seat - back) & 3]);
    int at = view >> (64 - MEMORY_BITS);
    if (memory[at].view != view) memory[at].view = view, memory[at].move = favourite(table);
    return memory[at].move;
}

// Plays each deal once. At every choice of a seat in the best style, each move is played out.
int practise(const Setup *setups, int deals, uint64_t seed, float slips, Example *examples) {
    Example *example = examples;
    for (int deal = 0; deal < deals; deal++, deals_begun++) {
        for (Table table = dealt(&setups[deal]); !table.over;) {
            uint8_t moves[MOST_OPTIONS];
            int found = options(&table, moves), style = style_of(&table), move = moves[0];
            if (found > 1) {
                Thought thought;
                think(&table, &thought);
                // The highest score after Gumbel noise is a draw by the network's own chances.
                float most = -INFINITY;
                for (int at = 0; at < found; at++) {
                    float drawn = score(&thought, style, moves[at]) - logf(-logf(chance(&seed)));
                    if (drawn > most) most = drawn, move = moves[at];
                }
                if (chance(&seed) < (table.knocking ? slips / 8 : slips))
                    move = moves[(int)(chance(&seed) * found)];
                if (!style) {
                    note(&table, &thought.sight, moves, found, deal, example);
                    for (int at = 0; at < found; at++) {
                        Result result;
                        play_out(table, moves[at], remembered, &result);
                        example->endings[at] = result.ending, example->points[at] = result.points;
                    }
                    example++;
                }
            }
            // People signal or not as they please, and now and then they lie.
            float habit = chance(&seed);
            int honest = honest_signal(move), lie = SAYS_CHEAP + SAYS_VALUABLE - honest;
            make(&table, move, habit < 0.05f ? lie : style || habit < 0.3f ? honest : NO_SIGNAL);
        }
    }
    return example - examples;
}

// Goes through a deal that the engine played. Each step is a move, its signal, and the move to learn.
int watch(const Setup *setup, const uint8_t *steps, int count, Example *examples) {
    Example *example = examples;
    Table table = dealt(setup);
    for (const uint8_t *step = steps; step < steps + 3 * count; step += 3) {
        uint8_t moves[MOST_OPTIONS];
        int found = options(&table, moves);
        if (found > 1) {
            Sight sight;
            look(&table, table.seat, &sight);
            if (sight.next > INPUTS) abort();
            note(&table, &sight, moves, found, 0, example);
            while (moves[example->chosen] != step[2])
                if (++example->chosen == found) abort();
            example++;
        }
        make(&table, step[0], step[1]);
    }
    return example - examples;
}
