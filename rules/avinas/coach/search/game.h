// The game: all that stays the same while a position is searched, and what follows from it.

#pragma once

#include "cards.h"

typedef struct {
    Cards hands[4];        // With the cards that are on the table.
    uint8_t free_leads;
    uint8_t counts_cards;  // Each card is worth 1, instead of its points.
} Game;

static Game game;
static uint8_t worth[CARDS];

INLINE Cards against(int seat) { return game.hands[(seat + 1) & 3] | game.hands[(seat + 3) & 3]; }

// What follows from a set of trumps still to be played. It is worked out when first needed.
typedef struct {
    uint16_t standard;   // As `standardise` gives it.
    uint8_t sure[2];     // For each side, its `sure_worth`,
    uint8_t masters[2];  // and its `most_masters`.
    bool known;
} Trumps;

static Trumps trump_sets[TRUMPS + 1];
static uint8_t plain_standard[3][1 << PLAIN_CARDS];

// `live`, with the cards of each run swapped for the highest that keep their owners' order.
// The cards of a run differ only in which beats which, so both sets of cards play alike.
static Cards standardise(Cards live) {
    for (unsigned run = 0; run < sizeof RUNS / sizeof *RUNS; run++) {
        Cards spare = RUNS[run], cards = live & spare;
        live ^= cards;
        EACH(card, cards) {
            int owner = 0;
            while (!(game.hands[owner] & just(card))) owner++;
            Cards stand_in = just(highest(game.hands[owner] & spare));
            live |= stand_in;
            spare &= -2 * stand_in;
        }
    }
    return live;
}

// The worth of the `trumps` of `side` that it wins however anyone plays.
// A trump is lost only to a higher one of the other side in the same trick, so each such captor
// takes at most one trump from each hand. The worst case gives the dearest trumps the weakest
// captors that will do.
static int sure_worth(Cards trumps, int side) {
    int total = 0;
    for (int seat = side; seat < 4; seat += 2) {
        Cards own = game.hands[seat] & trumps, captors = against(side) & trumps;
#pragma clang loop unroll(full)
        for (int at = 0; at < TRUMP_CARDS; at++) {
            int card = TRUMPS_BY_POINTS[at];
            if (!(own & just(card))) continue;
            if (captors & BEATERS[card]) captors ^= just(lowest(captors & BEATERS[card]));
            else total += worth[card];
        }
    }
    return total;
}

// The most `trumps` that one hand of `side` holds above all those of the other side.
static int most_masters(Cards trumps, int side) {
    Cards theirs = against(side) & trumps, masters = trumps & ((theirs & -theirs) - 1);
    return max(count(game.hands[side] & masters), count(game.hands[side + 2] & masters));
}

__attribute__((noinline)) static void learn(Cards trumps) {
    trump_sets[trumps] = (Trumps){
        .standard = standardise(trumps),
        .sure = {sure_worth(trumps, 0), sure_worth(trumps, 1)},
        .masters = {most_masters(trumps, 0), most_masters(trumps, 1)},
        .known = true,
    };
}

INLINE const Trumps *trumps_of(Cards live) {
    if (!trump_sets[live & TRUMPS].known) learn(live & TRUMPS);
    return &trump_sets[live & TRUMPS];
}

// `standardise`, by looking up each suit.
INLINE Cards standard_form(Cards live, const Trumps *trumps) {
    Cards standard = trumps->standard;
    for (int suit = 0, top = TRUMP_CARDS; suit < 3; suit++, top += PLAIN_CARDS)
        standard |= (Cards)plain_standard[suit][live >> top & ((1 << PLAIN_CARDS) - 1)] << top;
    return standard;
}

static void begin(const Game *next) {
    game = *next;
    CLEAR(trump_sets);
    for (int card = 0; card < CARDS; card++) worth[card] = game.counts_cards ? 1 : POINTS[card];
    Cards dealt = game.hands[0] | game.hands[1] | game.hands[2] | game.hands[3];
    for (int suit = 0, top = TRUMP_CARDS; suit < 3; suit++, top += PLAIN_CARDS)
        for (Cards cards = 0; cards < 1 << PLAIN_CARDS; cards++)
            if (!(cards << top & ~dealt))
                plain_standard[suit][cards] = standardise(cards << top) >> top;
}
