// What the host can ask of the network. It writes at `deal_address()`, calls, and reads there too.

#include "network.h"

enum { MOST_LAYOUTS = 255, UNSEEN = 255 };
static const float SLIPS = 0.03f;  // How often a player is expected to play any card at all.

// network.py packs this, and reads the reply.
static struct {
    union {
        Result results[MOST_LAYOUTS * MOST_OPTIONS];
        float numbers[MOST_LAYOUTS * 4 * STYLES];
        struct { uint8_t inputs[INPUTS], places[CARDS]; };
    } reply;
    uint8_t seat, layouts, moves, choices;
    uint8_t choice[MOST_OPTIONS];
    struct { uint8_t move, signal; } history[4 + CARDS];
    Setup setups[MOST_LAYOUTS];
} deal;

EXPORT(weights_address) void *weights_address(void) { return &weights; }
EXPORT(deal_address) void *deal_address(void) { return &deal.seat; }
EXPORT(reply_address) void *reply_address(void) { return &deal.reply; }

INLINE int move_made(const Table *table, int step) {
    int move = deal.history[step].move;
    return move == UNSEEN ? FACE_DOWN + table->setup->lead : move;
}

static Table replayed(const Setup *setup) {
    Table table = dealt(setup);
    for (int step = 0; step < deal.moves; step++)
        make(&table, move_made(&table, step), deal.history[step].signal);
    return table;
}

// Near enough to e to the power of `x`, for x up to 0.
INLINE float exponential(float x) {
    float power = x < -64 ? 0 : 1 + x / 64;
    for (int n = 0; n < 6; n++) power *= power;
    return power;
}

// How likely the seat to act was to make `move`, in each style.
static void weigh_move(const Table *table, int move, float *likelihoods) {
    uint8_t moves[MOST_OPTIONS];
    int found = options(table, moves);
    if (found == 1) return;
    Thought thought;
    think(table, &thought);
    // Nobody knocks by accident, and only the best style's scores rank the hands that would not.
    float slips = table->knocking ? 1e-9f : SLIPS;
    for (int style = 0; style < STYLES; style++) {
        int by = table->knocking ? 0 : style;
        float scores[MOST_OPTIONS], made = score(&thought, by, move), most = made, total = 0;
        for (int at = 0; at < found; at++)
            if ((scores[at] = score(&thought, by, moves[at])) > most) most = scores[at];
        for (int at = 0; at < found; at++) total += exponential(scores[at] - most);
        likelihoods[style] *= (1 - slips) * exponential(made - most) / total + slips / found;
    }
}

// An earlier layout in which `seat` has the same cards, or else this one.
static int first_alike(int layout, int seat) {
    const Setup *setup = &deal.setups[layout], *other = deal.setups;
    while (other->hands[seat] != setup->hands[seat] || other->lead != setup->lead) other++;
    return other - deal.setups;
}

// By layout, seat and style: the chance of all that the seat has done. The asking seat's is 1.
EXPORT(likelihoods) void likelihoods(void) {
    for (int layout = 0; layout < deal.layouts; layout++) {
        float *chances = &deal.reply.numbers[layout * 4 * STYLES];
        bool is_new[4];  // A seat's chances depend on no cards but its own.
        for (int seat = 0; seat < 4; seat++) {
            int alike = first_alike(layout, seat);
            is_new[seat] = alike == layout && seat != deal.seat;
            for (int at = seat * STYLES; at < (seat + 1) * STYLES; at++)
                chances[at] = alike == layout ? 1 : deal.reply.numbers[alike * 4 * STYLES + at];
        }
        // The hands are given as they are now, so the cards played go back into them first.
        Table now = replayed(&deal.setups[layout]), table = dealt(&deal.setups[layout]);
        for (int seat = 0; seat < 4; seat++) table.hands[seat] |= now.gone[seat];
        for (int back = 1; back <= now.played; back++)
            table.hands[(now.seat - back) & 3] |= just(now.cards[(now.seat - back) & 3]);
        for (int step = 0; step < deal.moves; step++) {
            int move = move_made(&table, step);
            if (is_new[table.seat]) weigh_move(&table, move, &chances[table.seat * STYLES]);
            make(&table, move, deal.history[step].signal);
        }
    }
}

// A `Result` for each layout and choice.
EXPORT(play_outs) void play_outs(void) {
    Result *result = deal.reply.results;
    for (int layout = 0; layout < deal.layouts; layout++) {
        Table table = replayed(&deal.setups[layout]);
        for (int at = 0; at < deal.choices; at++)
            play_out(table, deal.choice[at], favourite, result++);
    }
}

// The score of each choice, in the first layout.
EXPORT(scores) void scores(void) {
    Table table = replayed(deal.setups);
    Thought thought;
    think(&table, &thought);
    for (int at = 0; at < deal.choices; at++)
        deal.reply.numbers[at] = score(&thought, style_of(&table), deal.choice[at]);
}

// The asking seat's inputs, and where each card comes in them.
EXPORT(observe) void observe(void) {
    Table table = replayed(deal.setups);
    Sight sight;
    look(&table, deal.seat, &sight);
    CLEAR(deal.reply.inputs);
    for (int at = 0; at < sight.count; at++) deal.reply.inputs[sight.on[at]] = 1;
    for (int card = 0; card < CARDS; card++) deal.reply.places[card] = output_for(&sight, card);
}
